import type { CurrentScreen, LeaveOptions } from './call.types.ts';
import type { Entry } from './entry.ts';
import { report, safely } from './errors.ts';
import { askScopes, guardsOfStack, guardWatchers, type Question } from './guards.ts';
import type { DismissTrigger } from './layer-options.ts';
import type { Layer } from './layers.ts';
import { HOST_ID } from './machine/state.ts';
import { operationsOf } from './operations.ts';
import { findPluginAround } from './plugins.ts';
import { dismissEntry, dismissTop, whileRefusing } from './requests.ts';
import { entryOf, isActive, keepsLastScreen, screenStatusOf } from './scope.ts';
import type { ScreenOperations } from './screen.ts';
import { storeOf } from './stack.ts';
import type { ScreenPlugin, ScreenStack, ScreenStatus, StackEvent } from './stack.types.ts';
import type { Scope, Store } from './store.types.ts';
import { activeNested, findDismissed, rootOf } from './tree.ts';
import { addTo } from './util.ts';

/** An entry, and where it stands among nested stacks. */
export interface OpenScreen {
  readonly stack: ScreenStack;
  readonly entry: Entry;
  /** Its place in its own stack, from the bottom. */
  readonly index: number;
  /** It is the bottom screen of a stack that keeps its last, so Back never closes it. */
  readonly isKept: boolean;
  /** Its content has mounted, and with it any stack inside. */
  readonly hasShown: boolean;
  /** What its `enter` has returned. */
  readonly data: unknown;
}

/** A place where the app's code runs: the host page, an entry's layer, or what is outside both, such as the hud. */
export interface ScreenScope {
  /** What `useScreens()` returns there. Its identity tells one scope from another. */
  readonly screens: ScreenOperations;
  readonly status: ScreenStatus;
  /** The stacks whose providers are rendered there. */
  readonly nested: readonly ScreenStack[];
  /** These two are there for an entry. */
  readonly layer?: Layer;
  readonly screen?: CurrentScreen;
}

/** The entries that are on the page and how each is drawn, bottom first. The array changes only when they do. */
export function getLayers(stack: ScreenStack): readonly Layer[] {
  return storeOf(stack).snapshot.layers;
}

/** The stack's scopes in the order in which they are drawn: the host page, each layer, and what is outside. */
export function listScopes(stack: ScreenStack): ScreenScope[] {
  const { host, outside, scopes, snapshot } = storeOf(stack);
  const describe = (scope: Scope): ScreenScope => ({
    screens: operationsOf(scope),
    status: screenStatusOf(scope),
    nested: stacksOf(scope.nested),
  });
  const entries = snapshot.layers.map((layer) => {
    const scope = scopes.get(layer.entry.id)!;
    return { ...describe(scope), layer, screen: scope.screen };
  });
  return [describe(host), ...entries, describe(outside)];
}

/** The stacks that the entries of another stack stand for. */
const represented = /* @__PURE__ */ new WeakSet<Store>();

/**
 * For stacks that take turns in one place, as tabs do. Each entry of `order` stands for one of `stacks`. The lists below
 * have that stack right after the entry, active or not, and nowhere else. `beforeEnter` is not asked about the entries of `order`.
 */
export function standForStacks(
  order: ScreenStack,
  stacks: readonly ScreenStack[],
  of: (entry: Entry) => ScreenStack,
): void {
  const stores = stacks.map(storeOf);
  storeOf(order).standIns = { stores, of: (entry) => storeOf(of(entry)) };
  for (const store of stores) represented.add(store);
}

interface Visitor {
  onStack?(store: Store): void;
  onEntry?(store: Store, entry: Entry, index: number): void;
}

/** Visits a stack, its entries bottom first, and after each the active stacks inside it. */
function walk(store: Store, visitor: Visitor): void {
  const { state, host, outside, scopes, standIns } = store;
  function walkNested({ nested }: Scope): void {
    for (const inner of nested) if (isActive(inner) && !represented.has(inner)) walk(inner, visitor);
  }
  visitor.onStack?.(store);
  walkNested(host);
  state.entries.forEach((entry, index) => {
    visitor.onEntry?.(store, entry, index);
    walkNested(scopes.get(entry.id)!);
    if (standIns) walk(standIns.of(entry), visitor);
  });
  walkNested(outside);
}

function screensIn(outermost: Store): OpenScreen[] {
  const screens: OpenScreen[] = [];
  walk(outermost, {
    onEntry(store, entry, index) {
      const isKept = !index && keepsLastScreen(store);
      const { status, data } = store.state.byId.get(entry.id)!;
      screens.push({ stack: store.stack, entry, index, isKept, hasShown: status === 'open', data });
    },
  });
  return screens;
}

/** The entries of a stack and of those inside it, bottom first, each after its host. An inactive stack lists none. */
export function listOpenScreens(stack: ScreenStack): OpenScreen[] {
  const store = storeOf(stack);
  return isActive(store) ? screensIn(store) : [];
}

/** The stacks whose entries `listOpenScreens` lists, the empty ones too. */
export function listActiveStacks(stack: ScreenStack): ScreenStack[] {
  const stacks: ScreenStack[] = [];
  const store = storeOf(stack);
  if (isActive(store)) walk(store, { onStack: (inner) => stacks.push(inner.stack) });
  return stacks;
}

