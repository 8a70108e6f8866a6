import { isTextField } from '../dom/focus.ts';
import type { ViewState } from '../dom/types.ts';
import { ITEMS } from './candidates.ts';
import { isUpright } from './fields.ts';
import { isAhead, isForward, isVertical, measure, type Direction } from './geometry.ts';
import { findPopup, OPEN_TRIGGER, TRIGGER } from './popups.ts';

/** The widgets that move between their own items with the arrow keys. */
const COMPOSITES =
  '[role=radiogroup],[role=tablist],[role=toolbar],[role=menubar],[role=menu],[role=listbox],[role=tree],[role=grid],[role=treegrid]';

/**
 * Whether a direction should move focus on before the control's script hears it. Widgets count on Tab to lead out of
 * them, which a pad or a remote does not have: sliders take all four arrows, lists wrap, and Down opens a menu.
 */
export function leadsOutOfWidget(control: HTMLElement, direction: Direction, view: ViewState): boolean {
  if (control.matches('[role=slider],input[type=range]')) return isVertical(direction) !== isUpright(control);
  if (control.matches(OPEN_TRIGGER) || (isTextField(control) && !isVertical(direction))) return false;
  const widget = control.closest(COMPOSITES);
  if (!widget) return isVertical(direction) && control.matches(TRIGGER);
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
