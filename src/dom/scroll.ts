import { ancestry } from './tree.ts';

const LOCK = 'data-screen-lock';
const GUTTER = 'data-screen-gutter';

/** Locking repaints the whole document, and may restyle it. Past this many elements, that follows the paint. */
const LARGE = 1000;

/**
 * Returns a function that stops the document from scrolling, or lets it again. The lock is a pair of attributes, so it
 * neither reads nor disturbs the inline styles with which other kits lock the page.
 */
export function createScrollLock(document: Document): (isOn: boolean, isUrgent: boolean) => void {
  const window = document.defaultView!;
  const html = document.documentElement;
  let isWanted = false;
  let locked: Element | undefined;
  // A kit that locked first has hidden the scrollbar. When it lets go, keeping that room falls to us.
  const observer = new window.MutationObserver(apply);
  const hasScrollbar = (): boolean => html.clientWidth > 0 && window.innerWidth > html.clientWidth;

  function apply(): void {
    observer.disconnect();
    if (locked && html.hasAttribute(GUTTER)) {
      if (isWanted) return;
      html.removeAttribute(GUTTER);
      // Left to find out that it needs its scrollbar again, the browser would lay the page out twice.
      locked.setAttribute(LOCK, 'ending');
      html.getBoundingClientRect();
    }
    locked?.removeAttribute(LOCK);
    locked = undefined;
    if (!isWanted) return;
    // The viewport scrolls by the overflow of `body` unless `html` has its own; locking the other breaks sticky boxes.
    locked = window.getComputedStyle(html).overflow === 'visible' ? document.body : html;
    html.toggleAttribute(GUTTER, hasScrollbar());
    locked.setAttribute(LOCK, '');
    for (const element of [html, document.body]) observer.observe(element, { attributes: true });
  }

  /** Keeping the scrollbar's room restyles the page. Left for later, that would add to the task that sets `inert`. */
  function applyAndRestyle(): void {
    apply();
    html.getBoundingClientRect();
  }

  return (isOn, isUrgent) => {
    if (isOn === isWanted && !isUrgent) return;
    isWanted = isOn;
    if (!isUrgent && html.getElementsByTagName('*')[LARGE])
      window.requestAnimationFrame(() => setTimeout(applyAndRestyle));
    else apply();
  };
}

/** Notes how far the boxes around `element` are scrolled, and returns a function that scrolls them there again. */
export function noteScroll(element: Element): () => void {
  const places = ancestry(element).map((box) => [box, box.scrollLeft, box.scrollTop] as const);
  return () => {
    for (const [box, left, top] of places) if (left || top) box.scrollTo({ left, top, behavior: 'instant' });
  };
}
