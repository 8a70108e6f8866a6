import { ancestry } from './tree.ts';

/**
 * Stops the document from scrolling, and returns a function that lets it again. The lock is a stylesheet of its own,
 * so it neither reads nor disturbs the inline styles with which other kits lock the page.
 */
export function lockScroll(document: Document): (() => void) | undefined {
  const window = document.defaultView!;
  const html = document.documentElement;
  // Nothing is laid out in jsdom or a hidden frame.
  if (!html.clientWidth) return undefined;
  const sheet = new window.CSSStyleSheet();
  let gutter = '';
  const lock = (): void => {
    if (gutter) return;
    sheet.replaceSync('');
    // The viewport scrolls by the overflow of `body` unless `html` has its own; locking the other breaks sticky boxes.
    const scroller = window.getComputedStyle(html).overflow === 'visible' ? 'body' : 'html';
    if (window.innerWidth > html.clientWidth) gutter = 'html{scrollbar-gutter:stable}';
    sheet.replaceSync(`${scroller}{overflow:hidden!important}${gutter}`);
  };
  lock();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  // A kit that locked first has hidden the scrollbar. When it lets go, keeping that room falls to us.
  const observer = new window.MutationObserver(lock);
  for (const element of [html, document.body]) observer.observe(element, { attributes: true });
  return () => {
    observer.disconnect();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}

/** Notes how far the boxes around `element` are scrolled, and returns a function that scrolls them there again. */
export function noteScroll(element: Element): () => void {
  const places = ancestry(element).map((box) => [box, box.scrollLeft, box.scrollTop] as const);
  return () => {
    for (const [box, left, top] of places) if (left || top) box.scrollTo({ left, top, behavior: 'instant' });
  };
}
