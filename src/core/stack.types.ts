import type { Reason } from './call.types.ts';
import type { Entry } from './entry.ts';
import type { Change } from './reducer.ts';
import type { EnterTools, RegisteredContext, ScreenOperations, Target } from './screen.ts';

/** A stack as it reads between turns. */
export interface StackState {
  /** The open screens, bottom first. One that is still loading counts. */
  readonly entries: readonly Entry[];
  readonly top: Entry | undefined;
  /** The changes that wait for the end of the turn or for a leave guard. */
  readonly pending: readonly Change[];
  /** No screens, and nothing pending. */
  readonly isEmpty: boolean;
}

/** Where a screen stands, with the stacks around it taken into account. */
export interface ScreenStatus {
  /** Nothing covers it, so it takes input. A panel or popover shares this with the screen beneath it. */
  readonly isTop: boolean;
  /** It is drawn. */
  readonly isVisible: boolean;
  /** A screen above has stopped it. */
  readonly isPaused: boolean;
  /** It has left the stack, and its layer is about to go. */
  readonly isLeaving: boolean;
  /** A screen or the host page lies beneath it. */
  readonly canGoBack: boolean;
}

/** Adds an optional feature to a stack. */
export interface ScreenPlugin {
  /** What `findPlugin` looks for. */
  readonly name: string;
  /** True if it handles the system's Back, which the view then leaves alone. */
  readonly handlesBack?: boolean;
  /**
   * Chooses the first screens, given those chosen so far. It runs while React renders, so it must change nothing.
   * `isServerRender` is true on the server and while hydrating, where both must choose the same.
   */
  initial?(targets: readonly Target[], info: { stack: ScreenStack; isServerRender: boolean }): readonly Target[];
  /** Runs once, when the provider has mounted or the stack is first used. It may return a clean-up. */
  start?(stack: ScreenStack): (() => void) | void;
  /** The URL, from its path on, that `onScreenView` reports for a page of this stack or of one inside it. */
  urlOf?(entry: Entry, stack: ScreenStack): string | undefined;
}

/** What `onScreenView` is told of a page. */
export interface ScreenView {
  readonly name: string;
  /** From the path on, such as `/orders/7?tab=items`. It is undefined where there is no location. */
  readonly url: string | undefined;
  /** What its `title` option gives. */
  readonly title: string | undefined;
}

/** Options of `createScreenStack` and `ScreenStackProvider`. */
export interface StackOptions {
  /** The first screens, bottom first. Read once. */
  initial?: Target | readonly Target[];
  /** Optional features, such as `browserHistory()`. Read once. */
  plugins?: readonly ScreenPlugin[];
  /** Handed to every `enter` and to `beforeEnter`. Default: that of the stack around it. */
  context?: RegisteredContext;
  /**
   * Runs before any screen enters, here and in nested stacks, and may be async. To keep the screen out, return a falsy
   * value, or redirect with `screens.replace`. Returning nothing lets it in, unless the gate has awaited a prompt that
   * gave no truthy answer. What it opens through `screens` does not meet the gate.
   */
  beforeEnter?(entry: Entry, tools: EnterTools): unknown;
  /**
   * False for a stack that is not showing, such as a background tab: none of its screens is on top, and none runs its
   * `enter` until the stack has been active. Default: true.
   */
  active?: boolean;
  /** Refuses a pop or close that would empty the stack. Default: true if there is an `initial`. */
  keepLast?: boolean;
  /** Refuses a push past this many screens, which stops a runaway loop. Default: 2,000. */
  maxDepth?: number;
  /** Hears that an `enter` or `beforeEnter` threw. A screen that it returns shows and answers instead. */
  onEnterError?(error: unknown, entry: Entry): Target | undefined | void;
  /** Hears what screens and callbacks throw. Rethrow a render error to pass it on. Default: `console.error`. */
  onError?(error: unknown): void;
  /** Hears why `keepLast`, `maxDepth` or the limit on loops refused a change. A loop is otherwise logged. */
  onRefused?(message: string): void;
  /** Runs when the stack has become empty and the last `exit` has ended. */
  onEmpty?(): void;
  /** Hears that the innermost page that the user sees has changed, and of the first one. Dialogs do not count. */
  onScreenView?(view: ScreenView): void;
  /** Runs after each turn that changed the entries. */
  onChange?(state: StackState): void;
}

/** A stack that code outside React can read and change. */
export interface ScreenStack extends ScreenOperations {
  readonly getState: () => StackState;
  /** Calls `listener` after anything about the stack, or one nested in it, has changed. Returns a function that stops it. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Settles and exits every screen, top down, and stops the plugins. Resolves when the last `exit` has ended. */
  readonly dispose: () => Promise<void>;
}

/**
 * What `observe` reports: a change was applied, a change came to nothing, or a screen was answered. The applied changes,
 * put through `stackReducer` in order, give the stack's entries.
 */
export type StackEvent =
  | { readonly type: 'applied' | 'refused'; readonly change: Change }
  | { readonly type: 'answered'; readonly entry: Entry; readonly result: unknown; readonly reason: Reason };
