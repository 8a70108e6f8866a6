import { watchLoads } from './loads.ts';
import { isSameStamp, readStamp, withStamp } from './stamp.ts';

/** How long a traversal may take. One that is out of range or throttled never says so. */
const TRAVEL_TIMEOUT = 2000;
/** Others' traversals are often out of range, and ours wait for them. */
const OTHERS_TRAVEL_TIMEOUT = 400;
/** Browsers drop or refuse writes past a number in 10 seconds. */
const RETRY_DELAY = 500;

/** What a tab tells the code that drives it. */
export interface TabListener {
  /** A traversal or a jump to a fragment has happened. `goal` is where a traversal of ours was heading. */
  onLanded(event: PopStateEvent, goal: number | undefined): void;
  /** A router or the app has written to history. */
  onWritten(isPush: boolean): void;
  /** A traversal of ours came to nothing, and trying again would not help. */
  onStuck(goal: number): void;
  /** A write threw, for the first time since one last worked. It will be tried again. */
  onRefused(error: unknown): void;
  /** The tab is no longer busy. */
  onIdle(): void;
  /** A stack has changes that it is about to apply. */
  isChanging(): boolean;
}

/** The browser tab's session history, with one traversal in flight at a time. */
export interface Tab {
  /** A traversal is in flight, the browser is refusing writes, or a load is being waited for. */
  isBusy(): boolean;
  /** Returns false if the browser refused, or is reloading. The tab is then busy for a while. */
  write(isPush: boolean, state: unknown, href: string): boolean;
  /** Notes the position of the current entry. */
  mark(position: number): void;
  /** Whether the current entry is the one last marked with `position`. */
  isAt(position: number): boolean;
  /** The position nearest to `goal` that is still in history, since browsers keep only so many entries. */
  nearest(from: number, goal: number): number;
  travel(from: number, goal: number): void;
  stop(): void;
}

const popStateListeners = new WeakMap<object, (event: PopStateEvent) => void>();

// A router must not hear the traversals between a page and its dialogs: it would ask its blockers, reload its data and
// drop a pending navigation. Chromium calls a window's listeners in the order of adding, capturing or not, and routers
// add theirs as their module loads. So this one is added on import. It does nothing until a plugin starts.
if (typeof window !== 'undefined') {
  window.addEventListener('popstate', (event) => popStateListeners.get(window)?.(event), true);
}

