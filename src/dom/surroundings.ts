import { createCover } from './cover.ts';
import { EXEMPT, findDrawn, hasArea, isFloating, isShowing, NEVER_DRAWN, MAX_WRAPPED, MAX_WRAPPERS } from './drawn.ts';
import type { Inertness } from './inert.ts';
import type { TopLayer } from './top-layer.ts';
import { ancestry, childrenOf, isElement, styleOf } from './tree.ts';

/** The parts of an outer view that are never blocked. */
const OUTER_PARTS = '.rss-guard,.rss-hud';

/** The attributes that we write ourselves. */
const OURS = /^(inert|aria-hidden|popover|data-screen-lifted)$/;

/** `root` and its ancestors inside `body`. */
export function pathTo(root: Element): Element[] {
  const path = ancestry(root);
  return path.slice(0, path.indexOf(root.ownerDocument.body));
}

function siblingsAround(root: Element): Element[] {
  return pathTo(root).flatMap((at) => [...at.parentNode!.children].filter((sibling) => sibling !== at));
}

/** What is drawn around a view right now. A screen that opens blocks that, and takes all else for its own popups. */
export function findDrawnAround(root: Element, inertness: Inertness): Set<Element> {
  const isOuterPart = (element: Element): boolean =>
    element.matches(OUTER_PARTS) || (element.matches('.rss-layer') && inertness.blocks(element));
  return new Set(siblingsAround(root).flatMap((sibling) => (isOuterPart(sibling) ? [] : findDrawn(sibling))));
}

/** The outermost floating boxes that show, from `element` down through a few wrappers. `visit` may rule an element out. */
export function findFloating(
  element: Element,
  visit?: (element: Element) => boolean,
  depth: number = MAX_WRAPPERS,
): Element[] {
  if (element.matches(NEVER_DRAWN) || visit?.(element) === false) return [];
  const style = styleOf(element);
  if (style.display === 'none') return [];
  if (isFloating(style)) return [element];
  if (!depth || element.children[MAX_WRAPPED]) return [];
  return childrenOf(element).flatMap((child) => findFloating(child, visit, depth - 1));
}

/** What these popups draw right now. One that is fading in may not draw anything yet, and counts itself. */
export function drawnPartsOf(popups: Iterable<Element>): Element[] {
  const parts = [...popups].filter(isShowing).flatMap((popup) => [popup, ...findDrawn(popup)]);
  return [...new Set(parts)].filter((part) => !part.closest(EXEMPT) && hasArea(part));
}

/** What lies around a view while one of its screens is modal. */
export interface Surroundings {
  /** The live regions and the huds of outer views. */
  exempt(): Element[];
  /** Finds the popups that are there already: the screen has opened them as it mounted, or has been uncovered. */
  findPopups(): void;
  /** Takes an element for a popup, wherever it is. */
  addPopup(element: Element): void;
  /** What the screen's popups draw right now. */
  openPopups(): Element[];
  stop(): void;
}

export interface SurroundingsOptions {
  readonly inertness: Inertness;
  /** What `findDrawnAround` gave when the screen opened. A popup that closes later is taken out of it. */
  readonly drawnBefore: Set<Element>;
  hasRendered(element: Element): boolean;
  readonly topLayer: TopLayer;
  /** Popups have come, gone or changed. */
  onChange(): void;
}

