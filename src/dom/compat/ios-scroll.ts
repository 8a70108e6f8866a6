import { canScroll } from '../drawn.ts';
import { isElement } from '../tree.ts';

/**
 * With its keyboard up or its toolbar collapsed, Safari on iOS scrolls a document that has `overflow: hidden` (WebKit
 * bugs 240859 and 240860). This cancels the touches that nothing inside the page could use. Returns a function that stops.
 */
export function holdTouchScroll(window: Window): () => void {
  const { document } = window;
  function onTouchMove(event: TouchEvent): void {
    // A pinch, a pan across a zoomed page and a drag of a selection's handle are the user's to make.
    const isZoomed = (window.visualViewport?.scale ?? 1) > 1.01;
    if (!event.cancelable || event.touches.length > 1 || isZoomed || document.getSelection()?.type === 'Range') return;
    const path = (event.composedPath() as Node[]).filter(isElement);
    const inside = path.slice(0, path.indexOf(document.body));
    if (!inside.some((at) => at.matches('input') || canScroll(at, 'y') || canScroll(at, 'x'))) event.preventDefault();
  }
  window.addEventListener('touchmove', onTouchMove, { passive: false });
  return () => window.removeEventListener('touchmove', onTouchMove);
}
