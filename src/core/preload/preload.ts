import type { Opened } from '../call.types.ts';
import { addEntryScope } from '../calls.ts';
import type { Entry } from '../entry.ts';
import { isEqual } from '../equal.ts';
import { callExit } from '../exits.ts';
import { admits, findGates } from '../find-gates.ts';
import { whileRefusing } from '../requests.ts';
import { contextOf } from '../scope.ts';
import type { EnterTools, ScreenOperations } from '../screen.ts';
import type { Store } from '../store.types.ts';
import { defer } from '../util.ts';

/** Milliseconds from its start for which a preload can be used. */
const LIFETIME = 10_000;

/** The work done ahead for one screen with one set of props: its gates, its `enter` and its first render. */
export class Preload {
  readonly store: Store;
  readonly entry: Entry;
  /** How many calls of `preload` have yet to cancel it. */
  holders = 0;
  /** The id of the entry that a push has made for it. */
  claimedBy: string | undefined;
  /** The view renders it unseen, under its entry's id. */
  isPrerendered = false;

  readonly #list: Set<Preload>;
  readonly #context: unknown;
  readonly #expiry = Date.now() + LIFETIME;
  readonly #timer = setTimeout(() => this.drop(), LIFETIME);
  readonly #controller = new AbortController();
  readonly #ended = defer<void>();
  /** The preloads that its `enter` has asked for. */
  readonly #postponed = new Set<() => void>();
  /** What `enter` returned. */
  #loaded: { data: unknown } | undefined;
  #progress: number | undefined;
  /** The tools of the entry that has taken the work over. */
  #user: EnterTools | undefined;

  /** It is in `list` until it is used or dropped. */
  constructor(store: Store, entry: Entry, list: Set<Preload>) {
    this.store = store;
    this.entry = entry;
    this.#list = list.add(this);
    this.#context = contextOf(store);
    // Later, so that of a burst of calls only those that are kept start anything.
    queueMicrotask(() => void this.#run().catch(() => this.drop()));
  }

  /** Whether its work is what `entry` would get by loading now. */
  fits(store: Store, { screen, props }: Entry): boolean {
    return (
      store === this.store &&
      screen === this.entry.screen &&
      isEqual(props, this.entry.props) &&
      isEqual(contextOf(store), this.#context) &&
      // Timers stand still while a device sleeps.
      Date.now() <= this.#expiry
    );
  }

  /** Gives what `enter` returned, or a promise of it. If the work comes to nothing after all, it calls `enterAfresh`. */
  handOver(tools: EnterTools, enterAfresh: () => unknown): unknown {
    this.#leaveList();
    this.#user = tools;
    tools.signal.addEventListener('abort', () => this.#controller.abort());
    for (const start of this.#postponed) start();
    if (this.#loaded) return this.#loaded.data;
    if (this.#progress !== undefined) tools.setProgress(this.#progress);
    return this.#ended.promise.then(() => {
      if (this.#loaded) return this.#loaded.data;
      tools.signal.throwIfAborted();
      return enterAfresh();
    });
  }

  drop(): void {
    this.#leaveList();
    this.#controller.abort();
    this.#ended.resolve();
    if (this.isPrerendered) this.store.notice({ type: 'discarded', id: this.entry.id });
    this.isPrerendered = false;
    const loaded = this.#loaded;
    this.#loaded = undefined;
    if (loaded) this.#exit(loaded.data);
  }

  #leaveList(): void {
    this.#list.delete(this);
    clearTimeout(this.#timer);
  }

  #exit(data: unknown): void {
    void callExit(this.store, { entry: this.entry, data });
  }

  async #run(): Promise<void> {
    const { store, entry } = this;
    const { signal } = this.#controller;
    const { gate, enter, preload } = entry.options;
    for (const owner of gate === false ? [] : findGates(store)) {
      if (!admits(await this.#call(owner, (tools) => owner.options.beforeEnter?.(entry, tools)))) return this.drop();
    }
    if (enter) {
      const data = await this.#call(store, (tools) => enter(entry.props, tools));
      if (signal.aborted) return this.#exit(data);
      this.#loaded = { data };
      this.#ended.resolve();
    }
    if (preload !== 'render' || !store.view?.canPrerender || signal.aborted || this.claimedBy) return;
    addEntryScope(store, entry).screen.data = this.#loaded?.data;
    this.isPrerendered = true;
    store.notice({ type: 'prerendered', entry });
  }

  /** Calls a gate or `enter`. One that wants to change a stack ends the preload, since the user has asked for nothing. */
  #call(owner: Store, hook: (tools: EnterTools) => unknown): unknown {
    const { signal } = this.#controller;
    signal.throwIfAborted();
    const tools: EnterTools = {
      signal,
      isPreload: true,
      context: contextOf(owner) as EnterTools['context'],
      screens: this.#operations((screens) => screens),
      setProgress: (progress) => (this.#user ? this.#user.setProgress(progress) : (this.#progress = progress)),
    };
    return whileRefusing(
      this.store,
      () => hook(tools),
      () => this.drop(),
    );
  }

  /** Holds a further preload back until this one is used, or a page that preloads the next would do so without end. */
  #whenUsed(preload: () => () => void): () => void {
    if (this.#user) return preload();
    let cancel: (() => void) | undefined;
    const start = (): void => void (cancel = preload());
    this.#postponed.add(start);
    return () => {
      this.#postponed.delete(start);
      cancel?.();
    };
  }

  /** What `enter` has set up, such as a socket, may use its operations once the screen is open. */
  #operations(pick: (screens: ScreenOperations) => ScreenOperations): ScreenOperations {
    const plain = pick(this.store.stack);
    const guarded =
      (name: 'push' | 'replace' | 'pop' | 'popTo' | 'reset' | 'back') =>
      (...args: unknown[]): never => {
        if (this.#user && this.#loaded) return Reflect.apply(pick(this.#user.screens)[name], undefined, args) as never;
        this.drop();
        return neverOpened(this.#controller.signal.reason) as never;
      };
    const parent = plain.parent && this.#operations((screens) => pick(screens).parent!);
    const operations: ScreenOperations = {
      push: guarded('push'),
      replace: guarded('replace'),
      pop: guarded('pop'),
      popTo: guarded('popTo'),
      reset: guarded('reset'),
      back: guarded('back'),
      clearPreloads: plain.clearPreloads,
      contains: plain.contains,
      preload: (...args: unknown[]) =>
        this.#whenUsed(() => Reflect.apply(plain.preload, undefined, args) as () => void),
      parent,
      get root() {
        return parent?.root ?? operations;
      },
    };
    return operations;
  }
}

/** It rejects, so that code which awaits it stops there. With no answer instead, a prompt in a loop would spin. */
function neverOpened(reason: unknown): Opened {
  const opened = Promise.reject(reason);
  opened.catch(() => {});
  const ignore = (): void => {};
  return Object.assign(opened, {
    id: '',
    shown: opened,
    gone: opened,
    close: () => opened,
    update: ignore,
    snapTo: ignore,
  });
}
