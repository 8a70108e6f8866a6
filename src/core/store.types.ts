import type { CurrentScreen, LeaveGuard, Opened, Reason } from './call.types.ts';
import type { Entry } from './entry.ts';
import type { DismissTrigger, LayerOptions } from './layer-options.ts';
import type { Layer, Snapshot } from './layers.ts';
import type { Effect, Event } from './machine/events.ts';
import type { State, ViewSettings } from './machine/state.ts';
import type { EventQueue } from './queue.ts';
import type { ScreenOperations, Target } from './screen.ts';
import type { ScreenPlugin, ScreenStack, ScreenStatus, StackEvent, StackOptions, StackState } from './stack.types.ts';
import type { Deferred } from './util.ts';

/** A result on its way to `useScreenResult`. `screens` are the kinds of screen that it answers for. */
export interface Delivery {
  readonly screens: readonly unknown[];
  readonly result: unknown;
  readonly reason: Reason;
}

/** A place from which a stack is used: inside an entry, in the host page, or outside both. */
export interface Scope {
  readonly store: Store;
  /** Absent outside the screens and the host page. */
  readonly id?: string;
  readonly guards: Set<LeaveGuard>;
  readonly resultListeners: Set<(delivery: Delivery) => void>;
  /** The stacks whose providers are rendered here. */
  readonly nested: Set<Store>;
  operations?: ScreenOperations;
  /** Where it stood on the server. Its content may hydrate after that has changed, as when the view splits. */
  serverStatus?: ScreenStatus;
  /** The gate has pushed this screen while it was asked about that one. */
  promptFor?: EntryScope;
  /** Results that are held while the screen is asleep or not mounted. */
  inbox?: Delivery[];
}

/** An entry's scope. It holds the promises, timers and callbacks that cannot be part of the machine's state. */
export interface EntryScope extends Scope {
  readonly id: string;
  readonly screen: { -readonly [Key in keyof CurrentScreen]: CurrentScreen[Key] };
  callOptions?: LayerOptions;
  readonly callers: Caller[];
  readonly shown: Deferred<boolean>;
  readonly gone: Deferred<void>;
  /** Aborts `screen.signal`. */
  abort(): void;
  loadingTimer?: ReturnType<typeof setTimeout>;
  /** Where its sheet rests, or is to rest once it is drawn. */
  snapPoint?: number;
  /** Set by the `gestures()` plugin while it is drawn as a sheet. */
  moveSheet?: (point: number) => void;
  /** Stands for the current attempt to render its screen. The error view's retry begins another. */
  attempt?: object;
  /** `onEnterError` has had its one chance. */
  hasFallback?: boolean;
  /** Resolves when the screens of the stacks inside it have exited. */
  nestedExits?: Promise<unknown>;
}

/** Someone who waits for a screen's result. */
export interface Caller {
  /** The entry that it waits on, which `forwardResult` changes. */
  scope: EntryScope;
  readonly screen: unknown;
  readonly opened: Opened;
  settle(result: unknown, reason: Reason, trigger: DismissTrigger | undefined): void;
}

/** What the store knows of the view that draws it. */
export interface View extends ViewSettings {
  /** The view's root element. */
  readonly root: unknown;
  /** Its version of React can render a screen unseen and with no effects. */
  readonly canPrerender: boolean;
  /** False while another view's modal screen, or another pane, has the keyboard. */
  hasKeys(): boolean;
  /** Makes this entry's layer usable now, or with no id the host page, because it is about to come on top. */
  uncover(id: string | undefined): void;
  /** The id of the panel or popover that holds focus. */
  findFocusedPanel(): string | undefined;
  /** Whether focus is in the list pane of a split view. */
  isListFocused(): boolean;
  /** An open panel has been asked for again, so focus is to return to where it is now. */
  noteOpener(id: string): void;
  /** Whether a media query matches in the view's window. */
  readonly matches: (query: string) => boolean;
}

