import type { Reason } from '../call.types.ts';
import type { Entry } from '../entry.ts';
import type { DismissTrigger } from '../layer-options.ts';
import type { Change } from '../reducer.ts';
import { nextStatus, type Status, type Step } from './status.ts';

/** The id that stands for the host page, where an entry's id is expected. */
export const HOST_ID = 'host';

/** What the last change did; `'none'` if it is not to be animated. */
export type Direction = 'push' | 'pop' | 'replace' | 'none';

/** One side of a split view. */
export type Pane = 'list' | 'detail';

/** An entry, and what the machine knows of it. It is replaced, never changed. */
export interface EntryState {
  readonly entry: Entry;
  readonly status: Status;
  /** The status that it had when it was removed, which decides what its layer draws on the way out. */
  readonly leftAs?: Status;
  /**
   * - `'normal'`: it waits for the exits and loads before it
   * - `'express'`: it will not wait for them, because they may be awaiting it
   * - `'ahead'`: it has overtaken one that still runs, so it will not wait when it leaves either
   */
  readonly lane: 'normal' | 'express' | 'ahead';
  /**
   * - `'early'`: it shows before its delay is over, because there is nothing else to show
   * - `'held'`: it has not been up for its minimum time yet
   */
  readonly loadingView: 'off' | 'early' | 'held' | 'on';
  /** Only an opaque layer that is `'inPlace'` hides what is beneath it. A swipe makes it `'pulledAside'`. */
  readonly position: 'arriving' | 'inPlace' | 'pulledAside';
  /** How it stands with `beforeEnter`. What a gate has opened itself is `'exempt'`. */
  readonly admission: 'due' | 'asked' | 'passed' | 'exempt';
  /** How many screens that the gate has pushed for it are on the page. */
  readonly prompts?: number;
  /** It came with a reset or as one of the first screens, and not by a push. */
  readonly isListed?: boolean;
  /** Its content is the one that a preload has rendered. */
  readonly isPrerendered?: boolean;
  /** Its side of a split view, unless it fills the view. */
  readonly pane?: Pane;
  /** What `setProgress` last said. */
  readonly progress?: number;
  /** What `enter` returned. */
  readonly data?: unknown;
  /** The entry that renders this one through `InlineScreen`, and so must stay awake. */
  readonly ownerId?: string;
  /** The `queue` whose turn it has. */
  readonly queue?: string;
}

/** A load that failed, or gave up. */
export interface Failure {
  readonly error: unknown;
  readonly entry: Entry;
}

/** A change, with what the caller asked for beside it. */
export interface Request {
  readonly change: Change;
  /** The entries that it brings. */
  readonly added?: readonly EntryState[];
  /** What the topmost screen that it removes is answered with, and why. */
  readonly result?: unknown;
  readonly reason?: Reason;
  /** What caused a dismissal. */
  readonly trigger?: DismissTrigger;
  readonly force?: boolean;
  readonly transition?: string;
  readonly forwardResult?: boolean;
  /** A push waits until the earlier ones of this queue have left. */
  readonly queue?: string;
  /** The screen that asks. When it gives a result, its own guards are skipped. */
  readonly senderId?: string;
  /** What to show if it leaves no page. */
  readonly failure?: Failure;
  /** Settles the caller's boolean promise. The machine only hands it back in an effect. */
  readonly resolve?: (isApplied: boolean) => void;
}

/** A request that waits for leave guards. */
export interface PendingRemoval {
  /** The entries that it removes if it is allowed, top down. */
  readonly ids: readonly string[];
  readonly subjectId: string | undefined;
  /** For a request that clears the stack: the entries that it knew of. Any others came later, and stay. */
  readonly knownIds: ReadonlySet<string>;
}

/** An applied request whose outcome is not on the page yet. */
export interface Outcome {
  readonly request: Request;
  /** The entry that has to show first. */
  readonly topId: string | undefined;
  /** The layers that have to start leaving first. */
  readonly removedIds: readonly string[];
  /** It still counts as applied if the top is removed before it was needed, as in `pop(); pop()`. */
  readonly mayPassOver: boolean;
  /** False once the top has been cancelled. */
  readonly isApplied: boolean;
}

