import { useId, type ReactNode } from 'react';
import { ErrorMessage, Label } from './screens.tsx';

interface FieldProps {
  label: string;
  error?: { message?: string } | null;
  /** Is given the attributes that tie a control to its label and its error. */
  children: (control: { id: string; 'aria-invalid': boolean; 'aria-describedby': string | undefined }) => ReactNode;
}

export function Field({ label, error, children }: FieldProps) {
  const id = useId();
  return (
    <div className="grid grid-cols-1 content-start gap-1.5">
      <Label htmlFor={id}>{label}</Label>
      {children({ id, 'aria-invalid': !!error, 'aria-describedby': error ? `${id}-error` : undefined })}
      {error && <ErrorMessage id={`${id}-error`}>{error.message}</ErrorMessage>}
    </div>
  );
}

/** A rule for react-hook-form. Its own `required` takes a field of spaces. */
export const notBlank = (message: string) => ({ validate: (value: string) => !!value.trim() || message });
