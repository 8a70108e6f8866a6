'use client';
import { useCallback, useState, type ReactElement } from 'react';
import { containers } from '../history/nesting.ts';
import { defineScreen } from '../react/define-screen.tsx';
import { useScreenStack } from '../react/hooks.ts';
import { useLifetimeEffect } from '../react/use-lifetime-effect.ts';
import { DefaultBar } from './bar.tsx';
import { createDefinition } from './definition.ts';
import { createGroup, type Group } from './group.ts';
import { createTabLinks } from './links.ts';
import { TabsView } from './tabs-view.tsx';
import type { TabOptions, TabsOptions, TabsScreen } from './tabs.types.ts';

/**
 * Makes a screen that has a stack for each tab, and a bar. A tab mounts when it is first shown, and then keeps its place.
 *
 * @example
 * const Main = defineTabs({ feed: { screens: [Feed, Item] }, inbox: { screens: [Inbox, Thread] } }, { name: 'Main' });
 */
export function defineTabs<Key extends string>(
  tabs: Readonly<Record<Key, TabOptions>>,
  options: TabsOptions,
): TabsScreen<Key> {
  const { barLabel, bar = <DefaultBar label={barLabel} />, back, ...screenOptions } = options ?? ({} as TabsOptions);
  const definition = createDefinition(tabs, { name: screenOptions.name, back });
  const links = createTabLinks(definition, () => screen);
  const mounted = new WeakSet<Group>();

  function TabsScreen(): ReactElement {
    const stack = useScreenStack();
    const [group] = useState(() => createGroup(definition));
    const attach = useCallback(() => {
      const detach = links.attach(stack, group);
      mounted.add(group);
      return () => {
        detach();
        mounted.delete(group);
        // Later, because the effect may run again at once, and a clean-up must not make React render.
        queueMicrotask(() => mounted.has(group) || group.dispose());
      };
    }, [stack, group]);
    useLifetimeEffect(attach);
    return <TabsView group={group} tabs={definition.tabs} bar={bar} />;
  }

  const screen: TabsScreen<Key> = defineScreen(TabsScreen, { path: '/', ...screenOptions } as { name: string });
  containers.set(screen, links);
  return screen;
}