/** All that the machine knows. The store copies it once for each flush, and `update` changes that copy. */
export interface State {
  /** The stack, bottom first. */
  entries: Entry[];
  /** Rises whenever `entries` changes. */
  revision: number;
  /** Every entry that is prerendered, pending, on the stack or leaving. */
  byId: Map<string, EntryState>;
  /** The ids of `entries`, with those of the leaving layers in their places among them. */
  order: readonly string[];
  /** The layers that no opaque one hides, and the host page and the empty detail pane if none hides those. */
  drawn: ReadonlySet<string>;
  removals: Map<Request, PendingRemoval>;
  /** The queues that are in use, each with the pushes that wait in it. */
  queues: Map<string, Request[]>;
  outcomes: Outcome[];
  /** How many `exit`s have yet to end: those that hold up the queue, and those of entries that were ahead of it. */
  exits: Readonly<Record<'normal' | 'ahead', number>>;
  direction: Direction;
  /** Set while the error view stands in for the bottom screen. */
  failure: Failure | undefined;
  /** The stack has held a screen since `onEmpty` was last due. */
  wasInUse: boolean;
}

/** What the machine needs to know of the view. */
export interface ViewSettings {
  readonly hasHost: boolean;
  /** Its `split` query matches. */
  readonly isSplit: boolean;
  readonly transitions: boolean;
  readonly loadingView: unknown;
  readonly loadingDelay?: number;
  readonly loadingMinDuration?: number;
}

/** Facts from outside the machine, which hold for the length of a flush. */
export interface Environment {
  /** False on a server and during the first render, where none of the app's code may run. */
  readonly isStarted: boolean;
  /** It has started, and has been active. A tab that nobody has looked at loads nothing and asks nothing. */
  readonly mayLoad: boolean;
  /** It is rendered on a server, or hydrates. */
  readonly isServerRender: boolean;
  /** A `beforeEnter` applies to the stack. */
  readonly hasGate: boolean;
  readonly isDisposed: boolean;
  /** The screen that holds this stack has left its own. */
  readonly isParentLeaving: boolean;
  readonly keepLast: boolean;
  readonly maxDepth: number | undefined;
  readonly view: ViewSettings | undefined;
}

export function createState(): State {
  return {
    entries: [],
    revision: 0,
    byId: new Map(),
    order: [],
    drawn: new Set([HOST_ID]),
    removals: new Map(),
    queues: new Map(),
    outcomes: [],
    exits: { normal: 0, ahead: 0 },
    direction: 'none',
    failure: undefined,
    wasInUse: false,
  };
}

export function copyState(state: State): State {
  const { entries, byId, removals, queues, outcomes } = state;
  return {
    ...state,
    entries: [...entries],
    byId: new Map(byId),
    removals: new Map(removals),
    queues: new Map(Array.from(queues, ([name, waiting]) => [name, [...waiting]])),
    outcomes: [...outcomes],
  };
}

export function createEntryState(entry: Entry, isExpress?: boolean, ownerId?: string): EntryState {
  const lane = isExpress || entry.traits.skipsQueue ? 'express' : 'normal';
  return { entry, status: 'pending', lane, loadingView: 'off', position: 'arriving', admission: 'due', ownerId };
}

export function statusOf(state: State, id: string): Status | undefined {
  return state.byId.get(id)?.status;
}

/** Takes an entry one step on, with these other fields. Returns false, and changes nothing, if its status forbids it. */
export function takeStep(state: State, id: string, step: Step, fields?: Fields): boolean {
  const current = state.byId.get(id);
  const status = current && nextStatus(current.status, step);
  if (status) state.byId.set(id, { ...current, ...fields, status });
  return !!status;
}

type Fields = Partial<Omit<EntryState, 'status'>>;

export function setFields(state: State, id: string, fields: Fields): void {
  const current = state.byId.get(id);
  if (current) state.byId.set(id, { ...current, ...fields });
}

/** Its layer draws something: its content, or its loading view. */
export function isFilled({ status, leftAs, loadingView }: EntryState): boolean {
  return loadingView !== 'off' || status === 'mounting' || (leftAs ?? status) === 'open';
}

/** The stack has no screens, and the last `exit` has ended. */
export function isVacant({ entries, exits }: State): boolean {
  return !entries.length && !exits.normal && !exits.ahead;
}

/** The error view counts as the last screen, so an alert over it can close. */
export function keepsLast(state: State, environment: Pick<Environment, 'keepLast'>): boolean {
  return environment.keepLast && !state.failure;
}
