'use client';
import type { ReactElement, ReactNode } from 'react';
import { defineScreen, type ScreenComponent, type ScreenProps } from '../react/define-screen.tsx';
import { DialogForm } from './dialog-form.tsx';
import type { ActionTools, DialogProps } from './dialog.types.ts';
import { after, useDialog } from './use-dialog.ts';

/** Props of `Confirm`. */
export interface ConfirmProps extends DialogProps {
  /** The button that declines. Default: `texts.cancel`. */
  cancelLabel?: ReactNode;
  /** Marks the confirming button as dangerous, and starts with focus on the other one. */
  destructive?: boolean;
  /** Runs when the user confirms. The dialog closes once it has ended, or stays and shows what it threw. */
  action?: (tools: ActionTools) => unknown;
}

function ConfirmDialog(props: ScreenProps<ConfirmProps, boolean>): ReactElement {
  const dialog = useDialog(props);
  return (
    <DialogForm
      {...props}
      dialog={dialog}
      focus={props.destructive ? 'cancel' : 'confirm'}
      onSubmit={() => dialog.run((tools) => after(props.action?.(tools), true))}
      onCancel={() => dialog.cancel(false)}
    />
  );
}

/**
 * Asks a yes-or-no question. It answers true or false, and undefined if dismissed.
 *
 * @example
 * if (await push(Confirm, { title: 'Delete this file?', confirmLabel: 'Delete', destructive: true })) remove();
 */
export const Confirm: ScreenComponent<ConfirmProps, boolean> = /* @__PURE__ */ defineScreen(ConfirmDialog, {
  name: 'Confirm',
  presentation: 'dialog',
  role: 'alertdialog',
});
