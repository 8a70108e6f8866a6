import { HEADINGS, isTextField } from '../dom/focus.ts';
import type { ViewState } from '../dom/types.ts';
import { isRadio, ITEMS } from './candidates.ts';
import { isUpright } from './fields.ts';
import { isAhead, isForward, isVertical, measure, middleOf, type Direction } from './geometry.ts';
import { findPopup, OPEN_TRIGGER, TRIGGER } from './popups.ts';

/** The widgets that move between their own items with the arrow keys. */
const COMPOSITES =
  '[role=tablist],[role=toolbar],[role=menubar],[role=menu],[role=listbox],[role=tree],[role=grid],[role=treegrid],[role=group]:has(> [aria-pressed])';

/** Libraries make up and down step these number fields, and go round these headers of an accordion. */
const VERTICAL_TRAPS: string = `input:is([role=spinbutton],[inputmode=numeric],[inputmode=decimal]),${HEADINGS} > [aria-expanded]`;

/**
 * Whether a direction should move focus on before the control's script hears it. Widgets count on Tab to lead out of
 * them, which a pad or a remote does not have: sliders take all four arrows, lists wrap, and Down opens a menu.
 */
export function leadsOutOfWidget(control: HTMLElement, direction: Direction, view: ViewState): boolean {
  if (isRadio(control) || wouldCloseSheet(control, direction)) return true;
  if (control.matches('[role=slider],input[type=range]')) return isVertical(direction) !== isUpright(control);
  // A part of a date has no caret, and only up and down can change it.
  if (control.matches('[role=spinbutton]:not(input)')) return !isVertical(direction);
  if (control.matches(OPEN_TRIGGER) || (isTextField(control) && !isVertical(direction))) return false;
  const widget = control.closest(COMPOSITES);
  if (!widget) return isVertical(direction) && control.matches(`${TRIGGER},${VERTICAL_TRAPS}`);
  // Back leads out of a popup.
  if (widget.matches('[role=menu],[role=listbox]') && findPopup(control, view)) return false;
  const activeId = control.getAttribute('aria-activedescendant');
  const item = (activeId && (control.getRootNode() as Document).getElementById(activeId)) || control;
  if (item === widget) return !isVertical(direction);
  const folds = item.getAttribute('aria-expanded') === String(!isForward(direction, item));
  if (folds && !isVertical(direction) && widget.matches('[role^=tree]')) return false;
  const from = measure(item, direction);
  return ![...widget.querySelectorAll(ITEMS)].some((other) => {
    const span = measure(other, direction);
    return span.far > span.near && isAhead(from, span) && !other.matches(':disabled,[aria-disabled=true]');
  });
}

/** A sheet's handle dismisses it from its lowest snap point, for the very direction that leads back to its controls. */
function wouldCloseSheet(control: HTMLElement, direction: Direction): boolean {
  const box = control.matches('[data-screen-handle][role=slider]') && control.closest('[data-screen-panel]');
  if (!box || control.getAttribute('aria-valuenow') !== control.getAttribute('aria-valuemin')) return false;
  return middleOf(measure(control, direction)) < middleOf(measure(box, direction));
}
