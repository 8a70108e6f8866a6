import type { DismissTrigger } from './layer-options.ts';
import { isVacant, statusOf } from './machine/state.ts';
import { indexUnderPanels, uncoveredEntries } from './queries.ts';
import { entryOf, isActive, isEntryScope, keepsLastScreen } from './scope.ts';
import type { EntryScope, Scope, Store } from './store.types.ts';
import { addTo } from './util.ts';

/** Makes `store` one of the stacks nested in `parent`. Returns a function that takes it out. */
export function nest(store: Store, parent: Scope): () => void {
  return addTo(parent.nested, store);
}

export function rootOf(store: Store): Store {
  return store.parent ? rootOf(store.parent.store) : store;
}

/** The scopes that nothing covers, top down: the panels and popovers, and the entry or host page beneath them. */
function uncoveredScopes({ state, scopes, host }: Store): Scope[] {
  const entries = uncoveredEntries(state.entries);
  const found = entries.map(({ id }) => scopes.get(id)!).reverse();
  return entries[0]?.traits.isModeless === false ? found : [...found, host];
}

/** The active stacks in a scope. What the user sees comes before a stack that only keeps order, such as that of tabs. */
export function showingIn({ nested }: Scope): Store[] {
  return [...nested].filter(isActive).sort((a, b) => Number(!!a.standIns) - Number(!!b.standIns));
}

function activeIn(scope: Scope): Store[] {
  return showingIn(scope).filter(({ view }) => view?.hasKeys() !== false);
}

/** The stacks nested in this one that are showing and have the keyboard. */
export function activeNested(store: Store): Store[] {
  return [store.outside, ...uncoveredScopes(store)].flatMap(activeIn);
}

/** Whether a stack nested in this one shows a screen that blocks what is around it. */
export function hasModalInside(store: Store): boolean {
  return activeNested(store).some(showsModal);
}

function showsModal(store: Store): boolean {
  const { entries } = store.state;
  return entries[indexUnderPanels(entries)]?.traits.isOpaque === false || hasModalInside(store);
}

/**
 * The screen that `trigger` would dismiss, in the innermost stack that can use it.
 * It is false if a screen stands in the way, and undefined if no stack has a use for it.
 */
export function findDismissed(store: Store, trigger: DismissTrigger): EntryScope | false | undefined {
  return findWithin(store, trigger) ?? (store.parent && findDismissed(store.parent.store, trigger));
}

function findWithin(store: Store, trigger: DismissTrigger): EntryScope | false | undefined {
  for (const scope of [store.outside, ...inOrderOfDismissal(store, trigger)]) {
    for (const nested of activeIn(scope)) {
      const found = findWithin(nested, trigger);
      if (found !== undefined) return found;
    }
    const found = isEntryScope(scope) ? answerOf(scope, trigger) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Top down. But a nested modal screen lies over the panels, and Escape is first for the panel that holds focus. */
function inOrderOfDismissal(store: Store, trigger: DismissTrigger): Scope[] {
  const scopes = uncoveredScopes(store);
  if (scopes.length < 2) return scopes;
  const followsFocus = trigger === 'escape' && !entryOf(scopes[0]!)!.traits.isAnchored;
  const focusedId = followsFocus ? store.view?.findFocusedPanel() : undefined;
  const first = scopes.find((scope) => activeIn(scope).some(showsModal)) ?? scopes.find(({ id }) => id === focusedId);
  return first ? [...new Set([first, ...scopes])] : scopes;
}

function answerOf(scope: EntryScope, trigger: DismissTrigger): EntryScope | false | undefined {
  const { store, id } = scope;
  const { entries } = store.state;
  const { dismissOn, isOpaque, isModeless } = entryOf(scope)!.traits;
  if (entries[0]!.id === id && keepsLastScreen(store)) return undefined;
  const cancelsLoad = statusOf(store.state, id) !== 'open' && dismissOn.length > 0;
  if (cancelsLoad || dismissOn.includes(trigger)) return scope;
  return !isModeless && (!isOpaque || trigger === 'back') ? false : undefined;
}

/** Empties the stacks nested in a screen that has left. Returns a promise if some of their `exit`s have yet to end. */
export function closeNested({ nested }: Scope): Promise<unknown> | undefined {
  const exiting = [...nested].filter((inner) => {
    void inner.stack.reset([], { force: true });
    inner.flush();
    return !isVacant(inner.state);
  });
  return exiting.length ? Promise.all(exiting.map((inner) => inner.whenVacant())) : undefined;
}
