import type { DismissTrigger } from './layer-options.ts';
import { isVacant, statusOf } from './machine/state.ts';
import { keepsLastScreen, topScope } from './scope.ts';
import type { EntryScope, Scope, Store } from './store.types.ts';
import { addTo } from './util.ts';

/** Makes `store` one of the stacks nested in `parent`. Returns a function that takes it out. */
export function nest(store: Store, parent: Scope): () => void {
  return addTo(parent.nested, store);
}

export function rootOf(store: Store): Store {
  return store.parent ? rootOf(store.parent.store) : store;
}

/** The stacks nested in this one that are showing and have the keyboard. */
export function activeNested(store: Store): Store[] {
  return [...store.outside.nested, ...topScope(store).nested].filter(
    ({ options, view }) => options.active !== false && view?.hasKeys() !== false,
  );
}

/**
 * The screen that `trigger` would dismiss, in the innermost stack that can use it.
 * It is false if a screen stands in the way, and undefined if no stack has a use for it.
 */
export function findDismissed(store: Store, trigger: DismissTrigger): EntryScope | false | undefined {
  return findWithin(store, trigger) ?? (store.parent && findDismissed(store.parent.store, trigger));
}

function findWithin(store: Store, trigger: DismissTrigger): EntryScope | false | undefined {
  for (const nested of activeNested(store)) {
    const found = findWithin(nested, trigger);
    if (found !== undefined) return found;
  }
  const { state } = store;
  const top = state.entries.at(-1);
  if (!top || (state.entries.length < 2 && keepsLastScreen(store))) return undefined;
  const { dismissOn, isOpaque } = top.traits;
  const cancelsLoad = statusOf(state, top.id) !== 'open' && dismissOn.length > 0;
  if (cancelsLoad || dismissOn.includes(trigger)) return store.scopes.get(top.id);
  return !isOpaque || trigger === 'back' ? false : undefined;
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
