import { parentOf } from './tree.ts';

/** What stays usable under a modal screen. */
const EXEMPT =
  '.rss-hud,.rss-guard,[data-screen-ignore],[aria-live]:not([aria-live=off]),[role=status],[role=alert],[role=log]';

/** These draw nothing, or are containers that a popup may be portalled into later. */
const EMPTY = 'script,style,link,template,div:not([tabindex],[role],[contenteditable]):empty';

/** The elements of `body` that are there now. Whatever joins them later is taken for a popup of the screen on top. */
export function bodyContent(document: Document): WeakSet<Element> {
  return new WeakSet([...document.body.children].filter((child) => !child.matches(EMPTY)));
}

/** The fewest elements that cover all of `element` but its exempt parts. */
export function partsToBlock(element: Element): Element[] {
  if (element.matches(`${EXEMPT},${EMPTY}`)) return [];
  // A covered layer is inert as a whole.
  if (element.matches('.rss-layer:not([data-state=top])')) return [];
  const holdsExempt = element.querySelector(EXEMPT);
  return holdsExempt ? [...element.children].flatMap(partsToBlock) : [element];
}

/** Everything around `root` in its document, as far as it was there when `before` was taken. */
export function partsAround(root: Element, before: WeakSet<Element> | undefined): Element[] {
  const { body } = root.ownerDocument;
  const around: Element[] = [];
  for (let at: Element | null = root; at && at !== body; at = parentOf(at)) {
    for (const sibling of at.parentNode?.children ?? []) {
      if (sibling !== at && (sibling.parentNode !== body || !before || before.has(sibling))) around.push(sibling);
    }
  }
  return around.flatMap(partsToBlock);
}
