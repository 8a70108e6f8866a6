import type { ScreenPlugin } from '../core/api.ts';
import { joinControls } from './controls.ts';
import type { GamepadOptions } from './pad-reading.ts';

export const GAMEPAD = 'gamepad';

/**
 * Lets the arrow keys, and so a TV's remote, move focus to what lies that way. A remote's Back key goes back. It covers
 * nested stacks too.
 *
 * @example
 * <ScreenStackProvider initial={<Home />} plugins={[directionalFocus()]}>
 */
export function directionalFocus(): ScreenPlugin {
  return { name: 'directional-focus', start: (stack) => joinControls({ stack, source: 'keys' }) };
}

/**
 * Lets gamepads work the screens: the d-pad and the left stick move focus, `a` presses and `b` goes back. It covers
 * nested stacks too, and `useScreenButtons` and `useGamepad` need it.
 *
 * @example
 * <ScreenStackProvider initial={<Title />} plugins={[directionalFocus(), gamepad()]}>
 */
export function gamepad(options: GamepadOptions = {}): ScreenPlugin {
  const { deadZone } = options;
  if (deadZone !== undefined && !(deadZone >= 0 && deadZone < 1)) {
    throw new RangeError(`deadZone cannot be ${deadZone}. Pass a share of the stick's travel, from 0 to below 1.`);
  }
  return { name: GAMEPAD, start: (stack) => joinControls({ stack, source: 'pad', options }) };
}