export function watchSurroundings(root: Element, options: SurroundingsOptions): Surroundings {
  const { inertness, drawnBefore, hasRendered, topLayer, onChange } = options;
  const window = root.ownerDocument.defaultView!;
  const path = new Set<Node>(ancestry(root));
  const popups = new Set<Element>();
  const cover = createCover(window, inertness, {
    isPopup: hasRendered,
    onSpared: (element, as) => (as === 'popup' ? addPopup(element) : topLayer.keepAbove(element)),
  });
  const observer = new window.MutationObserver((records) => {
    topLayer.dropFallen();
    blockRemounted(records);
    const touched = new Set<Element>();
    for (const { target, addedNodes, attributeName } of records) {
      if (attributeName && !OURS.test(attributeName)) touched.add(target as Element);
      for (const node of addedNodes) if (isElement(node)) touched.add(node);
    }
    // In the document's order, which is the order in which the top layer then draws them.
    const inOrder = [...touched].sort((first, second) =>
      first.compareDocumentPosition(second) & first.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
    );
    for (const element of inOrder) if (element.isConnected) review(element);
    for (const popup of popups) if (!popup.isConnected) popups.delete(popup);
    inertness.commit();
    onChange();
  });

  function watch(node: Node): void {
    observer.observe(node, { subtree: true, childList: true, attributes: true });
  }

  /** An element that takes the place of a blocked one of its kind is that part of the page again, and no popup. */
  function blockRemounted(records: MutationRecord[]): void {
    const kindOf = ({ localName, className }: Element): string => `${localName} ${className}`;
    const removed = records.flatMap(({ removedNodes }) => [...removedNodes].filter(isElement));
    const kinds = new Set(removed.filter((element) => drawnBefore.has(element)).map(kindOf));
    if (!kinds.size) return;
    for (const element of records.flatMap(({ addedNodes }) => [...addedNodes].filter(isElement))) {
      if (!kinds.has(kindOf(element)) || !element.isConnected || !path.has(element.parentNode!)) continue;
      if (hasRendered(element) || !isFloating(styleOf(element))) continue;
      drawnBefore.add(element);
      cover.add(element);
    }
  }

  /** Judges an element that has appeared or changed. */
  function review(element: Element): void {
    const line = ancestry(element).filter((at) => !path.has(at));
    const outermost = line.at(-1);
    if (!outermost || outermost.matches(`${OUTER_PARTS},.rss-layer`)) return;
    const blocked = line.find((at) => drawnBefore.has(at));
    if (blocked) return reviewBlocked(blocked);
    if (element === outermost) watch(element);
    const floating = line.findLast((at) => isFloating(styleOf(at)));
    addPopup(floating ?? element);
  }

  /** A kit may have one popup for the whole page. Once that has closed, its next use is the screen's. */
  function reviewBlocked(element: Element): void {
    if (element.matches(EXEMPT) || !isFloating(styleOf(element)) || findDrawn(element).length) return;
    drawnBefore.delete(element);
    cover.delete(element);
    watch(element);
  }

  function addPopup(element: Element): void {
    const found = findFloating(element, (at) => {
      if (drawnBefore.has(at)) return false;
      if (at.shadowRoot) watch(at.shadowRoot);
      return true;
    });
    for (const popup of found) {
      popups.add(popup);
      topLayer.liftPopup(popup);
    }
  }

  const siblings = siblingsAround(root);
  const free = siblings.filter((at) => !drawnBefore.has(at) && !at.matches(`${NEVER_DRAWN},${OUTER_PARTS},.rss-layer`));
  for (const element of drawnBefore) {
    if (!element.isConnected) continue;
    cover.add(element);
    observer.observe(element, { attributes: true });
  }
  for (const { parentNode } of pathTo(root)) observer.observe(parentNode!, { childList: true });
  for (const element of free) {
    watch(element);
    for (const inner of [element, ...element.querySelectorAll('*')]) if (inner.shadowRoot) watch(inner.shadowRoot);
  }

  return {
    exempt: () => [...cover.exempt, ...siblings.filter((at) => at.matches('.rss-hud'))],
    findPopups() {
      for (const drawn of free.flatMap(findDrawn)) if (!drawnBefore.has(drawn)) review(drawn);
    },
    addPopup,
    openPopups: () => drawnPartsOf(popups).filter((part) => !drawnBefore.has(part)),
    stop() {
      observer.disconnect();
      cover.clear();
    },
  };
}
