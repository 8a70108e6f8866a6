'use client';
import type { ReactElement } from 'react';
import { useComponents, type DialogComponents, type ScreenComponents } from '../view/components.tsx';

const DEFAULTS: DialogComponents = {
  Header: ({ children }): ReactElement => <>{children}</>,
  Body: (props) => <div className="rss-body" {...props} />,
  Footer: (props) => <div className="rss-actions" {...props} />,
  Description: (props) => <div {...props} />,
  Label: ({ htmlFor, children }) => <label htmlFor={htmlFor}>{children}</label>,
  Input: ({ className, ...props }) => (
    <input className={className ? `rss-input ${className}` : 'rss-input'} {...props} />
  ),
  ErrorMessage: (props) => <div className="rss-error" {...props} />,
};

/** The view's `components`, over the built-in ones. */
export function useParts(): Required<ScreenComponents> {
  return { ...DEFAULTS, ...useComponents() };
}