/** The inside of one stack. Its state changes only when a flush puts an event through the machine. */
export interface Store {
  /** Its public face. */
  readonly stack: ScreenStack;
  readonly state: State;
  readonly queue: EventQueue;
  readonly phase: 'created' | 'started' | 'disposed';
  /** It, and each stack around it, has been `active` at some time. */
  hasBeenActive(): boolean;
  /** The options that it was made with, and its provider's over them. */
  readonly options: StackOptions;
  /** The `initial` that it was first given, before any plugin had its say. */
  readonly initial: readonly Target[];
  /** The scope that its provider is rendered in, if it is nested. */
  readonly parent: Scope | undefined;
  readonly view: View | undefined;
  readonly plugins: Plugins;
  /** Set if it only keeps the order of other stacks, as of tabs: each entry stands for one of them, and is never drawn. */
  standIns?: { readonly stores: readonly Store[]; of(entry: Entry): Store };

  /** What the last flush left to draw. */
  readonly snapshot: Snapshot;
  /** What the server drew, until a view has hydrated it. */
  readonly serverSnapshot: Snapshot;
  /** The stack as it reads now. */
  getState(): StackState;
  /** The stack as the last flush left it. */
  readonly published: StackState;
  /** Calls `reader` when `snapshot` or `published` has changed, and after no other flush. */
  readonly watch: (reader: () => void) => () => void;
  findLayer(id: string | undefined): Layer | undefined;

  readonly host: Scope;
  readonly outside: Scope;
  readonly scopes: Map<string, EntryScope>;
  /** The scopes whose guards are being asked: first while they run, then while their answer is awaited. */
  readonly verdicts: Map<Scope, 'running' | Promise<boolean>>;
  /** Tells `onScreenView` if the page that the user sees has changed. */
  readonly reportView: () => void;
  readonly listeners: Set<() => void>;
  readonly observers: Set<(event: StackEvent) => void>;
  createId(): string;

  /** Queues an event, and has the scheduler flush it when the turn is over. */
  dispatch(event: Event): void;
  /** Queues what the view has seen. That needs no scheduler, and so no extra render: the view flushes it itself. */
  notice(event: Event): void;
  /** Applies an event ahead of the queue. Only for an effect whose answer is known at once. */
  applyNow(event: Event): void;
  run(effects: readonly Effect[]): void;
  /** Runs `callback` once React has been told of the flush that is running, or now if none is. */
  afterPublish(callback: () => void): void;
  /** Applies the queued events now, unless a flush is running already. */
  flush(): void;
  /** The user has caused the next change, so it is no part of a loop. */
  noteInput(): void;
  /** Flushes what the view has noticed. If changes wait too, it leaves them all to the scheduler. */
  flushNoticed(): void;
  /** Flushes if the status of the scope that holds this stack has changed. */
  followParent(): void;

  /** Sets the provider's options and the enclosing scope. With no arguments, the provider has gone. */
  configure(options?: StackOptions, parent?: Scope): void;
  /** Sets the first screens. It runs none of their code and tells no one, so it is safe while rendering. */
  seed(options: StackOptions, isServerRender: boolean): void;
  /** Starts the plugins, and lets screens enter. */
  start(): void;
  setView(view: View | undefined): void;
  /** The view has committed this snapshot, and the effects of its screens have run. */
  confirmDrawn(snapshot: Snapshot): void;
  /** Stops the plugins, removes every screen, and refuses all later changes. */
  dispose(): void;
  /** Resolves once the stack has no screens and the last `exit` has ended. */
  whenVacant(): Promise<void>;
}

/** A stack's own plugins. */
export interface Plugins {
  list(): readonly ScreenPlugin[];
  add(plugins: readonly ScreenPlugin[]): void;
  /** Starts those that are not running yet. */
  start(): void;
  /** Runs the clean-ups of all that are running. */
  stop(): void;
  remove(plugins: readonly ScreenPlugin[]): void;
}
