'use client';
import { useCallback, useEffect } from 'react';
import { applyPending, getRootStack, listActiveStacks } from '../core/plugin-tools.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { addTo } from '../core/util.ts';
import { useScreenStack } from '../react/hooks.ts';
import { askToNavigate, bridged, routeOf, type Route } from './navigation.ts';

/** The outermost stack, since a navigation concerns every screen. */
export function useRootStack(): ScreenStack {
  return getRootStack(useScreenStack());
}

/** Asks the guards that a router's navigation has to pass. It answers at once if they all do. */
export function askBeforeRouting(root: ScreenStack, from: Route, to: Route): boolean | Promise<boolean> {
  // A screen that has just closed itself, as on Save, is not asked.
  listActiveStacks(root).forEach(applyPending);
  return askToNavigate([root], { from, to, includesHost: true });
}

/** Leaves it to a router to ask this stack's guards, on Back and Forward too. */
export function useBridge(root: ScreenStack): void {
  useEffect(() => addTo(bridged, root), [root]);
}

/**
 * For a router that has no `RouterBridge`, such as that of Next.js. Returns a function that asks the leave guards which
 * a navigation to `url` has to pass, and resolves true if they allow it.
 *
 * @example
 * const mayLeave = useLeaveCheck();
 * if (await mayLeave(href)) router.push(href);
 */
export function useLeaveCheck(): (url: string | URL) => Promise<boolean> {
  const root = useRootStack();
  return useCallback(
    async (url) => askBeforeRouting(root, routeOf(location.href), routeOf(new URL(url, location.href).href)),
    [root],
  );
}
