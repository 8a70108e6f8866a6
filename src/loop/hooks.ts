'use client';
import { findSubscribe } from '../core/loop.ts';
import type { FrameCallback, FramePass } from '../core/loop.types.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { useLatest, useScope } from '../react/scope.ts';

function useFramePass(caller: string, pass: FramePass, callback: FrameCallback): void {
  const scope = useScope(caller);
  const latest = useLatest(callback);
  const subscribe = findSubscribe(scope.engine);
  // A layout effect, so that the first frame that shows the screen has also drawn it.
  useLayoutEffect(() => subscribe?.(scope, pass, (frame) => latest.current(frame)), [subscribe, scope, pass, latest]);
  // A disposed stack has dropped its plugins, and its screens may still render on their way out.
  if (!subscribe && !scope.engine.isDisposed && !scope.status.isLeaving) {
    throw new Error(`${caller} found no frame loop. Add createLoop() to the plugins of a <ScreenStackProvider>.`);
  }
}

/**
 * Calls `update` once a frame while the screen is not paused, top down. Read input only when `isTop` is true.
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
