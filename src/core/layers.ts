import type { Entry } from './entry.ts';
import { EMPTY_DETAIL_ID, panesOf, type ByPane } from './machine/panes.ts';
import {
  HOST_ID,
  isFilled,
  type Direction,
  type EntryState,
  type Failure,
  type Pane,
  type State,
} from './machine/state.ts';
import { hasLeft, isRendered } from './machine/status.ts';
import type { ScreenStatus } from './stack.types.ts';
import { isSameList, reuse } from './util.ts';

/** How one entry is drawn. A layer keeps its identity until something about it changes. */
export interface Layer {
  readonly entry: Entry;
  /** Several are `'top'` while panels or popovers lie over a screen, and in a split view. */
  readonly state: 'top' | 'covered' | 'hidden' | 'leaving';
  /** `'waiting'` draws nothing yet, `'loading'` draws the loading view, and `'out'` is the exit animation. */
  readonly phase: 'waiting' | 'loading' | 'shown' | 'out';
  readonly status: ScreenStatus;
  /** What `setProgress` last said. */
  readonly progress: number | undefined;
  /** Whether the screen's component is rendered. */
  readonly content: 'awake' | 'asleep' | 'none';
  /** Its content is the one that a preload has rendered. */
  readonly isPrerendered: boolean;
  readonly showsLoading: boolean;
  /** An opaque screen lies above it, or is moving in. */
  readonly isBehind: boolean;
  /** It is hidden and not laid out: asleep, or too deep for its layout to be worth keeping. */
  readonly isCollapsed: boolean;
  readonly direction: Direction | undefined;
  /** Its side of a split view, unless it fills the view. */
  readonly pane: Pane | undefined;
}

/** What the view draws. It keeps its identity until something in it changes. */
export interface Snapshot {
  /** Bottom first. */
  readonly layers: readonly Layer[];
  /** The layers that preloads have rendered, and that are not on the stack yet. */
  readonly prerendered: readonly Layer[];
  readonly host: 'top' | 'covered' | 'hidden';
  /** What lies beneath the details of a split view. It is undefined while the view has no list pane. */
  readonly emptyDetail: 'top' | 'covered' | 'hidden' | undefined;
  readonly hostStatus: ScreenStatus;
  /** The status of what is outside the screens and the host page, such as the hud. */
  readonly outsideStatus: ScreenStatus;
  readonly failure: Failure | undefined;
}

/** What the layers above do to the next one down. */
interface Above {
  covers: boolean;
  hides: boolean;
  pauses: boolean;
}

/** What the layers depend on beside the state. */
export interface Surroundings {
  /** The status of the screen that holds the stack. */
  readonly outer: ScreenStatus;
  readonly isActive: boolean;
  readonly hasHost: boolean;
}

/**
 * A hidden layer that keeps its layout is quick to return to, and a virtual list in it keeps its measurements. But each
 * adds a little to every frame.
 */
const HIDDEN_WITH_LAYOUT = 20;

/**
 * Works out the layers, top down. It reuses the objects of `previous` that have not changed, so that React renders only
 * those that have. `findPrevious` gives an entry's layer in there.
 */
