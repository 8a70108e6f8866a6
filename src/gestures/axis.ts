import type { LayerOptions } from '../core/layer-options.ts';
import { isRightToLeft } from '../dom/tree.ts';

export type Side = NonNullable<LayerOptions['side']>;

/** The line along which a surface leaves. */
export interface Axis {
  isVertical: boolean;
  /** 1 if it leaves down or to the right, else -1. */
  sign: number;
}

export interface Point {
  clientX: number;
  clientY: number;
}

export function isVerticalSide(side: Side): boolean {
  return side === 'top' || side === 'bottom';
}

export function axisOf(layer: Element, side: Side): Axis {
  const isMirrored = (side === 'start' || side === 'end') && isRightToLeft(layer);
  const isForward = side === 'bottom' || side === 'right' || side === 'end';
  return { isVertical: isVerticalSide(side), sign: isForward === isMirrored ? -1 : 1 };
}

/** A point's place on the axis. It rises towards the way out. */
export function along({ isVertical, sign }: Axis, { clientX, clientY }: Point): number {
  return sign * (isVertical ? clientY : clientX);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
