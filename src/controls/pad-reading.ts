import type { Direction } from './geometry.ts';

/** In the order of the standard mapping. */
export const BUTTONS = [
  'a',
  'b',
  'x',
  'y',
  'lb',
  'rb',
  'lt',
  'rt',
  'select',
  'start',
  'ls',
  'rs',
  'up',
  'down',
  'left',
  'right',
  'home',
] as const;

/**
 * A button of the standard mapping, named as on an Xbox pad: `a` is the bottom one of the four on the right. `lb` and
 * `rb` are the bumpers, `lt` and `rt` the triggers, and `ls` and `rs` the sticks pressed in. The four directions are
 * the d-pad or the left stick.
 */
export type GamepadButton = (typeof BUTTONS)[number];

/** How far a stick is tilted, from -1 to 1. Right and down are positive. Inside the dead zone both are 0. */
export interface Stick {
  readonly x: number;
  readonly y: number;
}

/** Options of `gamepad`. */
export interface GamepadOptions {
  /** The share of a stick's travel that counts as the center. Default: 0.2. */
  deadZone?: number;
  /**
   * Puts the buttons and axes of a pad that the browser has no standard mapping for in the standard order. Return
   * nothing to ignore that device. By default, such a pad is read in its own order.
   */
  remap?(pad: Gamepad): PadInputs | null | undefined;
}

interface PadInputs {
  readonly buttons: readonly ({ readonly pressed: boolean; readonly value: number } | undefined)[];
  readonly axes: readonly (number | undefined)[];
}

/** One pad at one moment. */
export interface PadReading {
  readonly down: ReadonlySet<GamepadButton>;
  /** The direction that the left stick stands for. */
  readonly tilt: Direction | undefined;
  readonly leftStick: Stick;
  readonly rightStick: Stick;
  readonly leftTrigger: number;
  readonly rightTrigger: number;
}

export const CENTERED: Stick = { x: 0, y: 0 };

/** A stick lets go of a direction later than it takes it, or one that trembles at the threshold would press again. */
const [TILT_TO_PRESS, TILT_TO_HOLD] = [0.4, 0.25];

export function readPad(
  pad: Gamepad,
  { deadZone = 0.2, remap }: GamepadOptions,
  previous: PadReading | undefined,
): PadReading | undefined {
  const inputs = pad.mapping !== 'standard' && remap ? remap(pad) : pad;
  if (!inputs) return undefined;
  const { buttons, axes } = inputs;
  const leftStick = readStick(axes[0], axes[1], deadZone);
  const tilt = directionOf(leftStick, previous?.tilt);
  return {
    down: new Set(BUTTONS.filter((button, index) => buttons[index]?.pressed || button === tilt)),
    tilt,
    leftStick,
    rightStick: readStick(axes[2], axes[3], deadZone),
    leftTrigger: buttons[BUTTONS.indexOf('lt')]?.value ?? 0,
    rightTrigger: buttons[BUTTONS.indexOf('rt')]?.value ?? 0,
  };
}

/** The dead zone is round, and the tilt grows from 0 at its edge, so slow and diagonal moves stay possible. */
function readStick(x = 0, y = 0, deadZone: number): Stick {
  const length = Math.hypot(x, y);
  if (!(length > deadZone)) return CENTERED;
  const scale = (Math.min(length, 1) - deadZone) / (1 - deadZone) / length;
  return { x: x * scale, y: y * scale };
}

function directionOf({ x, y }: Stick, held: Direction | undefined): Direction | undefined {
  if (held && { left: -x, right: x, up: -y, down: y }[held] > TILT_TO_HOLD) return held;
  if (Math.hypot(x, y) < TILT_TO_PRESS) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}
