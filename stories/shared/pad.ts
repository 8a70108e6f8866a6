import type { GamepadButton } from 'react-screen-stack/controls';

const ORDER = 'a b x y lb rb lt rt select start ls rs up down left right home'.split(' ');

export async function frames(count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

const slots: unknown[] = [];

/** Plugs in a make-believe pad, which a test or a story plays. Each action resolves once the page has polled it. */
export function plugInPad(mapping = 'standard') {
  const index = slots.includes(null) ? slots.indexOf(null) : slots.length;
  const buttons = ORDER.map(() => ({ pressed: false, value: 0 }));
  const axes = [0, 0, 0, 0];
  const pad = { index, connected: true, mapping, buttons, axes };
  slots[index] = pad;
  Object.defineProperty(navigator, 'getGamepads', { value: () => [...slots], configurable: true, writable: true });
  window.dispatchEvent(new Event('gamepadconnected'));

  function set(button: GamepadButton, value: number) {
    buttons[ORDER.indexOf(button)] = { pressed: value > 0, value };
  }
  return {
    hold: (button: GamepadButton, value = 1) => (set(button, value), frames(2)),
    release: (button: GamepadButton) => (set(button, 0), frames(2)),
    /** Each is down for one frame, so that it never repeats, however slow the machine. */
    async press(...sequence: GamepadButton[]) {
      for (const button of sequence) {
        set(button, 1);
        await frames(1);
        set(button, 0);
        await frames(2);
      }
    },
    tilt(x: number, y: number, stick: 'left' | 'right' = 'left') {
      axes.splice(stick === 'left' ? 0 : 2, 2, x, y);
      return frames(1);
    },
    unplug() {
      if (slots[index] !== pad) return;
      slots[index] = null;
      window.dispatchEvent(new Event('gamepaddisconnected'));
      if (!slots.some(Boolean)) Reflect.deleteProperty(navigator, 'getGamepads');
    },
  };
}

export type Pad = ReturnType<typeof plugInPad>;

/** Plays with a pad, and unplugs it afterwards, so that a real one works again. */
export async function withPad(play: (pad: Pad) => Promise<unknown>): Promise<void> {
  const pad = plugInPad();
  await play(pad).finally(pad.unplug);
}
