/** The header's rules. They are not in `styles.css`, so that an app without a header does not load them. */
export const STYLES = `
@layer reset, theme, base, components, utilities;
@layer components.screen-stack {
  .rss-header {
    position: sticky;
    top: 0;
    z-index: 2;
    flex: none;
    box-sizing: border-box;
    padding: env(safe-area-inset-top, 0) env(safe-area-inset-right, 0) 0 env(safe-area-inset-left, 0);
    border-bottom: 1px solid var(--screen-header-border, rgb(128 128 128 / 0.25));
    background: var(--screen-header-background, var(--screen-background, Canvas));
    color: var(--screen-header-color, inherit);
  }
  [data-pane='list'] .rss-header {
    padding-inline-end: 0;
  }
  [data-pane='detail'] .rss-header {
    padding-inline-start: 0;
  }
  [data-screen-panel] .rss-header {
    padding: 0;
    background: var(--screen-header-background, var(--screen-surface, color-mix(in srgb, Canvas 93%, #fff)));
  }
  .rss-layer:has(> .rss-content > .rss-header, > .rss-content > :is(*) > .rss-header) {
    scroll-padding-top: calc(var(--screen-header-height, 3rem) + env(safe-area-inset-top, 0px) + 1px);
  }
  .rss-header-bar {
    display: grid;
    grid-template-columns: minmax(2.75rem, 1fr) minmax(0, auto) minmax(max-content, 1fr);
    align-items: center;
    gap: 0.5rem;
    min-height: var(--screen-header-height, 3rem);
    padding-inline: 0.5rem;
    overflow-x: clip;
  }
  .rss-header-start,
  .rss-header-actions {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  .rss-header-actions {
    justify-content: end;
    min-width: 2.75rem;
  }
  .rss-header-title,
  .rss-header-back > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .rss-header-title {
    margin: 0;
    font-size: 1.0625rem;
    font-weight: 600;
    line-height: 1.5;
    text-align: center;
  }
  .rss-header-back {
    display: flex;
    align-items: center;
    gap: 0.125rem;
    min-width: 2.75rem;
    min-height: 2.75rem;
    padding: 0;
    border: 0;
    border-radius: 0.5rem;
    outline-offset: -2px;
    background: none;
    color: var(--screen-header-accent, var(--screen-accent, color-mix(in srgb, #3d63f5 75%, CanvasText)));
    font: inherit;
    cursor: pointer;
  }
  .rss-header-back:active {
    opacity: 0.5;
  }
  .rss-header-back > svg {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
  }
  .rss-header-back:dir(rtl) > svg {
    scale: -1 1;
  }
  @media print {
    .rss-header {
      position: static;
    }
    .rss-header-back {
      display: none;
    }
  }
}
:where(.rss-header-title, .rss-header-back):not(html html) {
  margin: revert-layer;
  color: revert-layer;
  font: revert-layer;
}
:where(.rss-header-back):not(html html) {
  padding: revert-layer;
  border: revert-layer;
  border-radius: revert-layer;
  background: revert-layer;
}`;

const sheets = new WeakMap<Node, CSSStyleSheet>();

/** Puts the rules in force around `header`. They stay, since each change of stylesheets restyles the whole document. */
export function adoptStyles(header: Element): void {
  const tree = header.getRootNode() as Document | ShadowRoot;
  // jsdom adopts no sheets.
  if (!tree.adoptedStyleSheets || tree.adoptedStyleSheets.includes(sheets.get(tree)!)) return;
  const sheet = new header.ownerDocument.defaultView!.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  sheets.set(tree, sheet);
  tree.adoptedStyleSheets = [sheet, ...tree.adoptedStyleSheets];
}
