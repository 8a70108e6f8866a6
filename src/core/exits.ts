import { report, safely, warnIfSlow } from './errors.ts';
import type { Effect } from './machine/events.ts';
import type { Store } from './store.types.ts';
import { isThenable } from './util.ts';

type Exit = Extract<Effect, { type: 'exit' }>;

/** The exits of a stack that run one after another: the end of the last, and how many have yet to be reported. */
const lines = new WeakMap<Store, { last: Promise<unknown>; count: number }>();

/** Runs an entry's `exit` when its turn has come, and tells the machine when it has ended. */
export function runExit(store: Store, exit: Exit): void {
  const { lane } = exit;
  const line = lane === 'normal' ? lines.get(store) : undefined;
  const nestedExits = store.scopes.get(exit.entry.id)?.nestedExits;
  const before = line || nestedExits ? Promise.all([line?.last, nestedExits]) : undefined;
  const ending = before ? before.then(() => callExit(store, exit)) : callExit(store, exit);
  const count = (line?.count ?? 0) + 1;
  if (!ending) return store.applyNow({ type: 'exitsEnded', lane, count });

  if (lane === 'normal') lines.set(store, { last: ending, count });
  void ending.then(() => {
    // A line is reported once, at its end. Nothing can move before that, and a flush for each would be wasted.
    if (lane === 'normal' && lines.get(store)?.last !== ending) return;
    if (lane === 'normal') lines.delete(store);
    store.dispatch({ type: 'exitsEnded', lane, count });
  });
}

export function callExit(store: Store, { entry, data }: Pick<Exit, 'entry' | 'data'>): Promise<unknown> | undefined {
  const returned = safely(store, () => entry.options.exit?.(data));
  if (!isThenable(returned)) return undefined;
  const ending = Promise.resolve(returned).catch((error: unknown) => report(store, error));
  warnIfSlow(`exit of ${entry.name}`, ending);
  return ending;
}
