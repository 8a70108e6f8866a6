import { EXEMPT, NEVER_DRAWN } from './drawn.ts';
import type { Inertness } from './inert.ts';
import { isElement } from './tree.ts';

/** Blocks parts of the page, all but what is exempt in them, and keeps that so while they change. */
export interface Cover {
  /** The live regions and other exempt elements that it has met. */
  readonly exempt: ReadonlySet<Element>;
  add(root: Element): void;
  delete(root: Element): void;
  clear(): void;
}

export interface CoverOptions {
  /** Whether an element that has just appeared is a popup of the top screen, portalled into the covered page. */
  isPopup(element: Element): boolean;
  /** Hears of an element that has appeared since, and is left usable. */
  onSpared(element: Element, as: 'exempt' | 'popup'): void;
}

export function createCover(window: Window & typeof globalThis, inertness: Inertness, options: CoverOptions): Cover {
  const claim = inertness.createClaim();
  const exempt = new Set<Element>();
  /** Elements that hold something exempt, and so have their children blocked one by one. */
  let split = new WeakSet<Node>();
  const observer = new window.MutationObserver((records) => {
    for (const { removedNodes, addedNodes } of records) {
      for (const node of removedNodes) if (isElement(node)) forget(node);
      for (const node of addedNodes) if (isElement(node) && node.isConnected) takeIn(node);
    }
    inertness.commit();
  });

  /** Blocks the fewest elements that cover all of `root` but `spared`. */
  function divide(root: Element, spared: readonly Element[]): void {
    const holders = new Set<Element>();
    for (const element of spared) {
      for (let at = element; at !== root && !holders.has(at.parentElement!); at = at.parentElement!) {
        holders.add(at.parentElement!);
      }
    }
    const sparedSet = new Set(spared);
    (function visit(element: Element): void {
      if (sparedSet.has(element)) exempt.add(element);
      // A control would stay usable if only its children were blocked.
      else if (holders.has(element) && !element.matches('button,a')) {
        split.add(element);
        for (const child of element.children) visit(child);
      } else if (!element.matches(NEVER_DRAWN)) claim.add(element);
    })(root);
  }

  function exemptIn(root: Element): Element[] {
    return root.matches(EXEMPT) ? [root] : [...root.querySelectorAll(EXEMPT)];
  }

  function takeIn(element: Element): void {
    // The blocked element that holds it, or else itself, if it is a new child of one that is split.
    let part: Element | null = element;
    while (part && !exempt.has(part) && !split.has(part) && !claim.has(part) && !split.has(part.parentNode!)) {
      part = part.parentElement;
    }
    if (!part || exempt.has(part) || split.has(part)) return;
    const isPopup = options.isPopup(element);
    const spared = isPopup ? [element] : exemptIn(element);
    if (!spared.length && claim.has(part)) return;
    claim.delete(part);
    divide(part, spared);
    for (const one of spared) if (exempt.has(one)) options.onSpared(one, isPopup ? 'popup' : 'exempt');
  }

  function forget(element: Element): void {
    claim.delete(element);
    exempt.delete(element);
    if (split.delete(element)) for (const child of element.children) forget(child);
  }

  return {
    exempt,
    add(root) {
      divide(root, exemptIn(root));
      observer.observe(root, { childList: true, subtree: true });
    },
    delete: forget,
    clear() {
      observer.disconnect();
      claim.clear();
      exempt.clear();
      split = new WeakSet();
    },
  };
}
