import type { Anchor, Placement } from '../core/layer-options.ts';
import { elementOf, isPoint } from '../dom/tree.ts';

const PLACEMENT = /^(top|bottom|left|right|start|end)(-start|-end)?$/;

/** What keeps a popover from being placed, as the rest of a sentence that starts with its name. */
export function findMisuse(
  panel: Element | null,
  anchor: Anchor | null | undefined,
  placement: Placement = 'bottom',
): string | undefined {
  if (!panel) return 'has no box to place. Mark it with data-screen-panel in its chrome.';
  if (!PLACEMENT.test(placement))
    return `has the placement "${placement}". Use a side such as "top", or one such as "bottom-start".`;
  if (anchor && !isPoint(anchor) && (typeof anchor !== 'object' || !elementOf(anchor))) {
    return 'cannot find its anchor. Pass an element, a ref that holds one, or { x, y }.';
  }
  return undefined;
}
