'use client';
import { useScreens, useScreenStack } from '../react/hooks.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { useLatest } from '../react/use-latest.ts';
import { findSubscribe } from './loop.ts';
import type { FrameCallback, FramePass } from './loop.types.ts';

function useFramePass(caller: string, pass: FramePass, callback: FrameCallback): void {
  const screens = useScreens();
  const subscribe = findSubscribe(useScreenStack());
  const latest = useLatest(callback);
  if (!subscribe) {
    throw new Error(`${caller} found no frame loop. Add createLoop() to the plugins of a <ScreenStackProvider>.`);
  }
  // A layout effect, so that the first frame that shows the screen has also drawn it.
  useLayoutEffect(() => subscribe(screens, pass, (frame) => latest.current(frame)), [subscribe, screens, pass, latest]);
}

/**
 * Calls `update` once a frame while the screen is not paused, top down. For input, use `useHeldKeys` or `useGamepad`.
 *
 * @example
 * useScreenUpdate(({ delta }) => (ship.current.x += delta * SPEED));
 */
export function useScreenUpdate(update: FrameCallback): void {
  useFramePass('useScreenUpdate()', 'update', update);
}

/**
 * Calls `draw` once a frame while the screen is visible, paused or not, bottom up. With `background` it runs in an
 * earlier pass, beneath what any screen draws in the main one.
 */
export function useScreenDraw(draw: FrameCallback, options?: { background?: boolean }): void {
  useFramePass('useScreenDraw()', options?.background ? 'drawBackground' : 'draw', draw);
}
