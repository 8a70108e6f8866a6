'use client';
import * as React from 'react';
import {
  createElement,
  Fragment,
  memo,
  startTransition,
  Suspense,
  useEffect,
  useMemo,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Entry } from '../core/entry.ts';
import { show } from '../core/lifecycle.ts';
import { deliver, READY, type LiveEntry } from '../core/live-entry.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { ErrorBoundary, type ErrorView } from './error-view.tsx';

// React 18 has no `Activity`, and bundlers reject a missing export that is named outright.
const Activity = Reflect.get(React, 'Activity') as typeof React.Activity | undefined;

interface ContentProps {
  live: LiveEntry;
  entry: Entry;
  isAsleep: boolean;
  loadingView: ReactNode;
  errorView: ErrorView;
}

/** Renders an entry's screen, and tells the stack when it has suspended or mounted. */
export const Content = /* @__PURE__ */ memo(function Content(props: ContentProps): ReactElement {
  const { live, entry, isAsleep, loadingView, errorView } = props;
  const screen = useMemo(() => createElement(entry.screen as ComponentType, entry.props), [entry.screen, entry.props]);
  // React holds a committed fallback for about 300 ms. So a screen that suspends is taken out and rendered again in a
  // transition, which commits the moment it is ready.
  const [isSetAside, setIsSetAside] = useState(false);
  useEffect(() => {
    if (isSetAside) startTransition(() => setIsSetAside(false));
  }, [isSetAside]);

  const content = (
    <Suspense
      fallback={
        <Suspended live={live} setAside={setIsSetAside}>
          {loadingView}
        </Suspended>
      }
    >
      {!isSetAside && (
        <Fragment>
          <ErrorBoundary live={live} errorView={errorView}>
            {screen}
          </ErrorBoundary>
          <Mounted live={live} />
        </Fragment>
      )}
    </Suspense>
  );
  return Activity && entry.options.whenHidden === 'sleep' ? (
    <Activity mode={isAsleep ? 'hidden' : 'visible'}>{content}</Activity>
  ) : (
    content
  );
});

function Suspended(props: { live: LiveEntry; setAside(isSetAside: boolean): void; children: ReactNode }): ReactNode {
  const { live, setAside, children } = props;
  useLayoutEffect(() => {
    if (live.step !== READY || live.isSuspended) return;
    live.isSuspended = true;
    live.engine.schedule();
    setAside(true);
  }, [live, setAside]);
  return children;
}

/** It comes after the screen, so the screen's own layout effects have run by now. */
function Mounted({ live }: { live: LiveEntry }): null {
  useLayoutEffect(() => {
    const { inbox = [] } = live;
    live.inbox = undefined;
    if (live.step === READY && !live.hasLeft) {
      show(live);
      live.engine.schedule();
    }
    for (const answer of inbox) deliver(live, answer);
    return () => void (live.inbox = []);
  }, [live]);
  return null;
}
