'use client';
export type { ScreenSetup } from '../testing/setup.types.ts';
export { withScreenStack } from './with-screen-stack.tsx';
