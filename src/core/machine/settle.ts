import { mergeInOrder } from '../util.ts';
import type { Effect } from './events.ts';
import { resolveOutcomes } from './outcomes.ts';
import { assignPanes, EMPTY_DETAIL_ID, panesOf, type ByPane } from './panes.ts';
import {
  HOST_ID,
  isFilled,
  setFields,
  statusOf,
  takeStep,
  type EntryState,
  type Environment,
  type State,
} from './state.ts';
import { hasLeft, isBusy } from './status.ts';

const LOADING_DELAY = 150;
const LOADING_MIN_DURATION = 300;

/** Ends a flush: decides what shows while screens load and leave, and which promises can resolve. */
export function settle(state: State, environment: Environment): Effect[] {
  const ids = state.entries.map(({ id }) => id);
  state.order = mergeInOrder(ids, state.order, (id) => hasLeft(statusOf(state, id)));
  rejoinQueue(state);
  assignPanes(state, environment);
  const timers = timeLoadingViews(state, environment);
  const heldIds = decideLayers(state, environment);
  const resolutions = resolveOutcomes(state, heldIds);
  return [...timers, ...releaseGone(state), ...resolutions];
}

/** An entry is ahead only for as long as what it overtook still runs. */
function rejoinQueue(state: State): void {
  if (state.exits.normal) return;
  for (const { id } of state.entries) {
    const { status, lane } = state.byId.get(id)!;
    if (lane === 'ahead') setFields(state, id, { lane: 'normal' });
    if (isBusy(status)) return;
  }
}

function timeLoadingViews(state: State, { view, mayLoad, isServerRender, hasGate }: Environment): Effect[] {
  const effects: Effect[] = [];
  let isBelowBusy = false;
  let isPrompting = false;
  for (const { id, options } of state.entries) {
    const { status, lane, loadingView, isListed, admission, prompts } = state.byId.get(id)!;
    // Pages that wait for a load have no loading view of their own: that of the load shows.
    const waitsForBelow = isBelowBusy && status === 'queued' && (lane === 'normal' || (hasGate && !!isListed));
    isBelowBusy = isBusy(status);
    isPrompting ||= admission === 'asked' && !!prompts;
    // Nothing loads while the gate waits for the user, whose prompt belongs over the page that they were on.
    if (isPrompting && status === 'queued' && (loadingView === 'off' || loadingView === 'early')) {
      setFields(state, id, { loadingView: 'off' });
      effects.push({ type: 'stopLoadingTimer', id });
      continue;
    }
    const { loadingView: content = view?.loadingView } = options;
    if (!isBelowBusy || waitsForBelow || content === null || loadingView === 'on') continue;
    // In a browser, a gate that answers at once does so before the first paint.
    const isHeldBack = !mayLoad && (isServerRender || !!options.enter);
    // With nothing else to show, a delay would only be a blank page.
    if (loadingView === 'off' && (isHeldBack || (mayLoad && view && !view.hasHost && isBlank(state)))) {
      setFields(state, id, { loadingView: 'early' });
    }
    const ms =
      loadingView === 'held'
        ? (view?.loadingMinDuration ?? LOADING_MIN_DURATION)
        : (view?.loadingDelay ?? LOADING_DELAY);
    if (mayLoad) effects.push({ type: 'timeLoadingView', id, ms });
  }
  return effects;
}

/** A dialog that has overtaken a load, such as a sign-in prompt. */
function isPrompt({ lane, entry }: EntryState): boolean {
  return lane === 'ahead' && !entry.traits.isOpaque;
}

function isBlank({ order, byId }: State): boolean {
  return !order.some((id) => {
    const layer = byId.get(id)!;
    const staysDrawn = layer.status !== 'mounting' && layer.status !== 'animatingOut' && layer.status !== 'gone';
    return staysDrawn && isFilled(layer) && !isPrompt(layer);
  });
}

/** Leaving layers stay until the new top or a loading view can be shown, so that no frame is blank. */
function holdsLeaving(state: State, { isDisposed, isParentLeaving, view }: Environment): boolean {
  if (isDisposed) return false;
  // They go with the layer that holds this stack.
  if (isParentLeaving && view) return true;
  let isChanging = state.exits.normal > 0;
  for (let index = state.entries.length - 1; index >= 0; index--) {
    const { entry, status, loadingView } = state.byId.get(state.entries[index]!.id)!;
    if (loadingView !== 'off') return false;
    if (status === 'open' && entry.traits.isOpaque) break;
    isChanging ||= status !== 'open' && status !== 'dormant';
  }
  return isChanging;
}

/** Works out, top down, which layers are drawn and which may go. Returns the leaving ones that still stand in view. */
function decideLayers(state: State, environment: Environment): Set<string> {
  const animates = !!environment.view?.transitions && state.direction !== 'none' && !environment.isDisposed;
  const holds = holdsLeaving(state, environment);
  const drawn = new Set<string>();
  const heldIds = new Set<string>();
  /** What the opaque layers so far do to the next one: one that is still moving in leaves it drawn. */
  const covers: ByPane<'none' | 'moving' | 'hiding'> = { list: 'none', detail: 'none' };

  for (const id of state.order.toReversed()) {
    const layer = state.byId.get(id)!;
    const cover = covers[layer.pane ?? 'detail'];
    const isHidden = cover === 'hiding' || (hasLeft(layer.status) && !state.drawn.has(id));
    if (hasLeft(layer.status)) {
      const mayGo = !holds || isPrompt(layer);
      if (!isFilled(layer) || (mayGo && (isHidden || !animates))) takeStep(state, id, 'finish');
      // A replaced page stays put until its successor has moved in over it.
      else if (mayGo && cover === 'none') takeStep(state, id, 'animateOut');
    } else if (!animates && layer.position === 'arriving' && (layer.status === 'open' || layer.loadingView !== 'off')) {
      setFields(state, id, { position: 'inPlace' });
    }

    const { status, position, entry } = state.byId.get(id)!;
    if (status === 'leaving' && cover === 'none') heldIds.add(id);
    if (isHidden || status === 'gone' || status === 'dormant') continue;
    drawn.add(id);
    if (status !== 'animatingOut' && entry.traits.isOpaque && isFilled(layer)) {
      for (const pane of panesOf(layer.pane)) covers[pane] = position === 'inPlace' ? 'hiding' : 'moving';
    }
  }
  if (covers.detail !== 'hiding') drawn.add(EMPTY_DETAIL_ID);
  if (covers.detail !== 'hiding' && covers.list !== 'hiding') drawn.add(HOST_ID);
  state.drawn = drawn;
  return heldIds;
}

function releaseGone(state: State): Effect[] {
  const effects: Effect[] = [];
  // An entry that came and went within one flush never got a place in the order.
  const placed = state.byId.size > state.order.length ? new Set(state.order) : undefined;
  for (const [id, { status }] of state.byId) {
    if (status !== 'gone' && !(hasLeft(status) && placed?.has(id) === false)) continue;
    state.byId.delete(id);
    effects.push({ type: 'release', id });
  }
  if (effects.length) state.order = state.order.filter((id) => state.byId.has(id));
  return effects;
}
