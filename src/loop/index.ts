'use client';
export { createLoop } from '../core/loop.ts';
export type { Frame, FrameCallback, Loop, LoopOptions } from '../core/loop.types.ts';
export { useHeldKeys } from './held-keys.ts';
export { useScreenDraw, useScreenUpdate } from './hooks.ts';
