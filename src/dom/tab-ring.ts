import type { Arbiter } from './arbiter.ts';
import { focusAnyway, focusFirst, tabStops } from './focus.ts';
import type { Stage } from './stage.ts';
import { isWithin } from './tree.ts';

/**
 * The stage whose top screen Tab wraps in at the ends of `stage`'s view. Everything else between those ends is inert,
 * so the browser's own order leads through the screen and the huds, iframes and date fields included.
 */
export function ringOwner(stage: Stage, { modal, stages }: Arbiter): Stage | undefined {
  const isOutermost = (): boolean => !stages.some((other) => other !== stage && isWithin(other.root, stage.root));
  const owner =
    stage.isContained && stage.isModal ? stage : modal && isWithin(stage.root, modal.root) && isOutermost() && modal;
  return owner && owner.top?.dataset.presentation !== 'page' ? owner : undefined;
}

/** Sends focus from the tab stop at one end of the view round to the other end. */
export function wrapFocus(stage: Stage, owner: Stage, event: FocusEvent): void {
  const from = event.relatedTarget as Node | null;
  const isEntering = !!from && !isWithin(stage.root, from);
  const isAtStart = event.target === stage.root.firstElementChild;
  const huds = [...stage.root.querySelectorAll('.rss-hud')];
  const stops = [...new Set([owner.top!, ...huds].flatMap(tabStops))];
  if (!focusFirst(isAtStart === isEntering ? stops : stops.reverse(), false)) focusAnyway(owner.top);
}
