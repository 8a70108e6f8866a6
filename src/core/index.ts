export * from './api.ts';
// The frame loop needs no React either, so a game without it finds all that it needs here.
export { createLoopScreen, type LoopScreenOptions, type ScreenFrame } from '../loop/loop-screen.ts';
export { createLoop } from '../loop/loop.ts';
export type { Frame, FrameCallback, Loop, LoopOptions } from '../loop/loop.types.ts';
