'use client';
export { defineTabs } from './define-tabs.tsx';
export type { TabOptions, Tabs, TabsOptions, TabsScreen } from './tabs.types.ts';
export { useTabs } from './use-tabs.ts';
