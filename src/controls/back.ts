import { DIALOGS } from '../dom/compat/other-modals.ts';
import { isShowing } from '../dom/drawn.ts';
import { afterPaint, targetOf } from '../dom/events.ts';
import type { Input } from '../dom/input.ts';
import { activeElement, isWithin } from '../dom/tree.ts';
import type { ViewState } from '../dom/types.ts';
import { ESCAPE, tapKey } from './pad-keys.ts';
import { findPopup, OPEN_TRIGGER } from './popups.ts';

/**
 * Closes the popup that the user is in, or else dismisses a screen. With nothing to go back to, it leaves the key to the
 * platform, so that a TV can leave the app.
 */
export function goBack(event: KeyboardEvent, input: Input, view: ViewState): void {
  const control = targetOf(event);
  const document = control.ownerDocument;
  const popup = findPopup(control, view);
  const isInPopup = !!popup || control.matches(OPEN_TRIGGER);
  const owner = input.findWithKeys(({ port }) => port.answersTo('back'));
  if (!isInPopup && !owner) return;
  event.preventDefault();
  if (event.repeat) return;
  if (!isInPopup) return owner!.port.dismiss('back');

  // Browsers close their own popups only for an Escape from a real keyboard.
  if (popup?.matches('dialog:modal')) return requestClose(popup as HTMLDialogElement);
  if (popup?.matches('[popover]:not([popover=manual])')) return popup.hidePopover();
  tapKey(document, ESCAPE);
  // A dialog may refuse to close. But a list that stays open, as a command palette's does, is part of the screen.
  if (popup?.matches(DIALOGS) || popup?.querySelector(DIALOGS)) return;
  const { top } = view;
  const isStillOpen = (): boolean =>
    popup ? isShowing(popup) && isWithin(view.root, popup) : control.matches(OPEN_TRIGGER);
  afterPaint(document.defaultView!, () => {
    const isUnchanged = activeElement(document) === control && view.top?.element === top?.element;
    if (isUnchanged && isStillOpen()) owner?.port.dismiss('back');
  });
}

function requestClose(dialog: HTMLDialogElement): void {
  if (dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
}
