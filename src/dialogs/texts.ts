'use client';
import { withoutUndefined } from '../core/util.ts';
import { useTexts, type DialogTexts } from '../view/texts.ts';

const DEFAULTS: DialogTexts = {
  ok: 'OK',
  cancel: 'Cancel',
  pending: 'Working…',
  failed: 'That did not work. Try again.',
  required: 'Fill in this field.',
};

/** A call's own texts, over the view's, over the defaults. */
export function useDialogTexts(own?: Partial<DialogTexts>): DialogTexts {
  return { ...DEFAULTS, ...useTexts(), ...withoutUndefined(own) };
}
