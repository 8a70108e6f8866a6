import { runEffect } from './effects.ts';
import type { Entry } from './entry.ts';
import { notify, safely } from './errors.ts';
import { findGates } from './find-gates.ts';
import { selectSnapshot, type Layer, type Snapshot } from './layers.ts';
import type { Effect, Event } from './machine/events.ts';
import { copyState, createState, HOST_ID, isVacant, type Environment, type State } from './machine/state.ts';
import { update } from './machine/update.ts';
import { resetting } from './operations.ts';
import { chooseInitial, createPlugins } from './plugins.ts';
import { preloadsOf } from './preload/preloads.ts';
import { EventQueue } from './queue.ts';
import { record } from './requests.ts';
import { createRunawayGuard } from './runaway.ts';
import { ALWAYS_ON, createScope, isActive, isClosed, keepLastOption, screenStatusOf } from './scope.ts';
import { createViewReporter } from './screen-views.ts';
import type { Target } from './screen.ts';
import type { ScreenStack, ScreenStatus, StackEvent, StackOptions, StackState } from './stack.types.ts';
import type { EntryScope, Plugins, Scope, Store, View } from './store.types.ts';
import { addTo, isSameList, withoutUndefined } from './util.ts';

/** Puts the queued events through the machine, runs their effects, and publishes the outcome once. */
export class StackStore implements Store {
  readonly stack: ScreenStack;
  readonly queue: EventQueue = new EventQueue(() => this.flush());
  readonly plugins: Plugins = createPlugins(this);
  readonly host: Scope = createScope(this, HOST_ID);
  readonly outside: Scope = createScope(this);
  readonly scopes: Map<string, EntryScope> = new Map();
  readonly verdicts: Store['verdicts'] = new Map();
  readonly listeners: Set<() => void> = new Set();
  readonly observers: Set<(event: StackEvent) => void> = new Set();
  readonly reportView: () => void = createViewReporter(this);
  initial: readonly Target[] = [];
  state: State = createState();
  phase: Store['phase'] = 'created';
  options: StackOptions;
  parent: Scope | undefined;
  view: View | undefined;
  snapshot!: Snapshot;
  published: StackState;

  readonly #ownOptions: StackOptions;
  readonly #runaway = createRunawayGuard(this);
  #environment!: Environment;
  readonly #readers = new Set<() => void>();
  /** What the readers were last told of. */
  #announced: readonly unknown[] = [];
  #lastId = 0;
  #isSeeded = false;
  #hasBeenActive = false;
  /** What `seed` could not report, because React was rendering. */
  #unreported: Effect[] = [];
  #layersById = new Map<string | undefined, Layer>();
  #outerStatus: ScreenStatus | undefined;
  #serverSnapshot: Snapshot | undefined;
  #drawnSnapshot: Snapshot | undefined;
  /** What `getState` last returned, and the revision of its entries. `isStale` is set by anything that may change it. */
  #read: { state: StackState; revision: number; isStale?: boolean };
  readonly #afterPublish: (() => void)[] = [];
  readonly #whenVacant: (() => void)[] = [];
  /** Entries whose layers the view has yet to take off the page. */
  readonly #departed: string[] = [];

  constructor(options: StackOptions, createStack: (store: Store) => ScreenStack) {
    this.options = this.#ownOptions = options;
    this.published = { entries: [], top: undefined, pending: [], isEmpty: true };
    this.#read = { state: this.published, revision: 0 };
    this.#select();
    this.stack = createStack(this);
  }

  get serverSnapshot(): Snapshot {
    return this.#serverSnapshot ?? this.snapshot;
  }

