import { targetOf, type Listen } from './tree.ts';

/** Safari ends a composition before its keydown, and leaves only this key code to tell by. */
const IME_KEY_CODE = 229;

/** Native widgets close on Escape without marking the event. */
const OPEN_NATIVE = ':is([popover]:not([popover=manual]):popover-open,select:open,input:open,dialog:modal)';

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

/** Whether a native popup around or beside `target` is open, and so will use the next Escape or press. */
export function hasOpenNativePopup(target: Element): boolean {
  return !!(target.getRootNode() as ParentNode).querySelector(OPEN_NATIVE);
}

/** Calls `dismiss` for each Escape that nothing else has used. It returns whether it had a use for it. */
export function watchEscape(listen: Listen, dismiss: (event: KeyboardEvent) => boolean): void {
  // In the bubble phase, so that an open menu gets to mark the event or stop it first.
  listen(
    ['keydown'],
    (event) => {
      if (event.key !== 'Escape' || event.repeat || event.defaultPrevented || isComposing(event)) return;
      const target = targetOf(event);
      if (!(target.nodeType && hasOpenNativePopup(target)) && dismiss(event)) event.preventDefault();
    },
    false,
  );
}
