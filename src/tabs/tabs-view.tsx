'use client';
import { memo, useMemo, useState, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { findPlugin } from '../core/plugin-tools.ts';
import type { ScreenPlugin } from '../core/stack.types.ts';
import { PLUGIN_NAME, type NestedUrls, type UrlPlugin } from '../history/nesting.ts';
import { ScreenStackProvider } from '../react/provider.tsx';
import { useScope } from '../react/scope.ts';
import { useOuterViewProps } from '../view/outer-view.ts';
import { ScreenStackView } from '../view/view.tsx';
import type { Tab } from './definition.ts';
import { followFocus } from './focus.ts';
import type { Group } from './group.ts';
import { TabsContext } from './use-tabs.ts';

interface Props {
  group: Group;
  tabs: readonly Tab[];
  bar: ReactNode;
}

/** The plugin that gives a nested stack its URLs, if the outer stack has URLs. */
function useUrlPlugins(urls: NestedUrls): ScreenPlugin[] {
  const { stack } = useScope('Tabs').store;
  const [plugins] = useState(() => [
    (findPlugin(stack, PLUGIN_NAME) as UrlPlugin | undefined)?.forNested?.(urls) ?? [],
  ]);
  return plugins.flat();
}

export function TabsView(props: Props): ReactElement {
  const { group, tabs } = props;
  const plugins = useUrlPlugins({ screens: tabs.map(({ marker }) => marker), ignoresUnknown: true });
  return (
    <>
      {/* First, because it chooses the current tab from the URL as it renders. */}
      <ScreenStackProvider stack={group.order} initial={tabs[0]!.marker} plugins={plugins} />
      <Panes {...props} />
    </>
  );
}

function Panes({ group, tabs, bar }: Props): ReactElement {
  const [first] = useState(group.getCurrent);
  const current = useSyncExternalStore(group.order.subscribe, group.getCurrent, () => first);
  const value = useMemo(
    () => ({
      current: current.key,
      select: group.select,
      tabs: tabs.map(({ key, label, icon }) => ({ key, label, icon })),
    }),
    [current, group, tabs],
  );
  return (
    <TabsContext.Provider value={value}>
      <div className="rss-tabs">
        {tabs.map((tab) => (
          <Pane key={tab.key} group={group} tab={tab} isCurrent={tab === current} />
        ))}
        {bar}
      </div>
    </TabsContext.Provider>
  );
}

/** Every tab has its stack from the start, so that a reload restores it. Only one that has been shown has a view. */
const Pane = /* @__PURE__ */ memo(function Pane(props: { group: Group; tab: Tab; isCurrent: boolean }): ReactElement {
  const { group, tab, isCurrent } = props;
  const outer = useScope('Tabs').store;
  const innerBases = [...group.stacks.keys()].map(({ base }) => base).filter((base) => base.startsWith(`${tab.base}/`));
  const plugins = useUrlPlugins({ screens: tab.screens, base: tab.base, innerBases, isTab: true });
  const [own] = useState(() => [followFocus(group.getCurrent), group.leaveIfTurnedAway(tab)]);
  const viewProps = useOuterViewProps();
  const [hasShown, setHasShown] = useState(isCurrent);
  if (isCurrent && !hasShown) setHasShown(true);
  const { maxDepth, onEnterError, onError, onRefused } = outer.options;
  return (
    <div className="rss-tab" data-tab={tab.key} data-state={isCurrent ? 'current' : 'hidden'}>
      <ScreenStackProvider
        {...{ maxDepth, onEnterError, onError, onRefused }}
        stack={group.stacks.get(tab)}
        initial={tab.root}
        plugins={[...own, ...plugins]}
        active={isCurrent}
      >
        {hasShown && <ScreenStackView {...viewProps} {...tab.view} />}
      </ScreenStackProvider>
    </div>
  );
});