export function selectSnapshot(
  state: State,
  { outer, isActive, hasHost }: Surroundings,
  previous: Snapshot | undefined,
  findPrevious: (id: string) => Layer | undefined,
): Snapshot {
  const layers: Layer[] = [];
  const ownerIds = new Set<string | undefined>();
  const nothing: Above = { covers: false, hides: false, pauses: outer.isPaused || !isActive };
  const above: ByPane<Above> = { list: { ...nothing }, detail: { ...nothing } };
  const hasList = state.byId.get(state.entries[0]?.id ?? '')?.pane === 'list';
  // The first detail has its list beside it, and so nothing to go back to.
  const firstDetail = hasList && state.entries.find(({ id }) => state.byId.get(id)!.pane === 'detail');
  let hiddenAbove = 0;

  function placeOf(id: string, pane: Pane = 'detail'): Snapshot['host'] {
    return !state.drawn.has(id) ? 'hidden' : above[pane].covers ? 'covered' : 'top';
  }

  function statusAt(place: Layer['state'], isPaused: boolean, isLeaving: boolean, canGoBack: boolean): ScreenStatus {
    return {
      isTop: place === 'top' && outer.isTop && isActive,
      isVisible: place !== 'hidden' && outer.isVisible && isActive,
      isPaused,
      isLeaving: isLeaving || outer.isLeaving,
      canGoBack,
    };
  }

  function layerOf(current: EntryState, before: Layer | undefined): Layer {
    const { entry, status, progress, loadingView, pane } = current;
    const { hides, pauses } = above[pane ?? 'detail'];
    const isLeaving = hasLeft(status);
    const isHidden = !state.drawn.has(entry.id);
    const place = isLeaving && !isHidden ? 'leaving' : placeOf(entry.id, pane);
    const isPaused = isLeaving || (pauses && entry.options.pausable);
    const canGoBack =
      hasHost || (isLeaving ? !!before?.status.canGoBack : state.entries[0] !== entry && firstDetail !== entry);
    const content = contentOf(current, isHidden && !ownerIds.has(entry.id));
    return reuse(before, {
      entry,
      state: place,
      phase: phaseOf(current),
      status: reuse(before?.status, statusAt(place, isPaused, isLeaving, canGoBack)),
      progress,
      content,
      isPrerendered: !!current.isPrerendered,
      showsLoading: loadingView !== 'off',
      isBehind: hides,
      // Sleeping content collapses anyway, and Firefox would then reset the scroll of a layer that is still laid out.
      isCollapsed: isHidden && (!!before?.isCollapsed || content === 'asleep' || hiddenAbove >= HIDDEN_WITH_LAYOUT),
      direction: isHidden ? undefined : state.direction,
      pane,
    });
  }

  for (const id of state.order.toReversed()) {
    const current = state.byId.get(id)!;
    if (current.status === 'dormant') continue;
    const layer = layerOf(current, findPrevious(id));
    layers.push(layer);
    ownerIds.add(current.ownerId);
    if (layer.phase === 'out') continue;
    for (const pane of panesOf(current.pane)) {
      above[pane].covers ||= !current.entry.traits.isModeless;
      above[pane].pauses ||= current.entry.options.pauseBelow;
      above[pane].hides ||= current.entry.traits.isOpaque && isFilled(current);
    }
    if (layer.state === 'hidden') hiddenAbove++;
  }
  layers.reverse();
  const prerendered: Layer[] = [];
  for (const [id, current] of state.byId) {
    const isAhead = current.isPrerendered && (current.status === 'prerendered' || current.status === 'pending');
    if (isAhead) prerendered.push(findPrevious(id) ?? layerOf(current, undefined));
  }

  const host = placeOf(HOST_ID);
  const canGoBack = state.entries.length > (hasHost ? 0 : 1);
  return reuse(previous, {
    layers: reuseList(previous?.layers, layers),
    prerendered: reuseList(previous?.prerendered, prerendered),
    host,
    emptyDetail: hasList ? placeOf(EMPTY_DETAIL_ID) : undefined,
    hostStatus: reuse(previous?.hostStatus, statusAt(host, above.detail.pauses, false, false)),
    outsideStatus: reuse(previous?.outsideStatus, { ...outer, isTop: outer.isTop && isActive, canGoBack }),
    failure: state.failure,
  });
}

function reuseList(previous: readonly Layer[] | undefined, next: readonly Layer[]): readonly Layer[] {
  return previous && isSameList(previous, next) ? previous : next;
}

function phaseOf(current: EntryState): Layer['phase'] {
  if (current.status === 'animatingOut') return 'out';
  if (current.loadingView !== 'off') return 'loading';
  return isFilled(current) ? 'shown' : 'waiting';
}

function contentOf({ entry, status, leftAs, isPrerendered }: EntryState, mayRest: boolean): Layer['content'] {
  const isOpen = (leftAs ?? status) === 'open';
  if (!isOpen) return isRendered(status) ? 'awake' : isPrerendered && !hasLeft(status) ? 'asleep' : 'none';
  const { whenHidden } = entry.options;
  if (!mayRest || whenHidden === 'keep') return 'awake';
  return whenHidden === 'sleep' ? 'asleep' : 'none';
}

/** The `background` of the lowest visible screen. */
export function backgroundOf(layers: readonly Layer[]): string | undefined {
  return layers.find(({ state, phase }) => state !== 'hidden' && phase !== 'waiting')?.entry.options.background;
}
