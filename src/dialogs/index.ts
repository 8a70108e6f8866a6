'use client';
export { Alert, type AlertProps } from './alert.tsx';
export { Confirm, type ConfirmProps } from './confirm.tsx';
export type { ActionTools, DialogProps } from './dialog.types.ts';
export { Prompt, type PromptProps } from './prompt.tsx';
