import { undoMenuFocus } from './compat/menus.ts';
import { MENUS, type FocusKeeper, type ReturnPoints } from './focus-keeper.ts';
import { focusFirst, focusScreen } from './focus.ts';
import type { Inertness } from './inert.ts';
import { elementsAt, focusNamed, noteReturnPoints, openers, returnPoints } from './return-points.ts';
import { activeElement, isWithin } from './tree.ts';
import type { Panel, Top, ViewState } from './types.ts';
import { hasLeft } from './view-layers.ts';

/** Moves focus as the panels and popovers of one view come and go. */
export interface PanelFocus {
  /** Call before they change in the DOM. */
  prepare(): void;
  /** Call after the DOM has changed. Returns whether `place` has something to do. */
  update(previous: readonly Panel[], previousTop: Top | undefined): boolean;
  /** Call once all that should be usable is, and the screen beneath has had its turn. */
  place(): void;
  noteOpener(id: string): void;
  stop(): void;
}

/** The panel that `element` belongs to, also through a portal. */
export function findPanelOf({ panels, root, port }: ViewState, element: Element | null | undefined): Panel | undefined {
  if (!panels.length || !element) return undefined;
  if (isWithin(root, element)) return panels.find((panel) => isWithin(panel.element, element));
  return panels.find(({ layer }) => port.hasRendered(element, layer.entry.id));
}

export function createPanelFocus(view: ViewState, keeper: FocusKeeper, inertness: Inertness): PanelFocus {
  const document = view.root.ownerDocument;
  /** How things stood before the change that is under way. */
  let before: { points: ReturnPoints; focused: Panel | undefined } | undefined;
  let task: { type: 'opened' | 'closed'; panel: Panel } | undefined;
  let stopAwaitingMenu: (() => void) | undefined;

  const { isUsable } = inertness;
  const beneath = (): HTMLElement => view.top?.element ?? view.root;

  function noteOpener({ element }: Panel): void {
    const points = noteReturnPoints(keeper);
    const opener = points[0]?.deref();
    // A panel that updates itself, or is updated from its own popover, has no new opener.
    const ownPanels = view.panels.slice(view.panels.findIndex((panel) => panel.element === element));
    if (isUsable(opener) && !ownPanels.includes(findPanelOf(view, opener)!)) openers.set(element, points);
  }

  function stop(): void {
    stopAwaitingMenu?.();
    stopAwaitingMenu = undefined;
  }

  function take(panel: Panel): void {
    const field = keeper.fieldInUse();
    if (!isUsable(panel.element) || (isUsable(field) && focusFirst([field]))) return;
    focusScreen(panel);
    const [item, button] = (openers.get(panel.element) ?? []).map((point) => point.deref());
    if (!item?.closest(MENUS) || !button) return;
    stop();
    stopAwaitingMenu = undoMenuFocus(button, () => focusScreen(panel));
  }

  function giveBack({ element, returnFocus }: Panel): void {
    const named = returnFocus?.();
    if (isUsable(named) && focusNamed(named)) return;
    const places = [...elementsAt(openers.get(element)), ...elementsAt(returnPoints.get(beneath()))].filter(isUsable);
    if (!focusFirst(places)) keeper.focusUntil(beneath(), places[0]);
  }

  return {
    prepare() {
      before ??= { points: noteReturnPoints(keeper), focused: findPanelOf(view, activeElement(document)) };
    },
    update(previous, previousTop) {
      const { points, focused } = before ?? {};
      before = undefined;
      // The lowest of those that have closed decides: a popover in it was opened from an element that has gone too.
      const closed = previous.filter(({ element }) => hasLeft(view.drawing, element));
      if (closed.length) stop();
      const hadFocus = closed.some(({ element }) => element === focused?.element);
      if (hadFocus && view.top?.element === previousTop?.element) task = { type: 'closed', panel: closed[0]! };

      for (const panel of view.panels) {
        const { element, layer, shows } = panel;
        const old = previous.find((other) => other.element === element);
        if (element === previousTop?.element) {
          // A media query has made a panel of it, and focus stays where it is.
          const noted = returnPoints.get(beneath()) ?? [];
          openers.set(
            element,
            noted.filter((point) => !isWithin(element, point.deref())),
          );
        } else if (!openers.has(element)) {
          openers.set(element, points ?? []);
          // One of the first screens steals no focus.
          if (points) task = { type: 'opened', panel };
        } else if (old && old.shows !== shows && activeElement(document) === element) task = { type: 'opened', panel };
        else if (old && old.layer.entry.props !== layer.entry.props) noteOpener(panel);
      }
      return !!task;
    },
    place() {
      const done = task;
      task = undefined;
      if (!done || !view.port.isOnTop()) return;
      const active = activeElement(document);
      if (done.type === 'opened') take(done.panel);
      else if (!isUsable(active) || isWithin(active, beneath())) giveBack(done.panel);
    },
    stop,
    noteOpener(id) {
      const panel = view.panels.find(({ layer }) => layer.entry.id === id);
      if (panel) noteOpener(panel);
    },
  };
}