export function openTab(listener: TabListener): Tab {
  const { history, navigation } = window as { history: History; navigation?: Navigation };
  /** The Navigation API's key of each position that this document has seen. */
  const keys = new Map<number, string>();
  /** Others' traversals and reloads that wait for our traversal. */
  const waiting: (() => void)[] = [];
  let flight: { goal?: number } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isWriting = false;
  let hasThrown = false;
  let isStopped = false;
  const loads = watchLoads(navigation, (reload) => {
    const isEarly = flight?.goal !== undefined || listener.isChanging();
    if (isEarly) enqueue(reload);
    return isEarly;
  });

  function waitFor(delay: number, onTimeout?: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      flight = timer = undefined;
      onTimeout?.();
      resume();
    }, delay);
  }

  function resume(): void {
    listener.onIdle();
    letOthersTravel();
  }

  function enqueue(travel: () => void): void {
    waiting.push(travel);
    // By then a screen that was closed in the same turn has set off first.
    queueMicrotask(letOthersTravel);
  }

  function letOthersTravel(): void {
    if (flight || !waiting.length) return;
    flight = {};
    waitFor(OTHERS_TRAVEL_TIMEOUT);
    for (const travel of waiting.splice(0)) travel();
  }

  /** No event tells of another's write or traversal before it happens, so the methods themselves are wrapped. */
  function wrap(
    name: 'pushState' | 'replaceState' | 'go' | 'back' | 'forward',
    wrapper: (call: (...args: unknown[]) => void, args: unknown[]) => void,
  ): () => void {
    const original = history[name];
    const call = (...args: unknown[]): void => Reflect.apply(original, history, args);
    const wrapped = (...args: unknown[]): void => (isStopped || isWriting ? call(...args) : wrapper(call, args));
    history[name] = wrapped;
    return () => {
      // If a router has wrapped it since, it stays in place and passes calls on.
      if (history[name] !== wrapped) return;
      if (original === History.prototype[name]) Reflect.deleteProperty(history, name);
      else Object.assign(history, { [name]: original });
    };
  }

  const unwraps = [
    wrap('pushState', (call, args) => {
      const before: unknown = history.state;
      const { href } = location;
      call(...args);
      if (history.state !== before || location.href !== href) listener.onWritten(true);
    }),
    wrap('replaceState', (call, [state, ...rest]) => {
      call(withStamp(state, readStamp(history.state)), ...rest);
      listener.onWritten(false);
    }),
    ...(['go', 'back', 'forward'] as const).map((name) =>
      wrap(name, (call, args) => {
        // A router that heard a dialog's traversal would undo it with `go(0)`, which reloads the page.
        if (name === 'go' && !args[0]) return window.event?.type === 'popstate' ? undefined : call(...args);
        enqueue(() => call(...args));
      }),
    ),
  ];

  /** Closing a screen must not undo the scrolling that the app has done since. */
  function keepScroll(event: NavigateEvent): void {
    if (event.info === tab && event.canIntercept) event.intercept({ scroll: 'manual', focusReset: 'manual' });
  }

  function entryAt(from: number, position: number): NavigationHistoryEntry | undefined {
    const entries = navigation!.entries();
    const key = keys.get(position);
    const entry = key
      ? entries.find((one) => one.key === key)
      : entries[navigation!.currentEntry!.index + position - from];
    return entry?.sameDocument ? entry : undefined;
  }

  const tab: Tab = {
    isBusy: () => timer !== undefined,
    write(isPush, state, href) {
      const before: unknown = history.state;
      // Analytics and routers wrap these methods to hear of new URLs, and have no use for the other writes.
      const methods = href === location.href ? History.prototype : history;
      isWriting = true;
      try {
        if (!loads.barsWrites()) methods[isPush ? 'pushState' : 'replaceState'].call(history, state, '', href);
        hasThrown = false;
      } catch (error) {
        // Past its limit Safari throws, where Chromium drops the write in silence.
        if (!hasThrown) listener.onRefused(error);
        hasThrown = true;
      }
      isWriting = false;
      // After a write that it has refused, WebKit's `history.state` is a new object with the old content.
      const stamp = readStamp(state);
      const isTaken = stamp
        ? isSameStamp(readStamp(history.state), stamp)
        : history.state !== before || state === before;
      // A push with our stamp was taken even if a wrapper changed its URL, and must not be made twice.
      if (isTaken && !hasThrown && ((isPush && stamp) || href === location.href)) return true;
      waitFor(RETRY_DELAY);
      return false;
    },
    mark(position) {
      const key = navigation?.currentEntry?.key;
      if (key) keys.set(position, key);
    },
    isAt: (position) => keys.has(position) && keys.get(position) === navigation?.currentEntry?.key,
    nearest(from, goal) {
      if (!navigation?.currentEntry) return Math.max(goal, from - history.length + 1);
      let position = Math.min(Math.max(goal, from - history.length), from + history.length);
      while (position !== from && !entryAt(from, position)) position += Math.sign(from - position);
      return position;
    },
    travel(from, goal) {
      if (loads.barsTravel()) return waitFor(RETRY_DELAY);
      const own = (flight = { goal });
      if (!navigation?.currentEntry) {
        waitFor(TRAVEL_TIMEOUT, () => listener.onStuck(goal));
        return History.prototype.go.call(history, goal - from);
      }
      // Unlike `go`, this cannot overshoot when the user presses Back at the same time, or when frames have navigated.
      const { committed, finished } = navigation.traverseTo(entryAt(from, goal)!.key, { info: tab });
      waitFor(TRAVEL_TIMEOUT);
      committed?.catch(() => flight === own && waitFor(RETRY_DELAY));
      finished?.catch(() => {});
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
      popStateListeners.delete(window);
      loads.stop();
      navigation?.removeEventListener('navigate', keepScroll);
      for (const unwrap of unwraps) unwrap();
      for (const travel of waiting.splice(0)) travel();
    },
  };

  navigation?.addEventListener('navigate', keepScroll);
  popStateListeners.set(window, (event) => {
    const goal = flight?.goal;
    loads.end();
    clearTimeout(timer);
    flight = timer = undefined;
    listener.onLanded(event, goal);
    resume();
  });
  return tab;
}
