// Dialogs, sheets and popovers in the manner of shadcn/ui. Copy this file, and give the view its two last exports:
//
//   <ScreenStackView presentations={presentations} components={components} />
//
// It needs Tailwind 4 and shadcn/ui's colour names. Swap `Button`, `Input` and `Label` for your own if you have them.
import type { ComponentProps } from 'react';
import { useScreenStack, type PresentationProps, type Presentations, type ScreenComponents } from 'react-screen-stack';
import { dismiss } from 'react-screen-stack/core';

const join = (...classes: (string | undefined)[]) => classes.filter(Boolean).join(' ');

const BUTTONS = {
  primary: 'border-transparent bg-primary text-primary-foreground hover:bg-primary/90',
  secondary: 'shadow-xs hover:bg-accent',
  danger: 'border-transparent bg-destructive text-primary-foreground hover:bg-destructive/90',
  ghost: 'border-transparent hover:bg-accent',
};

interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof BUTTONS;
  /** Square, for an icon with an `aria-label`. */
  isIcon?: boolean;
}

export function Button({ variant = 'secondary', isIcon, className, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={join(
        'inline-flex h-9 shrink-0 cursor-pointer items-center justify-center gap-2 rounded-md border text-sm font-medium whitespace-nowrap outline-offset-2 focus-visible:outline-2 aria-disabled:cursor-default aria-disabled:opacity-60 [&>svg]:size-4 [&>svg]:shrink-0',
        isIcon ? 'w-9' : 'px-3.5',
        BUTTONS[variant],
        className,
      )}
      {...props}
    />
  );
}

/** The look of a field. Its text is 16px on a phone, where anything smaller makes iOS zoom in. */
export const field =
  'min-h-9 w-full min-w-0 rounded-md border border-input px-3 py-1 text-base -outline-offset-1 placeholder:text-muted-foreground focus-visible:outline-2 aria-invalid:border-destructive aria-invalid:outline-destructive sm:text-sm';

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return <input className={join(field, className)} {...props} />;
}

export function Label({ className, htmlFor, ...props }: ComponentProps<'label'>) {
  return <label htmlFor={htmlFor} className={join('text-sm font-medium', className)} {...props} />;
}

export function ErrorMessage({ className, ...props }: ComponentProps<'div'>) {
  return <div role="alert" className={join('text-sm text-destructive', className)} {...props} />;
}

/** The room at its end is for the close button. */
export function DialogHeader({ className, ...props }: ComponentProps<'div'>) {
  return <div className={join('grid shrink-0 gap-1 ps-5 pe-14 pt-5 pb-3', className)} {...props} />;
}

export function DialogTitle({ className, children, ...props }: ComponentProps<'h2'>) {
  return (
    <h2 className={join('text-lg leading-6 font-semibold', className)} {...props}>
      {children}
    </h2>
  );
}

export function DialogDescription({ className, ...props }: ComponentProps<'div'>) {
  return <div data-screen-description="" className={join('text-sm text-muted-foreground', className)} {...props} />;
}

/** It scrolls between the header and the footer. If nothing in it takes focus, give it `tabIndex={0}`. */
export function DialogBody({ className, ...props }: ComponentProps<'div'>) {
  return (
    <div
      className={join(
        'grid min-h-0 flex-auto grid-cols-1 content-start gap-4 overflow-y-auto overscroll-contain px-5 pt-1 pb-5 -outline-offset-2',
        className,
      )}
      {...props}
    />
  );
}

export function DialogFooter({ className, ...props }: ComponentProps<'div'>) {
  return (
    <div
      className={join(
        'sticky bottom-0 flex shrink-0 flex-wrap justify-end gap-2 border-t bg-popover px-5 py-3',
        className,
      )}
      {...props}
    />
  );
}

/** A form that holds a header, a body and a footer, and lets the body scroll. */
export function DialogForm({ className, ...props }: ComponentProps<'form'>) {
  return <form noValidate className={join('flex min-h-0 flex-auto flex-col', className)} {...props} />;
}

/** It does what Escape does, so it is refused while an action runs, and is absent from a screen that must be answered. */
function CloseButton({ entry }: Pick<PresentationProps, 'entry'>) {
  const stack = useScreenStack();
  if (entry.options.role === 'alertdialog' || !entry.options.dismissOn.includes('escape')) return null;
  return (
    <Button
      variant="ghost"
      isIcon
      aria-label="Close"
      className="absolute end-3 top-3.5 text-muted-foreground"
      onClick={() => dismiss(stack, 'escape', { id: entry.id })}
    >
      <svg viewBox="0 0 24 24" stroke="currentColor" strokeWidth="2" strokeLinecap="round" aria-hidden>
        <path d="m6 6 12 12M18 6 6 18" />
      </svg>
    </Button>
  );
}

/** Makes chrome from the classes that place its panel. The panel is a flex column, so that a body in it can scroll. */
function chrome(place: string, { hasCloseButton = true } = {}) {
  return function Chrome({ children, entry, className, background }: PresentationProps) {
    return (
      <>
        {entry.traits.isModal && <div data-screen-backdrop="" className="bg-black/50" />}
        <div
          data-screen-panel=""
          className={join(
            'flex flex-col overflow-hidden bg-popover text-foreground shadow-xl [--screen-accent:var(--color-primary)] [--screen-surface:var(--color-popover)]',
            place,
            className,
          )}
          style={{ background }}
        >
          {children}
          {hasCloseButton && <CloseButton entry={entry} />}
        </div>
      </>
    );
  };
}

export const presentations: Presentations = {
  dialog: chrome('m-auto max-h-[calc(100%-2rem)] w-lg max-w-[calc(100%-2rem)] rounded-xl border'),
  sheet: chrome(
    'mx-auto mt-auto max-h-[calc(100%-2rem)] w-xl max-w-full rounded-t-2xl border border-b-0 pb-[env(safe-area-inset-bottom)]',
  ),
  drawer: chrome('ms-auto h-full w-96 max-w-full border-s'),
  popover: chrome(
    'max-h-[min(22rem,var(--screen-available-height,100%))] w-72 min-w-(--screen-anchor-width) rounded-lg border',
    {
      hasCloseButton: false,
    },
  ),
};

/** What `Alert`, `Confirm`, `Prompt` and the error view draw with. */
export const components: ScreenComponents = {
  Button,
  Input,
  Label,
  ErrorMessage,
  Header: DialogHeader,
  Title: DialogTitle,
  Description: DialogDescription,
  Body: DialogBody,
  Footer: DialogFooter,
};
