import { clamp, type Axis } from './axis.ts';

/** The scrollers under a finger. Distances are the finger's: positive towards the surface's way out. */
export interface Scrolling {
  canTake(distance: number): boolean;
  /** Scrolls as far as it can, and returns the distance that is left. */
  take(distance: number, behavior?: ScrollBehavior): number;
  /** Stops a scroll that the browser has begun from following the finger. Returns a function that allows it again. */
  freeze(): () => void;
}

export function scrollingOf(path: readonly HTMLElement[], { isVertical, sign }: Axis): Scrolling {
  const overflow = isVertical ? 'overflowY' : 'overflowX';
  const scrollers = path.filter((element) => /auto|scroll/.test(getComputedStyle(element)[overflow]));

  /** The part of `distance` that `element` has room for. */
  function share(element: HTMLElement, distance: number): number {
    const { direction, flexDirection } = getComputedStyle(element);
    const range = isVertical ? element.scrollHeight - element.clientHeight : element.scrollWidth - element.clientWidth;
    // These count from zero downwards.
    const isReversed = isVertical
      ? flexDirection === 'column-reverse'
      : (direction === 'rtl') !== (flexDirection === 'row-reverse');
    const before = clamp((isVertical ? element.scrollTop : element.scrollLeft) + (isReversed ? range : 0), 0, range);
    const room = distance * sign > 0 ? before : range - before;
    // Zoom leaves a fraction of a pixel that never scrolls.
    return room < 1 ? 0 : clamp(distance, -room, room);
  }

  return {
    canTake: (distance) => scrollers.some((element) => share(element, distance)),
    take: (distance, behavior = 'instant') =>
      scrollers.reduce((left, element) => {
        const taken = share(element, left);
        if (taken) element.scrollBy({ [isVertical ? 'top' : 'left']: -sign * taken, behavior });
        return left - taken;
      }, distance),
    freeze() {
      const before = scrollers.map(({ style }) => style[overflow]);
      for (const { style } of scrollers) style[overflow] = 'hidden';
      return () => scrollers.forEach(({ style }, index) => (style[overflow] = before[index]!));
    },
  };
}
