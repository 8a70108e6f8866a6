'use client';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useLayoutEffect } from '../react/layout-effect.ts';
import type { DialogProps } from './dialog.types.ts';
import type { Dialog } from './use-dialog.ts';

interface DialogFormProps extends DialogProps {
  /** The parts get the ids `<id>-heading`, `<id>-message` and `<id>-problem`. */
  id: string;
  dialog: Dialog;
  focus?: 'confirm' | 'cancel';
  destructive?: boolean;
  cancelLabel?: ReactNode;
  onSubmit: () => void;
  /** Without it there is no Cancel button. */
  onCancel?: () => void;
  children?: ReactNode;
}

/** Below a long message, a problem would appear out of sight. jsdom cannot scroll. */
function scrollIntoSight(problem: HTMLElement | null): void {
  problem?.scrollIntoView?.({ block: 'nearest' });
}

/** A real form, because the browser knows which Enter submits and which only ends an IME composition. */
export function DialogForm(props: DialogFormProps): ReactElement {
  const { id, dialog, title, message, focus, onSubmit, onCancel } = props;
  const { texts, isPending, problem } = dialog;
  const form = useRef<HTMLFormElement>(null);
  const hasMessage = !!message || message === 0;

  useLayoutEffect(() => {
    if (!hasMessage) return undefined;
    const layer = form.current?.closest('[data-screen]');
    layer?.setAttribute('aria-describedby', `${id}-message`);
    return () => layer?.removeAttribute('aria-describedby');
  }, [id, hasMessage]);

  // The buttons use `aria-disabled`, since `disabled` would drop the focus that one of them holds.
  return (
    <form
      ref={form}
      className="rss-dialog"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    >
      <h2 id={`${id}-heading`}>{title}</h2>
      {hasMessage && <div id={`${id}-message`}>{message}</div>}
      {props.children}
      {problem && (
        // A new element for each attempt, so that the same message is announced again.
        <div key={problem.attempt} id={`${id}-problem`} role="alert" ref={scrollIntoSight}>
          {problem.message}
        </div>
      )}
      <div className="rss-actions">
        <span role="status">{isPending && texts.pending}</span>
        {onCancel && (
          <button
            type="button"
            className="rss-button"
            aria-disabled={(isPending && !props.abortable) || undefined}
            data-autofocus={focus === 'cancel' ? '' : undefined}
            onClick={onCancel}
          >
            {props.cancelLabel ?? texts.cancel}
          </button>
        )}
        <button
          type="submit"
          className="rss-button"
          aria-disabled={isPending || undefined}
          data-variant={props.destructive ? 'danger' : 'primary'}
          data-autofocus={focus === 'confirm' ? '' : undefined}
        >
          {props.confirmLabel ?? texts.ok}
        </button>
      </div>
    </form>
  );
}
