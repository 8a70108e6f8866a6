import type { Entry } from '../entry.ts';
import type { Effect } from './events.ts';
import type { Outcome, Request, State } from './state.ts';
import { hasLeft } from './status.ts';

/** Notes what has to be on the page before an applied request resolves. Call it before `removed` have left. */
export function awaitOutcome(state: State, request: Request, removed: readonly Entry[], wasGuarded: boolean): void {
  if (!request.resolve) return;
  // A load may await the closing of its own prompt, which therefore must not wait for that load.
  const inLine = removed.filter(({ id }) => state.byId.get(id)!.lane !== 'ahead');
  const isPromptClosing = removed.length > 0 && !inLine.length;
  state.outcomes.push({
    request,
    topId: isPromptClosing ? undefined : state.entries.at(-1)?.id,
    removedIds: inLine.map(({ id }) => id),
    // A reset is for the sake of its top. But one that waited for a guard shares the outcome of its repeat.
    mayPassOver: request.change.type !== 'reset' || wasGuarded,
    isApplied: true,
  });
}

/** Resolves the requests whose outcome is on the page. `heldIds` are the leaving layers that still stand in for it. */
export function resolveOutcomes(state: State, heldIds: ReadonlySet<string>): Effect[] {
  const effects: Effect[] = [];
  const waiting: Outcome[] = [];
  for (const outcome of state.outcomes.map((unchecked) => checkTop(state, unchecked))) {
    const { request, topId, removedIds, isApplied } = outcome;
    if (topId || removedIds.some((id) => heldIds.has(id))) waiting.push(outcome);
    else effects.push({ type: 'resolve', request, isApplied });
  }
  state.outcomes = waiting;
  return effects;
}

/** Stops waiting for a top that has shown, is not needed yet, or has left. */
function checkTop(state: State, outcome: Outcome): Outcome {
  const top = outcome.topId && state.byId.get(outcome.topId);
  if (!top) return outcome;
  if (top.status === 'open' || top.status === 'dormant') return { ...outcome, topId: undefined };
  if (!hasLeft(top.status)) return outcome;
  const isApplied = top.leftAs === 'open' || (top.leftAs === 'dormant' && outcome.mayPassOver);
  return { ...outcome, topId: undefined, isApplied };
}
