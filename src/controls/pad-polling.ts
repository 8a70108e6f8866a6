import { listenOn, stopAll } from '../dom/events.ts';
import { activeElement } from '../dom/tree.ts';
import { isDirection } from './geometry.ts';
import { readPad, type GamepadButton, type GamepadOptions, type PadReading } from './pad-reading.ts';

/** Milliseconds until a held direction first repeats, and between repeats. */
const [REPEAT_DELAY, REPEAT_INTERVAL] = [400, 100];

/** One button of one pad, from when it goes down until it is let go. */
export interface Press {
  readonly button: GamepadButton;
  /** The pad's `index`. */
  readonly pad: number;
}

export interface PadListener {
  options(): GamepadOptions;
  /** Hears all that has gone down, or is due to repeat, in one frame. */
  onDown(presses: readonly { press: Press; repeat: boolean }[]): void;
  onUp(press: Press): void;
}

export interface Polling {
  /** By the pad's index. It is empty while the user is in another window. */
  readonly readings: ReadonlyMap<number, PadReading>;
  stop(): void;
}

/** Reads the pads once a frame, for as long as one is connected and the window is in use. */
export function pollPads(window: Window, listener: PadListener): Polling {
  const { document } = window;
  const stops: (() => void)[] = [];
  const readings = new Map<number, PadReading>();
  /** When each repeats next. */
  const held = new Map<Press, number>();
  let frame: number | undefined;
  /** The user has gone to another window. Browsers go on reporting the pads to one that is visible. */
  let isAway = false;

  function release(isOver: (press: Press) => boolean): void {
    for (const press of held.keys()) {
      if (!isOver(press)) continue;
      held.delete(press);
      listener.onUp(press);
    }
  }

  function poll(now: number): void {
    const pads = listPads(window);
    if (!pads.length) return rest();
    // First, so that a `remap` that throws does not end the polling.
    frame = window.requestAnimationFrame(poll);
    const before = new Map(readings);
    readings.clear();
    for (const pad of pads) read(pad, before.get(pad.index));
    release(({ pad, button }) => !readings.get(pad)?.down.has(button));

    const due = [...held].filter(([, time]) => time <= now).map(([press]) => ({ press, repeat: true }));
    for (const [pad, { down }] of readings) {
      for (const button of down) {
        if (before.get(pad)?.down.has(button) === false) due.push({ press: { pad, button }, repeat: false });
      }
    }
    for (const { press, repeat } of due) {
      held.set(press, isDirection(press.button) ? now + (repeat ? REPEAT_INTERVAL : REPEAT_DELAY) : Infinity);
    }
    if (due.length) listener.onDown(due);
  }

  function read(pad: Gamepad, previous?: PadReading): void {
    const reading = readPad(pad, listener.options(), previous);
    if (reading) readings.set(pad.index, reading);
  }

  /** What is down when a pad is first read is no press: it woke the pad, was meant for another window, or is a pedal. */
  function wake(): void {
    const pads = isAway ? [] : listPads(window);
    if (pads.length) frame ??= window.requestAnimationFrame(poll);
    for (const pad of pads) if (!readings.has(pad.index)) read(pad);
  }

  function rest(): void {
    if (frame !== undefined) window.cancelAnimationFrame(frame);
    frame = undefined;
    readings.clear();
    release(() => true);
  }

  function setAway(away: boolean): void {
    isAway = away;
    if (away) rest();
    else wake();
  }

  const listen = listenOn(window, stops);
  listen(['gamepadconnected'], wake, {});
  listen(['focus'], () => setAway(false), {});
  // Focus in a frame of the page blurs the window too, and the pad must be able to lead out of that.
  listen(['blur'], () => activeElement(document)?.localName !== 'iframe' && setAway(true), {});
  const onVisibilityChange = (): void => (document.hidden ? rest() : wake());
  document.addEventListener('visibilitychange', onVisibilityChange);
  stops.push(() => document.removeEventListener('visibilitychange', onVisibilityChange), rest);
  wake();
  return { readings, stop: () => stopAll(stops) };
}

function listPads({ navigator }: Window): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => !!pad?.connected);
  } catch {
    // There is no such API in jsdom or on some insecure origins, and a permissions policy makes it throw.
    return [];
  }
}
