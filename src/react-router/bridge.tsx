'use client';
import { useCallback, useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useBlocker, type BlockerFunction } from 'react-router';
import { hasGuards, watchGuards } from '../core/plugin-tools.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { askBeforeRouting, useBridge, useRootStack } from '../history/use-leave-check.ts';

/**
 * Lets leave guards stop React Router's navigations. Render it once, inside the provider and a data router.
 *
 * @example
 * <ScreenStackProvider plugins={[backButton()]}><RouterBridge />…</ScreenStackProvider>
 */
export function RouterBridge(): ReactNode {
  const root = useRootStack();
  const subscribe = useCallback((listener: () => void) => watchGuards(root, listener), [root]);
  const isGuarded = useSyncExternalStore(
    subscribe,
    () => hasGuards(root),
    () => false,
  );
  const [isAsking, setIsAsking] = useState(false);
  useBridge(root);
  // React Router has room for one blocker. With nothing to guard, that is left to the app.
  return (isGuarded || isAsking) && <Blocker root={root} onAskingChange={setIsAsking} />;
}

function Blocker({ root, onAskingChange }: { root: ScreenStack; onAskingChange(isAsking: boolean): void }): null {
  const verdict = useRef<boolean | Promise<boolean>>(true);
  const shouldBlock = useCallback<BlockerFunction>(
    ({ currentLocation: from, nextLocation: to }) => {
      verdict.current = askBeforeRouting(root, from.pathname + from.search, to.pathname + to.search);
      if (verdict.current !== true) onAskingChange(true);
      return verdict.current !== true;
    },
    [root, onAskingChange],
  );
  const blocker = useBlocker(shouldBlock);

  useEffect(() => {
    if (blocker.state !== 'blocked') return undefined;
    // A later navigation takes the place of this one.
    let isLatest = true;
    void Promise.resolve(verdict.current).then((isAllowed) => {
      if (isLatest) blocker[isAllowed ? 'proceed' : 'reset']();
    });
    return () => {
      isLatest = false;
    };
  }, [blocker]);

  useEffect(() => {
    if (blocker.state === 'unblocked') onAskingChange(false);
  }, [blocker, onAskingChange]);
  return null;
}
