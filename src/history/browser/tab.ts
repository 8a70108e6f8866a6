import { isSameStamp, readStamp, withStamp } from '../sync/stamp.ts';
import type { Connection, Place, Tab, TabListener } from '../sync/tab.ts';
import { createAudience } from './audience.ts';
import { watchLoads } from './loads.ts';
import { listenFirst } from './popstate.ts';
import { createTitleSetter } from './title.ts';
import { wrapMethod } from './wrap.ts';

/** How long a traversal may take. One that is out of range or throttled never says so. */
const TRAVEL_TIMEOUT = 2000;
/** The same for others' traversals and for a step forward, which are often out of range. */
const UNSURE_TRAVEL_TIMEOUT = 400;
/** Browsers drop or refuse writes past a number in 10 seconds. */
const RETRY_DELAY = 500;

/** A traversal under way: ours to a `goal`, a step forward, or another script's. */
type Flight = { by: 'us'; goal?: number } | { by: 'script'; isAwaited: boolean };

/** The window's own session history. */
export const browserTab: Tab = {
  read: () => ({ state: history.state, href: location.href }),
  count: () => history.length,
  now: () => Date.now(),
  connect,
};

function connect(listener: TabListener): Connection {
  const { navigation } = window as { navigation?: Navigation };
  const stopping = new AbortController();
  const { signal } = stopping;
  const audience = createAudience();
  const setTitle = createTitleSetter();
  /** The Navigation API's key of each position that this document has seen. */
  const keys = new Map<number, string>();
  /** Others' traversals and reloads that wait for our traversal. */
  const waiting: { run(): void; isAwaited?: boolean }[] = [];
  let flight: Flight | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let routerTimer: typeof timer;
  let writing: 'no' | 'now' | 'refused' = 'no';
  /** Where a router has blocked a traversal that, for all it knows, went nowhere. */
  let blockedHref: string | undefined;
  const loads = watchLoads(navigation, signal, (reload) => {
    const isEarly = flight?.by === 'us' || listener.isChanging();
    if (isEarly) enqueue({ run: reload });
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

  function enqueue(travel: (typeof waiting)[number]): void {
    waiting.push(travel);
    // By then a screen that was closed in the same turn has set off first.
    queueMicrotask(letOthersTravel);
  }

  function letOthersTravel(): void {
    if (flight || !waiting.length) return;
    flight = { by: 'script', isAwaited: waiting.some(({ isAwaited }) => isAwaited) };
    waitFor(UNSURE_TRAVEL_TIMEOUT);
    for (const { run } of waiting.splice(0)) run();
  }

  function noteWrite(isPush: boolean): void {
    audience.noteHeard();
    listener.onWritten(isPush);
  }

  /**
   * To a router, a dialog's entry is no distance from its page's. If its blocker stops a traversal between them, it calls
   * `go(0)` to undo that, and `go(0)` again if the user then agrees. Neither is meant as a reload.
   */
  function stay(reload: () => void): void {
    const isUndo = window.event?.type === 'popstate';
    if (isUndo) audience.confirmStay();
    else if (blockedHref !== location.href) reload();
    blockedHref = isUndo ? location.href : undefined;
  }

  function onPopState(event: PopStateEvent): void {
    if (audience.isOwn(event)) return;
    const landed = flight;
    let isHidden = false;
    loads.end();
    clearTimeout(timer);
    flight = timer = undefined;
    if (landed?.by === 'us' && !navigation?.currentEntry) keepScroll();
    const { href } = location;
    listener.onLanded({
      goal: landed?.by === 'us' ? landed.goal : undefined,
      isScripted: landed?.by === 'script',
      isAnimated: event.hasUAVisualTransition,
      hide: () => void (isHidden = !(landed?.by === 'script' && landed.isAwaited)),
    });
    if (isHidden) event.stopImmediatePropagation();
    audience.noteLanding(href, isHidden);
    resume();
  }

  function entryAt(from: number, position: number): NavigationHistoryEntry | undefined {
    const entries = navigation!.entries();
    const key = keys.get(position);
    const entry = key
      ? entries.find((one) => one.key === key)
      : entries[navigation!.currentEntry!.index + position - from];
    return entry?.sameDocument ? entry : undefined;
  }

  const connection: Connection = {
    isBusy: () => timer !== undefined,
    write(isPush, place) {
      const before: unknown = history.state;
      const hadThrown = writing === 'refused';
      // Analytics and routers wrap these methods to hear of new URLs, and have no use for the other writes.
      const methods = place.href === location.href ? History.prototype : history;
      try {
        writing = 'now';
        if (!loads.barsWrites())
          methods[isPush ? 'pushState' : 'replaceState'].call(history, place.state, '', place.href);
        writing = 'no';
        if (wasTaken(place, before, isPush)) return true;
      } catch (error) {
        // Past its limit Safari throws, where Chromium drops the write in silence.
        writing = 'refused';
        if (!hadThrown) listener.onRefused(error);
      }
      waitFor(RETRY_DELAY);
      return false;
    },
    mark(position) {
      const key = navigation?.currentEntry?.key;
      if (key) keys.set(position, key);
    },
    recall: () => [...keys].findLast(([, key]) => key === navigation?.currentEntry?.key)?.[0],
    nearest(from, goal) {
      if (!navigation?.currentEntry) return Math.max(goal, from - history.length + 1);
      let position = Math.min(Math.max(goal, from - history.length), from + history.length);
      while (position !== from && !entryAt(from, position)) position += Math.sign(from - position);
      return position;
    },
    travel(from, goal) {
      const delay = loads.delayOfTravel();
      if (delay !== undefined) return waitFor(delay);
      const own: Flight = { by: 'us', goal };
      flight = own;
      if (!navigation?.currentEntry) {
        waitFor(TRAVEL_TIMEOUT, () => listener.onStuck(goal));
        return History.prototype.go.call(history, goal - from);
      }
      // Unlike `go`, this cannot overshoot when the user presses Back at the same time, or when frames have navigated.
      const { committed, finished } = navigation.traverseTo(entryAt(from, goal)!.key, { info: connection });
      waitFor(TRAVEL_TIMEOUT);
      committed?.catch(() => flight === own && waitFor(RETRY_DELAY));
      finished?.catch(() => {});
    },
    stepForward() {
      flight = { by: 'us' };
      waitFor(UNSURE_TRAVEL_TIMEOUT, listener.onStuck);
      History.prototype.forward.call(history);
    },
    rest: audience.catchUp,
    afterRouter(callback) {
      clearTimeout(routerTimer);
      routerTimer = setTimeout(() => (flight?.by === 'script' ? connection.afterRouter(callback) : callback()));
    },
    setTitle,
    stop() {
      stopping.abort();
      clearTimeout(timer);
      stopListening();
      setTitle(undefined);
      for (const { run } of waiting.splice(0)) run();
    },
  };

  wrapMethod(
    'pushState',
    (call, args) => {
      const before = browserTab.read();
      call(...args);
      if (writing !== 'now' && (history.state !== before.state || location.href !== before.href)) noteWrite(true);
    },
    signal,
  );
  wrapMethod(
    'replaceState',
    (call, [state, ...rest]) => {
      if (writing === 'now') return call(state, ...rest);
      call(withStamp(state, readStamp(history.state)), ...rest);
      noteWrite(false);
    },
    signal,
  );
  for (const name of ['go', 'back', 'forward'] as const) {
    wrapMethod(
      name,
      (call, args) => {
        if (name === 'go' && !args[0]) return stay(() => call(...args));
        // React Router, which counts entries in `idx`, resolves `navigate(-1)` only when it hears the traversal.
        const isAwaited = name === 'go' && 'idx' in Object(history.state) && window.event?.type !== 'popstate';
        enqueue({ run: () => call(...args), isAwaited });
      },
      signal,
    );
  }

  const stopListening = listenFirst(onPopState);
  window.addEventListener('beforeunload', (event) => listener.refusesUnload() && event.preventDefault(), { signal });
  window.addEventListener('pagehide', listener.onLeft, { signal });
  // Closing a screen must not undo the scrolling that the app has done since.
  navigation?.addEventListener(
    'navigate',
    (event) => {
      if (event.info === connection && event.canIntercept) event.intercept({ scroll: 'manual', focusReset: 'manual' });
    },
    { signal },
  );
  return connection;
}

/** Without the Navigation API, the browser restores an entry's scroll after `popstate`, and cannot be told not to. */
function keepScroll(): void {
  const { scrollX: left, scrollY: top } = window;
  requestAnimationFrame(() => (scrollX !== left || scrollY !== top) && scrollTo({ left, top, behavior: 'instant' }));
}

function wasTaken({ state, href }: Place, before: unknown, isPush: boolean): boolean {
  const stamp = readStamp(state);
  // After a write that it has refused, WebKit's `history.state` is a new object with the old content.
  const hasState = stamp ? isSameStamp(readStamp(history.state), stamp) : history.state !== before || state === before;
  // A push with our stamp was taken even if a wrapper changed its URL, and must not be made twice.
  return hasState && ((isPush && !!stamp) || href === location.href);
}
