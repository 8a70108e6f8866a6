import { useEffect } from 'react';
import { useCurrentScreen, useScreens } from 'react-screen-stack';
import {
  gamepad,
  useGamepad,
  useScreenButtons,
  type ButtonBindings,
  type GamepadOptions,
  type GamepadState,
} from 'react-screen-stack/controls';
import { useHeldKeys } from 'react-screen-stack/loop';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { frames, type Pad } from '../../stories/shared/pad.ts';
import { Buttons, Column, connect, numbered, showPage } from './controls/support.tsx';
import { dialog, expectFocus, get } from './input.tsx';
import { focused, layers, mountStack } from './support.tsx';

function Pause() {
  const { close } = useCurrentScreen();
  useScreenButtons({ start: close });
  return <button onClick={close}>Resume</button>;
}

/** Returns the stack, and what the level's `useGamepad` gives. */
function startGame(bindings: ButtonBindings = {}, options?: GamepadOptions, index?: number) {
  const onState = vi.fn<(state: GamepadState) => void>();
  function Level() {
    const { push } = useScreens();
    const state = useGamepad(index);
    useEffect(() => onState(state));
    useScreenButtons({ start: () => push(<Pause />, dialog), ...bindings });
    return <h1>Level</h1>;
  }
  const stack = mountStack({ initial: <Level />, plugins: [gamepad(options)] });
  return { stack, onState, state: () => onState.mock.lastCall![0] };
}

const Menu = () => (
  <Column>
    <Buttons names={numbered('m', 5)} />
  </Column>
);

/** Holds Left until it repeats, by when any direction that went down before has been due to. */
async function outlastRepeatDelay(pad: Pad) {
  const onRepeat = vi.fn();
  const listener = ({ key, repeat }: KeyboardEvent) => key === 'ArrowLeft' && repeat && onRepeat();
  addEventListener('keydown', listener, true);
  onTestFinished(() => removeEventListener('keydown', listener, true));
  await pad.hold('left');
  await expect.poll(() => onRepeat).toHaveBeenCalled();
}

const PLAYING = ['Level:top'];
const PAUSED = ['Level:covered', 'Pause:top'];

test('one press of Start pauses, and only the next one resumes', async () => {
  startGame();
  const pad = connect();
  for (const expected of [PAUSED, PLAYING]) {
    await pad.hold('start');
    await expect.poll(layers).toEqual(expected);
    await frames(5);
    expect(layers()).toEqual(expected);
    await pad.release('start');
  }
});

test('the press of A on Resume is neither an action nor a held button in the level', async () => {
  const jump = vi.fn();
  const { state } = startGame({ a: jump });
  const pad = connect();
  await pad.press('start');
  await expectFocus('Resume');
  await pad.hold('a');
  await expect.poll(layers).toEqual(PLAYING);
  await frames(3);
  expect([jump.mock.calls.length, state().held.has('a')]).toEqual([0, false]);
  await pad.release('a');
  await pad.hold('a');
  expect([jump.mock.calls.length, state().held.has('a')]).toEqual([1, true]);
});

test('a covered screen reads a pad at rest, and gets the stick back at once', async () => {
  const { state } = startGame();
  const pad = connect();
  await pad.hold('rt', 0.5);
  await pad.tilt(1, 0);
  const read = () => [[...state().held], state().leftStick.x, state().rightTrigger];
  expect(read()).toEqual([['rt', 'right'], 1, 0.5]);
  await pad.press('start');
  await expect.poll(read).toEqual([[], 0, 0]);
  await pad.press('b');
  await expect.poll(read).toEqual([[], 1, 0.5]);
});

test('a bound button does nothing else, and gives no result when it closes a screen', async () => {
  const [onClick, action] = [vi.fn(), vi.fn()];
  function Bound() {
    useScreenButtons({ a: action, b: action, right: action, start: useCurrentScreen().close });
    return (
      <>
        <button onClick={onClick}>One</button>
        <button>Two</button>
      </>
    );
  }
  const opened = startGame().stack.push(<Bound />, dialog);
  await expectFocus('One');
  const pad = connect();
  await pad.press('a', 'b', 'right');
  expect([focused(), action.mock.calls.length, onClick.mock.calls.length]).toEqual(['One', 3, 0]);
  await pad.press('start');
  expect(await opened).toBeUndefined();
});

test('a stick is centered inside its dead zone, and grows from 0 outside it', async () => {
  const { state, onState } = startGame({}, { deadZone: 0.5 });
  const pad = connect();
  await pad.tilt(0.3, -0.3);
  expect(state().leftStick).toEqual({ x: 0, y: 0 });
  const renders = onState.mock.calls.length;
  await pad.tilt(0, -0.75, 'right');
  expect(state().rightStick).toEqual({ x: 0, y: -0.5 });
  expect(onState).toHaveBeenCalledTimes(renders);
});

const column = (
  <Column>
    <Buttons names={numbered('i', 200)} />
  </Column>
);

test('a stick that trembles at the threshold presses its direction once', async () => {
  const moves = vi.fn();
  startGame({ down: ({ repeat }) => repeat || moves() });
  const pad = connect();
  for (const y of [0.3, 0.55, 0.5, 0.55, 0.5]) await pad.tilt(0.1, y);
  expect(moves).toHaveBeenCalledOnce();
});

test('a held direction repeats until it is let go', async () => {
  showPage(column, 'i0');
  const pad = connect();
  await pad.tilt(0, 1);
  await expect.poll(() => Number(focused().slice(1)), { timeout: 10_000 }).toBeGreaterThan(2);
  await pad.tilt(0, 0);
  const last = focused();
  await frames(10);
  expect(focused()).toBe(last);
});

