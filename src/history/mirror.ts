import type { Entry } from '../core/entry.ts';
import { dismiss, listOpenScreens, reportError, wouldRefuseUnload, type OpenScreen } from '../core/plugin-tools.ts';
import type { LeaveOptions } from '../core/call.types.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { baseUrl } from './routes.ts';
import { showVisits } from './show-visits.ts';
import { chooseScreens, cleanUrl, destinationOf, outerSite, type Site } from './site.ts';
import { canStamp, isSameStamp, readStamp, withStamp, type Stamp } from './stamp.ts';
import type { Step } from './steps.ts';
import { openTab } from './tab.ts';
import { createTitleSetter } from './title.ts';
import { arriveAt, createTrail, extendTop, follow, forgetBefore, stampFor, stepsAt, topOf } from './trail.ts';
import { closeAll, closeTop, reopenPages, watchAnswers } from './traversal.ts';

/** A history entry as a router wrote it. */
interface Place {
  readonly state: unknown;
  readonly href: string;
}

/** A window has one history, however many stacks use it. */
const mirrors = new WeakMap<object, (site: Site) => () => void>();

/** Mirrors a stack in the window's history. Returns a function that stops it. */
export function mirrorSite(site: Site): () => void {
  if (!mirrors.has(window)) mirrors.set(window, createMirror());
  return mirrors.get(window)!(site);
}

function currentPlace(): Place {
  return { state: history.state, href: location.href };
}

/** A URL's pathname, and that of a hash router. */
function pathOf(href: string): string {
  const { pathname, hash } = new URL(href);
  return pathname + (hash.startsWith('#/') ? hash.split('?', 1)[0] : '');
}

/**
 * The stacks are the truth. A traversal is only a request to them, and `sync` then moves history to wherever they
 * ended up, which is also how a refusal is undone.
 */
