import { isTextField } from '../dom/focus.ts';
import { styleOf } from '../dom/tree.ts';
import { isForward, isVertical, type Direction } from './geometry.ts';
import { OPEN_TRIGGER } from './popups.ts';

const STEPPED =
  'input:is([type=range],[type=number],[type=date],[type=time],[type=datetime-local],[type=month],[type=week])';

/** Whether the control keeps the two directions across this one, however far it has gone in them. */
export function keepsOtherAxis(control: Element, direction: Direction): boolean {
  if (control.matches('[role=spinbutton]:not(input)')) return !isVertical(direction);
  return (
    control.matches(`${STEPPED},select,[type=email],[role=slider]`) && isVertical(direction) !== isUpright(control)
  );
}

export function isUpright(slider: Element): boolean {
  return slider.getAttribute('aria-orientation') === 'vertical' || styleOf(slider).writingMode.startsWith('vertical');
}

/**
 * Lets a native control have a direction, if it uses that one now. A control keeps one axis at most, so that the other
 * leads out. The browser acts on a real key, and for a pad this does.
 */
export function applyDirection(event: Event, control: HTMLElement, direction: Direction, isFromPad: boolean): boolean {
  const step = isForward(direction, control) ? 1 : -1;
  if (isVertical(direction) && control.matches(OPEN_TRIGGER) && isTextField(control)) return true;
  if (control.localName === 'option') return true;
  if (control.localName === 'select') {
    const select = control as HTMLSelectElement;
    const isList = select.multiple || select.size > 1;
    if (isVertical(direction) !== isList) return false;
    // For real keys too, since macOS would open the list instead.
    event.preventDefault();
    return stepSelect(select, step, false) || !isList;
  }
  if (control.matches(STEPPED)) {
    if (isVertical(direction) !== isUpright(control)) return false;
    if (!isFromPad) return true;
    event.preventDefault();
    stepInput(control as HTMLInputElement, isVertical(direction) ? -step : step);
    return true;
  }
  if (control.matches('audio,video')) return !isFromPad && !isVertical(direction);
  if (control.isContentEditable) return !isFromPad && hasTextBeyondCaret(control, step);
  return isTextField(control) && moveCaret(control as HTMLInputElement, direction, step, isFromPad);
}

function moveCaret(field: HTMLInputElement, direction: Direction, step: number, isFromPad: boolean): boolean {
  const { selectionStart: start, selectionEnd: end, value } = field;
  if (isVertical(direction) && (isFromPad || field.localName === 'input')) return false;
  // An email field does not tell where its caret is.
  if (start === null || end === null) return !isFromPad && !!value;
  if (start === end && start === (step > 0 ? value.length : 0)) return false;
  const caret = start === end ? start + step : step > 0 ? end : start;
  if (isFromPad) field.setSelectionRange(caret, caret);
  return true;
}

function hasTextBeyondCaret(editor: HTMLElement, step: number): boolean {
  const selection = editor.ownerDocument.getSelection();
  if (!selection?.focusNode) return false;
  const beyond = editor.ownerDocument.createRange();
  beyond.selectNodeContents(editor);
  beyond[step > 0 ? 'setStart' : 'setEnd'](selection.focusNode, selection.focusOffset);
  return !selection.isCollapsed || !!beyond.toString();
}

/** Chooses the next or the previous option that can be chosen. Returns whether there was one. */
export function stepSelect(select: HTMLSelectElement, step: number, wraps: boolean): boolean {
  const options = [...select.options].filter((option) => option.selected || !option.matches(':disabled,[hidden]'));
  const index = options.findIndex((option) => option.selected) + step;
  const next = options[wraps ? index % options.length : index];
  if (!next) return false;
  select.selectedIndex = next.index;
  announceChange(select);
  return true;
}

function stepInput(input: HTMLInputElement, step: number): void {
  const { value } = input;
  if (input.readOnly) return;
  if (input.step !== 'any') input.stepUp(step);
  else {
    // `stepUp` throws here. Browsers move such a slider by a hundredth.
    const size = input.type === 'range' ? (Number(input.max || 100) - Number(input.min)) / 100 : 1;
    input.valueAsNumber = (input.valueAsNumber || 0) + step * size;
  }
  if (input.value !== value) announceChange(input);
}

function announceChange(control: Element): void {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}
