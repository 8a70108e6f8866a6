import { isWithin, targetOf, type Listen } from './tree.ts';

/** Safari ends a composition before its keydown, and leaves only this key code to tell by. */
const IME_KEY_CODE = 229;

/** Native widgets close on Escape without marking the event. */
const OPEN_NATIVE = ':is([popover]:not([popover=manual]):popover-open,select:open,input:open,dialog:modal)';

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

/** Whether a native popup is open over `layer`, and so will use the next Escape or press. */
export function hasOpenNativePopup(layer: Element): boolean {
  return [...(layer.getRootNode() as ParentNode).querySelectorAll(OPEN_NATIVE)].some(
    (popup) => !isWithin(popup, layer) && !popup.closest('[inert]'),
  );
}

/** Calls `dismiss` for each Escape that no widget has marked as used. It returns whether it had a use for it. */
export function watchEscape(listen: Listen, listenOnHtml: Listen, dismiss: (event: KeyboardEvent) => boolean): void {
  let isOnClosedList = false;
  // Some comboboxes mark every Escape. Layers that listen on the document have had their say by here.
  listenOnHtml(['keydown'], (event) => {
    isOnClosedList = !event.defaultPrevented && targetOf(event).matches('[role=combobox][aria-expanded=false]');
  });
  // In the bubble phase, so that an open menu gets to mark the event or stop it first.
  listen(
    ['keydown'],
    (event) => {
      if (event.key !== 'Escape' || event.repeat || isComposing(event)) return;
      if ((isOnClosedList || !event.defaultPrevented) && dismiss(event)) event.preventDefault();
    },
    {},
  );
}
