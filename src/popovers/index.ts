'use client';
export type { Anchor, Placement } from '../core/layer-options.ts';
export { popovers } from './popovers.tsx';
