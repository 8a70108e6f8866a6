import { takeStep, type EntryState, type Environment, type State } from './state.ts';
import { isRendered } from './status.ts';

/** Whether `beforeEnter` has yet to let this entry in. */
export function needsAdmission({ entry, admission }: EntryState): boolean {
  return entry.options.gate !== false && (admission === 'due' || admission === 'asked');
}

/**
 * The entry that the gate has to answer for before the one at `index` may start. An entry that came in a list, as that of
 * a deep link does, waits for all beneath it, bottom first: the user could not have walked to it without passing them.
 */
export function findUnadmitted(state: State, index: number, { hasGate }: Environment): EntryState | undefined {
  if (!hasGate) return undefined;
  const stateAt = (at: number): EntryState => state.byId.get(state.entries[at]!.id)!;
  for (let at = stateAt(index).isListed ? 0 : index; at <= index; at++) {
    const current = stateAt(at);
    if ((current.status === 'dormant' || current.status === 'queued') && needsAdmission(current)) return current;
  }
  return undefined;
}

/** A provider has brought a gate to a stack that no view has drawn. What was ready to be drawn goes back in line. */
export function recallUnadmitted(state: State): void {
  for (const [id, current] of state.byId) {
    // Starting again would run an `enter` twice.
    if (isRendered(current.status) && needsAdmission(current) && !current.entry.options.enter) {
      takeStep(state, id, 'restart');
    }
  }
}
