import { setFields, statusOf, type Request, type State } from './state.ts';
import { hasLeft } from './status.ts';

/** Lines a push up if its `queue` is in use, and returns true. Otherwise its entry takes the queue's turn. */
export function waitsForTurn(state: State, request: Request): boolean {
  const { queue, change } = request;
  if (queue === undefined || !('entry' in change)) return false;
  const waiting = state.queues.get(queue);
  // A replacement would wait for ever for the screen that it replaces.
  if (waiting && change.type === 'push') {
    waiting.push(request);
    return true;
  }
  if (!waiting) state.queues.set(queue, []);
  setFields(state, change.entry.id, { queue });
  return false;
}

/** Takes the next push out of each queue whose screens have all left. */
export function takeTurns(state: State): Request[] {
  if (!state.queues.size) return [];
  const busy = new Set(Array.from(state.byId.values(), ({ queue, status }) => !hasLeft(status) && queue));
  const due: Request[] = [];
  for (const [queue, all] of state.queues) {
    if (busy.has(queue)) continue;
    // One that waits can be closed, or given new props.
    const [next, ...waiting] = all.filter(({ added }) => statusOf(state, added![0]!.entry.id) === 'pending');
    if (next?.change.type === 'push') {
      const latest = state.byId.get(next.change.entry.id)!;
      const change = { ...next.change, entry: latest.entry };
      due.push({ ...next, change, added: [{ ...latest, queue }], queue: undefined });
      state.queues.set(queue, waiting);
    } else state.queues.delete(queue);
  }
  return due;
}
