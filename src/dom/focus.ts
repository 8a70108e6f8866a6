import { canScroll } from './drawn.ts';
import { controlsIn } from './tab-order.ts';
import { activeElement, ancestry, isWithin } from './tree.ts';
import type { Top } from './types.ts';

export const HEADINGS = ':is(h1,h2,h3,h4,h5,h6,[role=heading])';

const TEXT_FIELDS =
  'textarea,input:not([type=button],[type=submit],[type=reset],[type=image],[type=checkbox],[type=radio],[type=file],[type=color],[type=range])';

export function isTextField(element: Element): boolean {
  return (element as HTMLElement).isContentEditable || element.matches(TEXT_FIELDS);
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
  const isFocused = focusFirst([element]);
  if (!isFocused) restore();
  return isFocused;
}

export function firstHeading(layer: Element): HTMLElement | null {
  return layer.querySelector(HEADINGS);
}

function hasFocusInside(element: Element): boolean {
  const active = activeElement(element.ownerDocument);
  return active !== element && isWithin(element, active);
}

/** Gives focus to a screen that has come on top for the first time. */
export function focusScreen({ element: layer, traits }: Pick<Top, 'element' | 'traits'>): void {
  // React's `autoFocus` has already run by now, and leaves no attribute.
  if (hasFocusInside(layer) || focusInSight(layer, layer.querySelectorAll('[data-autofocus],[autofocus]'), true))
    return;
  if (traits.focuses === 'heading' && focusAnyway(firstHeading(layer))) return;
  const contents = traits.focuses === 'control' ? layer.querySelectorAll('.rss-content') : [];
  const outermost = [...contents].filter((content) => !isWithin(layer, content.parentElement!.closest('.rss-content')));
  if (!outermost.some((content) => focusInSight(layer, controlsIn(content), false))) focusAnyway(layer);
}

/**
 * Focuses the first candidate that takes it. If that lies past the end of a long text, the layer gets focus instead, or
 * Space would accept terms that nobody has read. Only a field that has asked for focus is scrolled to.
 */
function focusInSight(layer: HTMLElement, candidates: Iterable<Element>, hasAsked: boolean): boolean {
  for (const candidate of candidates) {
    const isOutOfSight = isScrolledAway(candidate, layer);
    if (isOutOfSight && !(hasAsked && isTextField(candidate))) return focusAnyway(layer);
    if (focusFirst([candidate], !isOutOfSight)) return true;
  }
  return false;
}

function isScrolledAway(element: Element, layer: Element): boolean {
  const path = ancestry(element);
  const scrollers = path.slice(1, path.indexOf(layer) + 1).filter((box) => canScroll(box, 'y'));
  return scrollers.some((scroller) => {
    const { top, height } = element.getBoundingClientRect();
    const frame = scroller.getBoundingClientRect();
    return height > 0 && top + Math.min(height, frame.height) / 2 > frame.bottom;
  });
}
