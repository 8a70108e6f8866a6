import type { Reason } from '../call.types.ts';
import { withProps, type Entry } from '../entry.ts';
import { applyEdit, planChange, type Change, type Edit } from '../reducer.ts';
import type { Effect } from './events.ts';
import { lineUpExit } from './lifecycle.ts';
import { awaitOutcome } from './outcomes.ts';
import { changeAfterGuards, createRemoval } from './removals.ts';
import {
  HOST_ID,
  keepsLast,
  setFields,
  statusOf,
  takeStep,
  type EntryState,
  type Environment,
  type Request,
  type State,
} from './state.ts';
import { hasLeft, isRendered } from './status.ts';
import { waitsForTurn } from './turns.ts';

/** Applies a request, refuses it, or has the guards of the screens that it would remove asked first. */
export function applyRequest(state: State, request: Request, environment: Environment): Effect[] {
  const { change, added = [], force, senderId, result } = request;
  for (const pending of added) state.byId.set(pending.entry.id, pending);
  const subject = 'id' in change && state.byId.get(change.id!);
  if (subject && subject.status === 'pending') return applyToPending(state, request, subject.entry);
  if (waitsForTurn(state, request)) return [];

  const edit = plan(state, change, environment);
  if (typeof edit !== 'object') return refuse(state, request, environment, edit);
  const leaving = (force ? [] : edit.removed)
    .filter(({ id }) => id !== senderId || result === undefined)
    .map(({ id }) => ({ id, reason: reasonFor(request, id === edit.subjectId) }));
  if (leaving.length) return [{ type: 'askGuards', request, leaving }];
  const effects = commit(state, request, change, edit, environment);
  return force ? effects.concat(dropOrphanedRemovals(state, environment)) : effects;
}

/** The guards' first answer, given before any other event. With `'later'`, the request becomes a pending removal. */
export function answerGuards(
  state: State,
  request: Request,
  answer: boolean | 'later',
  environment: Environment,
): Effect[] {
  if (!answer) return refuse(state, request, environment);
  const edit = plan(state, request.change, environment) as Edit;
  if (answer === true) return commit(state, request, request.change, edit, environment);
  state.removals.set(request, createRemoval(state, edit));
  return [];
}

/** The guards' answer to a pending removal, which other changes may have overtaken. */
export function decideRemoval(state: State, request: Request, isAllowed: boolean, environment: Environment): Effect[] {
  const removal = state.removals.get(request);
  if (!removal) return [];
  state.removals.delete(request);
  const isWithdrawn = request.added?.some(({ entry }) => statusOf(state, entry.id) !== 'pending');
  if (!isAllowed || isWithdrawn) return refuse(state, request, environment);
  const change = changeAfterGuards(state, request.change, removal, environment);
  const edit = plan(state, change, environment);
  if (typeof edit !== 'object') return refuse(state, request, environment, edit);
  return commit(state, request, change, edit, environment, removal.subjectId);
}

/** Puts the first screens beneath any that were pushed before the provider mounted. */
export function seed(state: State, added: readonly EntryState[]): Effect[] {
  const first = added.map(({ entry }) => entry);
  const change: Change = { type: 'reset', targets: [...first, ...state.entries.map(({ id }) => id)] };
  for (const pending of added) {
    state.byId.set(pending.entry.id, pending);
    takeStep(state, pending.entry.id, 'list');
  }
  editEntries(state, { start: 0, end: 0, inserted: first, removed: [] });
  return [{ type: 'applied', change }];
}

/** Another screen takes over an entry and starts from the beginning, so the caller's handle and promise carry on. */
export function substitute(state: State, entry: Entry): Effect[] {
  const { id, traits } = entry;
  const lane = traits.skipsQueue || state.byId.get(id)?.lane === 'ahead' ? 'express' : 'normal';
  const before = state.byId.get(id)?.admission;
  // The fallback for a gate that has failed would only make it fail again.
  const admission = before === 'asked' || before === 'exempt' ? 'exempt' : 'due';
  if (!takeStep(state, id, 'restart', { lane, admission, progress: undefined, isPrerendered: false })) return [];
  const change: Change = { type: 'replace', id, entry };
  editEntries(state, planChange(state, change) as Edit);
  return [{ type: 'applied', change }];
}

/** What the store has to do about a request that comes to nothing. */
export function refusalOf(request: Request, reason: Reason, message?: string): Effect[] {
  return [
    { type: 'refused', change: request.change, message },
    ...(request.added ?? []).map(({ entry }): Effect => ({ type: 'answer', entry, result: undefined, reason })),
    { type: 'resolve', request, isApplied: false },
  ];
}

function refuse(state: State, request: Request, environment: Environment, message?: string): Effect[] {
  const added = request.added?.filter(({ entry }) => takeStep(state, entry.id, 'remove'));
  return refusalOf({ ...request, added }, environment.isDisposed ? 'disposed' : 'refused', message);
}

function plan(state: State, change: Change, environment: Environment): ReturnType<typeof planChange> {
  const { entries } = state;
  return planChange({ entries, keepLast: keepsLast(state, environment), maxDepth: environment.maxDepth }, change);
}

