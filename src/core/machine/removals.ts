import type { Entry } from '../entry.ts';
import { addOpenedPanels, indexOfPageOver, type Change, type Edit } from '../reducer.ts';
import { mergeInOrder } from '../util.ts';
import { keepsLast, statusOf, type Environment, type PendingRemoval, type State } from './state.ts';

const idOf = (target: Entry | string): string => (typeof target === 'string' ? target : target.id);

export function createRemoval(state: State, edit: Edit): PendingRemoval {
  // Pending entries count as known. Of two resets that wait for one guard, the second then removes the first's screens.
  return { ids: edit.removed.map(idOf), subjectId: edit.subjectId, knownIds: new Set(state.byId.keys()) };
}

/** The change that does now what `asked` would have done then. It leaves the screens that have opened since. */
export function changeAfterGuards(
  state: State,
  asked: Change,
  { ids, subjectId, knownIds }: PendingRemoval,
  environment: Environment,
): Change {
  const currentIds = state.entries.map(idOf);
  // A pending entry may have been given new props meanwhile.
  const latest = (id: string): Entry => state.byId.get(id)!.entry;
  if (asked.type === 'replace') return { type: 'replace', entry: latest(asked.entry.id), id: subjectId };

  if (asked.type === 'reset' || asked.type === 'push') {
    const kept = asked.type === 'push' && asked.over ? indexOfPageOver(state.entries, asked.over) : 0;
    const wanted = asked.type === 'push' ? [...currentIds.slice(0, kept), asked.entry.id] : asked.targets.map(idOf);
    // Merged top down, so that a newcomer with none of the wanted screens above it ends on top.
    const merged = mergeInOrder(
      wanted.reverse(),
      currentIds.reverse(),
      (id) => !knownIds.has(id) && !wanted.includes(id),
    ).reverse();
    return { type: 'reset', targets: merged.map((id) => (statusOf(state, id) === 'pending' ? latest(id) : id)) };
  }

  const removed = addOpenedPanels(new Set(ids), state.entries);
  const targets = currentIds.filter((id) => !removed.has(id));
  const keepLast = (asked.type === 'pop' ? asked.keepLast : undefined) ?? keepsLast(state, environment);
  return { type: 'reset', targets, keepLast };
}
