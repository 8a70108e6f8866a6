import { layerManagerOf } from '../dom/layer-manager.ts';
import { activeElement } from '../dom/tree.ts';
import type { Press } from './pad-polling.ts';
import type { GamepadButton } from './pad-reading.ts';

// A pad's buttons enter the page as key events. So the owner of input keeps each press to one screen, as it does for
// keys, and the menus and sliders of other libraries answer to a pad.

type Key = readonly [name: string, keyCode: number];

export const ESCAPE: Key = ['Escape', 27];
export const ARROW_DOWN: Key = ['ArrowDown', 40];

const KEYS: Partial<Record<GamepadButton, Key>> = {
  a: ['Enter', 13],
  left: ['ArrowLeft', 37],
  up: ['ArrowUp', 38],
  right: ['ArrowRight', 39],
  down: ARROW_DOWN,
};

const presses = /* @__PURE__ */ new WeakMap<Event, Press>();

/** The press that a key event stands for, if a pad is its source. */
export function pressOf(event: Event): Press | undefined {
  return presses.get(event);
}

/** All pads share one set of keys. */
export interface PadKeyboard {
  down(press: Press, repeat: boolean): void;
  up(press: Press): void;
}

/** The owner of input tells presses apart by key, so this keeps apart those of two pads on the same key. */
export function createPadKeyboard(document: Document): PadKeyboard {
  /** The presses that were sent and are still down, and how often the top screen had changed before each. */
  const sent = new Map<Press, number>();
  const countChanges = (): number => layerManagerOf(document).input.presses.countChanges();
  const beganOnTopScreen = (press: Press): boolean => sent.get(press) === countChanges();
  return {
    down(press, repeat) {
      if (!repeat) sent.set(press, countChanges());
      if (beganOnTopScreen(press)) sendPress(document, 'keydown', press, repeat);
    },
    up(press) {
      if (!sent.delete(press)) return;
      const isStillHeld = [...sent.keys()].some((other) => other.button === press.button && beganOnTopScreen(other));
      if (!isStillHeld) sendPress(document, 'keyup', press);
    },
  };
}

function sendPress(document: Document, type: 'keydown' | 'keyup', press: Press, repeat = false): void {
  const { button } = press;
  const key = KEYS[button] ?? [`Gamepad${button[0]!.toUpperCase()}${button.slice(1)}`, 0];
  const event = createKeyEvent(document, type, key, repeat);
  presses.set(event, press);
  send(document, event);
}

/** Sends a key that is meant for the focused control alone: no shortcut hears it, and it dismisses no screen. */
export function tapKey(document: Document, key: Key): void {
  for (const type of ['keydown', 'keyup']) {
    const event = createKeyEvent(document, type, key, false);
    layerManagerOf(document).input.presses.spend(event);
    send(document, event);
  }
}

function createKeyEvent(document: Document, type: string, [key, keyCode]: Key, repeat: boolean): KeyboardEvent {
  const init = { key, code: key, keyCode, which: keyCode, repeat, bubbles: true, cancelable: true, composed: true };
  return new document.defaultView!.KeyboardEvent(type, init);
}

function send(document: Document, event: Event): void {
  (activeElement(document) ?? document.body).dispatchEvent(event);
}
