'use client';
export { gestures, type GestureOptions } from './gestures.tsx';
