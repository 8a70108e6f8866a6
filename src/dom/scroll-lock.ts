/**
 * Stops the document from scrolling, and returns a function that lets it again. The lock is a stylesheet of its own,
 * so it neither reads nor disturbs the inline styles with which other kits lock the page.
 */
export function lockScroll(document: Document): (() => void) | undefined {
  const window = document.defaultView!;
  const html = document.documentElement;
  if (html.scrollHeight <= html.clientHeight && html.scrollWidth <= html.clientWidth) return undefined;
  // The viewport scrolls by the overflow of `body` unless `html` has its own; locking the other one breaks sticky boxes.
  const scroller = window.getComputedStyle(html).overflow === 'visible' ? 'body' : 'html';
  const gutter = window.innerWidth > html.clientWidth ? 'html{scrollbar-gutter:stable}' : '';
  const sheet = new window.CSSStyleSheet();
  sheet.replaceSync(`${scroller}{overflow:hidden!important}${gutter}`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}
