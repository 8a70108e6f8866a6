import { activeNested, findDismissed } from './dismissal.ts';
import { rootOf, safely } from './engine.ts';
import type { Entry } from './entry.ts';
import { guardsOfStack } from './guards.ts';
import { dismissEntry, dismissTop } from './operations.ts';
import type { LeaveOptions } from './operations.types.ts';
import type { Layer } from './scene.ts';
import type { DismissTrigger } from './screen.ts';
import { engineOf } from './stack.ts';
import type { ScreenPlugin, ScreenStack, StackEvent } from './stack.types.ts';
import { addTo } from './util.ts';

/** The entries that are on the page and how each is drawn, bottom first. The array changes only when they do. */
export function getLayers(stack: ScreenStack): readonly Layer[] {
  return engineOf(stack).scene.layers;
}

/** The root element of the view that draws the stack, while one is mounted. */
export function getViewRoot(stack: ScreenStack): unknown {
  return engineOf(stack).view?.root;
}

/** Reports each change and each answer as it happens. Returns a function that stops it. */
export function observe(stack: ScreenStack, observer: (event: StackEvent) => void): () => void {
  return addTo(engineOf(stack).observers, observer);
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
  const engine = engineOf(stack);
  if (options.id === undefined) return dismissTop(engine, trigger, options);
  const live = engine.live.get(options.id);
  return live ? dismissEntry(live, trigger, options) : Promise.resolve(false);
}

/** What `dismiss` would take now, guards aside: an entry, false if a screen is in the way, or undefined for nothing. */
export function findDismissible(
  stack: ScreenStack,
  trigger: DismissTrigger,
): { stack: ScreenStack; entry: Entry } | false | undefined {
  const live = findDismissed(engineOf(stack), trigger);
  return live && { stack: live.engine.stack, entry: live.entry };
}

/** The stack that this one is nested in. */
export function getParentStack(stack: ScreenStack): ScreenStack | undefined {
  return engineOf(stack).parent?.engine.stack;
}

/**
 * The stacks inside the entry with this id, or with `'host'` those outside every entry. With no id: those on top that
 * are active and have the keyboard.
 */
export function getNestedStacks(stack: ScreenStack, id?: string): ScreenStack[] {
  const engine = engineOf(stack);
  const scopes = id === engine.host.id ? [engine.outside, engine.host] : [engine.live.get(id!)];
  const nested = id === undefined ? activeNested(engine) : scopes.flatMap((scope) => [...(scope?.nested ?? [])]);
  return nested.map((inner) => inner.stack);
}

/** The plugin with this name on the stack, or on the nearest enclosing stack that has one. */
export function findPlugin(stack: ScreenStack, name: string): ScreenPlugin | undefined {
  const { plugins, parent } = engineOf(stack);
  return plugins.find((plugin) => plugin.name === name) ?? (parent && findPlugin(parent.engine.stack, name));
}

/** Runs `action`. Whatever it asks of this stack, or of those around and inside it, settles as refused. */
export function refuseChanges<Value>(stack: ScreenStack, action: () => Value): Value {
  const root = rootOf(engineOf(stack));
  const { isRefusing } = root;
  root.isRefusing = true;
  try {
    return action();
  } finally {
    root.isRefusing = isRefusing;
  }
}

/** Whether a guard would keep the tab from closing right now. No dialog that a guard asks for opens. */
export function wouldRefuseUnload(stack: ScreenStack): boolean {
  const engine = engineOf(stack);
  return refuseChanges(stack, () =>
    guardsOfStack(engine).some((guard) => safely(engine, () => guard({ reason: 'unload' })) !== true),
  );
}

/** Draws what lies beneath an opaque entry, for a swipe back. Returns a function that hides it again. */
export function revealBelow(stack: ScreenStack, id: string): () => void {
  const engine = engineOf(stack);
  const live = engine.live.get(id);
  const set = (isRevealing: boolean): void => {
    if (live) live.isRevealing = isRevealing;
    engine.schedule();
  };
  set(true);
  return () => set(false);
}
