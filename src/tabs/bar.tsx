'use client';
import type { ReactElement } from 'react';
import { useTabs } from './use-tabs.ts';

/** These lead to pages with URLs of their own, so they are navigation and not an ARIA tab list. */
export function DefaultBar({ label }: { label: string | undefined }): ReactElement {
  const { current, select, tabs } = useTabs();
  return (
    <nav className="rss-tab-bar" aria-label={label}>
      {tabs.map((tab) => (
        <button
          key={tab.key}
          type="button"
          aria-current={tab.key === current ? 'page' : undefined}
          onClick={() => select(tab.key)}
        >
          {tab.icon && <span aria-hidden>{tab.icon}</span>}
          <span>{tab.label}</span>
        </button>
      ))}
    </nav>
  );
}
