import type { Entry } from './entry.ts';
import { HOST_ID, keepsLast, statusOf } from './machine/state.ts';
import { hasLeft } from './machine/status.ts';
import type { ScreenStatus, StackOptions } from './stack.types.ts';
import type { EntryScope, Scope, Store } from './store.types.ts';

/** The status of what lies around an outermost stack. */
export const ALWAYS_ON: ScreenStatus = {
  isTop: true,
  isVisible: true,
  isPaused: false,
  isLeaving: false,
  canGoBack: false,
};

const GONE: ScreenStatus = { isTop: false, isVisible: false, isPaused: true, isLeaving: true, canGoBack: false };

export function createScope(store: Store, id?: string): Scope {
  return { store, id, guards: new Set(), resultListeners: new Set(), nested: new Set() };
}

export function isEntryScope(scope: Scope): scope is EntryScope {
  return 'screen' in scope;
}

/** The scope of the entry with this id, or of the host page. */
export function findScope(store: Store, id: string): Scope | undefined {
  return id === HOST_ID ? store.host : store.scopes.get(id);
}

/** The scope of the top entry, or of the host page if there is none. */
export function topScope(store: Store): Scope {
  return findScope(store, store.state.entries.at(-1)?.id ?? HOST_ID)!;
}

export function entryOf({ store, id }: Scope): Entry | undefined {
  return store.state.byId.get(id!)?.entry;
}

/** Where a scope stood at the end of the last flush. */
export function screenStatusOf(scope: Scope): ScreenStatus {
  const { store, id } = scope;
  if (isEntryScope(scope)) return store.findLayer(id)?.status ?? GONE;
  return id ? store.snapshot.hostStatus : store.snapshot.outsideStatus;
}

/** Whether it is an entry's scope, and that entry is off the stack. */
export function isClosed(scope: Scope | undefined): boolean {
  return !!scope && isEntryScope(scope) && hasLeft(statusOf(scope.store.state, scope.id));
}

/** Whether it waits for the answer of `beforeEnter`. */
export function isAtGate(scope: EntryScope): boolean {
  return !isClosed(scope) && scope.store.state.byId.get(scope.id)!.admission === 'asked';
}

/** Its own `active` option, whatever that of the stacks around it. */
export function isActive({ options }: Store): boolean {
  return options.active !== false;
}

/** The stack's `context`, or that of the nearest one around it that has one. */
export function contextOf({ options, parent }: Store): unknown {
  return options.context === undefined && parent ? contextOf(parent.store) : options.context;
}

export function keepLastOption({ keepLast, initial }: StackOptions): boolean {
  return keepLast ?? [initial ?? []].flat().length > 0;
}

/** Whether the stack would refuse to close its last screen. */
export function keepsLastScreen({ state, options }: Store): boolean {
  return keepsLast(state, { keepLast: keepLastOption(options) });
}
