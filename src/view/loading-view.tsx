'use client';
import type { ReactElement } from 'react';
import { useLoadingProgress } from '../react/hooks.ts';
import { useTexts } from './texts.ts';

export function DefaultLoadingView(): ReactElement {
  const { loading } = useTexts();
  return (
    <div className="rss-notice" role="status">
      {loading}
      <progress aria-label={loading} value={useLoadingProgress()} />
    </div>
  );
}
