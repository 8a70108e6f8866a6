import { hasOpenNativePopup } from './escape.ts';
import { targetOf, type Listen } from './tree.ts';

const EXPANDED = '[aria-expanded=true]';

/**
 * Calls `dismiss` when a press of the main button begins and ends on the backdrop of the layer that `top` returns,
 * unless that press closes a popup.
 */
export function watchBackdrop(listen: Listen, top: () => Element | undefined, dismiss: () => void): void {
  let isClean = false;
  let expanded: Element[] = [];
  const isOnBackdrop = (event: Event): boolean => {
    const target = targetOf(event);
    return target.matches('.rss-layer,[data-screen-backdrop]') && target.closest('.rss-layer') === top();
  };
  listen(['pointerdown'], (event) => {
    isClean = !event.button && isOnBackdrop(event) && !hasOpenNativePopup(top()!);
    expanded = isClean ? [...top()!.querySelectorAll(EXPANDED)] : [];
  });
  listen(['pointerup'], (event) => (isClean &&= isOnBackdrop(event)));
  listen(['click'], (event) => {
    const layer = top();
    const controls = expanded.splice(0);
    // Assistive technology clicks with no press before it.
    const isPress = isOnBackdrop(event) && (isClean || !event.detail);
    isClean = false;
    if (!isPress) return;
    if (!controls.length) return dismiss();
    // Only the outcome tells a popup from an accordion or a list that is always open.
    setTimeout(() => layer === top() && controls.every((control) => control.matches(EXPANDED)) && dismiss());
  });
}
