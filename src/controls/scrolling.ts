import { canScroll } from '../dom/drawn.ts';
import { ancestry, styleOf } from '../dom/tree.ts';
import { isForward, isVertical, spanOf, type Box, type Direction } from './geometry.ts';

const isPage = (element: Element): boolean => element === element.ownerDocument.documentElement;

/** The part of the viewport in which a scroller shows its content. */
export function frameOf(scroller: Element): Box {
  if (!isPage(scroller)) return scroller.getBoundingClientRect();
  const { innerWidth, innerHeight } = scroller.ownerDocument.defaultView!;
  return { top: 0, left: 0, right: innerWidth, bottom: innerHeight };
}

/** Those from `element` up to `root` that scroll along the direction's axis. For `body`, the window comes last. */
export function scrollersAround(element: Element, root: Element, direction: Direction): Element[] {
  const axis = isVertical(direction) ? 'y' : 'x';
  const path = ancestry(element);
  return path.slice(0, root.localName === 'body' ? undefined : path.indexOf(root) + 1).filter((box) => {
    if (isPage(box)) return !/hidden|clip/.test(styleOf(box).getPropertyValue(`overflow-${axis}`));
    return box.localName !== 'textarea' && canScroll(box, axis);
  });
}

/** How many pixels the scroller has left in this direction. */
export function roomIn(scroller: Element, direction: Direction): number {
  const [position, range] = isVertical(direction)
    ? [scroller.scrollTop, scroller.scrollHeight - scroller.clientHeight]
    : [Math.abs(scroller.scrollLeft), scroller.scrollWidth - scroller.clientWidth];
  return isForward(direction, scroller) ? range - position : position;
}

/** One press scrolls half of what shows, so that a reader keeps their place. */
export function stepOf(scroller: Element, direction: Direction): number {
  const { near, far } = spanOf(frameOf(scroller), direction);
  return (far - near) / 2;
}

/** Returns whether there was room to. */
export function scrollOn(scroller: Element, direction: Direction): boolean {
  if (roomIn(scroller, direction) < 1) return false;
  const distance = stepOf(scroller, direction) * (direction === 'down' || direction === 'right' ? 1 : -1);
  scroller.scrollBy(isVertical(direction) ? { top: distance } : { left: distance });
  return true;
}
