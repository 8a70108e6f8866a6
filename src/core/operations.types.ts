import type { LayerOptions, Screen, ScreenElement, Target } from './screen.ts';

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
  /** Hears the answer as the screen leaves. A change that it asks for is painted together with that one. */
  onResult?(result: Result | undefined, reason: Reason): void;
  /** Removes the screen when it aborts, without asking guards. */
  signal?: AbortSignal;
  /** While a screen with this key is open or pending, the call returns that one instead of opening another. */
  key?: string | number;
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
  /** Resolves when its exit animation is over and the page beneath can take focus. */
  readonly gone: Promise<void>;
  /** Closes this screen, wherever it is in the stack. */
  close(result?: Result | EventLike, options?: LeaveOptions): Promise<boolean>;
  /** Merges `props` into the screen's props, keeping its state. */
  update(props: Partial<Props>): void;
}

/** A screen's handle on itself: its `screen` prop, and what `useCurrentScreen()` returns. */
export interface CurrentScreen<Result = unknown, Data = unknown> {
  /** The entry's id, for `popTo` and `reset`. */
  readonly id: string;
  /** What `enter` returned. */
  readonly data: Data;
  /** Aborts when the screen's layer has left the page: the moment to free what it drew with. */
  readonly signal: AbortSignal;
  /** Closes this screen, wherever it is in the stack, and only once. With an answer, its own guards are skipped. */
  readonly close: (result?: Result | EventLike, options?: LeaveOptions) => Promise<boolean>;
}

type OpenArguments<Props, Result> = {} extends Props
  ? [props?: [keyof Props] extends [never] ? Record<string, never> : Props, options?: CallOptions<Result, Props>]
  : [props: Props, options?: CallOptions<Result, Props>];

/** The two ways to name a screen to open: a definition with its props, or JSX. */
export interface Open {
  (element: ScreenElement, options?: CallOptions): Opened;
  <Props, Result>(
    screen: Screen<Props, Result>,
    ...rest: OpenArguments<NoInfer<Props>, NoInfer<Result>>
  ): Opened<Result, Props>;
}

/**
 * Changes a stack. Each call only records a change; all are applied in order when the turn is over. The boolean
 * promises resolve true once the outcome is on the page, and false if the change was refused or cancelled.
 */
export interface ScreenOperations {
  /** Opens a screen on top. */
  readonly push: Open;
  /** Opens a screen in place of the top one. From a covered screen: of the topmost that it opened, else of itself. */
  readonly replace: Open;
  /** Closes the top screen with `result`. From a covered screen: the topmost that it opened, else itself. */
  readonly pop: (result?: unknown, options?: LeaveOptions & { count?: number }) => Promise<boolean>;
  /** Closes everything above the entry with this id, or above the topmost screen of this kind. */
  readonly popTo: (target: string | object, result?: unknown, options?: LeaveOptions) => Promise<boolean>;
  /** Makes the stack exactly this list, bottom first. An id keeps that entry as it is. */
  readonly reset: (
    targets?: Target | string | readonly (Target | string)[],
    options?: LeaveOptions,
  ) => Promise<boolean>;
  /** Does what the system's Back does: dismisses the top screen of the innermost stack that can go back. */
  readonly back: () => Promise<boolean>;
  /** Whether a screen of this kind, or a page made from this component, is on the stack. */
  readonly contains: (screen: object) => boolean;
  /** The enclosing stack's operations, if this stack is nested. */
  readonly parent: ScreenOperations | undefined;
  /** The outermost stack's operations. */
  readonly root: ScreenOperations;
}

/**
 * Decides whether a screen may leave: anything but true, or a promise of true, keeps it. `reason` is `'unload'` when
 * the tab is closing, where only a plain true can let it go.
 */
export type LeaveGuard = (request: {
  reason: Reason | 'unload';
}) => boolean | undefined | PromiseLike<boolean | undefined>;
