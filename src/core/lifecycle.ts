import { liveOf, notify, report, safely, type Engine } from './engine.ts';
import { createEntry } from './entry.ts';
import { DORMANT, ENTERED, ENTERING, READY, SHOWN, WAITING, type LiveEntry } from './live-entry.ts';
import { createOperations } from './operations.ts';
import { drawnEntries } from './queries.ts';
import { enqueue } from './queue.ts';
import { stackReducer } from './reducer.ts';
import { isThenable } from './util.ts';

const LOADING_DELAY = 150;
const LOADING_MIN_DURATION = 300;
const SLOW_HOOK_WARNING = 10_000;

/** Runs every `exit` and `enter` whose turn has come. */
export function advance(engine: Engine): void {
  let isBlocked = runExits(engine);
  for (const entry of drawnEntries(engine.entries)) liveOf(engine, entry)!.step ||= WAITING;

  let hasLoad = false;
  let isBusyBelow = false;
  for (const entry of engine.entries) {
    const live = liveOf(engine, entry)!;
    live.entry = entry;
    isBusyBelow ||= isBlocked;
    live.isAhead = isBusyBelow && (live.isAhead || (live.step === WAITING && (live.isUrgent || !isBlocked)));
    if (live.isAhead) isBlocked = hasLoad = false;
    // The server and the first render never run an `enter`.
    if (live.step === WAITING && !isBlocked && (engine.isStarted || !entry.options.enter)) enter(live);
    if (live.step === ENTERED && !live.holdsLoading) live.step = READY;
    if (live.step === READY && engine.isStarted && !engine.view) show(live);
    if (live.step === DORMANT || live.step === SHOWN || (live.step === READY && !live.isSuspended)) continue;
    if (!hasLoad) timeLoadingView(live);
    isBlocked = hasLoad = true;
  }

  if (engine.entries.length) engine.whenEmpty.add(engine.announceEmpty);
  else if (!engine.exits.length) {
    const { whenEmpty } = engine;
    engine.whenEmpty = new Set();
    notify(engine, whenEmpty);
  }
}

/** The screen's content is on the page. */
export function show(live: LiveEntry): void {
  clearTimeout(live.timer);
  live.step = SHOWN;
  live.showsLoading = live.isSuspended = false;
  live.hasArrived ||= live.layer?.isBehind;
  live.engine.waiters.push(() => (live.shown.resolve(true), true));
}

/** Returns whether an exit still holds the queue. */
function runExits(engine: Engine): boolean {
  let isBusy = false;
  engine.exits = engine.exits.filter((live) => {
    if (!live.isExiting && (!isBusy || live.isAhead)) {
      const ending = safely(engine, () => live.entry.options.exit?.(live.screen.data));
      if (!isThenable(ending)) return false;
      live.isExiting = true;
      void watch(live, 'exit', ending)
        .catch((error: unknown) => report(engine, error))
        .then(() => {
          engine.exits = engine.exits.filter((other) => other !== live);
          // Nothing else can move until the last has ended, and a pass for each would cost the square of the depth.
          if (!runExits(engine)) engine.schedule();
        });
    }
    isBusy ||= !live.isAhead;
    return true;
  });
  return isBusy;
}

function enter(live: LiveEntry): void {
  const { engine, entry } = live;
  const finish = (data: unknown): void => {
    live.screen.data = data;
    live.step = live.hasLeft ? live.step : ENTERED;
    if (!live.hasLeft) return;
    // Nothing waits for a cancelled load, but what it made still has to be freed.
    live.isAhead = true;
    engine.exits.push(live);
  };
  live.step = ENTERING;
  try {
    const data = entry.options.enter?.(entry.props, {
      signal: live.screen.signal,
      context: engine.options.context,
      screens: createOperations(live, true),
      setProgress(progress) {
        live.progress = Math.min(Math.max(progress || 0, 0), 1);
        engine.schedule();
      },
    });
    if (!isThenable(data)) return finish(data);
    void watch(live, 'enter', data)
      .then(finish, (error: unknown) => fail(live, error))
      .then(engine.schedule);
  } catch (error) {
    // What it asked for before it threw has to be applied first.
    if (engine.queue.length) queueMicrotask(() => fail(live, error));
    else fail(live, error);
  }
}

function fail(live: LiveEntry, error: unknown): void {
  const { engine, entry, id } = live;
  // A redirect that is already on its way wins over the throw that followed it.
  engine.flush();
  if (live.hasLeft) return;
  const { onEnterError } = engine.options;
  const isAsked = onEnterError && !live.isFallback;
  const fallback = safely(engine, () => {
    const target = isAsked && onEnterError(error, entry);
    return target && createEntry(id, target, undefined, entry.openerId);
  });
  if (!isAsked) report(engine, error);
  if (fallback) {
    // It takes over the same entry, so the caller's handle and promise simply carry on.
    engine.entries = stackReducer({ entries: engine.entries }, { type: 'replace', id, entry: fallback }).entries;
    Object.assign(live, { entry: fallback, step: WAITING, isFallback: true, progress: undefined });
    return engine.schedule();
  }
  const change = { type: 'pop', count: 1, id } as const;
  void enqueue(engine, {
    change,
    reason: 'failed',
    result: error,
    failure: { error, entry },
    force: true,
    keepLast: false,
  });
}

function timeLoadingView(live: LiveEntry): void {
  const { engine } = live;
  const { view } = engine;
  const { loadingView = view?.loadingView } = live.entry.options;
  if (loadingView === null) return;
  // With nothing else to show, a delay would only be a blank page.
  const staysDrawn = (other: LiveEntry): boolean =>
    (other.step === SHOWN || !!other.showsLoading) &&
    !other.isOut &&
    !(other.isAhead && other.entry.options.transparent);
  const isBare = view && !view.hasHost && !engine.order.some(staysDrawn);
  if (isBare || !engine.isStarted) live.showsLoading = true;
  if (!engine.isStarted) return;
  const after = (delay: number, holdsLoading: boolean): ReturnType<typeof setTimeout> =>
    setTimeout(() => {
      live.showsLoading = true;
      live.holdsLoading = holdsLoading;
      if (holdsLoading) live.timer = after(view?.loadingMinDuration ?? LOADING_MIN_DURATION, false);
      engine.schedule();
    }, delay);
  live.timer ??= after(view?.loadingDelay ?? LOADING_DELAY, true);
}

function watch(live: LiveEntry, hook: string, running: PromiseLike<unknown>): Promise<unknown> {
  const promise = Promise.resolve(running);
  try {
    if (process.env.NODE_ENV !== 'production') {
      const warning = `The ${hook} of ${live.entry.name} has held the screen stack for 10 s. Does it await a screen or an operation that waits for it in turn?`;
      const timer = setTimeout(() => console.warn(warning), SLOW_HOOK_WARNING);
      const stop = (): void => clearTimeout(timer);
      promise.then(stop, stop);
      if (hook === 'enter') live.screen.signal.addEventListener('abort', stop);
    }
  } catch {
    // A page that loads the core with no bundler has no `process`.
  }
  return promise;
}
