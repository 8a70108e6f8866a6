import { createLoop, useHeldKeys, useScreenUpdate } from 'react-screen-stack/loop';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { afterPaint, mountStack } from '../support.tsx';

/** A level on real animation frames, and what its last update saw. */
async function play() {
  const seen = { frames: 0, keys: [] as string[] };
  function Level() {
    const held = useHeldKeys();
    useScreenUpdate(() => Object.assign(seen, { frames: seen.frames + 1, keys: [...held] }));
    return <input aria-label="Say" />;
  }
  const stack = mountStack({ initial: <Level />, plugins: [createLoop()] });
  await expect.poll(() => seen.frames).toBeGreaterThan(1);
  async function keysInNextFrame() {
    const { frames } = seen;
    await expect.poll(() => seen.frames).toBeGreaterThan(frames);
    return seen.keys;
  }
  return { stack, seen, keysInNextFrame };
}

test('updates run on animation frames, stop under a dialog and go on after it', async () => {
  const { stack, seen } = await play();
  await stack.push(<h2>Paused</h2>, { presentation: 'dialog' }).shown;
  const { frames } = seen;
  await afterPaint();
  await afterPaint();
  expect(seen.frames).toBe(frames);
  await stack.pop();
  await expect.poll(() => seen.frames).toBeGreaterThan(frames);
});

test('a key counts as held from its press to its release', async () => {
  const { keysInNextFrame } = await play();
  await userEvent.keyboard('{ArrowLeft>}{ArrowUp>}{/ArrowLeft}');
  expect(await keysInNextFrame()).toEqual(['ArrowUp']);
  await userEvent.keyboard('{/ArrowUp}');
  expect(await keysInNextFrame()).toEqual([]);
});

test('a key that is let go under a menu does not stick', async () => {
  const { stack, keysInNextFrame } = await play();
  await userEvent.keyboard('{ArrowLeft>}');
  await stack.push(<h2>Menu</h2>, { presentation: 'dialog' }).shown;
  await userEvent.keyboard('{/ArrowLeft}{Escape}');
  expect(await keysInNextFrame()).toEqual([]);
});

test('a screen that runs on beneath an overlay holds no keys', async () => {
  const { stack, keysInNextFrame } = await play();
  await userEvent.keyboard('{ArrowLeft>}');
  await stack.push(<h2>Chat</h2>, { presentation: 'overlay', pauseBelow: false }).shown;
  await userEvent.keyboard('{ArrowUp>}');
  expect(await keysInNextFrame()).toEqual([]);
  await userEvent.keyboard('{/ArrowLeft}{/ArrowUp}');
});

test('keys are let go when the window loses focus, and when Command is', async () => {
  const { keysInNextFrame } = await play();
  await userEvent.keyboard('{ArrowLeft>}');
  window.dispatchEvent(new Event('blur'));
  expect(await keysInNextFrame()).toEqual([]);
  await userEvent.keyboard('{/ArrowLeft}{Meta>}{ArrowUp>}{/Meta}');
  expect(await keysInNextFrame()).toEqual([]);
  await userEvent.keyboard('{/ArrowUp}');
});

test('a key that types in a field is not held', async () => {
  const { keysInNextFrame } = await play();
  await userEvent.click(document.querySelector('input')!);
  await userEvent.keyboard('{w>}');
  expect(await keysInNextFrame()).toEqual([]);
  await userEvent.keyboard('{/w}');
});
