'use client';
import * as React from 'react';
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
import { show } from '../core/lifecycle.ts';
import { deliver, READY, type LiveEntry } from '../core/live-entry.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { ErrorBoundary, type ErrorView } from './error-view.tsx';

// React 18 has no `Activity`, and bundlers reject a missing export that is named outright.
const Activity = Reflect.get(React, 'Activity') as typeof React.Activity | undefined;

const RETRY_INTERVAL = 25;
const FALLBACK_HOLD = 500;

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
  const [tries, setTries] = useState(0);

  const content = (
    <Suspense
      fallback={
        <Suspended live={live} tries={tries} setTries={setTries}>
          <ErrorBoundary live={live} errorView={errorView}>
            {loadingView}
          </ErrorBoundary>
        </Suspended>
      }
    >
      <ErrorBoundary live={live} errorView={errorView}>
        {screen}
      </ErrorBoundary>
      <Mounted live={live} />
    </Suspense>
  );
  return Activity && entry.options.whenHidden === 'sleep' ? (
    <Activity mode={isAsleep ? 'hidden' : 'visible'}>{content}</Activity>
  ) : (
    content
  );
});

function Suspended(props: {
  live: LiveEntry;
  tries: number;
  setTries(tries: number): void;
  children: ReactNode;
}): ReactNode {
  const { live, tries, setTries, children } = props;
  useLayoutEffect(() => {
    if (live.step !== READY || live.isSuspended) return;
    live.isSuspended = true;
    live.engine.schedule();
    setTries(1);
  }, [live, setTries]);
  // React holds a fallback for up to 500 ms unless its boundary renders again. A transition would avoid that, but React
  // commits transitions together: the screen would wait for an action that awaits it, or for a slower screen.
  useEffect(() => {
    if (!live.isSuspended || tries * RETRY_INTERVAL >= FALLBACK_HOLD) return undefined;
    const timer = setTimeout(setTries, RETRY_INTERVAL, tries + 1);
    return () => clearTimeout(timer);
  }, [live, tries, setTries]);
  // While a screen enters, the stack times its loading view.
  return live.isSuspended || (live.step === READY && live.engine.isStarted) ? null : children;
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
