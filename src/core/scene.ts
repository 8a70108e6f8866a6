import { ALWAYS_ON, liveOf, type Engine, type Failure } from './engine.ts';
import type { Entry } from './entry.ts';
import { READY, SHOWN, type LiveEntry } from './live-entry.ts';
import type { ScreenStatus } from './stack.types.ts';
import { isSameList, reuse, weave } from './util.ts';

/** What the last change did; `'none'` if it is not to be animated. */
export type Direction = 'push' | 'pop' | 'replace' | 'none';

/** How one entry is drawn. A layer keeps its identity until something about it changes. */
export interface Layer {
  readonly entry: Entry;
  readonly state: 'top' | 'covered' | 'hidden' | 'leaving';
  /** `'waiting'` draws nothing yet, `'loading'` draws the loading view, and `'out'` is the exit animation. */
  readonly phase: 'waiting' | 'loading' | 'shown' | 'out';
  readonly status: ScreenStatus;
  /** What `setProgress` last said. */
  readonly progress: number | undefined;
  /** Whether the screen's component is rendered. */
  readonly content: 'awake' | 'asleep' | 'none';
  readonly showsLoading: boolean;
  /** Its content has mounted. */
  readonly hasShown: boolean;
  /** It is animating in or out. */
  readonly isMoving: boolean;
  /** An opaque screen lies above it, or is moving in. */
  readonly isBehind: boolean;
  /** It is asleep, or hidden too deep for its layout to be worth keeping. */
  readonly isParked: boolean;
  readonly direction: Direction | undefined;
}

/** Everything that the view draws. */
export interface Scene {
  readonly layers: readonly Layer[];
  readonly host: 'top' | 'covered' | 'hidden';
  /** False while the stack is inactive, or nested in a covered screen. */
  readonly isOnTop: boolean;
  readonly failure: Failure | undefined;
}

/** Each hidden layer that keeps its layout is quick to return to, but adds a little to every frame. */
const HIDDEN_WITH_LAYOUT = 3;

/** Works out the layers from the entries, top down, and retires those whose time on the page is over. */
export function composeScene(engine: Engine): Scene {
  const { view, isDisposed, direction } = engine;
  const outer = (engine.outerStatus = engine.parent?.status ?? ALWAYS_ON);
  const isActive = engine.options.active !== false;
  const animates = !!view?.transitions && direction !== 'none' && !isDisposed;
  const open = engine.entries.map((entry) => liveOf(engine, entry)!).filter((live) => live.step);
  // A screen that is first drawn by a pop goes beneath those that leave; any other goes over them.
  const known = direction === 'pop' ? weave(engine.order, open, (live) => !live.layer) : engine.order;
  const order = weave(open, known, (live) => !!live.hasLeft);
  const isChanging = engine.exits.some((live) => !live.isAhead) || open.some((live) => live.step < SHOWN);
  const holdsLeaving =
    !isDisposed && ((outer.isLeaving && !!view) || (isChanging && !open.some((live) => live.showsLoading)));

  const layers: Layer[] = [];
  let hasTop = false;
  let isBehind = false;
  /** How many hidden layers lie above; -1 while layers are still drawn. */
  let hiddenAbove = -1;
  let isPausedFromAbove = outer.isPaused || !isActive;
  const owners: unknown[] = [];

  const statusOf = (state: Layer['state'], live?: LiveEntry): ScreenStatus => ({
    isTop: state === 'top' && outer.isTop && isActive,
    isVisible: state !== 'hidden' && outer.isVisible && isActive,
    isPaused: !!live?.hasLeft || (isPausedFromAbove && live?.entry.options.pausable !== false),
    isLeaving: !!live?.hasLeft || outer.isLeaving,
    canGoBack: !!live && (!!view?.hasHost || (live.hasLeft ? live.status.canGoBack : engine.entries[0] !== live.entry)),
  });

  engine.order = order.reverse().filter((live) => {
    const { entry, layer, step, hasLeft } = live;
    const { transparent, pauseBelow, whenHidden } = entry.options;
    const showsLoading = !!live.showsLoading;
    const isReady = step === SHOWN || (step === READY && (!hasLeft || layer?.content === 'awake'));
    const isFilled = showsLoading || (isReady && !live.isSuspended);
    const isHidden = hiddenAbove >= 0 || (!!hasLeft && layer?.state === 'hidden');

    if (hasLeft) {
      if (!holdsLeaving || (live.isAhead && transparent)) {
        // A replaced page stays put until its successor has moved in over it.
        live.isOut ||= !isBehind;
        live.isDone ||= isHidden || !animates;
      }
      live.isDone ||= !showsLoading && step < SHOWN;
      if (live.isDone) {
        engine.departed.push(live);
        return false;
      }
    } else if (!animates && (showsLoading || step === SHOWN)) live.hasArrived = true;

    const state = isHidden ? 'hidden' : hasLeft ? 'leaving' : hasTop ? 'covered' : 'top';
    const rests = isHidden && step === SHOWN && !owners.includes(live);
    // Its content collapses, and Firefox would reset the scroll of a layer that is still laid out.
    const isAsleep = rests && whenHidden === 'sleep';
    live.status = reuse(live.status, statusOf(state, live));
    live.layer = reuse(layer, {
      entry,
      state,
      phase: live.isOut ? 'out' : showsLoading ? 'loading' : isFilled ? 'shown' : 'waiting',
      status: live.status,
      progress: live.progress,
      content: !isReady || (rests && whenHidden === 'unmount') ? 'none' : isAsleep ? 'asleep' : 'awake',
      showsLoading,
      hasShown: step === SHOWN,
      isMoving: live.isOut || (!live.hasArrived && (showsLoading || step === SHOWN)),
      isBehind,
      isParked: isHidden && (!!layer?.isParked || isAsleep || hiddenAbove >= HIDDEN_WITH_LAYOUT),
      direction: isHidden ? undefined : direction,
    });
    layers.push(live.layer);

    if (live.owner) owners.push(live.owner);
    if (live.isOut) return true;
    hasTop = true;
    isPausedFromAbove ||= pauseBelow;
    isBehind ||= isFilled && !transparent;
    if (hiddenAbove >= 0 || (isFilled && !transparent && live.hasArrived && !live.isRevealing)) hiddenAbove++;
    return true;
  });
  engine.order.reverse();

  const host = hiddenAbove >= 0 ? 'hidden' : hasTop ? 'covered' : 'top';
  const previous = engine.scene as Scene | undefined;
  engine.host.status = reuse(engine.host.status, statusOf(host));
  engine.outside.status = reuse(engine.outside.status, {
    ...outer,
    isTop: outer.isTop && isActive,
    canGoBack: !!open.at(-1)?.status.canGoBack,
  });
  layers.reverse();
  return reuse(previous, {
    layers: previous && isSameList(previous.layers, layers) ? previous.layers : layers,
    host,
    isOnTop: engine.outside.status.isTop,
    failure: engine.failure,
  });
}

/** The `background` of the lowest visible screen. */
export function backgroundOf(layers: readonly Layer[]): string | undefined {
  return layers.find(({ state, phase }) => state !== 'hidden' && phase !== 'waiting')?.entry.options.background;
}
