/** A history entry's content. */
export interface Place {
  readonly state: unknown;
  readonly href: string;
}

/** A traversal, or a jump to a fragment, that has just happened. */
export interface Landing {
  /** The position that a traversal of ours was heading for. */
  readonly goal?: number;
  /** A script asked for it, and not the browser's buttons. */
  readonly isScripted: boolean;
  /** The browser has animated it already. */
  readonly isAnimated: boolean;
  /** Keeps the page's other listeners, such as a router, from hearing of it. */
  hide(): void;
}

/** What a tab tells the code that drives it. */
export interface TabListener {
  onLanded(landing: Landing): void;
  /** A router or the app has written to history. */
  onWritten(isPush: boolean): void;
  /** A traversal of ours came to nothing, and trying again would not help. A step forward has no `goal`. */
  onStuck(goal?: number): void;
  /** A write threw, for the first time since one last worked. It will be tried again. */
  onRefused(error: unknown): void;
  /** The tab is no longer busy. */
  onIdle(): void;
  /** The document is being left. It may come back from the browser's cache, with new entries after its own. */
  onLeft(): void;
  /** A stack has changes that it is about to apply. */
  isChanging(): boolean;
  /** The user is to be asked before the document unloads. */
  refusesUnload(): boolean;
}

/** The use of a tab's session history, with one traversal in flight at a time. */
export interface Connection {
  /** A traversal is in flight, the browser is refusing writes, or a load is being waited for. */
  isBusy(): boolean;
  /** Returns false if the browser refused, or is reloading. The tab is then busy for a while. */
  write(isPush: boolean, place: Place): boolean;
  /** Notes the position of the current entry. */
  mark(position: number): void;
  /** The position that the current entry was marked with, if the browser can tell entries apart. */
  recall(): number | undefined;
  /** The position nearest to `goal` that is still in history, since browsers keep only so many entries. */
  nearest(from: number, goal: number): number;
  travel(from: number, goal: number): void;
  /** Does what the Forward button does, which may load another document. */
  stepForward(): void;
  /** History has caught up with the stacks. */
  rest(): void;
  /** Runs `callback` once a router has had its say on the traversal that it is hearing. */
  afterRouter(callback: () => void): void;
  /** Sets the document's title, or with undefined gives back the one from before. */
  setTitle(title: string | undefined): void;
  stop(): void;
}

/** A session history: the browser's, or one in memory. */
export interface Tab {
  read(): Place;
  /** How many entries it has. */
  count(): number;
  /** A clock that runs on through reloads. */
  now(): number;
  connect(listener: TabListener): Connection;
}
