import type { Entry } from './entry.ts';
import type { LiveEntry } from './live-entry.ts';
import type { LeaveGuard, Opened, Reason, ScreenOperations } from './operations.types.ts';
import type { Change } from './reducer.ts';
import type { Direction, Scene } from './scene.ts';
import type { DismissTrigger } from './screen.ts';
import type { ScreenPlugin, ScreenStack, ScreenStatus, StackEvent, StackOptions, StackState } from './stack.types.ts';

/** The answer of a screen, and the kinds of screen that it answers for. */
export type Answer = [screens: unknown[], result: unknown, reason: Reason];

/** A place from which a stack is used: inside an entry, in the host page, or outside both. */
export interface Scope {
  readonly engine: Engine;
  /** Absent outside the screens and the host page. */
  readonly id?: string;
  readonly guards: Set<LeaveGuard>;
  readonly resultListeners: Set<(answer: Answer) => void>;
  readonly nested: Set<Engine>;
  status: ScreenStatus;
  screens?: ScreenOperations;
  /** Answers held while the screen is asleep or not mounted. */
  inbox?: Answer[];
}

export interface Failure {
  readonly error: unknown;
  readonly entry: Entry;
}

/** A change on its way through the queue, with all that the pure reducer must not see. */
export interface Request {
  change: Change;
  /** The entries that it brings. */
  added?: LiveEntry[];
  result?: unknown;
  /** What the topmost screen that it removes is told. */
  reason?: Reason;
  force?: boolean;
  transition?: string;
  forwardResult?: boolean;
  /** The screen that asks, whose own guards an answer skips. */
  sender?: Scope;
  /** Overrides the stack's option. */
  keepLast?: boolean;
  /** Makes it a dismissal, whose subject is found only when it is applied. */
  trigger?: DismissTrigger;
  /** What to show if the request leaves nothing else. */
  failure?: Failure;
  /** Set once its guards are asked: the screens that it first named, and the change that removes them now. */
  named?: readonly LiveEntry[];
  replan?(): Change;
  resolve?(applied: boolean | Promise<boolean>): void;
}

/** What the stack knows of the view that draws it. */
export interface ViewPort {
  /** The view's root element. */
  readonly root: unknown;
  readonly hasHost: boolean;
  readonly loadingView: unknown;
  readonly transitions: boolean;
  readonly loadingDelay?: number;
  readonly loadingMinDuration?: number;
  /** False while another view's modal screen, or another pane, has the keyboard. */
  hasKeys(): boolean;
  /** Runs `callback` once the page has caught up with the stack. */
  whenSettled(callback: () => void): void;
}

/** The mutable inside of one stack. */
export interface Engine {
  stack: ScreenStack;
  /** The options that it was made with, and those with its provider's over them. */
  ownOptions: StackOptions;
  options: StackOptions;
  plugins: ScreenPlugin[];
  entries: readonly Entry[];
  /** Every entry that is pending, open or still on the page, by id. */
  live: Map<string, LiveEntry>;
  keyed: Map<unknown, Opened>;
  lastId: number;
  host: Scope;
  outside: Scope;
  parent?: Scope;
  /** The status of `parent` that the scene was composed with. */
  outerStatus?: ScreenStatus;
  view?: ViewPort;

  queue: Request[];
  /** Requests whose guards have yet to answer. */
  asking: Set<Request>;
  /** Each returns true once it has resolved an applied request. */
  waiters: (() => boolean)[];
  /** Starts the plugins and lets screens enter. */
  start(): void;
  /** Makes sure that a pass runs soon. */
  schedule(): void;
  /** Runs a pass now, if one is due. */
  flush(): void;
  isDue?: boolean;
  isInPass?: boolean;
  isSeeded?: boolean;
  isStarted?: boolean;
  isDisposed?: boolean;
  /** While set on the outermost stack, requests are refused as they are made. */
  isRefusing?: boolean;

  /** Entries whose `exit` is yet to end, in turn. */
  exits: LiveEntry[];
  /** Runs once when the stack is empty and no `exit` is left. */
  whenEmpty: Set<() => void>;
  announceEmpty(): void;
  /** The open entries and the leaving ones among them, bottom first. */
  order: LiveEntry[];
  /** Entries whose layers are being taken off the page. */
  departed: LiveEntry[];
  direction: Direction;
  /** Set when a load has failed and left no page to show. */
  failure?: Failure;

  scene: Scene;
  /** What the server drew, kept until a view has hydrated it. */
  firstScene?: Scene;
  /** The state as last read; cleared by anything that may change it. */
  state?: StackState;
  published: StackState;
  /** Rises whenever something is scheduled or published. */
  version: number;
  listeners: Set<() => void>;
  versionListeners: Set<() => void>;
  observers: Set<(event: StackEvent) => void>;
  /** The started plugins, and their clean-ups. */
  running: Map<ScreenPlugin, (() => void) | void>;
}

export const ALWAYS_ON: ScreenStatus = {
  isTop: true,
  isVisible: true,
  isPaused: false,
  isLeaving: false,
  canGoBack: false,
};

export function createScope(engine: Engine, id?: string): Scope {
  return { engine, id, guards: new Set(), resultListeners: new Set(), nested: new Set(), status: ALWAYS_ON };
}

export function liveOf(engine: Engine, entry: Entry | undefined): LiveEntry | undefined {
  return entry && engine.live.get(entry.id);
}

export function rootOf(engine: Engine): Engine {
  return engine.parent ? rootOf(engine.parent.engine) : engine;
}

export function keepsLast({ options, failure }: Engine): boolean {
  return !failure && (options.keepLast ?? [options.initial ?? []].flat().length > 0);
}

export function report({ options }: Engine, error: unknown): void {
  try {
    (options.onError ?? console.error)(error);
  } catch (rethrown) {
    console.error(rethrown);
  }
}

/** Calls the app's code. What it throws is reported, and never stops a pass. */
export function safely<Value>(engine: Engine, callback: () => Value): Value | undefined {
  try {
    return callback();
  } catch (error) {
    report(engine, error);
    return undefined;
  }
}

export function notify<Args extends unknown[]>(
  engine: Engine,
  listeners: Iterable<(...args: Args) => void>,
  ...args: Args
): void {
  for (const listener of Array.from(listeners)) safely(engine, () => listener(...args));
}
