import { dropBlockedPresses } from './blocked-presses.ts';
import { createShield } from './compat/other-modals.ts';
import { isShowing } from './drawn.ts';
import { listenOn, stopAll, targetOf } from './events.ts';
import { createFocusKeeper } from './focus-keeper.ts';
import { focusFirst, focusScreen } from './focus.ts';
import { createInertness } from './inert.ts';
import { createInput, type Input } from './input.ts';
import { isTab } from './keys.ts';
import { createModality, type Modal, type Opening } from './modality.ts';
import { adoptRules } from './page-rules.ts';
import { createPanelFocus, findPanelOf, type PanelFocus } from './panel-focus.ts';
import { createPanelStacking } from './panel-stacking.ts';
import { wrapTab } from './tab-ring.ts';
import { activeElement, ancestry, isWithin } from './tree.ts';
import type { Drawing, StackPort, Top, ViewState } from './types.ts';
import { createViewFocus, type ViewFocus } from './view-focus.ts';
import { createViewLayers, findList, findPanels, findTop, type ViewLayers } from './view-layers.ts';

/** How a view tells the layer manager of its screens. Each `uncover` and `prepare` must be followed by an `update`. */
export interface ViewHandle {
  /** Call before anyone hears of a screen that has left: makes the entry beneath it usable, or with no id the host page. */
  uncover(id: string | undefined): void;
  /** Call before the DOM changes, when a different entry is about to come on top. `arrival` describes one that is new. */
  prepare(arrival?: { isFloating: boolean }): void;
  /** Call before the DOM changes, when the panels on top are about to. `isArriving` tells that one of them is new. */
  preparePanels(isArriving: boolean): void;
  /** Call after the DOM has changed. */
  update(drawing: Drawing): void;
  hasKeys(): boolean;
  findFocusedPanel(): string | undefined;
  isListFocused(): boolean;
  noteOpener(id: string): void;
  detach(): void;
}

/** Settles what the views of one document must agree on: what is inert, what is on top, and who has focus and input. */
export interface LayerManager {
  readonly input: Input;
  attach(root: HTMLElement, port: StackPort): ViewHandle;
  /** What other kits' popups draw over the screens on top. */
  openPopups(): Element[];
}

interface View extends ViewState {
  readonly layers: ViewLayers;
  readonly focus: ViewFocus;
  readonly panelFocus: PanelFocus;
  /** How the page stood just before the screen that is about to come on top. */
  opening?: Opening;
  /** The same for a panel, if another kit's modal is in its way. */
  panelOpening?: Opening;
  /** When its top came on top, by the manager's count. */
  since: number;
  /** The layer in which Tab wraps at the ends of this view. */
  ring?: { layer: HTMLElement; stop(): void };
}

/** It lives on the document, so that two copies of the library share one. Change the number with its interface. */
const MANAGER = Symbol.for('react-screen-stack.layer-manager.4');

type Managed = Document & { [MANAGER]?: LayerManager };

export function findLayerManager(document: Managed): LayerManager | undefined {
  return document[MANAGER];
}

export function layerManagerOf(document: Managed): LayerManager {
  return (document[MANAGER] ??= createLayerManager(document));
}

