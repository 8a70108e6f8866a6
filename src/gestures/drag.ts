import { dismiss } from '../core/plugin-tools.ts';
import { uncoveredEntries } from '../core/queries.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { along, clamp, type Axis } from './axis.ts';
import type { Follower, Press, Sample } from './input.ts';
import type { Scrolling } from './scrolling.ts';
import type { Hold } from './surface.ts';

/** Pixels that a press may wander before it has a direction. */
const SLOP = 6;
/** The speed at release is that of the last this many milliseconds. */
const SPEED_WINDOW = 100;
/** A flick counts as going on for this many milliseconds. */
const COAST = 200;

export interface DragOptions {
  stack: ScreenStack;
  id: string;
  axis: Axis;
  scrolling: Scrolling;
  isDismissible: boolean;
  /** Whether a drag away from the way out can make the surface larger. */
  canGrow: boolean;
  /** The index of the stop to which a cancelled or refused drag returns. */
  home: number;
  hold(): Hold;
  /** Lets the surface go to a stop. */
  settle(held: Hold, stop: number): void;
}

/** Shares one press between a surface and the scrollers in it, and decides where the surface ends up. */
export function followDrag(press: Press, options: DragOptions): Follower {
  const { stack, id, axis, scrolling, isDismissible, home } = options;
  let trail: Sample[] = [press];
  let hasDirection = false;
  let held: Hold | undefined;
  let thaw: (() => void) | undefined;

  function pull(surface: Hold, distance: number): void {
    const { extent, stops } = surface;
    // Content scrolls back before the surface leaves, and the surface opens fully before content scrolls on.
    const wanted = extent - (distance > 0 ? scrolling.take(distance) : distance);
    surface.extent = clamp(wanted, isDismissible ? 0 : stops[0]!, stops.at(-1)!);
    surface.draw();
    if (wanted > surface.extent) scrolling.take(surface.extent - wanted);
  }

  function speedAt(time: number): number {
    const recent = trail.filter((sample) => time - sample.time <= SPEED_WINDOW);
    const [first, last] = [recent[0], recent.at(-1)];
    return first && last && time > first.time ? (along(axis, last) - along(axis, first)) / (time - first.time) : 0;
  }

  async function leave(surface: Hold): Promise<void> {
    dismiss(stack, 'drag', { id });
    // The change is applied by then. A guard that takes longer asks its question over a surface that is back in place.
    await Promise.resolve();
    if (stack.getState().entries.some((entry) => entry.id === id)) options.settle(surface, home);
    else surface.release(-1);
  }

  return {
    move(sample, isFree) {
      const last = trail.at(-1)!;
      const distance = along(axis, sample) - along(axis, last);
      const isFirst = !hasDirection;
      if (isFirst) {
        const travelled = Math.hypot(sample.clientX - last.clientX, sample.clientY - last.clientY);
        if (travelled < SLOP) return undefined;
        if (Math.abs(distance) < travelled * Math.SQRT1_2) return false;
        hasDirection = true;
      }
      trail = [...trail.filter(({ time }) => sample.time - time <= SPEED_WINDOW), sample];
      if (!held) {
        const isOurs = distance > 0 ? !scrolling.canTake(distance) : isFirst && isFree && options.canGrow;
        if (!isOurs) return undefined;
        if (!isFree) thaw = scrolling.freeze();
        held = options.hold();
        // The browser's scroll has used this move, or a part of it.
        if (!isFirst) return true;
      }
      pull(held, distance);
      return true;
    },
    end(time) {
      thaw?.();
      if (!held) return;
      // A screen that opened meanwhile has taken the input away.
      const isCovered = !uncoveredEntries(stack.getState().entries).some((entry) => entry.id === id);
      if (time === undefined || isCovered) return options.settle(held, home);
      const { extent, stops } = held;
      const coast = speedAt(time) * COAST;
      const isScrolling = extent === stops.at(-1) && scrolling.canTake(1);
      if (isScrolling) scrolling.take(coast, 'smooth');
      const gapTo = (stop: number): number => Math.abs(extent - (isScrolling ? 0 : coast) - stop);
      const gaps = [isDismissible ? gapTo(0) : Infinity, ...stops.map(gapTo)];
      const stop = gaps.indexOf(Math.min(...gaps)) - 1;
      if (stop < 0) leave(held);
      else options.settle(held, stop);
    },
  };
}
