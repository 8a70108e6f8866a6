import type { ReferenceElement } from '@floating-ui/dom';
import type { Anchor } from '../core/layer-options.ts';
import { MENUS } from '../dom/focus-keeper.ts';
import { elementsAt, openers } from '../dom/return-points.ts';
import { elementOf, isPoint } from '../dom/tree.ts';

/** What a popover stands by. */
export interface Reference {
  /** For a point, what Floating UI takes in place of an element. */
  readonly point?: ReferenceElement;
  /** A ref may hold another element each time. */
  findElement(): HTMLElement | undefined;
}

/** With no anchor, it is the element that opened the popover, if there was one: for a menu's item, the menu's button. */
export function findReference(anchor: Anchor | null | undefined, layer: HTMLElement): Reference | undefined {
  if (isPoint(anchor)) return { point: pinPoint(anchor, layer), findElement: () => undefined };
  const source =
    anchor ??
    elementsAt(openers.get(layer)).find((opener) => opener.isConnected && !opener.closest(`[inert],${MENUS}`));
  return source && { findElement: () => elementOf(source) };
}

/** Pins a point to what is drawn there, so that it scrolls with that. */
function pinPoint({ x, y }: { x: number; y: number }, layer: HTMLElement): ReferenceElement {
  const tree = layer.getRootNode() as Document;
  // jsdom has no hit test. Listing all that is at the point is dear, so that is left for when the popover is in the way.
  const hit = tree.elementFromPoint?.(x, y) ?? undefined;
  const contextElement =
    hit && layer.contains(hit) ? tree.elementsFromPoint(x, y).find((one) => !layer.contains(one)) : hit;
  const start = contextElement?.getBoundingClientRect();
  let now = start;
  return {
    contextElement,
    getBoundingClientRect() {
      if (contextElement?.isConnected) now = contextElement.getBoundingClientRect();
      return start && now ? new DOMRect(x + now.x - start.x, y + now.y - start.y) : new DOMRect(x, y);
    },
  };
}
