/**
 * Rules for the elements of the page that we mark. They are not in the stylesheet, because an app whose view is in a
 * shadow root loads that there alone. Paper shows a modal screen without what it blocks. The layered rules lose to any
 * rule of the element's own: they undo another kit's `pointer-events: none` on the body, and the browser's look for a
 * popover.
 */
const RULES =
  '@media screen{[data-screen-lock]{overflow:hidden!important}' +
  '[data-screen-lock=ending]{overflow-y:scroll!important}' +
  '[data-screen-gutter]{scrollbar-gutter:stable}}' +
  '@media print{[data-screen-lock] [inert][aria-hidden=true]{display:none!important}}' +
  '[data-screen-lifted=z-index]{z-index:calc(var(--screen-z-index,1400) + 1)!important}' +
  '@layer theme.screen-stack{[data-screen-lifted]{pointer-events:auto}' +
  '[data-screen-lifted=top]{inset:auto;width:auto;height:auto;margin:0;padding:0;overflow:visible;border:0;background:none;color:inherit}}';

/** Puts `rules` in force in `tree`, and returns a function that takes them out. */
export function adoptRules(
  tree: DocumentOrShadowRoot,
  { CSSStyleSheet }: typeof globalThis,
  rules: string = RULES,
): () => void {
  // jsdom adopts no sheets.
  if (!tree.adoptedStyleSheets) return () => {};
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, sheet];
  return () => void (tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter((other) => other !== sheet));
}
