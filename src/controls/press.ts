import { isTextField } from '../dom/focus.ts';
import { stepSelect } from './fields.ts';
import { ARROW_DOWN, tapKey } from './pad-keys.ts';

/** A keyboard works these with Space, which a remote does not have. */
const TOGGLES = 'input:is([type=checkbox],[type=radio]),[role=checkbox],[role=radio],[role=switch]';

/** It often has handlers for both Enter and a click, and would act twice. */
function isHandmadeButton(control: HTMLElement): boolean {
  if (control.tabIndex < 0 || control.matches('[aria-haspopup],[contenteditable]')) return false;
  // React sets `onclick` on an element that has an `onClick`.
  return (
    control.matches('[role=button],[role=link]') || (!!control.onclick && control.matches(':is(div,li):not([role])'))
  );
}

/** Whether a press should reach the control as a click, in place of Enter. */
export function takesClickOnly(control: HTMLElement, isFromPad: boolean): boolean {
  return control.matches(TOGGLES) || (isFromPad && isHandmadeButton(control));
}

/** Acts on an Enter that the control's own code has left alone. The browser does nothing for one that a pad has sent. */
export function finishPress(event: KeyboardEvent, control: HTMLElement, isFromPad: boolean): void {
  if (control.matches('input[role=combobox][aria-expanded=false]')) {
    event.preventDefault();
    // Down alone leads on to the next control, so the list needs another way to open.
    return tapKey(control.ownerDocument, ARROW_DOWN);
  }
  if (!isFromPad) return;
  // A script cannot work the list of a native select.
  if (control.localName === 'select') stepSelect(control as HTMLSelectElement, 1, true);
  else if (!isTextField(control)) control.click();
  else if (control.localName === 'input') submit((control as HTMLInputElement).form);
}

/** As Enter in a field does: through the form's first submit button, which may be disabled. */
function submit(form: HTMLFormElement | null): void {
  const button = [...(form?.elements ?? [])].find((element) => (element as HTMLButtonElement).type === 'submit');
  if (button) (button as HTMLElement).click();
  else form?.requestSubmit();
}
