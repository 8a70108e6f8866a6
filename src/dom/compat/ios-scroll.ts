import { canScroll } from '../drawn.ts';
import { isElement } from '../tree.ts';

/**
 * With its keyboard up or its toolbar collapsed, Safari on iOS scrolls a document that has `overflow: hidden` (WebKit
 * bugs 240859 and 240860). This cancels the touches on a modal layer that nothing in it could use. Returns a function
 * that stops. The listener is not on the window, where it would make Chromium walk the whole page before the next paint.
 */
export function holdTouchScroll(layer: HTMLElement): () => void {
  const document = layer.ownerDocument;
  function onTouchMove(event: TouchEvent): void {
    // A sheet that follows the finger has taken it. Looking for scrollers would restyle that sheet at each move.
    if (event.defaultPrevented) return;
    // A pinch, a pan across a zoomed page and a drag of a selection's handle are the user's to make.
    const isZoomed = (document.defaultView!.visualViewport?.scale ?? 1) > 1.01;
    if (!event.cancelable || event.touches.length > 1 || isZoomed || document.getSelection()?.type === 'Range') return;
    const path = (event.composedPath() as Node[]).filter(isElement);
    const inside = path.slice(0, path.indexOf(layer) + 1);
    if (!inside.some((at) => at.matches('input') || canScroll(at, 'y') || canScroll(at, 'x'))) event.preventDefault();
  }
  layer.addEventListener('touchmove', onTouchMove, { passive: false });
  return () => layer.removeEventListener('touchmove', onTouchMove);
}
