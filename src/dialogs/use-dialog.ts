'use client';
import { useId, useRef, type RefObject } from 'react';
import { isThenable } from '../core/util.ts';
import type { ScreenProps } from '../react/define-screen.tsx';
import type { DialogTexts } from '../view/texts.ts';
import type { DialogProps } from './dialog.types.ts';
import { useDialogTexts } from './texts.ts';
import { messageOf, useDialogAction, type DialogAction } from './use-dialog-action.ts';

export interface Dialog<Result = unknown> extends DialogAction<Result> {
  /** The form's id. Its parts have the ids `<id>-heading` and `<id>-problem`. */
  id: string;
  form: RefObject<HTMLFormElement | null>;
  texts: DialogTexts;
}

/** What the ready-made dialogs share: their form, their texts and their action. */
export function useDialog<Result>(props: ScreenProps<DialogProps, Result>): Dialog<Result> {
  const { screen, abortable, describeError = messageOf } = props;
  const texts = useDialogTexts(props.texts);
  const action = useDialogAction(screen, { abortable, describeError: (error) => describeError(error) || texts.failed });
  return { ...action, id: useId(), form: useRef(null), texts };
}

/** Gives `result` once `work` is done: at once, unless that is a promise. */
export function after<Result>(work: unknown, result: Result): Result | PromiseLike<Result> {
  return isThenable(work) ? Promise.resolve(work).then(() => result) : result;
}
