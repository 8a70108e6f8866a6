import type { ScreenPlugin, ScreenStatus } from '../core/api.ts';

/** What an update or a draw is told: the time that has passed, and where its screen stands. */
export interface Frame extends ScreenStatus {
  /** Milliseconds since the frame before. It is 0 in the first frame, and in the first after a hidden tab. */
  readonly delta: number;
}

/** An update or a draw. */
export type FrameCallback = (frame: Frame) => void;

/** The passes of a frame, in the order in which they run. */
export type FramePass = 'update' | 'drawBackground' | 'draw';

/** Options of `createLoop`. */
export interface LoopOptions {
  /** True schedules no frames: you call `loop.step(ms)`. Default: false. */
  manual?: boolean;
  /** Runs before each frame is drawn, with the `background` of the lowest visible screen, else `'black'`. */
  clear?(background: string): void;
  /** The longest `delta` of an animation frame, so that a stall does not carry things through walls. Default: 100. */
  maxDelta?: number;
}

/** The plugin that updates and draws screens once a frame. */
export interface Loop extends ScreenPlugin {
  /**
   * Runs one frame now, `ms` milliseconds long (default: a sixtieth of a second). The changes that it asks for are
   * applied when the caller's turn is over.
   */
  readonly step: (ms?: number) => void;
}
