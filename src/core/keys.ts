import type { Entry } from './entry.ts';
import type { DismissTrigger } from './layer-options.ts';
import { isOperation, type Event } from './machine/events.ts';
import { uncoveredEntries } from './queries.ts';
import { applyEdit, planChange, type Change } from './reducer.ts';
import { keepsLastScreen } from './scope.ts';
import type { Caller, Store } from './store.types.ts';

/** The stack as it will be if every queued change is allowed. */
interface Forecast {
  readonly entries: Entry[];
  /** The entries that will have left, each with the one that then answers for it, if any. */
  readonly leaving: Map<string, string | undefined>;
  /** How many of the queue's events it has taken in. */
  seen: number;
}

/** By key, oldest first. A key has several callers while an old one is on its way out. */
const callersByStore = new WeakMap<Store, Map<unknown, Caller[]>>();

/** By the queue that they were made from, so that a burst of keyed calls goes through it once. */
const forecasts = new WeakMap<readonly Event[], Forecast>();

/** Returns a function that gives the key up. */
export function holdKey(store: Store, key: unknown, caller: Caller): () => void {
  const byKey = callersByStore.get(store) ?? new Map<unknown, Caller[]>();
  const callers = byKey.get(key) ?? [];
  callersByStore.set(store, byKey.set(key, callers));
  callers.push(caller);
  return () => {
    callers.splice(callers.indexOf(caller), 1);
    if (!callers.length) byKey.delete(key);
  };
}

/** A screen that has been asked to leave holds no key, so that a new question never gets an old answer. */
export function findKeyHolder(store: Store, key: unknown): Caller | undefined {
  const caller = callersByStore.get(store)?.get(key)?.at(-1);
  return caller && !isAskedToLeave(store, caller.scope.id) ? caller : undefined;
}

function isAskedToLeave(store: Store, id: string): boolean {
  const { leaving } = forecast(store);
  while (leaving.get(id)) id = leaving.get(id)!;
  const removals = [...store.state.removals];
  return leaving.has(id) || removals.some(([{ forwardResult }, { ids }]) => !forwardResult && ids.includes(id));
}

function forecast(store: Store): Forecast {
  const { events, next } = store.queue;
  const known = forecasts.get(events) ?? { entries: [...store.state.entries], leaving: new Map(), seen: next };
  forecasts.set(events, known);
  const { entries, leaving } = known;
  for (const event of events.slice(known.seen)) {
    if (!isOperation(event)) continue;
    const { forwardResult, trigger } = event.request;
    const change = event.type === 'dismiss' ? forecastDismissal(entries, trigger!) : event.request.change;
    if (!change) continue;
    const edit = planChange({ entries, keepLast: keepsLastScreen(store) }, change);
    if (typeof edit !== 'object') continue;
    applyEdit(entries, edit);
    const successorId = forwardResult && change.type === 'replace' ? change.entry.id : undefined;
    for (const { id } of edit.removed) leaving.set(id, id === edit.subjectId ? successorId : undefined);
  }
  known.seen = events.length;
  return known;
}

function forecastDismissal(entries: readonly Entry[], trigger: DismissTrigger): Change | undefined {
  const entry = uncoveredEntries(entries).findLast(({ traits }) => traits.dismissOn.includes(trigger));
  return entry && { type: 'pop', count: 1, id: entry.id };
}
