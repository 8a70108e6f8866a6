import {
  findPlugin,
  getParentStack,
  listOpenScreens,
  listParkedScreens,
  reportError,
  wouldRefuseUnload,
  type OpenScreen,
} from '../../core/plugin-tools.ts';
import { storeOf } from '../../core/stack.ts';
import type { ScreenStack } from '../../core/stack.types.ts';
import { isRouted } from '../navigation.ts';
import { PLUGIN_NAME } from '../nesting.ts';
import { giveUpTravel, runCommand, showTitle } from './commands.ts';
import { follow, park, type Newcomers } from './follow.ts';
import { finishArrival, onLanded } from './landings.ts';
import { adoptEntry, createRunName } from './runs.ts';
import type { Session } from './session.types.ts';
import { readStamp } from './stamp.ts';
import { nextCommand, type SyncState } from './state.ts';
import { describe } from './steps.ts';
import type { Connection, Tab } from './tab.ts';
import { createTrail } from './trail.ts';
import { watchAnswers } from './traversal.ts';
import type { Urls } from './urls.ts';
import { onWritten } from './writes.ts';

const REFUSED = 'The browser refused to change its history. On a file: URL or in a sandboxed frame, try hash: true.';

/** A tab has one history, however many stacks use it. */
const sessions = new WeakMap<Tab, TabSession>();

/** Keeps a tab's history in step with a stack and those inside it. Returns a function that stops it. */
export function syncHistory(tab: Tab, stack: ScreenStack, urls?: Urls): () => void {
  if (!sessions.has(tab)) sessions.set(tab, new TabSession(tab));
  return sessions.get(tab)!.attach(stack, urls);
}

/**
 * The stacks are the truth. A traversal is only a request to them, and `sync` then moves history to wherever they
 * ended up, which is also how a refusal is undone.
 */
class TabSession implements Session {
  readonly state: SyncState;
  readonly tab: Tab;
  readonly connection: Connection;
  readonly roots = new Set<ScreenStack>();
  urls: Urls | undefined;
  /** Where the run that this document was loaded in begins. */
  readonly #firstPosition: number;
  #holds = 0;

  constructor(tab: Tab) {
    const place = tab.read();
    const stamp = readStamp(place.state);
    const position = stamp?.position ?? tab.count() - 1;
    const trail = createTrail(createRunName(), position);
    const mayHaveOthersAhead = !!stamp;
    this.state = { position, trail, place, urlOwner: 'router', misplaced: [], isWritten: false, mayHaveOthersAhead };
    this.#firstPosition = stamp?.base ?? position;
    this.tab = tab;
    this.connection = tab.connect({
      onLanded: (landing) => this.#whileHeld(() => onLanded(this, landing)),
      onWritten: (isPush) => onWritten(this, isPush),
      onStuck: (goal) => giveUpTravel(this, goal, this.state.position),
      onRefused: (cause) => this.roots.forEach((stack) => reportError(stack, new Error(REFUSED, { cause }))),
      onIdle: () => this.sync(),
      onLeft: () => Object.assign(this.state, { mayHaveOthersAhead: true, errand: undefined }),
      isChanging: () =>
        [...this.roots, ...this.#list().map(({ stack }) => stack)].some((stack) => stack.getState().pending.length),
      refusesUnload: () => [...this.roots].some(wouldRefuseUnload),
    });
  }

  attach(stack: ScreenStack, urls: Urls | undefined): () => void {
    const { state, roots } = this;
    const parent = getParentStack(stack);
    this.urls ??= urls;
    if (urls?.hasPaths()) state.urlOwner = 'screens';
    state.isWritten = false;
    if (parent && findPlugin(parent, PLUGIN_NAME)) return () => {};

    const isFirst = !this.#list().length && !this.connection.isBusy();
    roots.add(stack);
    if (isFirst) adoptEntry(this, readStamp(this.tab.read().state));
    else this.follow('shared');
    const unsubscribe = stack.subscribe(() => this.sync());
    this.sync();
    return () => {
      unsubscribe();
      roots.delete(stack);
      // Pages stay in history, to be restored. A router's entry gets rid of the dialogs that were on it first.
      if (state.urlOwner === 'screens' && !roots.size) this.#stop();
      else this.sync();
    };
  }

  follow(sharing?: 'shared' | 'linked'): void {
    const { state, urls } = this;
    const screens = this.#list();
    const newcomers: Newcomers = {
      describe(screen) {
        watchAnswers(screen.stack);
        return describe(screen, urls);
      },
      place: (screen) => this.#place(screen, sharing),
      // A deep link's tab shares the first entry. The next tab must not, or Back would leave the site from it.
      needsEntry: ({ stack }) => !!storeOf(stack).standIns && state.trail.base.at <= this.#firstPosition,
    };
    const outcome = follow(state.trail, screens, state.position, newcomers, this.tab.now());
    const isParkedChanged = park(state.trail, [...this.roots].flatMap(listParkedScreens), newcomers);
    if (outcome || isParkedChanged) state.isWritten = false;
    if (outcome === 'moved') state.errand = undefined;
  }

  sync(): void {
    if (this.#holds || sessions.get(this.tab) !== this) return;
    this.#holds++;
    try {
      this.#catchUp();
    } finally {
      this.#holds--;
    }
  }

  hold(): () => void {
    this.#holds++;
    return () => {
      this.#holds--;
      this.sync();
    };
  }

  #whileHeld(action: () => void): void {
    const release = this.hold();
    try {
      action();
    } finally {
      release();
    }
  }

  #catchUp(): void {
    const { state, connection } = this;
    for (this.follow(); !connection.isBusy(); this.follow()) {
      if (!finishArrival(this)) return showTitle(this, state.trail.steps);
      const command = nextCommand(state);
      if (!command) return this.roots.size ? connection.rest() : this.#stop();
      runCommand(this, command);
    }
  }

  #list(): OpenScreen[] {
    // On a deep stack, `flatMap` would take longer than the listing itself.
    return ([] as OpenScreen[]).concat(...Array.from(this.roots, listOpenScreens));
  }

  #place(screen: OpenScreen, sharing: 'shared' | 'linked' | undefined): ReturnType<Newcomers['place']> {
    const { traits, props } = screen.entry;
    const origin = this.urls?.takeOrigin(screen);
    if (isRouted(screen)) return 'routed';
    if (!traits.hasHistoryEntry || (this.state.deciding && !traits.isOpaque && !sharing)) return 'passing';
    if (origin === 'link' || sharing === 'linked') return 'linked';
    return this.state.trail.arrival?.reopened.get(props) ?? sharing ?? (origin ? 'shared' : 'own');
  }

  #stop(): void {
    sessions.delete(this.tab);
    this.connection.stop();
  }
}
