import type { DismissTrigger, LayerOptions } from './layer-options.ts';

/**
 * Why a screen was answered:
 * - `'closed'`: by `close`, `pop` or `popTo`
 * - `'dismissed'`: by Escape, the backdrop, Back, a drag or a navigation
 * - `'replaced'`: by `replace`
 * - `'removed'`: along with others, by `reset`, `clearStack` or a pop of several
 * - `'aborted'`: by the call's `signal`
 * - `'refused'`: it never joined the stack
 * - `'failed'`: its `enter` threw
 * - `'disposed'`: the stack is gone
 */
export type Reason = 'closed' | 'dismissed' | 'replaced' | 'removed' | 'aborted' | 'refused' | 'failed' | 'disposed';

/** A DOM or React event. It never counts as an answer, so `onClick={screen.close}` is safe. */
export interface EventLike {
  readonly target: unknown;
  preventDefault(): void;
}

/** Options of the operations that remove screens. */
export interface LeaveOptions {
  /** Skips the leave guards. */
  force?: boolean;
  /** `'none'` applies this change with no animation. */
  transition?: LayerOptions['transition'];
}

/** Options of one `push` or `replace`. They override the screen's own. */
export interface CallOptions<Result = unknown, Props = unknown> extends LayerOptions<Props>, LeaveOptions {
  /**
   * Hears the answer as the screen leaves. A change that it asks for is painted together with that one.
   * After a dismissal, `trigger` says what caused it.
   */
  onResult?(result: Result | undefined, reason: Reason, trigger?: DismissTrigger): void;
  /** Removes the screen when it aborts, without asking guards. */
  signal?: AbortSignal;
  /** While a screen with this key is open or pending, and has not been asked to leave, the call returns that one. */
  key?: string | number;
  /** With `push`: the screen opens once those of earlier calls with this queue name have left. */
  queue?: string;
  /** Removes every other screen. */
  clearStack?: boolean;
  /** With `replace`: the new screen answers for the old one, as the steps of a wizard do. */
  forwardResult?: boolean;
}

/**
 * The answer of a screen, `undefined` if it gave none, and a handle on it. It rejects only if `enter` throws.
 * It is a promise, so an async function that returns it waits until the screen closes.
 */
export interface Opened<Result = unknown, Props = Record<string, unknown>> extends Promise<Result | undefined> {
  /** The entry's id, for `popTo` and `reset`. */
  readonly id: string;
  /** True once the screen is on the page; false if it was cancelled, refused or failed first. */
  readonly shown: Promise<boolean>;
  /** Resolves when its exit animation is over and its layer has left the page. */
  readonly gone: Promise<void>;
  /** Closes this screen, wherever it is in the stack. */
  close(result?: Result | EventLike, options?: LeaveOptions): Promise<boolean>;
  /** Merges `props` into the screen's props, keeping its state. */
  update(props: Partial<Props>): void;
  /** Moves a sheet to one of its `snapPoints`. */
  snapTo(point: number): void;
}

/** A screen's handle on itself: its `screen` prop, and what `useCurrentScreen()` returns. */
export interface CurrentScreen<Result = unknown, Data = unknown, Props = object> {
  /** The entry's id, for `popTo` and `reset`. */
  readonly id: string;
  /** What `enter` returned. */
  readonly data: Data;
  /** Aborts when the screen's layer has left the page: the moment to free what it drew with. */
  readonly signal: AbortSignal;
  /** Closes this screen, wherever it is in the stack, and only once. With an answer, its own guards are skipped. */
  readonly close: (result?: Result | EventLike, options?: LeaveOptions) => Promise<boolean>;
  /** Merges `props` into the screen's own. Its state and focus stay, and its URL is replaced in place. */
  update(props: Partial<Props>): void;
  /** Moves a sheet to one of its `snapPoints`. */
  readonly snapTo: (point: number) => void;
}

/**
 * Decides whether a screen may leave: anything but true, or a promise of true, keeps it. `reason` is `'unload'` when
 * the tab is closing, where only a plain true can let it go.
 */
export type LeaveGuard = (request: {
  reason: Reason | 'unload';
  /** What caused a dismissal. */
  trigger?: DismissTrigger;
  /** With the trigger `'navigation'`: the path and query that a router is about to go to, if it is known. */
  to?: string;
}) => boolean | undefined | PromiseLike<boolean | undefined>;