function createMirror(): (site: Site) => () => void {
  const sites = new Set<Site>();
  const roots = new Set<ScreenStack>();
  /** The screens that were there before the run added entries of its own. */
  const beneath = new WeakSet<Entry>();
  const setTitle = createTitleSetter();
  const tab = openTab({ onLanded, onWritten, onStuck, onRefused, onIdle: sync, isChanging });
  const firstStamp = readStamp(history.state);
  let position = firstStamp?.position ?? history.length - 1;
  let trail = createTrail(position, firstStamp);
  /** What every entry of the run holds, unless the screens own the URL. */
  let place = currentPlace();
  /** A router's pushes onto the screens' entries. They are made again from the base, so no dead entry is left. */
  let misplaced: Place[] = [];
  let ownsUrl = false;
  let isStale = true;
  let isHeld = false;
  let isStopped = false;
  /** A router is hearing a traversal, and its blocker may yet undo it. */
  let isRouterDeciding = false;

  const openScreens = (): OpenScreen[] => [...roots].flatMap(listOpenScreens);
  const sharesEntry = ({ entry }: OpenScreen): boolean =>
    isRouterDeciding || beneath.has(entry) || !entry.traits.hasHistoryEntry;
  const ownSteps = (after: number): Step[] => trail.steps.slice(stepsAt(trail, after).length);

  /** Runs `action` with no `sync` in the middle of it. */
  function held<Value>(action: () => Value): Value {
    const wasHeld = isHeld;
    isHeld = true;
    try {
      return action();
    } finally {
      isHeld = wasHeld;
    }
  }

  function isChanging(): boolean {
    return [...roots, ...openScreens().map(({ stack }) => stack)].some((stack) => stack.getState().pending.length);
  }

  function followStacks(screens = openScreens()): void {
    watchAnswers(screens);
    if (follow(trail, screens, position, sharesEntry)) isStale = true;
  }

  function sync(): void {
    if (isHeld || isStopped || tab.isBusy()) return;
    const screens = openScreens();
    followStacks(screens);
    if (trail.arrival) {
      const { stamp } = trail.arrival;
      if (topOf(trail).at === stamp.top) extendTop(trail, stamp.position);
      // The stacks nested in the top screen have yet to read this entry.
      if (screens.at(-1)?.hasShown === false && !misplaced.length) return showTitle(trail.steps);
      trail.arrival = undefined;
    }
    if (isStale && held(writeHistory)) isStale = false;
    if (!isStale && !roots.size) stop();
  }

  /** Returns false if it has to wait for the browser. */
  function writeHistory(): boolean {
    while (misplaced.length) {
      if (!moveTo(trail.base.last) || !writeEntry(false)) return false;
      const next = misplaced[0]!;
      if (!tab.write(true, next.state, next.href)) return false;
      misplaced.shift();
      position++;
      beginRun();
      followStacks();
    }
    if (!moveTo(Math.min(trail.written, topOf(trail).last)) || !writeEntry(false)) return false;
    while (position < topOf(trail).last) if (!writeEntry(true)) return false;
    return true;
  }

  function moveTo(goal: number): boolean {
    if (goal === position) return true;
    const nearest = tab.nearest(position, goal);
    if (nearest !== goal) settleFor(goal, nearest);
    if (nearest !== position) tab.travel(position, nearest);
    return nearest === position;
  }

  function settleFor(goal: number, nearest: number): void {
    if (goal < nearest) forgetBefore(trail, nearest);
    else trail.written = nearest;
  }

  function onStuck(goal: number): void {
    settleFor(goal, position);
  }

  function onRefused(cause: unknown): void {
    const message =
      'The browser refused to change its history. On a file: URL or in a sandboxed frame, try hash: true.';
    for (const stack of roots) reportError(stack, new Error(message, { cause }));
  }

  /** Brings the current entry up to date, or adds the next one. */
  function writeEntry(isPush: boolean): boolean {
    const target = isPush ? position + 1 : position;
    const steps = stepsAt(trail, target);
    const stamp = stampFor(trail, steps, target);
    const { state, href } = ownsUrl ? { state: history.state as unknown, href: urlFor(steps, isPush) } : place;
    const isCurrent = href === location.href && (isSameStamp(readStamp(history.state), stamp) || !canStamp(state));
    if (isPush || !isCurrent) {
      if (!tab.write(isPush, withStamp(isPush && !canStamp(state) ? null : state, stamp), href)) return false;
    }
    if (isPush) trail.written = position = target;
    if (ownsUrl) place = currentPlace();
    tab.mark(position);
    // After the write, so that the entry before keeps its own title in the browser's list.
    showTitle(steps);
    return true;
  }

  function showTitle(steps: readonly Step[]): void {
    setTitle(steps.findLast(({ title }) => title !== undefined)?.title);
  }

  /** The innermost site that shows a screen for this URL, and the URL as that site would write it. */
  function readerOf(href: string): { site: Site; url: string } | undefined {
    for (const site of [...sites].sort((a, b) => b.base.length - a.base.length)) {
      const url = cleanUrl(site, href);
      if (url) return { site, url };
    }
    return undefined;
  }

  /** A URL that already means the same stays as it was typed, with its fragment and others' query keys. */
  function urlFor(steps: readonly Step[], isPush: boolean): string {
    const { href } = location;
    const step = steps.findLast(({ url }) => url);
    if (isPush && !(step && step.at > position)) return href;
    const reader = isPush ? undefined : readerOf(href);
    return reader?.url === step?.url ? href : new URL(step?.url ?? baseUrl(reader!.site), href).href;
  }

  /** Makes the current entry the base of a run, or takes up the run that it is stamped with. */
  function beginRun(stamp?: Stamp): void {
    for (const { entry } of stepsAt(trail, trail.base.last)) beneath.add(entry);
    trail = createTrail(position, stamp);
    place = currentPlace();
    isStale = true;
  }

  function onLanded(event: PopStateEvent, goal: number | undefined): void {
    const stamp = readStamp(history.state);
    const { href } = location;
    const from = position;
    const options: LeaveOptions = { transition: event.hasUAVisualTransition ? 'none' : undefined };
    const left = misplaced.at(-1) ?? place;
    isStale = true;

    if (!stamp && goal === undefined && history.state === null && href.split('#')[0] === left.href.split('#')[0]) {
      return onWritten(href !== left.href && !tab.isAt(position));
    }
    // An entry with no room for a stamp is known only by its key or its URL.
    const isBase = !stamp && (tab.isAt(trail.base.at) || (href === place.href && !canStamp(place.state)));
    position = stamp?.position ?? (isBase ? trail.base.at : trail.base.at - 1);
    tab.mark(position);

    if (isBase || stamp?.run === trail.run) {
      if (!ownsUrl || href === left.href) event.stopImmediatePropagation();
      if (position !== goal && !misplaced.length) held(() => traverseWithinRun(from, stamp, options));
    } else if (held(() => leaveRun(stamp, options))) {
      sync();
      // A dialog that a blocker opens must add no entry here: that would cut off the way back.
      isRouterDeciding = !ownsUrl;
      setTimeout(() => (isRouterDeciding = false));
    } else event.stopImmediatePropagation();
  }

  function traverseWithinRun(from: number, stamp: Stamp | undefined, options: LeaveOptions): void {
    const closing = position < from ? ownSteps(position) : [];
    if (closing.length && from - position === 1) closeTop(closing.at(-1)!, options);
    else closeAll(closing, options);
    followStacks();
    if (!stamp || trail.written < topOf(trail).last) return;
    const { screens } = arriveAt(trail, stamp);
    if (position > from && stamp.top > topOf(trail).at) {
      reopenPages(trail.steps, trail.closed, [...roots, ...[...sites].map(({ stack }) => stack)], screens, options);
    }
  }

  /** Follows a traversal to another run. Returns false if a screen refuses to go. */
  function leaveRun(stamp: Stamp | undefined, options: LeaveOptions): boolean {
    if (isOurs(location.href)) return visit(stamp);
    if (!closeAll(ownSteps(trail.base.last), options)) return false;
    if (pathOf(location.href) !== pathOf(place.href)) dismissForNavigation(trail.steps);
    ownsUrl = false;
    misplaced = [];
    beginRun(stamp);
    return true;
  }

  function isOurs(href: string): boolean {
    return [...sites].some((site) => destinationOf(site, href));
  }

  /** Shows what the current entry calls for, as a load would. Returns false if a guard is in the way. */
  function visit(stamp?: Stamp): boolean {
    const { href } = location;
    for (const site of [...sites].sort((a, b) => a.base.length - b.base.length)) {
      if (destinationOf(site, href) && !showVisits(site.stack, chooseScreens(site, href, stamp))) return false;
    }
    for (const { entry } of openScreens()) beneath.add(entry);
    ownsUrl = true;
    misplaced = [];
    beginRun([...sites].some(isDeepLinked) ? undefined : stamp);
    return true;
  }

  /** Its screens came from the URL, and not from what the entry stores. So the entries before this one are not theirs. */
  function isDeepLinked(site: Site): boolean {
    return !outerSite(site.stack) && !site.isRestored && !!destinationOf(site, location.href);
  }

  function dismissForNavigation(screens: readonly OpenScreen[]): void {
    for (const { stack, entry } of screens.toReversed()) {
      if (entry.traits.dismissOn.includes('navigation')) void dismiss(stack, 'navigation', { id: entry.id });
    }
  }

  function onWritten(isPush: boolean): void {
    const left = misplaced.at(-1) ?? place;
    const now = currentPlace();
    const isOnBase = position === trail.base.last && !misplaced.length && !tab.isBusy();
    const dismissed = pathOf(now.href) === pathOf(left.href) ? [] : openScreens();
    let afterwards = (): unknown => dismissForNavigation(dismissed);
    if (isPush) position++;
    tab.mark(position);
    isStale = true;

    if (isOurs(now.href)) {
      const isSame = ownsUrl && readerOf(now.href)?.url === readerOf(left.href)?.url;
      if (isSame && isPush) extendTop(trail, position);
      if (isSame) place = now;
      else afterwards = () => visit();
    } else if (ownsUrl || (isPush && isOnBase)) {
      ownsUrl = false;
      beginRun();
    } else if (isPush) misplaced.push(now);
    else if (misplaced.length) misplaced[misplaced.length - 1] = now;
    else place = now;

    // Next.js writes from an insertion effect, where nothing may ask React to render.
    isHeld = true;
    queueMicrotask(() => {
      held(afterwards);
      // The stacks apply those dismissals first.
      queueMicrotask(() => {
        isHeld = false;
        sync();
      });
    });
  }

  function askBeforeUnload(event: BeforeUnloadEvent): void {
    if ([...roots].some(wouldRefuseUnload)) event.preventDefault();
  }

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    mirrors.delete(window);
    tab.stop();
    setTitle(undefined);
    window.removeEventListener('beforeunload', askBeforeUnload);
  }

  function attach(site: Site): () => void {
    const { stack } = site;
    sites.add(site);
    ownsUrl ||= site.routed.length > 0;
    isStale = true;
    if (outerSite(stack)) return () => void sites.delete(site);

    if (!roots.size && isDeepLinked(site)) beginRun();
    roots.add(stack);
    for (const entry of stack.getState().entries) beneath.add(entry);
    const unsubscribe = stack.subscribe(sync);
    sync();
    return () => {
      unsubscribe();
      sites.delete(site);
      roots.delete(stack);
      // Pages stay in history, to be restored. A router's entry gets rid of the dialogs that were on it first.
      if (ownsUrl && !roots.size) stop();
      else sync();
    };
  }

  window.addEventListener('beforeunload', askBeforeUnload);
  return attach;
}
