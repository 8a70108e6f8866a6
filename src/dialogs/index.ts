'use client';
export { Alert, type AlertProps } from './alert.tsx';
export { Confirm, type ConfirmProps } from './confirm.tsx';
export type { ActionTools, DialogActionOptions, DialogProps } from './dialog.types.ts';
export { Prompt, type PromptProps } from './prompt.tsx';
export { useDialogAction, type DialogAction, type DialogActionError } from './use-dialog-action.ts';
