import type { Entry } from '../entry.ts';
import { drawnEntries } from '../queries.ts';
import { findUnadmitted, needsAdmission } from './admission.ts';
import type { Effect } from './events.ts';
import { findListId } from './panes.ts';
import { isVacant, setFields, statusOf, takeStep, type EntryState, type Environment, type State } from './state.ts';
import { isBusy } from './status.ts';

/**
 * Takes each entry, from the index `from` up, as far towards `'open'` as it can go. It stops at the first gate or
 * `enter`, which may end at once or change the stack. The store then goes on from there.
 */
export function advance(state: State, from: number, environment: Environment): Effect[] {
  const { entries, byId } = state;
  const effects: Effect[] = [];
  if (!from) wakeDrawn(state, environment);

  for (let index = from; index < entries.length; index++) {
    const entry = entries[index]!;
    const { id, options } = entry;
    const status = statusOf(state, id);
    if (status === 'open' || status === 'dormant') continue;
    const lane = status === 'queued' && findLane(state, index);
    const unadmitted = lane && findUnadmitted(state, index, environment);
    if (unadmitted) {
      if (!environment.mayLoad || unadmitted.admission === 'asked') continue;
      setFields(state, unadmitted.entry.id, { admission: 'asked' });
      return [...effects, { type: 'askGates', entry: unadmitted.entry, index }];
    }
    if (lane && (environment.mayLoad || !options.enter)) {
      takeStep(state, id, 'start', { lane });
      if (options.enter) return [...effects, { type: 'enter', entry, index }];
      takeStep(state, id, 'load');
    }
    if (byId.get(id)!.loadingView !== 'held') takeStep(state, id, 'render');
    // With no view, there is no React to wait for.
    if (environment.isStarted && !environment.view) effects.push(...mount(state, id));
  }

  if (state.wasInUse && isVacant(state)) effects.push({ type: 'emptied' });
  state.wasInUse = !isVacant(state) && (state.wasInUse || entries.length > 0);
  return effects;
}

/** Lines up the dormant entries that are to be drawn: also beneath a page that a swipe pulls aside, and in a list pane. */
function wakeDrawn(state: State, environment: Environment): void {
  const { entries, byId } = state;
  const drawn = drawnEntries(entries);
  const isAside = byId.get(drawn[0]?.id ?? '')?.position === 'pulledAside';
  // A swipe that may yet be taken back is no reason to ask for a sign-in.
  const revealed = (isAside ? drawnEntries(entries.slice(0, -drawn.length)) : []).filter(
    ({ id }) => !environment.hasGate || !needsAdmission(byId.get(id)!),
  );
  for (const { id } of [...revealed, ...drawn]) takeStep(state, id, 'uncover');
  const listId = findListId(state, environment);
  if (listId) takeStep(state, listId, 'uncover');
}

/** The lane in which the queued entry at `index` can start, or undefined if it has to wait. */
function findLane(state: State, index: number): 'normal' | 'ahead' | undefined {
  const { lane } = state.byId.get(state.entries[index]!.id)!;
  const below = findBelow(state, index);
  // A page that a prompt leads to is ahead of the queue as well.
  const isAboveAhead = below?.lane === 'ahead';
  const isHeldUp = isBusy(below?.status) || (state.exits.normal > 0 && !isAboveAhead);
  if (isHeldUp && lane === 'normal') return undefined;
  return isHeldUp || isAboveAhead ? 'ahead' : 'normal';
}

/** The nearest entry beneath `index` that is not dormant. */
function findBelow({ entries, byId }: State, index: number): EntryState | undefined {
  for (let at = index - 1; at >= 0; at--) {
    const below = byId.get(entries[at]!.id)!;
    if (below.status !== 'dormant') return below;
  }
  return undefined;
}

export function endLoad(state: State, entry: Entry, data: unknown): Effect[] {
  // Nothing waits for a cancelled load, but what it made still has to be freed.
  return takeStep(state, entry.id, 'load', { data }) ? [] : [lineUpExit(state, entry, data, 'ahead')];
}

export function mount(state: State, id: string): Effect[] {
  return takeStep(state, id, 'mount', { loadingView: 'off' }) ? [{ type: 'shown', id }] : [];
}

/** The loading view's delay is over, or its minimum time is. */
export function endLoadingTime(state: State, id: string): void {
  const current = state.byId.get(id);
  if (!current || !isBusy(current.status)) return;
  setFields(state, id, { loadingView: current.loadingView === 'held' ? 'on' : 'held' });
}

export function lineUpExit(state: State, entry: Entry, data: unknown, lane: 'normal' | 'ahead'): Effect {
  state.exits = { ...state.exits, [lane]: state.exits[lane] + 1 };
  return { type: 'exit', entry, data, lane };
}
