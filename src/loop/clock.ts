/** What windows and workers have, and Node has not. */
interface FrameHost {
  requestAnimationFrame(callback: (now: number) => void): number;
  cancelAnimationFrame(id: number): void;
  addEventListener?(type: string, listener: () => void, capture: boolean): void;
  removeEventListener?(type: string, listener: () => void, capture: boolean): void;
}

/** Runs on animation frames for as long as there is work. */
export interface Clock {
  isRunning(): boolean;
  wake(): void;
  stop(): void;
}

/** `tick` gets the milliseconds since the frame before, and returns whether it wants another. */
export function createClock(tick: (elapsed: number) => boolean): Clock {
  const host = globalThis as unknown as FrameHost;
  let frameId: number | undefined;
  let previous: number | undefined;
  const forgetTime = (): void => void (previous = undefined);

  function onFrame(now: number): void {
    const elapsed = now - (previous ?? now);
    const ownId = frameId;
    previous = now;
    const wantsMore = tick(elapsed);
    // The frame itself may have stopped the clock.
    if (frameId !== ownId) return;
    if (wantsMore) frameId = host.requestAnimationFrame(onFrame);
    else stop();
  }

  function wake(): void {
    if (frameId !== undefined) return;
    if (!host.requestAnimationFrame) {
      throw new Error('There are no animation frames here. Use createLoop({ manual: true }) and call loop.step(ms).');
    }
    frameId = host.requestAnimationFrame(onFrame);
    host.addEventListener?.('visibilitychange', forgetTime, true);
  }

  function stop(): void {
    if (frameId === undefined) return;
    host.cancelAnimationFrame(frameId);
    host.removeEventListener?.('visibilitychange', forgetTime, true);
    frameId = previous = undefined;
  }

  return { isRunning: () => frameId !== undefined, wake, stop };
}
