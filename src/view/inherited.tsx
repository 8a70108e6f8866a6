'use client';
import { useContext, useMemo, type Context, type ReactElement, type ReactNode } from 'react';
import { withoutUndefined } from '../core/util.ts';
import { ComponentsContext, type ScreenComponents } from './components.tsx';
import { RetryContext, type OnRetry } from './error-view.tsx';
import { OuterViewContext, type OuterViewProps } from './outer-view.ts';
import { TextsContext, type ScreenTexts } from './texts.ts';

interface InheritedProps {
  texts: Partial<ScreenTexts> | undefined;
  components: ScreenComponents | undefined;
  onRetry: OnRetry | undefined;
  viewProps: OuterViewProps;
  children: ReactNode;
}

/** Provides the props of a view that the views nested in it inherit. */
export function Inherited({ texts, components, onRetry, viewProps, children }: InheritedProps): ReactElement {
  const outerOnRetry = useContext(RetryContext);
  return (
    <TextsContext.Provider value={useMerged(TextsContext, texts)}>
      <ComponentsContext.Provider value={useMerged(ComponentsContext, components)}>
        <RetryContext.Provider value={onRetry ?? outerOnRetry}>
          <OuterViewContext.Provider value={viewProps}>{children}</OuterViewContext.Provider>
        </RetryContext.Provider>
      </ComponentsContext.Provider>
    </TextsContext.Provider>
  );
}

/** A view's own fields over those of the view around it. */
function useMerged<Fields extends object>(context: Context<Fields | undefined>, own?: Fields): Fields | undefined {
  const outer = useContext(context);
  return useMemo(() => (outer && own ? { ...outer, ...withoutUndefined(own) } : (own ?? outer)), [outer, own]);
}
