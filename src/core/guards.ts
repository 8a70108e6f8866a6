import type { LeaveGuard, Reason } from './call.types.ts';
import { report, safely } from './errors.ts';
import type { DismissTrigger } from './layer-options.ts';
import { isClosed, isEntryScope } from './scope.ts';
import type { Scope, Store } from './store.types.ts';
import { rootOf } from './tree.ts';
import { addTo, isThenable } from './util.ts';

type Verdict = boolean | Promise<boolean>;
export type Question = Parameters<LeaveGuard>[0];

/** By outermost stack: who hears that a guard has come or gone. */
export const guardWatchers: WeakMap<Store, Set<() => void>> = /* @__PURE__ */ new WeakMap();

/** Returns a function that removes the guard. A screen that is unmounted while hidden stays guarded until it is back. */
export function addGuard(scope: Scope, guard: LeaveGuard): () => void {
  const remove = addTo(scope.guards, guard);
  tellWatchers(scope.store);
  return () => {
    remove();
    tellWatchers(scope.store);
    let keeper: Scope | undefined = scope;
    while (keeper && !isUnmountedForNow(keeper)) keeper = keeper.store.parent;
    if (keeper) guardUntilBack(keeper, guard);
  };
}

function tellWatchers(store: Store): void {
  // Later, because guards come and go while React commits.
  for (const watcher of guardWatchers.get(rootOf(store)) ?? []) queueMicrotask(watcher);
}

function isUnmountedForNow(scope: Scope): boolean {
  return scope.store.findLayer(scope.id)?.content === 'none' && !isClosed(scope);
}

function guardUntilBack(scope: Scope, guard: LeaveGuard): void {
  const remove = addTo(scope.guards, guard);
  const unsubscribe = scope.store.stack.subscribe(() => {
    if (isUnmountedForNow(scope)) return;
    remove();
    unsubscribe();
  });
}

/** A scope's guards, after those of the stacks nested in it, top down. */
function guardsOf(scope: Scope): LeaveGuard[] {
  return [...[...scope.nested].flatMap(guardsOfStack), ...scope.guards];
}

export function guardsOfStack({ state, scopes, host, outside }: Store): LeaveGuard[] {
  const screens = state.entries.map(({ id }) => scopes.get(id)!).reverse();
  return [...screens, host, outside].flatMap(guardsOf);
}

/** Asks the guards of the leaving screens one after another. It answers at once if they all do. */
export function askGuards(
  store: Store,
  leaving: readonly { id: string; reason: Reason }[],
  trigger: DismissTrigger | undefined,
): Verdict {
  const questions = leaving.map(({ id, reason }) => ({ scope: store.scopes.get(id)!, reason }));
  return askInTurn(store, questions, ({ scope, reason }) =>
    askScreen(scope, trigger ? { reason, trigger } : { reason }),
  );
}

/** The same for scopes of several stacks. One that lies inside another of them is asked with that one. */
export function askScopes(scopes: readonly Scope[], question: Question): Verdict {
  const all = new Set(scopes);
  const isInside = ({ store: { parent } }: Scope): boolean => !!parent && (all.has(parent) || isInside(parent));
  const asked = scopes.filter((scope) => !isInside(scope));
  return !asked.length || askInTurn(asked[0]!.store, asked, (scope) => askScreen(scope, question));
}

/** A repeat shares the verdict of this screen alone. Were it the request's, a guard's dialog could await itself. */
function askScreen(scope: Scope, question: Question): Verdict {
  const { verdicts } = scope.store;
  const awaited = verdicts.get(scope);
  if (isThenable(awaited)) return awaited;
  verdicts.set(scope, 'running');
  const verdict = askInTurn(scope.store, guardsOf(scope), (guard) => isClosed(scope) || guard(question));
  if (isThenable(verdict)) {
    verdicts.set(scope, verdict);
    void verdict.then(() => verdicts.delete(scope));
  } else verdicts.delete(scope);
  return verdict;
}

/** Only `true` allows. A guard that returns its dialog's result must not let "Keep editing" count as a yes. */
function askInTurn<Item>(store: Store, items: Item[], ask: (item: Item) => unknown): Verdict {
  for (const [index, item] of items.entries()) {
    const reply = safely(store, () => ask(item));
    if (isThenable(reply)) {
      return Promise.resolve(reply).then(
        (answer) => answer === true && askInTurn(store, items.slice(index + 1), ask),
        (error: unknown) => {
          report(store, error);
          return false;
        },
      );
    }
    if (reply !== true) return false;
  }
  return true;
}

/** The enclosing screen in which a guard's question has to open, if this stack is out of the user's reach meanwhile. */
export function findAskedParent({ parent, snapshot, verdicts }: Store): Scope | undefined {
  if (!parent || snapshot.outsideStatus.isTop) return undefined;
  const isAsked = parent.store.verdicts.has(parent) || [...verdicts.keys()].some(isEntryScope);
  return isAsked ? parent : findAskedParent(parent.store);
}
