import { createScope, notify, safely, type Answer, type Engine, type Scope } from './engine.ts';
import { createEntry, type Entry } from './entry.ts';
import type { CallOptions, CurrentScreen, Reason } from './operations.types.ts';
import type { Layer } from './scene.ts';
import { defer, type Deferred } from './util.ts';

/** Listed by a reset, and not drawn yet. */
export const DORMANT = 0;
/** Waiting for the exits and loads before it. */
export const WAITING = 1;
/** Its `enter` is running. */
export const ENTERING = 2;
/** Its `enter` has ended, but its loading view may have time left. */
export const ENTERED = 3;
/** Free to mount. */
export const READY = 4;
export const SHOWN = 5;

/** Someone who waits for a screen's answer. */
interface Caller {
  /** The entry that it waits on, which `forwardResult` changes. */
  live: LiveEntry;
  screen: unknown;
  settle(result: unknown, reason: Reason): void;
}

/** All that changes about an entry between its push and the end of its exit animation. */
export interface LiveEntry extends Scope {
  readonly id: string;
  entry: Entry;
  step: number;
  screen: { -readonly [Key in keyof CurrentScreen]: CurrentScreen[Key] };
  callers: Caller[];
  /** Made when the signal is first read: aborting one costs more than the rest of an operation. */
  controller?: AbortController;
  isAborted?: boolean;
  shown: Deferred<boolean>;
  gone: Deferred<void>;
  isPlaced?: boolean;
  hasLeft?: boolean;
  /** It must not wait for a load: a dialog, or a screen that `enter` asked for. */
  isUrgent?: boolean;
  /** It has overtaken a load or an exit beneath it, so it comes and goes without waiting. */
  isAhead?: boolean;
  isExiting?: boolean;
  /** It stands in for a screen that failed to enter. */
  isFallback?: boolean;
  /** Its guards are being asked, and `verdict` is their answer if it has to wait. */
  isAsked?: boolean;
  verdict?: Promise<boolean>;
  /** The screen that renders it through `InlineScreen`, and so must stay awake. */
  owner?: Scope;

  progress?: number;
  isSuspended?: boolean;
  showsLoading?: boolean;
  /** Its loading view has not been up for the minimum time yet. */
  holdsLoading?: boolean;
  timer?: ReturnType<typeof setTimeout>;

  layer?: Layer;
  /** The view's group of layers that it is rendered in. */
  group?: number;
  /** Its entry animation is over, so it hides what is beneath it. */
  hasArrived?: boolean;
  /** A gesture is pulling it aside, so what is beneath it is drawn. */
  isRevealing?: boolean;
  /** Its exit animation has begun. */
  isOut?: boolean;
  /** Its exit animation is over. */
  isDone?: boolean;
}

export function createLiveEntry(
  engine: Engine,
  target: unknown,
  options: CallOptions | undefined,
  openerId: string | undefined,
  close: (live: LiveEntry, ...args: Parameters<CurrentScreen['close']>) => Promise<boolean>,
): LiveEntry {
  const id = `s${++engine.lastId}`;
  const entry = createEntry(id, target, options, openerId);
  const live: LiveEntry = {
    ...createScope(engine),
    id,
    entry,
    step: DORMANT,
    screen: {
      id,
      data: undefined,
      get signal() {
        live.controller ??= new AbortController();
        if (live.isAborted) abort(live);
        return live.controller.signal;
      },
      close: (...args) => close(live, ...args),
    },
    callers: [],
    inbox: [],
    shown: defer(),
    gone: defer(),
    isUrgent: entry.options.presentation === 'dialog',
  };
  return live;
}

export function abort(live: LiveEntry): void {
  live.isAborted = true;
  live.controller?.abort();
}

/** Tells everyone who waits on this entry how it ended. With `'failed'`, the result is the error. */
export function answer(live: LiveEntry, result: unknown, reason: Reason): void {
  const { engine, entry } = live;
  notify(engine, engine.observers, { type: 'answered', entry, result, reason });
  for (const caller of live.callers.splice(0)) safely(engine, () => caller.settle(result, reason));
}

export function deliver(scope: Scope, answered: Answer): void {
  if (scope.inbox) scope.inbox.push(answered);
  else notify(scope.engine, scope.resultListeners, answered);
}

/** The last step: the entry's layer is off the page, or it never had one. */
export function release(live: LiveEntry): void {
  const { engine } = live;
  engine.live.delete(live.id);
  abort(live);
  live.shown.resolve(false);
  if (engine.view) engine.view.whenSettled(live.gone.resolve);
  else live.gone.resolve();
}

/** Ends an entry that never joined the stack. */
export function discard(live: LiveEntry, reason: Reason, result?: unknown): void {
  if (live.hasLeft) return;
  live.hasLeft = true;
  answer(live, result, reason);
  release(live);
}
