'use client';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { useRef, type InputHTMLAttributes, type ReactElement, type ReactNode } from 'react';
import { isThenable } from '../core/util.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { defineScreen, type ScreenComponent, type ScreenProps } from '../react/define-screen.tsx';
import { DialogForm } from './dialog-form.tsx';
import type { ActionTools, DialogProps } from './dialog.types.ts';
import { useParts } from './parts.tsx';
import { after, useDialog } from './use-dialog.ts';

/** What is wrong with a value. Anything falsy means that it is fine. */
type Complaint = string | false | null | undefined;

/** Props of `Prompt`. */
export interface PromptProps extends DialogProps {
  /** The field's label. Without one, the title names the field. */
  label?: ReactNode;
  /** The text that the field starts with, selected. */
  defaultValue?: string;
  placeholder?: string;
  /** Refuses an answer that is empty or only white space. */
  required?: boolean;
  /**
   * Checks the answer on submit: a function that returns what is wrong with it, or a Standard Schema such as Zod's.
   * Either may be async. The answer stays the text as typed.
   */
  validate?:
    ((value: string, tools: ActionTools) => Complaint | PromiseLike<Complaint>) | StandardSchemaV1<string, unknown>;
  /** More attributes for the field, such as `type`, `inputMode`, `autoComplete` or `maxLength`. */
  inputProps?: Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'defaultValue' | 'children'>;
  /** The button that declines. Default: `texts.cancel`. */
  cancelLabel?: ReactNode;
  /** Marks the confirming button as dangerous. */
  destructive?: boolean;
  /** Runs with a valid answer. The dialog closes once it has ended, or stays and shows what it threw. */
  action?: (value: string, tools: ActionTools) => unknown;
}

function check({ validate }: PromptProps, value: string, tools: ActionTools): Complaint | PromiseLike<Complaint> {
  if (!validate || !('~standard' in validate)) return validate?.(value, tools);
  const firstIssue = ({ issues }: StandardSchemaV1.Result<unknown>): Complaint => issues?.[0]?.message;
  const outcome = validate['~standard'].validate(value);
  return isThenable(outcome) ? Promise.resolve(outcome).then(firstIssue) : firstIssue(outcome);
}

/** By id, since a design system's `Input` may take no ref, or give it to a wrapper. */
function findField(form: HTMLFormElement, id: string): HTMLInputElement {
  const field = form.elements.namedItem(id);
  if (!field)
    throw new Error("Prompt cannot find its field. The view's components.Input must pass its id to an input.");
  return field as HTMLInputElement;
}

function PromptDialog(props: ScreenProps<PromptProps, string>): ReactElement {
  const { label, required, inputProps, action } = props;
  const dialog = useDialog(props);
  const { id, form, error } = dialog;
  const { Label, Input } = useParts();
  const fieldId = inputProps?.id ?? `${id}-field`;
  const hasHadFocus = useRef(false);

  useLayoutEffect(() => {
    if (error?.isInvalid) findField(form.current!, fieldId).focus();
  }, [error, form, fieldId]);

  function submit(): void {
    const { value } = findField(form.current!, fieldId);
    dialog.run((tools) => after(action?.(value, tools), value), {
      validate: (tools) => (required && !value.trim() ? dialog.texts.required : check(props, value, tools)),
    });
  }

  return (
    <DialogForm {...props} dialog={dialog} onSubmit={submit} onCancel={() => dialog.cancel()}>
      <div className="rss-field">
        {!!label && <Label htmlFor={fieldId}>{label}</Label>}
        <Input
          autoComplete="off"
          placeholder={props.placeholder}
          aria-labelledby={label || inputProps?.['aria-label'] ? undefined : `${id}-heading`}
          {...inputProps}
          id={fieldId}
          defaultValue={props.defaultValue}
          readOnly={dialog.isPending || inputProps?.readOnly}
          aria-required={required}
          aria-invalid={error?.isInvalid}
          aria-describedby={error ? `${id}-problem` : inputProps?.['aria-describedby']}
          data-autofocus=""
          onFocus={(event) => {
            if (!hasHadFocus.current) event.target.select();
            hasHadFocus.current = true;
            inputProps?.onFocus?.(event);
          }}
          onChange={(event) => {
            dialog.clearError();
            inputProps?.onChange?.(event);
          }}
        />
      </div>
    </DialogForm>
  );
}

/**
 * Asks for a line of text. It answers with the text, and undefined if cancelled or dismissed.
 *
 * @example
 * const name = await push(Prompt, { title: 'Rename the file', defaultValue: file.name, required: true });
 */
export const Prompt: ScreenComponent<PromptProps, string> = /* @__PURE__ */ defineScreen(PromptDialog, {
  name: 'Prompt',
  presentation: 'dialog',
});
