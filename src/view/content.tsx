'use client';
import {
  createElement,
  memo,
  Suspense,
  useEffect,
  useMemo,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Entry } from '../core/entry.ts';
import { statusOf } from '../core/machine/state.ts';
import { openInbox } from '../core/results.ts';
import type { EntryScope } from '../core/store.types.ts';
import { Activity } from '../react/activity.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { useStoreValue } from '../react/scope.ts';
import { entryProps } from '../react/use-definition.ts';
import { ErrorBoundary, type ErrorView } from './error-view.tsx';
import { useEarlyReveal } from './use-early-reveal.ts';

interface ContentProps {
  scope: EntryScope;
  entry: Entry;
  maySleep: boolean;
  isAsleep: boolean;
  loadingView: ReactNode;
  errorView: ErrorView;
}

/** Renders an entry's screen, and tells the stack when it has suspended or mounted. */
export const Content = /* @__PURE__ */ memo(function Content(props: ContentProps): ReactElement {
  const { scope, entry, maySleep, isAsleep, loadingView, errorView } = props;
  // A `lazy` wrapper stays in place when the entry learns the definition inside it, or the screen would remount.
  const [type] = useState(() => entry.screen as ComponentType);
  const screen = useMemo(() => {
    const element = createElement(type, entry.props);
    entryProps.add(element.props);
    return element;
  }, [type, entry.props]);
  const revealProps = useEarlyReveal(() => statusOf(scope.store.state, scope.id) === 'suspended');

  const content = (
    <Suspense
      fallback={
        <Fallback scope={scope}>
          <ErrorBoundary scope={scope} errorView={errorView}>
            {loadingView}
          </ErrorBoundary>
        </Fallback>
      }
    >
      <div className="rss-content" {...revealProps}>
        <ErrorBoundary scope={scope} errorView={errorView}>
          {screen}
        </ErrorBoundary>
      </div>
      <Mounted scope={scope} screen={entry.screen} />
    </Suspense>
  );
  return Activity && maySleep ? <Activity mode={isAsleep ? 'hidden' : 'visible'}>{content}</Activity> : content;
});

function Fallback({ scope, children }: { scope: EntryScope; children: ReactNode }): ReactNode {
  const { store, id } = scope;
  useNotice(scope, 'suspended');
  // While a screen opens, the stack times its loading view. This one is for a server, and for one that suspends again.
  const isOpening = useStoreValue(store, () => {
    const status = statusOf(store.state, id);
    return status === 'suspended' || (status === 'mounting' && store.phase !== 'created');
  });
  return !isOpening && <div className="rss-content">{children}</div>;
}

/** It comes after the screen, so the screen's own layout effects have run by now. */
function Mounted({ scope, screen }: { scope: EntryScope; screen: unknown }): null {
  useNotice(scope, 'mounted', screen);
  useLayoutEffect(() => openInbox(scope), [scope]);
  return null;
}

/** Tells the store of a commit, and again when `screen` changes. */
function useNotice({ store, id }: EntryScope, type: 'suspended' | 'mounted', screen?: unknown): void {
  useLayoutEffect(() => {
    if (statusOf(store.state, id) !== 'open') store.notice({ type, id });
  }, [store, id, type, screen]);
  // The view flushes at the end of its own commits. A Suspense boundary also commits alone.
  useEffect(() => store.flushNoticed(), [store, screen]);
}
