import { listenOn, stopAll, targetOf } from '../events.ts';

/**
 * The menus of Radix, MUI and others focus their button once they have closed, which is after the panel that an item has
 * opened took focus. This calls `refocus` if `button` is the next to get focus with no key or press in between.
 * Returns a function that stops waiting for that.
 */
export function undoMenuFocus(button: HTMLElement, refocus: () => void): () => void {
  const stops: (() => void)[] = [];
  const listen = listenOn(button.ownerDocument.defaultView!, stops);
  listen(['keydown', 'pointerdown'], () => stopAll(stops));
  listen(['focusin'], (event) => {
    if (targetOf(event) !== button) return;
    stopAll(stops);
    // Later, so that the other listeners hear the two moves in their order.
    queueMicrotask(refocus);
  });
  return () => stopAll(stops);
}
