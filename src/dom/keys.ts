import { canScroll } from './drawn.ts';
import { targetOf } from './events.ts';
import { focusAnyway, HEADINGS, isTextField } from './focus.ts';
import { ancestry, isWithin } from './tree.ts';

/** Safari ends a composition before its keydown, and leaves only this key code to tell by. */
const IME_KEY_CODE = 229;

const MOVES = /^(Arrow(Up|Down|Left|Right)|Page(Up|Down)|Home|End)$/;
const SCROLLS = /^(Arrow(Up|Down)|Page(Up|Down)|Home|End| )$/;

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

/** WebKit on Linux has no `key` for Shift+Tab. */
export function isTab({ key, code }: KeyboardEvent): boolean {
  return key === 'Tab' || code === 'Tab';
}

/** Whether this key types or edits in the focused field, or moves the focused slider. */
export function isTyping(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  if (isComposing(event)) return true;
  // AltGr types characters, and Windows reports it as Control and Alt.
  const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (isChord || !target.matches || /^(Escape|F\d+)$/.test(event.key)) return false;
  if (target.matches('input[type=range]')) return MOVES.test(event.key);
  if (event.key === 'Enter' && target.localName === 'input') return false;
  return isTextField(target) || target.localName === 'select';
}

/**
 * The browser scrolls the box around the focused element, so a key would scroll nothing from `body`, from a dialog's
 * layer or from a button in a footer. This moves focus to the screen's scroller just before the browser acts on the key.
 */
export function aimScrollKey(event: KeyboardEvent, layer: HTMLElement): void {
  const target = targetOf(event);
  if (event.defaultPrevented || !SCROLLS.test(event.key) || !target.matches) return;
  const isStandIn = isWithin(target, layer) || target.matches(`${HEADINGS}[tabindex="-1"]`);
  const isButton = event.key !== ' ' && target.matches(':is(button,a):not([role],[aria-haspopup])');
  if (!isWithin(target, layer) && !((isStandIn || isButton) && isWithin(layer, target))) return;
  if (!findScroller(target, layer)) focusAnyway(findMainScroller(layer));
}

/** What scrolls the middle of a screen up and down. */
export function findMainScroller(layer: HTMLElement): HTMLElement | undefined {
  const { x, y, width, height } = (layer.querySelector('[data-screen-panel]') ?? layer).getBoundingClientRect();
  // jsdom has no layout, and no hit test.
  const middle = width > 0 ? (layer.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2) : null;
  return findScroller(middle, layer) ?? findScroller(layer, layer);
}

function findScroller(from: Element | null, layer: Element): HTMLElement | undefined {
  const path = ancestry(from);
  return path.slice(0, path.indexOf(layer) + 1).find((box) => canScroll(box, 'y') && !isTextField(box)) as HTMLElement;
}
