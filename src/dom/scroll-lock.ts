import { afterPaint } from './events.ts';
import { ancestry, styleOf } from './tree.ts';

const LOCK = 'data-screen-lock';
const GUTTER = 'data-screen-gutter';

/**
 * Stops the document from scrolling, and returns a function that lets it again. The lock is a pair of attributes, so it
 * neither reads nor disturbs the inline styles with which other kits lock the page. `onRestyle` hears that the
 * whole document is about to be restyled, so that other such changes can share that.
 */
export function lockScroll(document: Document, onRestyle: () => void): () => void {
  const window = document.defaultView!;
  const { documentElement: html, body } = document;
  const showsScrollbar = (): boolean => html.clientWidth > 0 && window.innerWidth > html.clientWidth;
  let locked: Element | undefined;
  let room = '';
  // A kit that locked first has hidden the scrollbar, and padded the page. When it lets go, keeping that room falls to us.
  const observer = new window.MutationObserver(() => readRoom() !== room && lock());
  const readRoom = (): string =>
    [html, body]
      .map(styleOf)
      .map((style) => [style.padding, style.margin, style.scrollbarGutter].join())
      .join();

  function lock(): void {
    observer.disconnect();
    locked?.removeAttribute(LOCK);
    locked = findViewportSource(document);
    const hasScrollbar = showsScrollbar();
    if (!hasScrollbar) room = readRoom();
    html.toggleAttribute(GUTTER, hasScrollbar);
    locked.setAttribute(LOCK, '');
    if (hasScrollbar) onRestyle();
    else for (const element of [html, body]) observer.observe(element, { attributes: true });
  }

  // Chromium restyles the whole document for `scrollbar-gutter`, so that follows the paint. Padding would restyle nothing,
  // but fixed boxes would shift.
  const cancel = showsScrollbar() ? afterPaint(window, lock) : lock();
  return () => {
    cancel?.();
    observer.disconnect();
    if (locked && html.hasAttribute(GUTTER)) {
      html.removeAttribute(GUTTER);
      // Left to find out that it needs its scrollbar again, the browser would lay the page out twice.
      locked.setAttribute(LOCK, 'ending');
      html.getBoundingClientRect();
    }
    locked?.removeAttribute(LOCK);
  };
}

/**
 * The element whose `overflow` the viewport takes: `body`, unless `html` has its own or either has containment. Locking
 * the other one would not hold, or would break sticky boxes.
 */
function findViewportSource({ documentElement: html, body }: Document): Element {
  const isContained = [html, body].map(styleOf).some((style) => {
    const { contain, containerType, contentVisibility } = style;
    return /size|layout|paint|style|content|strict|auto|hidden/.test(
      `${contain} ${containerType} ${contentVisibility}`,
    );
  });
  return !isContained && /^(visible)?$/.test(styleOf(html).overflow) ? body : html;
}

/** Notes how far the boxes around `element` are scrolled, and returns a function that scrolls them there again. */
export function noteScroll(element: Element): () => void {
  const places = ancestry(element).map((box) => [box, box.scrollLeft, box.scrollTop] as const);
  return () => {
    for (const [box, left, top] of places) if (left || top) box.scrollTo({ left, top, behavior: 'instant' });
  };
}