function createLayerManager(document: Managed): LayerManager {
  const window = document.defaultView!;
  const stops: (() => void)[] = [];
  const listen = listenOn(window, stops);
  const views = new Map<Element, View>();
  /** The views whose top layer may block the document. */
  const contenders = new Set<View>();
  const moving = new Set<View>();
  /** The views that have been prepared for a change, and have yet to draw it. */
  const changing = new Set<View>();
  const needingFocus = new Set<View>();
  const withPanels = new Set<View>();
  const openings = new WeakMap<Element, Opening>();
  let users = 0;
  let clock = 0;
  /** The outermost view around the modal layer. */
  let ringView: View | undefined;

  const inertness = createInertness(window, {
    isMoving: () => moving.size > 0,
    onBlockedByOthers: () => modality.onBlockedByOthers(),
  });
  const keeper = createFocusKeeper(document, findStandIn);
  const input = createInput(document, () => modality, openPopups, stops, retain);
  join(document, stops);
  // Only Tab can get into a covered page, so other keys need not wait for its `inert`.
  listen(['keydown'], (event) => isTab(event) && inertness.finish());
  dropBlockedPresses(listen, inertness);
  listen(['beforeprint'], inertness.finish);
  // A native modal beneath ours has closed, or the browser has closed ours.
  listen(['close', 'fullscreenchange'], () => sync());
  // Last, since it hides events from the listeners that are added after it.
  const shield = createShield(window, stops);
  const stacking = createPanelStacking(document);
  const modality = createModality(document, inertness, shield, stacking.raised, sync);

  function openPopups(): Element[] {
    return (modality.current ? modality : stacking).openPopups();
  }

  /** Takes in the document or a shadow root, where the window does not hear focus move. */
  function join(tree: Document | ShadowRoot, into: (() => void)[]): void {
    const listenInTree = listenOn(tree === document ? window : tree, into);
    into.push(adoptRules(tree, window));
    listenInTree(['focusin'], turnAway);
    listenInTree(['toggle'], (event) => {
      for (const { layers } of viewsAround(ancestry(targetOf(event)))) layers.onToggle(targetOf(event));
    });
    input.follow(listenInTree);
    keeper.follow(listenInTree);
  }

  /** Until `inert` has followed, a script can still focus a covered screen. */
  function turnAway(event: FocusEvent): void {
    const target = targetOf(event);
    if (!target.nodeType || !inertness.blocks(target)) return;
    event.stopImmediatePropagation();
    // Or a focus trap in there would try again for ever.
    inertness.finish();
    const from = event.relatedTarget as Element | null;
    if (from && !inertness.blocks(from) && focusFirst([from])) return;
    const tops = [...viewsAround(ancestry(target)).map(({ top }) => top), modality.current?.top];
    const top = tops.find((one) => one && !inertness.blocks(one.element));
    if (top) focusScreen(top);
  }

  /** Innermost first. */
  function viewsAround(ancestors: readonly Element[]): View[] {
    return ancestors.flatMap((at) => views.get(at) ?? []);
  }

  function findStandIn(ancestors: readonly Element[]): HTMLElement | undefined {
    const view = viewsAround(ancestors).find((one) => one.root.isConnected && input.isReachable(one));
    const panel = view?.panels.find(({ element }) => ancestors.includes(element));
    const list = findList(view?.drawing);
    if (list && ancestors.includes(list)) return list;
    return view ? ((panel ?? view.top)?.element ?? view.root) : modality.current?.top.element;
  }

  /** A page in the flow or a panel blocks the document only for as long as another kit's modal is in its way. */
  function findBlocker({ top, panels }: View): Top | undefined {
    return [...(top ? [top] : []), ...panels].find(({ element, isFloating }) => {
      const opening = openings.get(element);
      return opening && (isFloating || (opening.otherModal && isShowing(opening.otherModal.element)));
    });
  }

  function electModal(): Modal | undefined {
    let modal: (Modal & { view: View }) | undefined;
    for (const view of contenders) {
      const { root, port } = view;
      const top = port.isOnTop() && findBlocker(view);
      if (!top) continue;
      // A modal screen inside another one is above it, whichever came first.
      const isAbove =
        !modal ||
        isWithin(modal.top.element, root) ||
        (view.since > modal.view.since && !isWithin(top.element, modal.view.root));
      if (isAbove) modal = { view, top, opening: openings.get(top.element)! };
    }
    return modal;
  }

  function updateRing(view: View | undefined): void {
    if (!view) return;
    const own = view.drawing?.isContained && view.top?.isFloating ? view.top : undefined;
    const top = own ?? (view === ringView ? modality.current?.top : undefined);
    const layer = top?.traits.isModal && views.has(view.root) ? top.element : undefined;
    if (layer === view.ring?.layer) return;
    view.ring?.stop();
    view.ring = layer && { layer, stop: wrapTab(view.root, layer) };
  }

  /** Brings the document in line with the views. Its cost does not depend on how many are at rest. */
  function sync(): void {
    // Nested views commit together, the inner ones first. The last to do so brings all of them in line.
    if (changing.size) return;
    const previous = modality.current;
    const modal = electModal();
    const view = modal?.view as View | undefined;
    for (const contender of contenders) contender.layers.updateDialogs();
    modality.set(modal, () => view!.layers.exempt(), leavingLayers);
    stacking.set(withPanels, modal?.top);
    inertness.commit();
    input.update([...withPanels].flatMap(({ panels }) => panels));

    const previousRing = ringView;
    ringView = view && viewsAround(ancestry(view.root)).at(-1);
    for (const affected of [previousRing, ringView]) updateRing(affected);
    for (const changed of Array.from(needingFocus)) {
      needingFocus.delete(changed);
      changed.focus.place(changed === view, input.isReachable(changed));
      changed.panelFocus.place();
    }
    if (modal && view !== previous?.view) {
      const active = activeElement(document);
      if (!isWithin(modal.top.element, active) && !findPanelOf(modal.view, active)) focusScreen(modal.top);
    }
    input.presses.endChange();
  }

  function leavingLayers(): Element[] {
    const layers = [...moving].flatMap(({ drawing }) => drawing!.layers);
    return layers.filter(({ layer }) => layer.state === 'leaving').map(({ element }) => element);
  }

  /** The manager removes itself when its last view and its last shortcut have gone. */
  function retain(): () => void {
    users++;
    return () => {
      if (--users) return;
      stopAll(stops);
      keeper.stop();
      inertness.stop();
      delete document[MANAGER];
    };
  }

  function beginChange(view: View): void {
    beginPanelChange(view);
    // Only the first call before an `update` finds the page as the user left it.
    if (view.focus.prepare()) view.layers.prepare();
  }

  function beginPanelChange(view: View): void {
    changing.add(view);
    input.presses.noteChange();
    view.panelFocus.prepare();
  }

  function update(view: View, drawing: Drawing): void {
    const { top: previousTop, panels: previousPanels, drawing: previous, opening, panelOpening } = view;
    const top = findTop(drawing);
    const panels = findPanels(drawing);
    Object.assign(view, { drawing, top, panels, opening: undefined, panelOpening: undefined });
    if (top?.element !== previousTop?.element) view.since = ++clock;
    if (top && !drawing.isContained && !openings.has(top.element)) {
      // A dialog of the first render was not prepared, and neither was one that a reset had put beneath the top.
      const found = opening ?? (top.isFloating ? prepareOpening(view, true) : undefined);
      if (found) openings.set(top.element, found);
    }
    if (panelOpening && panels.length) openings.set(panels.at(-1)!.element, panelOpening);
    // Should a media query make it modal again, the page will have changed.
    for (const { element } of panels) if (!openings.get(element)?.otherModal) openings.delete(element);
    const mayBlock = [top, ...panels].some((one) => one && openings.has(one.element));
    toggle(contenders, view, mayBlock && !drawing.isContained);
    toggle(withPanels, view, panels.length > 0);
    toggle(moving, view, drawing.isMoving);
    const finish = view.layers.update(previous);
    if (view.focus.update(previousTop, modality.current?.view === view)) needingFocus.add(view);
    if (view.panelFocus.update(previousPanels, previousTop)) needingFocus.add(view);
    changing.delete(view);
    view.layers.updateDialogs();
    updateRing(view);
    sync();
    finish?.();
  }

  function prepareOpening({ root }: View, isFloating: boolean): Opening | undefined {
    return modality.prepare(root, isFloating, keeper.returnPoints()[0]?.deref());
  }

  function attach(root: HTMLElement, port: StackPort): ViewHandle {
    const view = { root, port, since: 0, panels: [] as View['panels'] } as View;
    Object.assign(view, {
      layers: createViewLayers(view, inertness, modality.spare),
      focus: createViewFocus(view, keeper, inertness),
      panelFocus: createPanelFocus(view, keeper, inertness),
    });
    const ownStops = [input.addView(view)];
    const release = retain();
    views.set(root, view);
    if (root.getRootNode() !== document) join(root.getRootNode() as ShadowRoot, ownStops);

    return {
      uncover(id) {
        beginChange(view);
        view.layers.uncover(id);
        if (modality.current?.view === view) modality.unblock();
        inertness.commit();
      },
      prepare(arrival) {
        beginChange(view);
        if (arrival && !view.drawing?.isContained && port.isOnTop())
          view.opening = prepareOpening(view, arrival.isFloating);
      },
      preparePanels(isArriving) {
        beginPanelChange(view);
        if (isArriving && !modality.current && !view.drawing?.isContained && port.isOnTop())
          view.panelOpening = prepareOpening(view, false);
      },
      update: (drawing) => update(view, drawing),
      hasKeys: () => input.hasKeys(view),
      findFocusedPanel: () => findPanelOf(view, activeElement(document))?.layer.entry.id,
      isListFocused: () => isWithin(findList(view.drawing), activeElement(document)),
      noteOpener: view.panelFocus.noteOpener,
      detach() {
        const wasModal = modality.current?.view === view;
        views.delete(root);
        for (const set of [contenders, moving, changing, needingFocus, withPanels]) set.delete(view);
        stopAll(ownStops);
        view.layers.stop();
        view.panelFocus.stop();
        updateRing(view);
        sync();
        // `sync` leaves this undone while another view is changing.
        inertness.commit();
        if (wasModal) view.focus.giveBack();
        release();
      },
    };
  }

  return { input, attach, openPopups };
}

function toggle<Item>(set: Set<Item>, item: Item, isIn: boolean): void {
  if (isIn) set.add(item);
  else set.delete(item);
}
