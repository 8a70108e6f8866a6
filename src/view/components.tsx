'use client';
import {
  createContext,
  useContext,
  type ButtonHTMLAttributes,
  type ComponentType,
  type Context,
  type HTMLAttributes,
  type InputHTMLAttributes,
  type LabelHTMLAttributes,
  type ReactElement,
} from 'react';
import { withoutUndefined } from '../core/util.ts';

/** What `components.Button` is given. Pass all but `variant` on to a `button`. */
export interface ScreenButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'color'> {
  /** `'primary'` answers, `'danger'` answers a `destructive` question, and `'secondary'` declines. */
  variant: 'primary' | 'secondary' | 'danger';
  /** Set on the button whose `action` is running. */
  'data-pending'?: '' | undefined;
}

/** What `components.Input` is given. Pass it all on to an `input`. */
export type ScreenInputProps = Omit<InputHTMLAttributes<HTMLInputElement>, 'color' | 'size'>;

/** What the other `components` are given. Pass it all on to their element. */
export type ScreenPartProps = Pick<HTMLAttributes<HTMLElement>, 'id' | 'role' | 'children'>;

/** The parts that the error view draws with. */
interface ViewComponents {
  Button: ComponentType<ScreenButtonProps>;
  /** A heading. It names its dialog. */
  Title: ComponentType<ScreenPartProps>;
}

/** The parts that only `Alert`, `Confirm` and `Prompt` draw with. Their defaults ship with those screens. */
export interface DialogComponents {
  /** Holds the `Title`. */
  Header: ComponentType<ScreenPartProps>;
  /** Holds the `Description`, the field and the `ErrorMessage`. It is left out when there is none of them. */
  Body: ComponentType<ScreenPartProps>;
  /** Holds the buttons. */
  Footer: ComponentType<ScreenPartProps>;
  /** Holds the dialog's `message`, which may be any JSX. */
  Description: ComponentType<ScreenPartProps>;
  Label: ComponentType<Pick<LabelHTMLAttributes<HTMLLabelElement>, 'htmlFor' | 'children'>>;
  Input: ComponentType<ScreenInputProps>;
  /** Holds what `validate` returned, or what the `action` threw. */
  ErrorMessage: ComponentType<ScreenPartProps>;
}

/** A design system's parts, for the view's `components`. None of them needs to take a ref. */
export interface ScreenComponents extends Partial<ViewComponents>, Partial<DialogComponents> {}

function Button({ variant, ...props }: ScreenButtonProps): ReactElement {
  return <button className="rss-button" data-variant={variant} {...props} />;
}

function Title({ children, ...props }: ScreenPartProps): ReactElement {
  return (
    <h2 className="rss-title" {...props}>
      {children}
    </h2>
  );
}

export const ComponentsContext: Context<ScreenComponents | undefined> = createContext<ScreenComponents | undefined>(
  undefined,
);

export function useComponents(): ViewComponents & Partial<DialogComponents> {
  return { Button, Title, ...withoutUndefined(useContext(ComponentsContext)) };
}