/** An entry whose push still waits for a guard or its turn can be closed or updated all the same. */
function applyToPending(state: State, request: Request, entry: Entry): Effect[] {
  const { change, result, reason = 'removed' } = request;
  const resolved: Effect = { type: 'resolve', request, isApplied: true };
  if (change.type === 'update') {
    setFields(state, entry.id, { entry: withProps(entry, change.props) });
    return [resolved];
  }
  takeStep(state, entry.id, 'remove');
  return [{ type: 'answer', entry, result, reason }, resolved];
}

/** Only the screen that a request names is told its reason. Those that go with it are just removed. */
function reasonFor({ reason = 'removed' }: Request, isSubject: boolean): Reason {
  return isSubject || reason === 'disposed' ? reason : 'removed';
}

function editEntries(state: State, edit: Edit): void {
  applyEdit(state.entries, edit);
  state.revision++;
  for (const entry of edit.inserted)
    if (state.byId.get(entry.id)!.entry !== entry) setFields(state, entry.id, { entry });
}

function commit(
  state: State,
  request: Request,
  change: Change,
  edit: Edit,
  environment: Environment,
  subjectId = edit.subjectId,
): Effect[] {
  const { added = [], transition } = request;
  const { removed } = edit;
  const lowestIndex = removed.length ? state.entries.lastIndexOf(removed.at(-1)!) : -1;
  const uncoveredId = findUncovered(state.entries, lowestIndex);
  editEntries(state, edit);
  // Whoever replays it does not know that the error view was the last screen.
  const applied = change.type === 'pop' && state.failure ? { ...change, keepLast: false } : change;

  if (change.type !== 'update') {
    state.direction = transition === 'none' ? 'none' : !added.length ? 'pop' : removed.length ? 'replace' : 'push';
    updateFailure(state, request, lowestIndex === 0, environment);
  }
  // A sign-in page that replaces itself with the next step must not fall behind the load that awaits them both.
  const wasAhead = state.byId.get(subjectId!)?.lane === 'ahead';
  const queue = change.type === 'replace' ? state.byId.get(subjectId!)?.queue : undefined;
  for (const { entry } of added) {
    // The next step of a queued screen keeps its turn.
    if (queue !== undefined) setFields(state, entry.id, { queue });
    // React would put it in its place by moving the layers above it, which would lose their focus and scroll.
    if (state.entries.at(-1) !== entry) setFields(state, entry.id, { isPrerendered: false });
    takeStep(state, entry.id, request.change.type === 'reset' ? 'list' : 'push', wasAhead ? { lane: 'express' } : {});
  }
  awaitOutcome(state, request, removed, change !== request.change);
  const removals = removed.flatMap((entry) => remove(state, entry, request, entry.id === subjectId, uncoveredId));
  return [{ type: 'applied', change: applied }, ...removals, ...dropQueued(state, request, environment)];
}

/** Who hears the result of the entry at `index`: the screen beneath it, but a panel only if that opened it. */
function findUncovered(entries: readonly Entry[], index: number): string {
  let below = index - 1;
  while (entries[below]?.traits.isModeless && entries[below]!.id !== entries[index]!.openerId) below--;
  return entries[below]?.id ?? HOST_ID;
}

function remove(state: State, entry: Entry, request: Request, isSubject: boolean, uncoveredId: string): Effect[] {
  const { status, data, lane } = state.byId.get(entry.id)!;
  takeStep(state, entry.id, 'remove', { leftAs: status });
  const reason = reasonFor(request, isSubject);
  const answer: Effect = {
    type: 'answer',
    entry,
    result: isSubject ? request.result : undefined,
    reason,
    trigger: reason === 'dismissed' ? request.trigger : undefined,
    wasOpen: status === 'open',
    forwardToId: reason === 'replaced' && request.forwardResult ? request.added![0]!.entry.id : undefined,
    uncoveredId: reason === 'closed' || reason === 'dismissed' ? uncoveredId : undefined,
  };
  const hasEntered = status === 'loaded' || isRendered(status);
  return hasEntered ? [answer, lineUpExit(state, entry, data, lane === 'ahead' ? lane : 'normal')] : [answer];
}

/** The error view takes the place of a bottom screen that failed, also beneath an alert that tells of it. */
function updateFailure(state: State, request: Request, hasLostBottom: boolean, environment: Environment): void {
  const failure = (hasLostBottom && request.failure) || state.failure;
  const isOver = request.change.type === 'reset' || (!!request.added?.length && !environment.keepLast);
  state.failure = failure && !isOver && !state.entries.some(({ traits }) => traits.isOpaque) ? failure : undefined;
}

/** Screens that were forced out take their pending removals with them, so a late yes cannot undo a log-out. */
function dropOrphanedRemovals(state: State, environment: Environment): Effect[] {
  const orphaned = [...state.removals].filter(([, { ids }]) => ids.every((id) => hasLeft(statusOf(state, id))));
  return orphaned.flatMap(([request]) => {
    state.removals.delete(request);
    return refuse(state, request, environment);
  });
}

/** A change that keeps no screen, such as a log-out or a disposal, also drops the pushes that wait in a queue. */
function dropQueued(state: State, { change }: Request, environment: Environment): Effect[] {
  const startsAfresh =
    change.type === 'reset'
      ? change.targets.every((target) => typeof target !== 'string')
      : change.type === 'push' && change.clearStack;
  const dropped = startsAfresh ? [...state.queues.values()].flatMap((waiting) => waiting.splice(0)) : [];
  return dropped.flatMap((request) => refuse(state, request, environment));
}
