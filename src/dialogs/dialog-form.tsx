'use client';
import type { ReactElement, ReactNode } from 'react';
import { useLayoutEffect } from '../react/layout-effect.ts';
import type { DialogProps } from './dialog.types.ts';
import { useParts } from './parts.tsx';
import type { Dialog } from './use-dialog.ts';

interface DialogFormProps extends DialogProps {
  dialog: Dialog;
  focus?: 'confirm' | 'cancel';
  destructive?: boolean;
  cancelLabel?: ReactNode;
  onSubmit: () => void;
  /** Without it there is no Cancel button. */
  onCancel?: () => void;
  /** The field, if there is one. */
  children?: ReactNode;
}

/** A real form, because the browser knows which Enter submits and which only ends an IME composition. */
export function DialogForm(props: DialogFormProps): ReactElement {
  const { dialog, title, message, focus, onSubmit, onCancel, children } = props;
  const { id, form, texts, isPending, canCancel, error } = dialog;
  const { Header, Title, Body, Description, ErrorMessage, Footer, Button } = useParts();
  const hasMessage = !!message || message === 0;

  useLayoutEffect(() => {
    // Below a long message, it would appear out of sight. jsdom cannot scroll.
    if (error) form.current?.querySelector(`[id="${id}-problem"]`)?.scrollIntoView?.({ block: 'nearest' });
  }, [id, form, error]);

  // The buttons use `aria-disabled`, since `disabled` would drop the focus that one of them holds.
  return (
    <form
      ref={form}
      id={id}
      className="rss-dialog"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    >
      <Header>
        <Title id={`${id}-heading`}>{title}</Title>
      </Header>
      {(hasMessage || children || error) && (
        <Body>
          {hasMessage && <Description data-screen-description="">{message}</Description>}
          {children}
          {error && (
            // A new element for each attempt, so that the same message is announced again.
            <ErrorMessage key={error.attempt} id={`${id}-problem`} role="alert">
              {error.message}
            </ErrorMessage>
          )}
        </Body>
      )}
      <Footer>
        <span className="rss-status" role="status">
          {isPending && texts.pending}
        </span>
        {onCancel && (
          <Button
            type="button"
            variant="secondary"
            aria-disabled={!canCancel || undefined}
            data-autofocus={focus === 'cancel' ? '' : undefined}
            onClick={onCancel}
          >
            {props.cancelLabel ?? texts.cancel}
          </Button>
        )}
        <Button
          type="submit"
          // A `Footer` may portal it into the chrome, outside the form.
          form={id}
          variant={props.destructive ? 'danger' : 'primary'}
          aria-disabled={isPending || undefined}
          data-pending={isPending ? '' : undefined}
          data-autofocus={focus === 'confirm' ? '' : undefined}
        >
          {props.confirmLabel ?? texts.ok}
        </Button>
      </Footer>
    </form>
  );
}
