import { findDismissed } from './dismissal.ts';
import { keepsLast, liveOf, notify, type Engine, type Request } from './engine.ts';
import { withProps } from './entry.ts';
import { askGuards, awaitVerdict, dropOrphanedQuestions } from './guards.ts';
import { settleRemoved } from './leaving.ts';
import { discard, DORMANT, SHOWN, WAITING, type LiveEntry } from './live-entry.ts';
import type { Reason } from './operations.types.ts';
import { enqueue, refuse } from './queue.ts';
import { stackReducer } from './reducer.ts';
import { isThenable } from './util.ts';

/** Puts one request through the reducer and the guards, then tells everyone concerned. */
export function apply(engine: Engine, request: Request): void {
  const { change, added = [], result, reason = 'removed' } = request;
  if (request.trigger) return dismissTop(engine, request);
  if (applyToUnplaced(engine, request)) return request.resolve?.(true);

  const before = engine.entries;
  const limits = { keepLast: request.keepLast ?? keepsLast(engine), maxDepth: engine.options.maxDepth };
  const next = stackReducer({ ...limits, entries: before }, request.replan?.() ?? change);
  if (!next.removed || added.some((live) => live.hasLeft)) return refuse(engine, request, next.refusal);

  const removed = next.removed.map((entry) => liveOf(engine, entry)!);
  const [subject] = request.named ?? removed;
  const reasonFor = (live: LiveEntry): Reason => (live === subject || reason === 'disposed' ? reason : 'removed');
  const guarded = request.force ? [] : removed.filter((live) => live !== request.sender || result === undefined);
  const verdict = askGuards(engine, guarded, reasonFor);
  if (isThenable(verdict)) return awaitVerdict(engine, request, verdict, next.entries, removed);
  if (!verdict) return refuse(engine, request);

  engine.entries = next.entries;
  engine.state = undefined;
  notify(engine, engine.observers, { type: 'applied', change });
  if (change.type !== 'update') {
    const direction = !added.length ? 'pop' : removed.length ? 'replace' : 'push';
    engine.direction = request.transition === 'none' ? 'none' : direction;
    updateFailure(engine, request, next.removed.at(-1) === before[0]);
  }
  for (const live of added) {
    live.isPlaced = true;
    live.isUrgent ||= subject?.isAhead;
    if (change.type !== 'reset') live.step = WAITING;
  }
  if (removed.length) {
    const uncovered = before[before.lastIndexOf(next.removed.at(-1)!) - 1];
    settleRemoved(request, removed, reasonFor, liveOf(engine, uncovered) ?? engine.host);
  }
  if (request.force && !request.named) dropOrphanedQuestions(engine);
  resolveWhenShown(engine, request, removed);
}

/** An entry whose push still waits for a guard can be closed or updated all the same. */
function applyToUnplaced(engine: Engine, { change, reason, result }: Request): boolean {
  const live = engine.live.get((change as { id?: string }).id!);
  if (!live || live.isPlaced) return false;
  if (change.type === 'update') live.entry = withProps(live.entry, change.props);
  else discard(live, reason!, result);
  return true;
}

/** The error view takes the place of a bottom screen that failed, also beneath an alert that tells of it. */
function updateFailure(engine: Engine, request: Request, hasLostBottom: boolean): void {
  const failure = (hasLostBottom && request.failure) || engine.failure;
  engine.failure = undefined;
  const isOver = request.change.type === 'reset' || (request.added?.length && !keepsLast(engine));
  if (failure && !isOver && engine.entries.every(({ options }) => options.transparent)) engine.failure = failure;
}

function resolveWhenShown(engine: Engine, { resolve, change, named }: Request, removed: readonly LiveEntry[]): void {
  // A load may await the closing of its own prompt, which therefore must not wait for the load.
  const isPromptClosing = removed[0]?.isAhead && removed.every((live) => live.isAhead);
  const top = isPromptClosing ? undefined : liveOf(engine, engine.entries.at(-1));
  engine.waiters.push(() => {
    // A reset's top that is only covered stays dormant. One that a guard held shares the outcome of its repeat.
    const isCancelled = top?.hasLeft && change.type === 'reset' && !named;
    const isUnshown = !!top && (top.step > DORMANT || isCancelled) && top.step < SHOWN;
    const isHeld = removed.some(
      (live) => live.layer?.isBehind === false && !live.isOut && !live.isDone && !live.isAhead,
    );
    if (isHeld || (isUnshown && !top.hasLeft)) return false;
    resolve?.(!isUnshown);
    return true;
  });
}

/** Escape and Back name no screen: they take whichever is on top when their turn comes. */
function dismissTop(engine: Engine, request: Request): void {
  const found = findDismissed(engine, request.trigger!);
  if (!found) return refuse(engine, request);
  const aimed: Request = { ...request, trigger: undefined, change: { type: 'pop', count: 1, id: found.id } };
  if (found.engine === engine) return apply(engine, aimed);
  request.resolve?.(enqueue(found.engine, aimed));
  found.engine.flush();
}
