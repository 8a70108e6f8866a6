import type { Answer, Request, Scope } from './engine.ts';
import { abort, answer, deliver, ENTERED, SHOWN, type LiveEntry } from './live-entry.ts';
import type { Reason } from './operations.types.ts';

/** Answers for the screens that a request has removed, top down. `uncovered` hears the result of a close. */
export function settleRemoved(
  { result, forwardResult, added, named }: Request,
  removed: readonly LiveEntry[],
  reasonFor: (live: LiveEntry) => Reason,
  uncovered: Scope,
): void {
  const [subject] = named ?? removed;
  for (const live of removed) live.hasLeft = true;
  for (const live of removed) {
    const reason = reasonFor(live);
    if (reason === 'replaced' && forwardResult) forwardCallers(live, added![0]!);
    const answered: Answer = [[live.entry.screen, ...live.callers.map(({ screen }) => screen)], result, reason];
    leave(live, live === subject ? result : undefined, reason);
    if (reason !== 'closed' && reason !== 'dismissed') continue;
    deliver(uncovered, answered);
    deliver(live.engine.outside, answered);
  }
}

function forwardCallers(from: LiveEntry, to: LiveEntry): void {
  for (const caller of from.callers.splice(0)) {
    caller.live = to;
    to.callers.push(caller);
  }
}

/** Settles an entry that is off the stack, and lines up its `exit`. */
function leave(live: LiveEntry, result: unknown, reason: Reason): void {
  const { engine } = live;
  clearTimeout(live.timer);
  for (const nested of live.nested) {
    // Told first, the nested stack keeps its layers on the page for as long as its host stays.
    live.status = { ...live.status, isLeaving: true };
    void nested.stack.reset([], { force: true });
    nested.flush();
    if (!nested.exits.length) continue;
    // It holds a place in the line until the nested screens' exits have ended.
    const standIn = { isExiting: true, isAhead: live.isAhead } as LiveEntry;
    engine.exits.push(standIn);
    nested.whenEmpty.add(() => {
      engine.exits = engine.exits.filter((other) => other !== standIn);
      engine.schedule();
    });
  }
  if (live.step < SHOWN) abort(live);
  if (live.step >= ENTERED) engine.exits.push(live);
  if (!live.layer) engine.departed.push(live);
  answer(live, result, reason);
}
