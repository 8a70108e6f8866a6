import { isRightToLeft } from '../dom/tree.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

export type Box = Pick<DOMRect, 'top' | 'right' | 'bottom' | 'left'>;

/** A box as seen when facing a direction: `near` and `far` grow along it, and `start` and `end` lie across it. */
export interface Span {
  readonly near: number;
  readonly far: number;
  readonly start: number;
  readonly end: number;
}

export function isDirection(name: string): name is Direction {
  return name === 'up' || name === 'down' || name === 'left' || name === 'right';
}

export function isVertical(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}

/** Whether it is the way in which the text of `element` runs. */
export function isForward(direction: Direction, element: Element): boolean {
  if (isVertical(direction)) return direction === 'down';
  return (direction === 'right') !== isRightToLeft(element);
}

export function spanOf({ top, right, bottom, left }: Box, direction: Direction): Span {
  if (direction === 'down') return { near: top, far: bottom, start: left, end: right };
  if (direction === 'up') return { near: -bottom, far: -top, start: left, end: right };
  if (direction === 'right') return { near: left, far: right, start: top, end: bottom };
  return { near: -right, far: -left, start: top, end: bottom };
}

/** What shows of a control. Libraries shrink a checkbox or a radio to a pixel, and draw their own in its label. */
export function faceOf(control: Element): Element {
  if (control.localName !== 'input') return control;
  const input = control as HTMLInputElement;
  const isShrunk = input.offsetWidth <= 1 || input.parentElement?.offsetWidth === 1;
  return (isShrunk && input.labels?.[0]) || control;
}

export function measure(element: Element, direction: Direction): Span {
  return spanOf(faceOf(element).getBoundingClientRect(), direction);
}

export function middleOf({ near, far }: Span): number {
  return (near + far) / 2;
}

/** Whether `to` comes after `from`. They may overlap by up to half, as a poster that has grown overlaps the next. */
export function isAhead(from: Span, to: Span): boolean {
  return to.near >= from.far - Math.min(from.far - from.near, to.far - to.near) / 2;
}

/** How far to the side of `from` the other one is. It is negative if they are in line. */
export function offsetOf(from: Span, to: Span): number {
  return Math.max(to.start - from.end, from.start - to.end);
}

/** How much of the narrower of the two is in line with the other, from 0 to 1. */
export function overlapOf(from: Span, to: Span): number {
  const shared = Math.min(from.end, to.end) - Math.max(from.start, to.start);
  return shared / Math.min(from.end - from.start, to.end - to.start);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.near <= inner.near && outer.far >= inner.far && outer.start <= inner.start && outer.end >= inner.end;
}

export function intersects(first: Box, second: Box): boolean {
  return (
    first.left < second.right && second.left < first.right && first.top < second.bottom && second.top < first.bottom
  );
}
