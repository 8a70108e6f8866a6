'use client';
import { useRef, useState, type ReactNode } from 'react';
import { isThenable, withoutUndefined } from '../core/util.ts';
import { useCurrentScreen, useLeaveGuard, useScreenStack } from '../react/hooks.ts';
import { useTexts, type DialogTexts } from '../view/texts.ts';
import type { ActionTools, DialogProps } from './dialog.types.ts';

const DEFAULT_TEXTS: DialogTexts = {
  ok: 'OK',
  cancel: 'Cancel',
  pending: 'Working…',
  failed: 'That did not work. Try again.',
  required: 'Fill in this field.',
};

interface Submission {
  result: unknown;
  /** Returns what is wrong with the input, if anything. */
  validate?: (tools: ActionTools) => ReactNode | PromiseLike<ReactNode>;
  action?: (tools: ActionTools) => unknown;
}

interface Problem {
  message: ReactNode;
  /** The input is at fault, not the action. */
  isInvalid: boolean;
  attempt: number;
}

export interface Dialog {
  texts: DialogTexts;
  isPending: boolean;
  problem: Problem | undefined;
  clearProblem(): void;
  /** Validates, runs the action, then closes with the result. Steps that are not async take no extra turn. */
  submit(submission: Submission): Promise<void>;
  cancel(result?: unknown): void;
}

/** What the ready-made dialogs share: their texts, and one submission at a time. */
export function useDialog({ texts: ownTexts, abortable, describeError = messageOf }: DialogProps): Dialog {
  const screen = useCurrentScreen();
  const stack = useScreenStack();
  const texts = { ...DEFAULT_TEXTS, ...useTexts(), ...withoutUndefined(ownTexts) };
  const [isPending, setIsPending] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  // A ref as well as state, since a second press can come before the next render.
  const isBusy = useRef(false);
  const attempts = useRef(0);

  const isLocked = (): boolean => isBusy.current && !abortable;
  const isOpen = (): boolean => !!stack.getState().entries.findLast(({ id }) => id === screen.id);

  // Only the user is held back. The app can still close, replace or reset.
  useLeaveGuard(({ reason }) => reason !== 'dismissed' || !isLocked());

  async function submit({ result, validate, action }: Submission): Promise<void> {
    if (isBusy.current || !isOpen()) return;
    isBusy.current = true;
    const attempt = ++attempts.current;
    const controller = new AbortController();
    const { signal } = controller;
    const stopWatching = stack.subscribe(() => isOpen() || controller.abort());
    const showPendingDuring = <Value>(work: PromiseLike<Value>): PromiseLike<Value> => {
      setProblem(undefined);
      setIsPending(true);
      return work;
    };
    const giveBack = (message: ReactNode, isInvalid: boolean): void => {
      isBusy.current = false;
      setIsPending(false);
      setProblem(message ? { message, isInvalid, attempt } : undefined);
    };

    try {
      const verdict = validate?.({ signal });
      const complaint = isThenable(verdict) ? await showPendingDuring(verdict) : verdict;
      if (signal.aborted) return;
      if (complaint) return giveBack(complaint as ReactNode, true);
      const work = action?.({ signal });
      if (isThenable(work)) await showPendingDuring(work);
    } catch (error) {
      if (signal.aborted) {
        // The dialog has gone, so the console is the only place left for a real failure.
        if (error !== signal.reason) console.error(error);
        return;
      }
      let message: ReactNode;
      try {
        message = describeError(error);
      } finally {
        giveBack(message || texts.failed, false);
      }
      return;
    } finally {
      stopWatching();
    }
    if (!(await screen.close(result)) && isOpen()) giveBack(undefined, false);
  }

  return {
    texts,
    isPending,
    problem,
    clearProblem: () => setProblem(undefined),
    submit,
    cancel: (result) => void (isLocked() || screen.close(result)),
  };
}

function messageOf(error: unknown): string | undefined {
  const message = (error as { message?: unknown } | undefined)?.message ?? error;
  return typeof message === 'string' ? message : undefined;
}
