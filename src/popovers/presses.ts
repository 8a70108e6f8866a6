import { dismissForPress } from '../dom/dismissal.ts';
import { isOnScrollbar } from '../dom/drawn.ts';
import { listenOn, stopAll, swallow, targetOf } from '../dom/events.ts';
import { layerManagerOf } from '../dom/layer-manager.ts';
import { ancestry, isWithin } from '../dom/tree.ts';
import type { OpenPopover } from './popover.types.ts';

/** Dismisses a popover on a press outside it. Returns a function that stops. */
export function watchPressesOutside({ layer, findAnchor, hasRendered, dismiss }: OpenPopover): () => void {
  const stops: (() => void)[] = [];
  const listen = listenOn(layer.ownerDocument.defaultView!, stops);
  /** Where the press that is under way began, if that was outside. The one that opened the popover is not known here. */
  let began: 'outside' | 'anchor' | 'backdrop' | undefined;

  function isInside(target: Element): boolean {
    // A popover that this one has opened is a later layer of the same view.
    const own = ancestry(target).find((at) => at.parentElement === layer.parentElement && at.matches('.rss-layer'));
    const isAbove = !!own && !!(layer.compareDocumentPosition(own) & layer.DOCUMENT_POSITION_FOLLOWING);
    return isAbove || isWithin(layer, target) || hasRendered(target);
  }

  function dismissFor(event: Event): void {
    const popups = layerManagerOf(layer.ownerDocument).openPopups();
    dismissForPress({ layer, popups, isPanel: true, isCurrent: () => stops.length > 0, dismiss }, targetOf(event));
  }

  const isOnAnchor = (event: MouseEvent): boolean => !event.button && isWithin(findAnchor(), targetOf(event));

  listen(['pointerdown'], (event) => {
    const target = targetOf(event);
    began = undefined;
    if (layer.closest('[inert]') || isInside(target) || isOnScrollbar(target, event)) return;
    began = isOnAnchor(event) ? 'anchor' : target.matches('[data-screen-backdrop]') ? 'backdrop' : 'outside';
    if (began === 'outside' && event.pointerType !== 'touch') dismissFor(event);
  });
  // A finger that goes on to scroll is cancelled instead.
  listen(['pointerup'], (event) => began === 'outside' && event.pointerType === 'touch' && dismissFor(event));
  // The backdrop of a dialog beneath would take focus for its layer, and keep it from the opener.
  listen(['mousedown'], (event) => began === 'backdrop' && event.preventDefault());
  listen(['click'], (event) => began === 'backdrop' && dismissFor(event));
  // The app hears nothing of a press on the anchor, or it would open the popover again.
  listen(['pointerdown', 'mousedown'], (event) => began === 'anchor' && event.stopPropagation());
  listen(['click'], (event) => {
    // A click from the keyboard has no press before it.
    if (!isOnAnchor(event) || isInside(targetOf(event)) || (began !== 'anchor' && event.detail)) return;
    swallow(event);
    dismiss();
  });
  return () => stopAll(stops);
}
