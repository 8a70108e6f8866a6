import type { FocusKeeper, ReturnPoints } from './focus-keeper.ts';
import { focusAnyway, focusFirst } from './focus.ts';
import { ancestry } from './tree.ts';

/**
 * Where focus was when each layer was covered. A view's root stands for its empty stack. This outlives the `ViewFocus`
 * of a view that `Suspense` or `Activity` hides for a while.
 */
export const returnPoints: WeakMap<Element, ReturnPoints> = new WeakMap();

/** Where focus was when each panel was opened, or last asked for. */
export const openers: WeakMap<Element, ReturnPoints> = new WeakMap();

/** Where focus is now. If that is in a panel, its openers follow, since it may have closed by the time they are needed. */
export function noteReturnPoints(keeper: FocusKeeper): ReturnPoints {
  const points = keeper.returnPoints();
  const further = ancestry(points[0]?.deref()).flatMap((at) => openers.get(at) ?? []);
  return [...points, ...further.filter((point) => point.deref()?.isConnected)];
}

export function elementsAt(points: ReturnPoints | undefined): HTMLElement[] {
  return (points ?? []).flatMap((point) => point.deref() ?? []);
}

/** Focuses the element that a `returnFocus` has named, even if it is no control. */
export function focusNamed(element: HTMLElement): boolean {
  return focusFirst([element], false) || focusAnyway(element);
}
