'use client';
export { sharedElements } from './shared-elements.ts';
