'use client';
import { useRef, type ReactNode } from 'react';
import type { CurrentScreen, EventLike } from '../core/call.types.ts';
import { screenStatusOf } from '../core/scope.ts';
import { isThenable } from '../core/util.ts';
import { useLeaveGuard } from '../react/hooks.ts';
import { useScope } from '../react/scope.ts';
import type { ActionTools, DialogActionOptions } from './dialog.types.ts';
import { useDialogTexts } from './texts.ts';
import { useUrgentState } from './use-urgent-state.ts';

/** Why the last attempt did not close the dialog. */
export interface DialogActionError {
  /** What to show. */
  message: ReactNode;
  /** What was thrown, if anything was. */
  cause: unknown;
  /** It came from `validate`: the input is at fault, not the action. */
  isInvalid: boolean;
  /** Counts the attempts. As the `key` of an alert, it has the same message announced again. */
  attempt: number;
}

/** What `useDialogAction` returns. */
export interface DialogAction<Result = unknown> {
  /**
   * Runs `action`, and closes the screen with what it returns. What it throws becomes `error`. While one runs, another
   * call does nothing. Steps that are not async take no extra turn.
   */
  run(
    action: (tools: ActionTools) => Result | PromiseLike<Result>,
    options?: {
      /** Runs first, and may be async. A message that it returns becomes `error`, and the action does not run. */
      validate?: (tools: ActionTools) => ReactNode | PromiseLike<ReactNode>;
    },
  ): Promise<void>;
  /** True from the start of async work until it fails or the screen has gone. */
  isPending: boolean;
  error: DialogActionError | undefined;
  clearError(): void;
  /** False while an action that is not `abortable` is pending. */
  canCancel: boolean;
  /** Closes the screen, unless that has to wait for the action. */
  cancel(result?: Result | EventLike): void;
}

interface State {
  /** An attempt is `'running'` until it has something to wait for. */
  status: 'idle' | 'running' | 'pending';
  error?: DialogActionError;
}

/**
 * Gives a screen of your own the `action` of the ready-made dialogs: one attempt at a time, a pending state during which
 * the user cannot dismiss it, an error to show, and a signal that aborts if it leaves.
 *
 * @example
 * const { run, isPending, error } = useDialogAction(screen);
 * <button aria-disabled={isPending} onClick={() => run(({ signal }) => save(draft, signal))}>Save</button>
 */
export function useDialogAction<Result>(
  screen: CurrentScreen<Result>,
  { abortable = false, describeError = messageOf }: DialogActionOptions = {},
): DialogAction<Result> {
  const scope = useScope('useDialogAction()');
  if (typeof screen?.close !== 'function') {
    throw new TypeError('useDialogAction() needs the screen to close. Pass the screen prop, or useCurrentScreen().');
  }
  const { failed } = useDialogTexts();
  const [{ status, error }, state] = useUrgentState<State>({ status: 'idle' });
  const attempts = useRef(0);

  const isLocked = (): boolean => state.get().status !== 'idle' && !abortable;
  const isOpen = (): boolean => !screenStatusOf(scope).isLeaving;

  // Only the user is held back. The app can still close, replace or reset.
  useLeaveGuard(({ reason }) => reason !== 'dismissed' || !isLocked());

  function showPendingDuring<Value>(work: PromiseLike<Value>): PromiseLike<Value> {
    state.set({ status: 'pending' });
    return work;
  }

  function fail(message: ReactNode, isInvalid: boolean, cause?: unknown): void {
    state.set({ status: 'idle', error: { message, cause, isInvalid, attempt: attempts.current } });
  }

  function failWith(cause: unknown): void {
    let message: ReactNode;
    try {
      message = describeError(cause);
    } finally {
      fail(message || failed, false, cause);
    }
  }

  const run: DialogAction<Result>['run'] = async (action, { validate } = {}) => {
    if (state.get().status !== 'idle' || !isOpen()) return;
    state.set({ status: 'running' });
    attempts.current++;
    const controller = new AbortController();
    const { signal } = controller;
    const stopWatching = scope.store.watch(() => isOpen() || controller.abort());

    let result: Result;
    try {
      const verdict = validate?.({ signal });
      const complaint = isThenable(verdict) ? await showPendingDuring(verdict) : verdict;
      if (signal.aborted) return;
      if (complaint) return fail(complaint as ReactNode, true);
      const work = action({ signal });
      result = (isThenable(work) ? await showPendingDuring(work) : work) as Result;
    } catch (thrown) {
      if (!signal.aborted) failWith(thrown);
      // The dialog has gone, so the console is the only place left for a real failure.
      else if (thrown !== signal.reason) console.error(thrown);
      return;
    } finally {
      stopWatching();
    }
    if (signal.aborted) return;
    // An answer skips the screen's own guards. Work that is done and has no answer must not be asked about either.
    const isClosed = await screen.close(result, { force: result === undefined });
    if (!isClosed && isOpen()) state.set({ status: 'idle' });
  };

  return {
    run,
    isPending: status === 'pending',
    error,
    clearError() {
      if (state.get().error) state.set({ status: 'idle' });
    },
    canCancel: status !== 'pending' || abortable,
    cancel: (result) => void (isLocked() || screen.close(result)),
  };
}

export function messageOf(error: unknown): string | undefined {
  const message = (error as { message?: unknown } | undefined)?.message ?? error;
  return typeof message === 'string' ? message : undefined;
}
