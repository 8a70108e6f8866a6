import type { ReferenceElement } from '@floating-ui/dom';
import type { Anchor } from '../core/layer-options.ts';
import { elementsAt, openers } from '../dom/return-points.ts';
import { elementOf } from '../dom/tree.ts';

/** What a popover stands by. */
export interface Reference {
  /** For a point, what Floating UI takes in place of an element. */
  readonly point?: ReferenceElement;
  /** A ref may hold another element each time. */
  findElement(): HTMLElement | undefined;
}

/** With no anchor, it is the element that opened the popover, if there was one. */
export function findReference(anchor: Anchor | null | undefined, layer: HTMLElement): Reference | undefined {
  if (anchor && !('nodeType' in anchor) && !('current' in anchor)) {
    return { point: pinPoint(anchor, layer), findElement: () => undefined };
  }
  const source =
    anchor ?? elementsAt(openers.get(layer)).find((opener) => opener.isConnected && !opener.closest('[inert]'));
  return source && { findElement: () => elementOf(source) };
}

/** Pins a point to what is drawn there, so that it scrolls with that. */
function pinPoint({ x, y }: { x: number; y: number }, layer: HTMLElement): ReferenceElement {
  // jsdom has no hit test.
  const hits = (layer.getRootNode() as Document).elementsFromPoint?.(x, y);
  const contextElement = hits?.find((hit) => !layer.contains(hit));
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