  readonly watch = (reader: () => void): (() => void) => addTo(this.#readers, reader);

  findLayer(id: string | undefined): Layer | undefined {
    return this.#layersById.get(id);
  }

  hasBeenActive(): boolean {
    return this.#hasBeenActive || (isActive(this) && this.parent?.store.hasBeenActive() !== false);
  }

  createId(): string {
    return `s${++this.#lastId}`;
  }

  getState(): StackState {
    const { state: last, revision, isStale } = this.#read;
    if (!isStale) return last;
    const entries: readonly Entry[] = revision === this.state.revision ? last.entries : [...this.state.entries];
    const pending = [...this.state.removals.keys()].map(({ change }) => change).concat(this.queue.waitingChanges());
    const isSame = entries === last.entries && isSameList(pending, last.pending);
    const state = isSame
      ? last
      : { entries, top: entries.at(-1), pending, isEmpty: !entries.length && !pending.length };
    this.#read = { state, revision: this.state.revision };
    return state;
  }

  dispatch(event: Event): void {
    this.queue.events.push(event);
    this.#read.isStale = true;
    this.queue.schedule();
  }

  notice(event: Event): void {
    this.queue.events.push(event);
    this.queue.notice();
  }

  applyNow(event: Event): void {
    this.#read.isStale = true;
    this.run(update(this.state, event, this.#environment));
  }

  run(effects: readonly Effect[]): void {
    for (const effect of effects) {
      if (effect.type !== 'release') runEffect(this, effect);
      else if (this.findLayer(effect.id)) this.#departed.push(effect.id);
      else this.afterPublish(() => this.#release(effect.id));
    }
  }

  afterPublish(callback: () => void): void {
    if (this.queue.isFlushing) this.#afterPublish.push(callback);
    else callback();
  }

  flush(): void {
    const { queue } = this;
    if (!queue.beginFlush()) return;
    if (this.phase === 'created' && queue.waitingChanges().length) this.start();
    this.#beginChanges(this.phase !== 'created');
    this.run(this.#unreported.splice(0));
    let round = 0;
    do {
      while (queue.hasWaiting) {
        this.#runaway.check(round++);
        queue.applyRound((event) => this.applyNow(event));
        if (!queue.hasWaiting) this.applyNow({ type: 'dequeue' });
      }
      // Only now, so that no screen enters while a callback's change might still remove it.
      this.applyNow({ type: 'advance', from: 0 });
    } while (queue.hasWaiting);
    this.applyNow({ type: 'settle' });
    queue.endFlush();
    this.#publish();
  }

  flushNoticed(): void {
    if (!this.queue.waitingChanges().length) this.flush();
  }

  followParent(): void {
    if (this.#outerStatus === this.#readOuterStatus()) return;
    this.queue.notice();
    this.flush();
  }

  configure(options?: StackOptions, parent?: Scope): void {
    this.options = { ...this.#ownOptions, ...withoutUndefined(options) };
    this.parent = parent;
  }

  seed({ initial = [], plugins = [] }: StackOptions, isServerRender: boolean): void {
    this.plugins.add(plugins);
    const given = [initial].flat();
    // A stack that has waited, empty, for its provider has shown nothing yet.
    if (this.getState().isEmpty) this.#hasBeenActive = false;
    if (!this.initial.length) this.initial = given;
    const events: Event[] = !this.view && findGates(this).length ? [{ type: 'gateAdded' }] : [];
    if (this.getState().isEmpty || (given.length && !this.#isSeeded)) {
      const { added } = resetting(this, chooseInitial(this, plugins, given, isServerRender));
      this.#isSeeded ||= added.length > 0;
      events.push({ type: 'seed', added });
    }
    if (events.length) {
      this.#beginChanges(false, isServerRender);
      events.push({ type: 'advance', from: 0 }, { type: 'settle' });
      const effects = events.flatMap((event) => update(this.state, event, this.#environment));
      // Whoever starts to observe later finds these screens on the stack already.
      this.#unreported.push(...effects.filter(({ type }) => type !== 'applied' || this.observers.size));
      this.#read.isStale = true;
    }
    this.published = this.getState();
    this.#select();
    this.#serverSnapshot = this.snapshot;
    if (isServerRender) for (const scope of this.scopes.values()) scope.serverStatus = this.findLayer(scope.id)?.status;
  }

  start(): void {
    if (this.phase === 'disposed') return;
    this.phase = 'started';
    this.plugins.start();
    this.queue.notice();
  }

  setView(view: View | undefined): void {
    const isDifferent = this.view?.hasHost !== view?.hasHost || this.view?.isSplit !== view?.isSplit;
    this.view = view;
    if (view) this.#serverSnapshot = undefined;
    if (isDifferent) this.queue.notice();
  }

  confirmDrawn(snapshot: Snapshot): void {
    this.#drawnSnapshot = snapshot;
    this.#rest();
  }

  dispose(): void {
    this.plugins.stop();
    // It waits its turn, so an answer given just before it is not lost.
    void record(this, { change: { type: 'reset', targets: [] }, reason: 'disposed', force: true });
    this.phase = 'disposed';
    for (const preload of preloadsOf(this)) if (preload.store === this || !this.parent) preload.drop();
  }

  whenVacant(): Promise<void> {
    return new Promise((resolve) => this.#whenVacant.push(resolve));
  }

  #beginChanges(isStarted: boolean, isServerRender = false): void {
    const { options, parent, view } = this;
    this.state = copyState(this.state);
    if (isStarted) this.#hasBeenActive = this.hasBeenActive();
    this.#environment = {
      isStarted,
      mayLoad: isStarted && this.#hasBeenActive,
      isServerRender,
      hasGate: findGates(this).length > 0,
      isDisposed: this.phase === 'disposed',
      isParentLeaving: isClosed(parent) || this.#readOuterStatus().isLeaving,
      keepLast: keepLastOption(options),
      maxDepth: options.maxDepth,
      view,
    };
  }

  #readOuterStatus(): ScreenStatus {
    return this.parent ? screenStatusOf(this.parent) : ALWAYS_ON;
  }

  #select(): void {
    const outer = this.#readOuterStatus();
    this.#outerStatus = outer;
    const surroundings = { outer, isActive: isActive(this), hasHost: !!this.view?.hasHost };
    const previous = this.snapshot as Snapshot | undefined;
    this.snapshot = selectSnapshot(this.state, surroundings, previous, (id) => this.findLayer(id));
    const { layers, prerendered } = this.snapshot;
    if (layers === previous?.layers && prerendered === previous.prerendered) return;
    this.#layersById = new Map([...layers, ...prerendered].map((layer) => [layer.entry.id, layer]));
  }

  #publish(): void {
    const before = this.published;
    const current = this.getState();
    const hasNewEntries = current.entries !== before.entries;
    if (hasNewEntries || !isSameList(current.pending, before.pending)) this.published = current;
    this.#read = { state: this.published, revision: this.state.revision };
    const callbacks = this.#afterPublish.splice(0);
    if (isVacant(this.state)) callbacks.push(...this.#whenVacant.splice(0));
    this.#select();

    for (const scope of [this.host, this.outside, ...this.scopes.values()]) {
      for (const nested of scope.nested) nested.followParent();
    }
    // Told of anything while a commit is under way, `useSyncExternalStore` renders once more, changed or not.
    const announced = [this.snapshot, this.published];
    if (!isSameList(this.#announced, announced)) {
      this.#announced = announced;
      notify(this, this.#readers);
    }
    tellListeners(this);
    if (hasNewEntries) safely(this, () => this.options.onChange?.(this.published));
    // React has been told, so whoever awaits these finds the outcome on the page.
    for (const callback of callbacks) callback();
    this.#rest();
  }

  /** Does what has to wait until the page has caught up with the stack. */
  #rest(): void {
    if (this.view && this.#drawnSnapshot !== this.snapshot) return;
    for (const id of this.#departed.splice(0)) this.#release(id);
    this.#runaway.rest();
  }

  noteInput(): void {
    this.#runaway.reset();
  }

  /** The last step: the entry's layer is off the page, or it never had one. */
  #release(id: string): void {
    const scope = this.scopes.get(id)!;
    this.scopes.delete(id);
    this.verdicts.delete(scope);
    scope.abort();
    scope.gone.resolve();
  }
}

/** A change to a nested stack is one to the stacks around it too. */
function tellListeners(store: Store): void {
  notify(store, store.listeners);
  store.reportView();
  if (store.parent) tellListeners(store.parent.store);
}
