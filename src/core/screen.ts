import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { CallOptions, LeaveOptions, Opened } from './call.types.ts';
import type { LayerOptions, ScreenElement } from './layer-options.ts';

/** What `initial` and `reset` list: JSX, or a screen that needs no props. */
export type Target = ScreenElement | (Screen & (((props: {}) => unknown) | { call?: never }));

/**
 * Types the provider's `context` for every `enter` and for `beforeEnter`.
 *
 * @example
 * declare module 'react-screen-stack' {
 *   interface Register {
 *     context: { user: User | undefined };
 *   }
 * }
 */
export interface Register {}

/** The type that `Register` gives `context`, or `unknown`. */
export type RegisteredContext = Register extends { context: infer Context } ? Context : unknown;

/** What `enter` and `beforeEnter` are given. To type `context`, use `Register` or annotate `EnterTools<YourContext>`. */
export interface EnterTools<Context = RegisteredContext> {
  /** Aborts when the load is cancelled, or later when the screen has left the page. */
  signal: AbortSignal;
  /** Tells the loading view how far the load is, from 0 to 1. */
  setProgress(progress: number): void;
  /** Operations that never wait for this load. Here `replace` redirects and `pop` gives up. */
  screens: ScreenOperations;
  /** The stack's `context` option, or that of the nearest stack around it that has one. */
  context: Context;
  /** True if it runs for `preload`, before the user has asked for the screen. It must then show and change nothing. */
  isPreload: boolean;
}

/** Everything that describes a screen. */
export interface ScreenOptions<Props = unknown, Data = unknown> extends LayerOptions<Props> {
  /** For messages, `data-screen` and stored stacks. Required with `path` or `schema`. Default: the component's. */
  name?: string;
  /** Runs before the screen shows, and may be async. Its value becomes `screen.data`. */
  enter?(props: Props, tools: EnterTools): Data | PromiseLike<Data>;
  /**
   * How far `preload()` and `ScreenLink` may go ahead of a push: fetch its `'code'` (the default), run `enter` for its
   * `'data'` too, or also `'render'` it unseen and with no effects. On React 18, `'render'` acts as `'data'`.
   */
  preload?: 'code' | 'data' | 'render';
  /** False for a screen that anyone may see: `beforeEnter` is not asked, so a server can render it. Default: true. */
  gate?: boolean;
  /** Runs once when a screen that has entered leaves, and may be async. */
  exit?(data: Data): unknown;
  /** Its URL pattern under `browserHistory()`, such as `/orders/:id`. */
  path?: string;
  /** The document's title while it is on top, under `browserHistory()`. A function that takes `data` waits for it. */
  title?: string | { of(props: Props, data: Data): string }['of'];
  /** What a deep link puts beneath it, bottom first. Default: the screens whose paths are prefixes of its own. */
  parents?: readonly Target[] | { of(props: Props): readonly Target[] }['of'];
  /** A Standard Schema for props that are read from a URL or storage. Only what it declares is written there. */
  schema?: StandardSchemaV1<unknown, Partial<Props>>;
}

/** A screen's definition: what `defineScreen` and `createScreen` return. */
export interface Screen<Props = unknown, Result = unknown> {
  readonly screenOptions: ScreenOptions;
  /** Carries the types only; it does not exist at run time. */
  readonly '~types'?: { props: Props; result: Result };
}

type OptionalProps<Props> = [keyof Props] extends [never] ? Record<string, never> : Props;

type OpenArguments<Props, Result> = {} extends Props
  ? [props?: OptionalProps<Props>, options?: CallOptions<Result, Props>]
  : [props: Props, options?: CallOptions<Result, Props>];

/** No screen has these fields. So for one that needs props, the compiler's error lists them, as `"props.id"`. */
type NeedsNoProps<Props> = {} extends Props ? unknown : { [Key in keyof Props as `props.${Key & string}`]: never };

/** The two ways to name a screen to open: a definition with its props, or JSX. */
export interface Open {
  (element: ScreenElement, options?: CallOptions): Opened;
  <Props, Result>(screen: Screen<Props, Result> & NoInfer<NeedsNoProps<Props>>): Opened<Result, Props>;
  <Props, Result>(
    screen: Screen<Props, Result>,
    ...rest: OpenArguments<NoInfer<Props>, NoInfer<Result>>
  ): Opened<Result, Props>;
}

/** Names a screen to get ready, as `Open` does. It returns a function that cancels. */
export interface Prepare {
  (element: ScreenElement): () => void;
  <Props>(
    screen: Screen<Props>,
    ...rest: {} extends Props ? [props?: NoInfer<OptionalProps<Props>>] : [props: NoInfer<Props>]
  ): () => void;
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
  /** Gets a screen as ready as its `preload` option allows. A later `push` or `replace` with equal props uses the work. */
  readonly preload: Prepare;
  /** Drops the data and renders of all preloads, those of links too. Call it after a write that may have outdated them. */
  readonly clearPreloads: () => void;
  /** Whether a screen of this kind, or a page made from this component, is on the stack. */
  readonly contains: (screen: object) => boolean;
  /** The enclosing stack's operations, if this stack is nested. */
  readonly parent: ScreenOperations | undefined;
  /** The outermost stack's operations. */
  readonly root: ScreenOperations;
}

/** Defines a screen that has no component, for a stack that runs without React. */
export function createScreen<Props = object, Result = unknown, Data = unknown>(
  options: ScreenOptions<Props, Data> & { name: string },
): Screen<Props, Result> {
  return { screenOptions: options as ScreenOptions };
}
