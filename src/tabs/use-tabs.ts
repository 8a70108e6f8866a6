'use client';
import { createContext, useContext, type Context } from 'react';
import type { Tabs, TabsScreen } from './tabs.types.ts';

export const TabsContext: Context<Tabs | undefined> = /* @__PURE__ */ createContext<Tabs | undefined>(undefined);

/**
 * The enclosing tabs: in their bar, or in any of their screens. To have keys checked, name the tabs' type.
 *
 * @example
 * const { current, select } = useTabs<typeof Main>();
 */
export function useTabs<Screen extends TabsScreen = TabsScreen>(): Tabs<NonNullable<Screen['~tab']>> {
  const tabs = useContext(TabsContext);
  if (!tabs)
    throw new Error('useTabs() found no tabs. Call it in the bar or in a screen of what defineTabs() returns.');
  return tabs;
}
