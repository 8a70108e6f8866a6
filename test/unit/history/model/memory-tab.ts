import { readStamp, withStamp } from '../../../../src/history/sync/stamp.ts';
import type { Connection, Place, Tab, TabListener } from '../../../../src/history/sync/tab.ts';

export interface MemoryEntry extends Place {
  /** Entries of one document are reached with `popstate`, and others by a load. */
  readonly document: number;
  readonly key: number;
}

/** What runs in a document of the site. */
export interface Page {
  /** Hears the traversals that were not hidden. */
  onPopState(): void;
  unload(): void;
}

// Set HISTORY_WALKS for a longer search.
export const WALKS = Number(process.env.HISTORY_WALKS ?? 600);

/** Lets every microtask run. */
export const endTask = () => new Promise(setImmediate);

export const ELSEWHERE = 'https://elsewhere.example/';

/** A browser tab's session history. Traversals and retries wait in `tasks` until the test runs them. */
export class MemoryTab {
  entries: MemoryEntry[];
  index = 0;
  /** How many of the next writes it drops. */
  refusals = 0;
  readonly tasks: (() => void)[] = [];
  #lastKey = 0;
  #page: Page | undefined;
  #listener: TabListener | undefined;
  #flight: { goal?: number } | undefined;
  readonly #load: (tab: Tab) => Page;
  readonly #hasKeys: boolean;

  /** `hasKeys` is whether it has the Navigation API. */
  constructor(href: string, hasKeys: boolean, load: (tab: Tab) => Page) {
    this.entries = [{ href, state: null, document: 0, key: 0 }];
    this.#load = load;
    this.#hasKeys = hasKeys;
  }

  get current(): MemoryEntry {
    return this.entries[this.index]!;
  }

  get isOnSite(): boolean {
    return this.current.href !== ELSEWHERE;
  }

  async settle(): Promise<void> {
    for (let turns = 0; await endTask(), this.tasks.length; turns++) {
      if (turns > 200) throw new Error('History never comes to rest.');
      this.tasks.shift()!();
    }
  }

  reload(): void {
    this.#listener?.onLeft();
    this.#listener = this.#flight = undefined;
    this.#page?.unload();
    this.#page = undefined;
    this.tasks.length = 0;
    if (this.isOnSite) this.#page = this.#load(this.#createTab());
  }

  /** A link that loads another document. */
  assign(href: string): void {
    this.#add({ href, state: null }, ++this.#lastKey);
    this.reload();
  }

  /** `history.pushState` or `replaceState`, called by the app or its router. */
  write(isPush: boolean, { state, href }: Place): void {
    if (isPush) this.#add({ state, href });
    else this.#replace({ href, state: withStamp(state, readStamp(this.current.state)) });
    this.#listener?.onWritten(isPush);
  }

  /** A link to a fragment, or an edit of it in the address bar. */
  jumpTo(hash: string): void {
    const { href } = new URL(hash, this.current.href);
    if (href === this.current.href) return;
    this.#add({ href, state: null });
    this.#land();
  }

  /** The browser's own buttons. */
  press(delta: number): void {
    const { document } = this.current;
    if (!delta || !this.entries[this.index + delta]) return;
    this.index += delta;
    if (this.current.document === document) this.#land();
    else this.reload();
  }

  #land(): void {
    const goal = this.#flight?.goal;
    let isHidden = false;
    this.#flight = undefined;
    this.#listener?.onLanded({ goal, isScripted: false, isAnimated: false, hide: () => void (isHidden = true) });
    if (!isHidden) this.#page?.onPopState();
    this.#listener?.onIdle();
  }

  #add(place: Place, document = this.current.document): void {
    this.entries.splice(++this.index, Infinity, { ...structuredClone(place), document, key: ++this.#lastKey });
  }

  #replace(place: Place): void {
    this.entries[this.index] = { ...this.current, ...structuredClone(place) };
  }

  /** Sets off on something that takes a task. A traversal of the user's calls it off. */
  #wait(flight: { goal?: number }, end: () => void): void {
    this.#flight = flight;
    this.tasks.push(() => this.#flight === flight && end());
  }

  #giveUp(onTimeout?: () => void): void {
    this.#flight = undefined;
    onTimeout?.();
    this.#listener?.onIdle();
  }

  #createTab(): Tab {
    return {
      read: () => ({ href: this.current.href, state: this.current.state }),
      count: () => this.entries.length,
      now: () => ++this.#lastKey,
      connect: (listener) => this.#connect(listener),
    };
  }

  #connect(listener: TabListener): Connection {
    const marks = new Map<number, number>();
    const isLoaded = () => this.#listener === listener;
    this.#listener = listener;
    return {
      isBusy: () => !isLoaded() || !!this.#flight,
      write: (isPush, place) => {
        if (this.refusals) {
          this.refusals--;
          this.#wait({}, () => this.#giveUp());
          return false;
        }
        if (isPush) this.#add(place);
        else this.#replace(place);
        return true;
      },
      mark: (position) => void marks.set(this.current.key, position),
      recall: () => (this.#hasKeys ? marks.get(this.current.key) : undefined),
      nearest: (_from, goal) => goal,
      travel: (from, goal) => {
        const target = this.entries[this.index + goal - from];
        if (target && target.document !== this.current.document) throw new Error('The plugin has left the document.');
        this.#wait({ goal }, () => {
          const index = this.entries.indexOf(target!);
          if (index < 0 || index === this.index) this.#giveUp(() => listener.onStuck(goal));
          else this.press(index - this.index);
        });
      },
      stepForward: () =>
        this.#wait({}, () => (this.entries[this.index + 1] ? this.press(1) : this.#giveUp(listener.onStuck))),
      rest() {},
      afterRouter: (callback) => void this.tasks.push(callback),
      setTitle() {},
      stop() {},
    };
  }
}
