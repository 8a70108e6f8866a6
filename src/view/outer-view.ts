'use client';
import { createContext, useContext, type Context, type ReactNode } from 'react';
import type { ErrorView } from './error-view.tsx';
import type { Presentations } from './presentations.tsx';

/** The props that make one view look like another. */
export interface OuterViewProps {
  presentations?: Presentations;
  loadingView?: ReactNode;
  loadingDelay?: number;
  loadingMinDuration?: number;
  errorView?: ErrorView;
  transitions?: boolean;
}

export const OuterViewContext: Context<OuterViewProps> = /* @__PURE__ */ createContext<OuterViewProps>({});

/** The props of the nearest enclosing view, for a view that the library nests in it. They change only when its do. */
export function useOuterViewProps(): OuterViewProps {
  return useContext(OuterViewContext);
}
