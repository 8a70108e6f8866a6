import type { ReactNode } from 'react';
import type { DialogTexts } from '../view/texts.ts';

/** What an `action` or a `validate` is given. */
export interface ActionTools {
  /** Aborts if the dialog leaves before the work has ended. */
  signal: AbortSignal;
}

/** Options of `useDialogAction`, and props of the ready-made dialogs. */
export interface DialogActionOptions {
  /**
   * Lets the user cancel or dismiss while the `action` runs. Set it if the action stops when its `signal` aborts.
   * Default: false, so that the caller is never told "no" about work that went ahead.
   */
  abortable?: boolean;
  /** Words what the `action` threw. Default: the error's own message, else `texts.failed`. */
  describeError?: (error: unknown) => ReactNode;
}

/** The props that `Alert`, `Confirm` and `Prompt` share. */
export interface DialogProps extends DialogActionOptions {
  /** The heading, and the dialog's accessible name. */
  title: ReactNode;
  /** Shown under the heading, and read out as the dialog's description. */
  message?: ReactNode;
  /** The button that answers. A verb such as "Delete" says more than the default, `texts.ok`. */
  confirmLabel?: ReactNode;
  /** Built-in texts for this call alone. They override the view's `texts`. */
  texts?: Partial<DialogTexts>;
}
