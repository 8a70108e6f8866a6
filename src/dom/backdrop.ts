import { hasOpenNativePopup } from './escape.ts';
import { targetOf, type Listen } from './tree.ts';

/** Calls `dismiss` when a press of the main button begins and ends on the backdrop of the layer that `top` returns. */
export function watchBackdrop(listen: Listen, top: () => Element | undefined, dismiss: () => void): void {
  let isClean = false;
  const isOnBackdrop = (event: Event): boolean => {
    const target = targetOf(event);
    return target.matches('.rss-layer,[data-screen-backdrop]') && target.closest('.rss-layer') === top();
  };
  listen(['pointerdown'], (event) => {
    isClean = !event.button && isOnBackdrop(event) && !hasOpenNativePopup(targetOf(event));
  });
  listen(['pointerup'], (event) => (isClean &&= isOnBackdrop(event)));
  listen(['click'], (event) => {
    // Assistive technology clicks with no press before it.
    if (isOnBackdrop(event) && (isClean || !event.detail)) dismiss();
    isClean = false;
  });
}
