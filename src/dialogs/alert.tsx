'use client';
import type { ReactElement } from 'react';
import { defineScreen, type ScreenComponent, type ScreenProps } from '../react/define-screen.tsx';
import { DialogForm } from './dialog-form.tsx';
import type { ActionTools, DialogProps } from './dialog.types.ts';
import { after, useDialog } from './use-dialog.ts';

/** Props of `Alert`. */
export interface AlertProps extends DialogProps {
  /** Runs when the button is pressed. The dialog closes once it has ended, or stays and shows what it threw. */
  action?: (tools: ActionTools) => unknown;
}

function AlertDialog(props: ScreenProps<AlertProps, true>): ReactElement {
  const dialog = useDialog(props);
  const submit = (): Promise<void> => dialog.run((tools) => after(props.action?.(tools), true as const));
  return <DialogForm {...props} dialog={dialog} focus="confirm" onSubmit={submit} />;
}

/**
 * Tells the user something. It answers true for its button, and undefined if dismissed.
 *
 * @example
 * await push(Alert, { title: 'Export finished', message: 'The file is in your downloads.' });
 */
export const Alert: ScreenComponent<AlertProps, true> = /* @__PURE__ */ defineScreen(AlertDialog, {
  name: 'Alert',
  presentation: 'dialog',
  role: 'alertdialog',
});
