import { SETTLE } from '../dom/progress.ts';
import { prefersReducedMotion } from '../dom/reduced-motion.ts';
import { axisOf, isVerticalSide, type Axis, type Side } from './axis.ts';

export interface SurfaceOptions {
  layer: HTMLElement;
  /** The sheet's panel. */
  element: HTMLElement;
  side: Side;
  /** The snap points, rising. With none, the surface keeps its own size. */
  snaps: readonly number[];
  transitions: boolean;
}

/** A surface in hand. Its `extent` is how much of it shows, in pixels. */
export interface Hold {
  readonly axis: Axis;
  /** The extents at which it may rest, rising. */
  readonly stops: readonly number[];
  extent: number;
  draw(): void;
  /** Lets it glide to the stop with this index, or out of sight with -1. `done` runs unless it is caught first. */
  release(stop: number, done?: () => void): void;
}

export interface Surface {
  /** Sizes it for the snap point with this index, at once. */
  rest(stop: number): void;
  /** Catches it where it is now. */
  hold(): Hold;
  /** Removes every trace. */
  clear(): void;
}

/**
 * Moves a sheet by direct styles. Between snap points it is resized, so that the end of its content stays within
 * reach and no transform is left at rest. Below them it slides by `translate`, which adds to the stylesheet's
 * `transform`, so its exit transition carries on from where the finger let go.
 */
export function createSurface({ layer, element, side, snaps, transitions }: SurfaceOptions): Surface {
  const { style } = element;
  const isVertical = isVerticalSide(side);
  const [size, maxSize] = isVertical ? (['height', 'maxHeight'] as const) : (['width', 'maxWidth'] as const);
  const own = { [size]: style[size], [maxSize]: style[maxSize] };
  const backdrop = layer.querySelector<HTMLElement>(':scope > [data-screen-backdrop]');
  const parts = backdrop ? [element, backdrop] : [element];
  const ownOpacity = backdrop?.style.opacity ?? '';
  let glide: { from: number; to: number; animations: Animation[] } | undefined;

  function stopGliding(): void {
    for (const animation of glide?.animations ?? []) animation.cancel();
    glide = undefined;
  }

  function stopSliding(): void {
    stopGliding();
    style.translate = '';
    for (const part of parts) part.removeAttribute('data-dragging');
    if (backdrop) backdrop.style.opacity = ownOpacity;
  }

  function rest(stop: number): void {
    stopSliding();
    if (snaps.length) Object.assign(style, { [size]: `${snaps[stop]! * 100}%`, [maxSize]: '100%' });
  }

  function roomInLayer(): number {
    const { paddingTop, paddingBottom, paddingLeft, paddingRight } = getComputedStyle(layer);
    return isVertical
      ? layer.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom)
      : layer.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  }

  function hold(): Hold {
    const axis = axisOf(layer, side);
    const ownSize = isVertical ? element.offsetHeight : element.offsetWidth;
    const room = roomInLayer();
    const stops = snaps.length ? snaps.map((snap) => snap * room) : [ownSize];
    const lowest = stops[0]!;
    const progress = glide?.animations[0]!.effect!.getComputedTiming().progress ?? 1;
    const caughtAt = glide ? glide.from + (glide.to - glide.from) * progress : ownSize;
    stopSliding();
    const fullOpacity = backdrop ? Number(getComputedStyle(backdrop).opacity) : 1;

    /** The styles of the surface and of its backdrop. */
    function looksAt(extent: number): Record<string, string>[] {
      const offset = axis.sign * Math.max(lowest - extent, 0);
      const moved: Record<string, string> = { translate: isVertical ? `0 ${offset}px` : `${offset}px` };
      if (snaps.length) moved[size] = `${Math.max(extent, lowest)}px`;
      return [moved, { opacity: `${fullOpacity * Math.min(extent / lowest, 1)}` }];
    }

    const held: Hold = {
      axis,
      stops,
      extent: caughtAt,
      draw() {
        const looks = looksAt(held.extent);
        parts.forEach((part, index) => Object.assign(part.style, looks[index]));
      },
      release(stop, done) {
        const from = held.extent;
        const to = stops[stop] ?? 0;
        held.extent = to;
        const hasWay = Math.abs(from - to) >= 1;
        const isStill = !transitions || !hasWay || prefersReducedMotion();
        if (stop < 0) held.draw();
        else rest(stop);
        if (isStill) return done?.();
        const frames = [looksAt(from), looksAt(to)];
        const animations = parts.map((part, index) =>
          part.animate(
            frames.map((looks) => looks[index]!),
            SETTLE,
          ),
        );
        glide = { from, to, animations };
        animations[0]!.onfinish = () => {
          stopGliding();
          done?.();
        };
      },
    };
    for (const part of parts) part.setAttribute('data-dragging', '');
    held.draw();
    return held;
  }

  return {
    rest,
    hold,
    clear() {
      stopSliding();
      if (snaps.length) Object.assign(style, own);
    },
  };
}