/** The entries of the stacks that no entry stands for now, such as tabs that Back does not lead to. */
export function listParkedScreens(stack: ScreenStack): OpenScreen[] {
  const listed = listActiveStacks(stack).map(storeOf);
  const all = listed.flatMap(({ standIns }) => standIns?.stores ?? []);
  return all.filter((store) => !listed.includes(store)).flatMap(screensIn);
}

/** The root element of the view that draws the stack, while one is mounted. */
export function getViewRoot(stack: ScreenStack): unknown {
  return storeOf(stack).view?.root;
}

/** Reports each change and each answer as it happens. Returns a function that stops it. */
export function observe(stack: ScreenStack, observer: (event: StackEvent) => void): () => void {
  return addTo(storeOf(stack).observers, observer);
}

/**
 * Dismisses a screen as the user would, if its `dismissOn` and its guards allow: the entry with `options.id`, else
 * the top one of the innermost stack that has a use for `trigger`.
 */
export function dismiss(
  stack: ScreenStack,
  trigger: DismissTrigger,
  options: LeaveOptions & { id?: string } = {},
): Promise<boolean> {
  const store = storeOf(stack);
  const { id } = options;
  return id === undefined ? dismissTop(store, trigger, options) : dismissEntry(store, id, trigger, options);
}

/** What `dismiss` would take now, guards aside: an entry, false if a screen is in the way, or undefined for nothing. */
export function findDismissible(
  stack: ScreenStack,
  trigger: DismissTrigger,
): { stack: ScreenStack; entry: Entry } | false | undefined {
  const scope = findDismissed(storeOf(stack), trigger);
  return scope && { stack: scope.store.stack, entry: entryOf(scope)! };
}

/** The stack that this one is nested in. */
export function getParentStack(stack: ScreenStack): ScreenStack | undefined {
  return storeOf(stack).parent?.store.stack;
}

/** The outermost stack around this one, or itself. */
export function getRootStack(stack: ScreenStack): ScreenStack {
  return rootOf(storeOf(stack)).stack;
}

/**
 * The stacks inside the entry with this id, or with `'host'` those outside every entry. With no id: those on top that
 * are active and have the keyboard.
 */
export function getNestedStacks(stack: ScreenStack, id?: string): ScreenStack[] {
  const store = storeOf(stack);
  if (id === undefined) return stacksOf(activeNested(store));
  if (id === HOST_ID) return stacksOf([...store.outside.nested, ...store.host.nested]);
  return stacksOf(store.scopes.get(id)?.nested ?? []);
}

/** The place in the enclosing stack of the entry that holds this one, or -1 if no entry does. */
export function getHostIndex(stack: ScreenStack): number {
  const { parent } = storeOf(stack);
  return parent?.store.state.entries.findLastIndex(({ id }) => id === parent.id) ?? -1;
}

/** The plugin with this name on the stack, or on the nearest enclosing stack that has one. */
export function findPlugin(stack: ScreenStack, name: string): ScreenPlugin | undefined {
  return findPluginAround(storeOf(stack), name);
}

/** Runs `action`. Whatever it asks of this stack, or of those around and inside it, settles as refused. */
export function refuseChanges<Value>(stack: ScreenStack, action: () => Value): Value {
  return whileRefusing(storeOf(stack), action);
}

/** Whether a guard would keep the tab from closing right now. No dialog that a guard asks for opens. */
export function wouldRefuseUnload(stack: ScreenStack): boolean {
  const store = storeOf(stack);
  return whileRefusing(store, () =>
    guardsOfStack(store).some((guard) => safely(store, () => guard({ reason: 'unload' })) !== true),
  );
}

/** An entry, or with no `id` all that a stack's provider renders outside its entries. */
export interface LeavingScreen {
  readonly stack: ScreenStack;
  readonly id?: string;
}

/** Asks these screens' leave guards in turn, and removes nothing. It answers at once if they all do. */
export function askToLeave(screens: readonly LeavingScreen[], question: Question): boolean | Promise<boolean> {
  const scopes = screens.flatMap(({ stack, id }) => {
    const store = storeOf(stack);
    return id === undefined ? [store.host, store.outside] : (store.scopes.get(id) ?? []);
  });
  return askScopes(scopes, question);
}

/** Whether the stack, or one inside it, has a leave guard. */
export function hasGuards(stack: ScreenStack): boolean {
  return guardsOfStack(storeOf(stack)).length > 0;
}

/** Calls `listener` when `hasGuards` may have changed. Returns a function that stops it. */
export function watchGuards(stack: ScreenStack, listener: () => void): () => void {
  const root = rootOf(storeOf(stack));
  if (!guardWatchers.has(root)) guardWatchers.set(root, new Set());
  const stops = [addTo(guardWatchers.get(root)!, listener), stack.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** Draws what lies beneath an opaque entry, for a swipe back. Returns a function that hides it again. */
export function revealBelow(stack: ScreenStack, id: string): () => void {
  const store = storeOf(stack);
  store.dispatch({ type: 'pull', id, isAside: true });
  return () => store.dispatch({ type: 'pull', id, isAside: false });
}

/** Applies the recorded changes now, for a plugin that must know their outcome before an event is over. */
export function applyPending(stack: ScreenStack): void {
  storeOf(stack).flush();
}

/** Hands an error to the stack's `onError`. */
export function reportError(stack: ScreenStack, error: unknown): void {
  report(storeOf(stack), error);
}

function stacksOf(stores: Iterable<Store>): ScreenStack[] {
  return Array.from(stores, ({ stack }) => stack);
}
