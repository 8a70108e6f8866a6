import { dropCaret, holdsCaret } from './compat/chromium.ts';
import { MENUS, type FocusKeeper } from './focus-keeper.ts';
import { firstHeading, focusAnyway, focusFirst, focusScreen } from './focus.ts';
import type { Inertness } from './inert.ts';
import { elementsAt, focusNamed, noteReturnPoints, returnPoints } from './return-points.ts';
import { activeElement, isWithin } from './tree.ts';
import type { ReturnFocus, Top, ViewState } from './types.ts';
import { findList, findStaying, hasLeft } from './view-layers.ts';

/** Moves focus as the screens of one view come and go. */
export interface ViewFocus {
  /** Call before the top changes, in the DOM or for the app. Only the first call before an `update` counts, and returns true. */
  prepare(): boolean;
  /** Call after the DOM has changed. Returns whether `place` has something to do. */
  update(previous: Top | undefined, wasModal: boolean): boolean;
  /** Call once all that should be usable is. `isModal` tells that the top blocks the whole document. */
  place(isModal: boolean, isReachable: boolean): void;
  /** Gives focus back to where it was before the first screen opened. */
  giveBack(): void;
}

/** The `returnFocus` of the screen that lies directly over each layer. A replacement with none of its own keeps it. */
const namedPoints = new WeakMap<Element, ReturnFocus>();

export function createViewFocus(view: ViewState, keeper: FocusKeeper, inertness: Inertness): ViewFocus {
  const { root } = view;
  const document = root.ownerDocument;
  /** How things stood before the change that is under way. */
  let before: { active: Element | null; hadCaret: boolean } | undefined;
  let hasChanged = false;
  /** The list pane of a split view, as of the last `update`. */
  let list: HTMLElement | undefined;
  /** A screen has come on top, its content has followed its loading view, or a screen has been uncovered. */
  let task: { type: 'opened' | 'loaded' } | { type: 'uncovered'; leftBehind: Element | null } | undefined;

  const { isUsable } = inertness;

  /** Whether focus is somewhere that it was put on purpose, and not on a stand-in or in a menu that is about to close. */
  function isFocusElsewhere(top: Element): boolean {
    const active = activeElement(document);
    return isUsable(active) && !isWithin(active, top) && (isWithin(top, active) || !active.closest(MENUS));
  }

  /** Someone who goes through the list of a split view stays in it while the detail changes. */
  const isInList = (): boolean => isWithin(list, activeElement(document));

  function noteNamedPoint(): void {
    const layers = findStaying(view.drawing).filter(({ layer }) => !layer.entry.traits.isModeless);
    const returnFocus = layers.at(-1)?.returnFocus;
    if (returnFocus) namedPoints.set(layers.at(-2)?.element ?? root, returnFocus);
  }

  function restore(top: HTMLElement, returnFocus: ReturnFocus | undefined): void {
    const named = returnFocus?.();
    if (isUsable(named) && focusNamed(named)) return;
    const places = elementsAt(returnPoints.get(top)).filter(isUsable);
    if (focusFirst(places)) return;
    // A heading can take focus only for as long as it has it.
    if (!(places[0] === firstHeading(top) && focusAnyway(places[0]))) keeper.focusUntil(top, places.at(-1));
  }

  return {
    prepare() {
      if (before) return false;
      hasChanged = true;
      // Focus that has yet to come back still belongs where it was noted.
      if (!task) returnPoints.set(view.top?.element ?? root, noteReturnPoints(keeper));
      if (!task && isInList()) returnPoints.set(list!, noteReturnPoints(keeper));
      before = { active: activeElement(document), hadCaret: !!view.top && holdsCaret(view.top.element) };
      return true;
    },
    update(previous, wasModal) {
      const { top, port } = view;
      const { active = null, hadCaret } = before ?? {};
      before = undefined;
      noteNamedPoint();
      const listWithFocus = isInList() ? list : undefined;
      list = findList(view.drawing);
      // The panes have become pages, so the list that holds focus is now beneath its detail.
      if (listWithFocus && !list && top?.element === previous?.element && top?.element !== listWithFocus) {
        returnPoints.set(listWithFocus, noteReturnPoints(keeper));
        task = { type: 'opened' };
      }
      // A media query has made a panel of the top, and focus stays where it is.
      if (view.panels.some(({ element }) => element === previous?.element)) {
        namedPoints.delete(top?.element ?? root);
        return !!task;
      }
      const isNew = top?.element !== previous?.element;
      if (!isNew && top?.shows === previous?.shows) return !!task;
      const isPreviousGone = hasLeft(view.drawing, previous?.element);
      if (hadCaret && isPreviousGone && activeElement(document) === document.body) dropCaret(document);
      // A page in the first render steals no focus.
      if (!port.isOnTop() || !(hasChanged || top?.isFloating)) return !!task;
      if (!top || top.shows === 'leaving' || (isNew && returnPoints.has(top.element))) {
        // While a modal screen was up, focus could only be in it, in its popups or in what is exempt.
        task = { type: 'uncovered', leftBehind: wasModal ? active : null };
      } else if (isNew || !task) task = { type: isNew ? 'opened' : 'loaded' };
      return true;
    },
    place(isModal, isReachable) {
      const done = task;
      const top = view.top?.shows === 'leaving' ? undefined : view.top;
      const element = top?.element ?? root;
      task = undefined;
      if (!done || inertness.blocks(element)) return;
      const returnFocus = namedPoints.get(element);
      if (view.top?.shows !== 'leaving') namedPoints.delete(element);
      const field = keeper.fieldInUse();
      if (isUsable(field) && !(isModal && done.type === 'opened') && focusFirst([field])) return;
      if (done.type === 'uncovered') {
        if (activeElement(document) === done.leftBehind || !isFocusElsewhere(element)) restore(element, returnFocus);
      } else if (
        top &&
        isReachable &&
        !(top.element !== list && isInList()) &&
        (done.type === 'opened' || !isFocusElsewhere(element))
      )
        focusScreen(top);
    },
    giveBack: () => void focusFirst(elementsAt(returnPoints.get(root))),
  };
}
