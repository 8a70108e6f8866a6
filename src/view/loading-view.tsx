'use client';
import type { ReactElement, ReactNode } from 'react';
import type { Entry } from '../core/entry.ts';
import { useLoadingProgress } from '../react/hooks.ts';
import { useTexts } from './texts.ts';

const DEFAULT_VIEW = /* @__PURE__ */ <DefaultLoadingView />;

/** The screen's own loading view, else the view's, else the default. `null` is a choice, and means none. */
export function loadingViewOf(entry: Entry, ofView: unknown = DEFAULT_VIEW): ReactNode {
  const { loadingView = ofView } = entry.options;
  return loadingView as ReactNode;
}

function DefaultLoadingView(): ReactElement {
  const { loading } = useTexts();
  return (
    <div className="rss-notice" role="status">
      {loading}
      <progress aria-label={loading} value={useLoadingProgress()} />
    </div>
  );
}
