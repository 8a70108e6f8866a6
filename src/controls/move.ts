import { findMainScroller } from '../dom/keys.ts';
import { isWithin } from '../dom/tree.ts';
import type { Area } from './area.ts';
import { canTakeFocus, isControl, isInSight, listControls } from './candidates.ts';
import { keepsOtherAxis } from './fields.ts';
import { isForward, isVertical, measure, middleOf, spanOf, type Direction } from './geometry.ts';
import type { Places } from './places.ts';
import { focusControl } from './ring.ts';
import { frameOf, roomIn, scrollersAround, scrollOn, stepOf } from './scrolling.ts';
import { findNext } from './search.ts';

/** Moves focus one step, or scrolls where there is text to read first. */
export function moveFocus(area: Area, direction: Direction, places: Places, isRepeat: boolean): void {
  const { focused, screen } = area;
  const control = focused && isControl(focused) ? focused : undefined;
  if (!control && (enterScreen(area, places) || scrollScreen(area, direction))) return;
  // From a screen with no controls, the way leads on to what is around it, such as a tab bar.
  const origin = control ?? screen;
  const next = findNext(origin, direction, area);
  if (scrollFirst(origin, next, direction, area)) return;
  if (next) return focusControl(next);
  if (crossToPanel(origin, direction, area, places) || scrollScreen(area, direction)) return;
  if (keepsOtherAxis(origin, direction)) stepInOrder(origin, direction, area);
  else if (!isRepeat && !isVertical(direction) && !isForward(direction, origin)) enterTabBar(origin, area);
}

/** Focuses the control that last had focus in a screen, or else its first in sight. Returns whether there was one. */
export function enterScreen(area: Area, places: Places, screen: HTMLElement = area.screen): boolean {
  const isReady = (control: HTMLElement): boolean => canTakeFocus(control) && isInSight(control);
  const asked = screen.querySelectorAll<HTMLElement>('[data-autofocus]');
  const control = [...places.around(screen), ...asked, ...listControls(screen, area.isBlocked)].find(isReady);
  if (control) focusControl(control);
  return !!control;
}

/** Scrolls through content that has no controls. Returns whether focus has to wait for more of that. */
function scrollFirst(origin: Element, next: Element | undefined, direction: Direction, area: Area): boolean {
  for (const scroller of scrollersAround(origin, area.root, direction)) {
    const step = stepOf(scroller, direction);
    if (next && isWithin(scroller, next)) {
      const { near } = measure(next, direction);
      const skipsContent = near - measure(origin, direction).far > 2 * step;
      return skipsContent && near > spanOf(frameOf(scroller), direction).far + step && scrollOn(scroller, direction);
    }
    // The last step may be mere padding, which is not worth a press.
    const hasMore = roomIn(scroller, direction) > step;
    if (scrollOn(scroller, direction) && (hasMore || !next)) return true;
  }
  return false;
}

/** Scrolls the screen's text when focus is not in it, as when it is on a dialog's buttons. */
function scrollScreen({ screen, root }: Area, direction: Direction): boolean {
  if (!isVertical(direction)) return false;
  const scrollers = scrollersAround(findMainScroller(screen) ?? screen, root, direction);
  return scrollers.some((scroller) => scrollOn(scroller, direction));
}

/** A panel floats over the page, so neither's controls need lie beyond the other's. The middles of the two decide. */
function crossToPanel(origin: Element, direction: Direction, area: Area, places: Places): boolean {
  const { panels, beneathPanels } = area;
  if (!panels.length) return false;
  const middle = (screen: Element): number => {
    const box = screen === beneathPanels ? frameOf(screen.ownerDocument.documentElement) : boxOf(screen);
    return Math.round(middleOf(spanOf(box, direction)));
  };
  const own = panels.find((panel) => isWithin(panel, origin)) ?? beneathPanels;
  return [...panels, beneathPanels].some((other) => middle(other) > middle(own) && enterScreen(area, places, other));
}

function boxOf(panel: Element): DOMRect {
  return (panel.querySelector('[data-screen-panel]') ?? panel).getBoundingClientRect();
}

/** The bar is below a page that may never end, so the start of any row leads there too. */
function enterTabBar(origin: Element, { root }: Area): void {
  const tabs = origin.closest('.rss-tab')?.parentElement;
  if (!tabs || !isWithin(root, tabs)) return;
  const buttons = listControls(tabs, (element) => element.matches('.rss-tab')).filter(canTakeFocus);
  const button = buttons.find((one) => one.matches('[aria-current]:not([aria-current=false])')) ?? buttons[0];
  if (button) focusControl(button);
}

/** The way out of a slider whose only neighbors lie along its own axis. */
function stepInOrder(origin: HTMLElement, direction: Direction, { screen, isBlocked }: Area): void {
  const controls = listControls(screen, isBlocked);
  if (!isForward(direction, origin)) controls.reverse();
  const index = controls.indexOf(origin);
  // Sideways it wraps, since a sheet's handle is drawn first and comes last.
  const before = isVertical(direction) ? [] : controls.slice(0, index);
  const next = index < 0 ? undefined : [...controls.slice(index + 1), ...before].find(canTakeFocus);
  if (next) focusControl(next);
}
