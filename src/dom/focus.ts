import { tabbable } from 'tabbable';
import { activeElement, isWithin, targetOf, type Listen } from './tree.ts';

const HEADINGS = 'h1,h2,h3,h4,h5,h6,[role=heading]';
const CONTROLS = 'button,a[href],input,select,textarea,summary,[tabindex]';

/** Weak, so that a closed screen's elements and props can be collected. */
export type Trail = WeakRef<HTMLElement>[];

/** Keeps in `trail` the element that last had focus or was pressed, and the last one outside a menu, whose items soon go. */
export function followFocus(document: Document, listen: Listen, trail: Trail): void {
  const note = (element: Element | null | undefined): void => {
    if (!element?.closest || element === document.body) return;
    trail[0] = new WeakRef(element as HTMLElement);
    if (!element.closest('[role=menu],[role=listbox],[popover]:not([data-screen-lifted])')) trail[1] = trail[0];
  };
  note(activeElement(document));
  listen(['focusin'], (event) => note(targetOf(event)));
  // Safari does not focus a clicked button.
  listen(['pointerdown', 'click'], (event) => note(targetOf(event).closest?.(CONTROLS)));
}

/** Focuses the first candidate that takes it. Trying is cheaper and surer than working out which are showing. */
export function focusFirst(candidates: Iterable<Element | null | undefined>, preventScroll = true): boolean {
  for (const candidate of candidates) {
    if (!candidate || candidate.closest('[inert]')) continue;
    const before = activeElement(candidate.ownerDocument);
    (candidate as HTMLElement).focus({ preventScroll });
    const after = activeElement(candidate.ownerDocument);
    if (after === candidate || after !== before) return true;
  }
  return false;
}

/** Focuses an element that is no control, and leaves no trace on it afterwards. */
export function focusAnyway(element: HTMLElement | null | undefined): boolean {
  if (!element || element.hasAttribute('tabindex')) return focusFirst([element]);
  const restore = (): void => {
    // A window that loses focus blurs the element, which gets it back later.
    if (activeElement(element.ownerDocument) === element) return;
    element.removeAttribute('tabindex');
    element.removeEventListener('blur', restore);
  };
  element.tabIndex = -1;
  element.addEventListener('blur', restore);
  return focusFirst([element]) || (restore(), false);
}

export function tabStops(container: Element): Element[] {
  return tabbable(container, { displayCheck: 'none', getShadowRoot: true });
}

export function firstHeading(layer: Element): HTMLElement | null {
  return layer.querySelector(HEADINGS);
}

export function hasFocusInside(element: Element): boolean {
  const active = activeElement(element.ownerDocument);
  return active !== element && isWithin(element, active);
}

/** Gives focus to a screen that has come on top for the first time. */
export function focusScreen(layer: HTMLElement): void {
  // React's `autoFocus` has already run by now, and leaves no attribute.
  if (hasFocusInside(layer) || focusFirst(layer.querySelectorAll('[data-autofocus],[autofocus]'))) return;
  const isPage = layer.dataset.presentation === 'page';
  const content = layer.querySelector('.rss-content') ?? layer;
  if (!(isPage ? focusAnyway(firstHeading(layer)) : focusFirst(tabStops(content)))) focusAnyway(layer);
}
