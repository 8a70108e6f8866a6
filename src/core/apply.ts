import { findDismissed } from './dismissal.ts';
import { keepsLast, liveOf, notify, rootOf, safely, type Answer, type Engine, type Request } from './engine.ts';
import { withProps, type Entry } from './entry.ts';
import { askGuards } from './guards.ts';
import { answer, deliver, discard, DORMANT, ENTERED, SHOWN, WAITING, type LiveEntry } from './live-entry.ts';
import type { Reason } from './operations.types.ts';
import { stackReducer } from './reducer.ts';
import { isThenable, weave } from './util.ts';

/** Records a change. Nothing happens to the stack until the next pass. */
export function enqueue(engine: Engine, request: Request): Promise<boolean> {
  return new Promise((resolve) => {
    request.resolve = resolve;
    const isBinding = request.reason === 'disposed' || request.reason === 'aborted' || request.change.type === 'update';
    // Nobody could answer a screen inside a host that has left, and an `exit` might wait for it.
    const isOrphan = request.added?.length && (engine.parent as LiveEntry | undefined)?.hasLeft;
    if (engine.isDisposed || isOrphan || (rootOf(engine).isRefusing && !isBinding)) return refuse(engine, request);
    engine.queue.push(request);
    engine.schedule();
  });
}

export function refuse(engine: Engine, { change, added = [], resolve }: Request, message?: string): void {
  notify(engine, engine.observers, { type: 'refused', change });
  if (message) safely(engine, () => engine.options.onRefused?.(message));
  for (const live of added) discard(live, engine.isDisposed ? 'disposed' : 'refused');
  resolve?.(false);
}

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
    // The error view takes the place of a bottom screen that failed, also beneath an alert that tells of it.
    const failure = (next.removed.at(-1) === before[0] && request.failure) || engine.failure;
    engine.failure = undefined;
    const isOver = change.type === 'reset' || (added.length && !keepsLast(engine));
    if (failure && !isOver && next.entries.every(({ options }) => options.transparent)) engine.failure = failure;
  }
  for (const live of added) {
    live.isPlaced = true;
    live.isUrgent ||= subject?.isAhead;
    if (change.type !== 'reset') live.step = WAITING;
  }
  for (const live of removed) live.hasLeft = true;
  for (const live of removed) {
    const why = reasonFor(live);
    if (why === 'replaced' && request.forwardResult) forwardCallers(live, added[0]!);
    const kinds = [live.entry.screen, ...live.callers.map(({ screen }) => screen)];
    leave(live, live === subject ? result : undefined, why);
    if (why === 'closed' || why === 'dismissed') {
      const uncovered = before[before.indexOf(next.removed.at(-1)!) - 1];
      const answered: Answer = [kinds, result, why];
      deliver(liveOf(engine, uncovered) ?? engine.host, answered);
      deliver(engine.outside, answered);
    }
  }
  // What was forced out takes its unanswered questions with it, so a late yes cannot undo a log-out.
  for (const asking of request.force && !request.named ? engine.asking : []) {
    if (asking.named!.every((live) => live.hasLeft) && engine.asking.delete(asking)) refuse(engine, asking);
  }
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
  if (live.step < SHOWN) live.controller.abort();
  if (live.step >= ENTERED) engine.exits.push(live);
  if (!live.layer) engine.departed.push(live);
  answer(live, result, reason);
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

/** Lets later changes go ahead. Once allowed, this one removes the screens that it first named, and no others. */
function awaitVerdict(
  engine: Engine,
  request: Request,
  verdict: Promise<boolean>,
  planned: readonly Entry[],
  named: readonly LiveEntry[],
): void {
  const { change, added = [] } = request;
  const idsTopDown = (entries: readonly Entry[]): string[] => entries.map(({ id }) => id).reverse();
  const known = new Set(idsTopDown(engine.entries));
  // One that clears the stack also takes what the requests waiting before it bring, so a repeat opens no second copy.
  for (const earlier of change.type === 'reset' || change.type === 'push' ? engine.asking : []) {
    for (const { id } of earlier.added ?? []) known.add(id);
  }

  const replan: Request['replan'] = () => {
    if (change.type === 'replace') return { type: 'replace', entry: added[0]!.entry, id: named[0]!.id };
    const ids = weave(idsTopDown(planned), idsTopDown(engine.entries), (id) => !known.has(id)).reverse();
    const targets = ids.map((id) => added.find((live) => live.id === id)?.entry ?? id);
    return { type: 'reset', targets, keepLast: change.type !== 'reset' && keepsLast(engine) };
  };

  engine.asking.add(Object.assign(request, { named, replan, force: true }));
  void verdict.then((allowed) => {
    if (!engine.asking.delete(request)) return;
    if (allowed) engine.queue.push(request);
    else refuse(engine, request);
    engine.schedule();
  });
}
