import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { ScreenStackViewProps } from 'react-screen-stack';
import { directionalFocus, gamepad, type GamepadButton } from 'react-screen-stack/controls';
import { popovers } from 'react-screen-stack/popovers';
import { onTestFinished } from 'vitest';
import { userEvent } from 'vitest/browser';
import { plugInPad } from '../../../stories/shared/pad.ts';
import { get } from '../input.tsx';
import { focused, mountStack } from '../support.tsx';

export function connect(mapping?: string) {
  const pad = plugInPad(mapping);
  onTestFinished(pad.unplug);
  return pad;
}

export function mountControls(initial: ReactElement, view?: ScreenStackViewProps) {
  return mountStack({ initial, plugins: [directionalFocus(), gamepad(), popovers()] }, view);
}

/** Shows `content` as the first page, with focus on the element of that name. */
export function showPage(content: ReactNode, start?: string) {
  const Home = () => content;
  const stack = mountControls(<Home />);
  if (start) get(start).focus();
  return stack;
}

const KEYS: Partial<Record<GamepadButton, string>> = {
  up: '{ArrowUp}',
  down: '{ArrowDown}',
  left: '{ArrowLeft}',
  right: '{ArrowRight}',
  a: '{Enter}',
};

/** Sends a key that no keyboard has. Returns whether the page has used it. */
export function sendRemoteKey(init: KeyboardEventInit) {
  const event = new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init });
  document.activeElement!.dispatchEvent(event);
  document.activeElement!.dispatchEvent(new KeyboardEvent('keyup', { bubbles: true, ...init }));
  return event.defaultPrevented;
}

export const DEVICES = ['pad', 'remote'] as const;

/** Returns a function that presses buttons on this device, and lists where focus was after each. */
export function pickUp(device: (typeof DEVICES)[number]) {
  const pad = device === 'pad' ? connect() : undefined;
  return async (...buttons: GamepadButton[]) => {
    const stops = [];
    for (const button of buttons) {
      if (pad) await pad.press(button);
      else if (button === 'b') sendRemoteKey({ key: 'GoBack' });
      else await userEvent.keyboard(KEYS[button]!);
      stops.push(focused());
    }
    return stops;
  };
}

export function Buttons({ names, style }: { names: string; style?: CSSProperties }) {
  return names.split(' ').map((name) => (
    <button key={name} style={{ flex: 'none', width: 100, height: 40, ...style }}>
      {name}
    </button>
  ));
}

export function Row({ children, style }: { children: ReactNode; style?: CSSProperties }) {
  return <div style={{ display: 'flex', gap: 8, marginBlock: 8, ...style }}>{children}</div>;
}

export function Column({ children, style }: { children: ReactNode; style?: CSSProperties }) {
  return <div style={{ display: 'grid', gap: 8, placeContent: 'start', ...style }}>{children}</div>;
}

export const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`).join(' ');