test('a direction that is held as a screen opens moves nothing there', async () => {
  const stack = showPage(column, 'i0');
  const repeats = vi.fn();
  const [pad, clock] = [connect(), connect()];
  function Menu() {
    useScreenButtons({ left: repeats });
    return <Buttons names="First Second" style={{ display: 'block' }} />;
  }
  await pad.hold('down');
  await stack.push(<Menu />, dialog).shown;
  await clock.hold('left');
  await expect.poll(() => repeats.mock.calls.length, { timeout: 10_000 }).toBeGreaterThan(2);
  expect(focused()).toBe('First');
});

test('several pads are told apart, and pause once when they press Start together', async () => {
  const players: number[] = [];
  const { state } = startGame({ x: ({ pad }) => players.push(pad) }, {}, 1);
  const [first, second] = [connect(), connect()];
  await first.hold('x');
  await first.tilt(1, 0);
  expect([[...state().held], state().leftStick.x]).toEqual([[], 0]);
  await second.hold('x');
  expect([[...state().held], players]).toEqual([['x'], [0, 1]]);
  await Promise.all([first.press('start'), second.press('start')]);
  await expect.poll(layers).toEqual(PAUSED);
});

test('a pad that is unplugged lets go of its buttons, and the others go on', async () => {
  const { state } = startGame();
  const [first, second] = [connect(), connect()];
  await Promise.all([first.hold('x'), first.hold('y'), second.hold('x')]);
  first.unplug();
  await expect.poll(() => [...state().held]).toEqual(['x']);
  await second.press('start');
  await expect.poll(layers).toEqual(PAUSED);
});

test('nothing polls with no pad, before one comes, after it goes, or after an unmount', async () => {
  const requestFrame = window.requestAnimationFrame.bind(window);
  const spy = vi.spyOn(window, 'requestAnimationFrame');
  onTestFinished(() => spy.mockRestore());
  async function isPolling() {
    for (let frame = 0; frame < 6; frame++) {
      if (frame === 3) spy.mockClear();
      await new Promise(requestFrame);
    }
    return spy.mock.calls.length > 0;
  }
  const { stack } = startGame();
  expect(await isPolling()).toBe(false);
  const pad = connect();
  expect(await isPolling()).toBe(true);
  pad.unplug();
  expect(await isPolling()).toBe(false);
  connect();
  stack.unmount();
  expect(await isPolling()).toBe(false);
});

test('a pad that was connected before the mount works, but not the button that was already down', async () => {
  const pad = connect();
  await pad.hold('start');
  startGame();
  await frames(3);
  expect(layers()).toEqual(PLAYING);
  await pad.release('start');
  await pad.press('start');
  await expect.poll(layers).toEqual(PAUSED);
});

test('while another window has focus the pad is let go, and what was pressed there does not count', async () => {
  const { state } = startGame();
  const pad = connect();
  await pad.hold('x');
  window.dispatchEvent(new Event('blur'));
  await pad.tilt(1, 0);
  await pad.hold('start');
  expect([[...state().held], state().leftStick.x]).toEqual([[], 0]);
  window.dispatchEvent(new Event('focus'));
  await frames(3);
  expect([layers(), state().leftStick.x]).toEqual([PLAYING, 1]);
});

test('remap puts a pad with no standard mapping in order, and leaves the others alone', async () => {
  const pressed: string[] = [];
  const note = ({ button }: { button: string }) => pressed.push(button);
  startGame({ a: note, x: note }, { remap: ({ buttons, axes }) => ({ buttons: [buttons[2]], axes }) });
  await connect('').press('x');
  await connect().press('x');
  expect(pressed).toEqual(['a', 'x']);
});

test('gamepad() alone moves focus by pad, and leaves the arrow keys alone', async () => {
  mountStack({ initial: column, plugins: [gamepad()] });
  get('i0').focus();
  await connect().press('down');
  expect(focused()).toBe('i1');
  await userEvent.keyboard('{ArrowDown}');
  expect(focused()).toBe('i1');
});

test('an action that throws goes to onError, and the pad goes on', async () => {
  const onError = vi.fn();
  function Faulty() {
    useScreenButtons({ x: () => JSON.parse('') });
    return null;
  }
  mountStack({ initial: <Faulty />, plugins: [gamepad()], onError });
  await connect().press('x', 'x');
  expect(onError).toHaveBeenCalledTimes(2);
});

test('a direction that one pad holds as a screen opens stays idle there, whatever another pad does', async () => {
  const stack = showPage(<h1>Home</h1>);
  const [first, second] = [connect(), connect()];
  await first.hold('down');
  await stack.push(<Menu />, dialog).shown;
  await expectFocus('m0');
  await second.press('down');
  await outlastRepeatDelay(second);
  expect(focused()).toBe('m1');
});

test('a direction that goes down in the same frame as Start moves nothing in the pause menu', async () => {
  const { stack } = startGame({ start: () => stack.push(<Menu />, dialog) });
  const pad = connect();
  await Promise.all([pad.hold('start'), pad.hold('down')]);
  await expectFocus('m0');
  await outlastRepeatDelay(pad);
  expect(focused()).toBe('m0');
});

test('an arrow counts as held until the last pad lets go of it', async () => {
  const onKeys = vi.fn<(keys: ReadonlySet<string>) => void>();
  function Level() {
    onKeys(useHeldKeys());
    return <h1>Level</h1>;
  }
  showPage(<Level />);
  const [first, second] = [connect(), connect()];
  await first.hold('left');
  await second.press('left');
  expect([...onKeys.mock.lastCall![0]]).toEqual(['ArrowLeft']);
  await first.release('left');
  expect([...onKeys.mock.lastCall![0]]).toEqual([]);
});
