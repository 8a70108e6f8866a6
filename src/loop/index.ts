'use client';
export { createLoop } from './loop.ts';
export type { Frame, FrameCallback, Loop, LoopOptions } from './loop.types.ts';
export { useHeldKeys } from './held-keys.ts';
export { useScreenDraw, useScreenUpdate } from './hooks.ts';
