'use client';
import { createContext, useContext, type Context } from 'react';
import { withoutUndefined } from '../core/util.ts';

interface ViewTexts {
  /** The loading view's text. Default: "Loading…". */
  loading: string;
  /** The error view's heading. Default: "Something went wrong". */
  error: string;
  /** The error view's first button. Default: "Try again". */
  retry: string;
  /** The error view's second button, and the name of a sheet's handle. Default: "Close". */
  close: string;
}

/** The texts of `Alert`, `Confirm` and `Prompt`. Their defaults ship with those screens. */
export interface DialogTexts {
  /** The button that answers. Default: "OK". */
  ok: string;
  /** The button that declines. Default: "Cancel". */
  cancel: string;
  /** Shown while an `action` runs. Default: "Working…". */
  pending: string;
  /** Shown when an `action` fails with no message. Default: "That did not work. Try again." */
  failed: string;
  /** Shown when a `required` prompt is left blank. Default: "Fill in this field." */
  required: string;
}

/** The texts of `ScreenHeader`. Their defaults ship with it. */
export interface HeaderTexts {
  /** The back button, where the page that it leads to has no name. Default: "Back". */
  back: string;
  /** What a screen reader calls the back button otherwise. Default: "Back to {title}". */
  backTo: string;
}

/** Every text that the library shows. */
export interface ScreenTexts extends ViewTexts, DialogTexts, HeaderTexts {
  /** The name of the handle that `gestures()` gives a sheet with snap points. Default: "Sheet size". */
  resize: string;
}

const DEFAULTS: ViewTexts = {
  loading: 'Loading…',
  error: 'Something went wrong',
  retry: 'Try again',
  close: 'Close',
};

export const TextsContext: Context<Partial<ScreenTexts> | undefined> = createContext<Partial<ScreenTexts> | undefined>(
  undefined,
);

export function useTexts(): ViewTexts & Partial<ScreenTexts> {
  return { ...DEFAULTS, ...withoutUndefined(useContext(TextsContext)) };
}
