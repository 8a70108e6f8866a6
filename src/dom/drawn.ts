import { childrenOf, styleOf } from './tree.ts';

/** What stays usable under a modal screen. */
export const EXEMPT = '[data-screen-ignore],[aria-live]:not([aria-live=off]),[role=status],[role=alert],[role=log]';

export const NEVER_DRAWN = 'script,style,link,template,meta,noscript';

/** How deep to look for a floating box in a static element. One with more children than this is content. */
export const [MAX_WRAPPERS, MAX_WRAPPED] = [4, 20];

const NOT_A_CONTAINER = '[role]:not([role=presentation],[role=none],[role=application]),[tabindex],[contenteditable]';

export function isFloating({ position }: CSSStyleDeclaration): boolean {
  return position === 'fixed' || position === 'absolute';
}

export function hasArea(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0;
}

/** A `div`, a `span` or a custom element that means nothing by itself. */
function isPlain(element: Element): boolean {
  return /^(div|span)$|-/.test(element.localName) && !element.matches(NOT_A_CONTAINER);
}

/** It draws nothing of its own, so popups may be portalled into it, and several screens and kits may share it. */
export function isContainer(element: Element, style: CSSStyleDeclaration): boolean {
  if (!isPlain(element)) return false;
  if ([...element.childNodes].some((node) => node.nodeType === node.TEXT_NODE && node.nodeValue!.trim())) return false;
  const isSeeThrough = style.pointerEvents === 'none' && style.backgroundColor === 'rgba(0, 0, 0, 0)';
  return style.visibility === 'hidden' || (isSeeThrough && isFloating(style)) || !hasArea(element);
}

/** It waits out of sight, as a popup does until it is needed. */
function isParked(element: Element, style: CSSStyleDeclaration): boolean {
  if (!isFloating(style)) return style.display === 'none' && isPlain(element);
  if (style.display === 'none' || (style.visibility === 'hidden' && !isPlain(element))) return true;
  // A skip link is out of sight too, but it belongs to the page.
  if (element.matches('a,button')) return false;
  const { right, bottom } = element.getBoundingClientRect();
  const { scrollX, scrollY } = element.ownerDocument.defaultView!;
  return style.opacity === '0' || right + scrollX < 0 || bottom + scrollY < 0;
}

/** The outermost elements, from `element` down, that draw something or are exempt. It looks through containers. */
export function findDrawn(element: Element): Element[] {
  if (element.matches(NEVER_DRAWN)) return [];
  if (element.matches(EXEMPT)) return [element];
  const style = styleOf(element);
  if (isParked(element, style)) return [];
  return isContainer(element, style) ? childrenOf(element).flatMap(findDrawn) : [element];
}

/** Whether it is on the page and can be seen. */
export function isShowing(element: Element): boolean {
  return element.isConnected && element.getClientRects().length > 0 && styleOf(element).visibility !== 'hidden';
}

export function canScroll(element: Element, axis: 'x' | 'y'): boolean {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
  const overflows = axis === 'x' ? scrollWidth > clientWidth : scrollHeight > clientHeight;
  return overflows && /auto|scroll/.test(styleOf(element).getPropertyValue(`overflow-${axis}`));
}

/** Whether a press on `element` at this point is on its scrollbar, or for `html` on the window's. */
export function isOnScrollbar(element: Element, { clientX, clientY }: { clientX: number; clientY: number }): boolean {
  const isRoot = element === element.ownerDocument.documentElement;
  if (!isRoot && !canScroll(element, 'x') && !canScroll(element, 'y')) return false;
  const { clientLeft, clientTop, clientWidth, clientHeight } = element;
  const { left, top } = isRoot ? { left: 0, top: 0 } : element.getBoundingClientRect();
  const x = clientX - left - clientLeft;
  return clientWidth > 0 && (x < 0 || x > clientWidth || clientY - top - clientTop > clientHeight);
}
