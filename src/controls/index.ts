'use client';
export type { GamepadButton, GamepadOptions, Stick } from './pad-reading.ts';
export { useGamepad, useScreenButtons, type ButtonBindings, type ButtonPress, type GamepadState } from './hooks.ts';
export { directionalFocus, gamepad } from './plugins.ts';
