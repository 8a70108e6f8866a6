'use client';
import { useRouter, type RouterHistory } from '@tanstack/react-router';
import { useEffect } from 'react';
import { askBeforeRouting, useBridge, useRootStack } from '../history/use-leave-check.ts';

/**
 * Lets leave guards stop TanStack Router's navigations. Render it once, inside the provider and the router.
 *
 * @example
 * <ScreenStackProvider plugins={[backButton()]}><RouterBridge />…</ScreenStackProvider>
 */
export function RouterBridge(): null {
  const root = useRootStack();
  const history: RouterHistory = useRouter().history;
  useBridge(root);

  useEffect(() => {
    /** The index of the entry that the guards have let a traversal go to. */
    let allowedIndex: number | undefined;
    return history.block({
      // The history plugin asks the guards about that.
      enableBeforeUnload: false,
      async blockerFn({ currentLocation: from, nextLocation: to, action }) {
        const isTraversal = action !== 'PUSH' && action !== 'REPLACE';
        const [fromIndex, toIndex] = [from.state.__TSR_index, to.state.__TSR_index];
        const isAllowed = isTraversal && toIndex === allowedIndex;
        allowedIndex = undefined;
        const verdict = isAllowed || askBeforeRouting(root, from.pathname + from.search, to.pathname + to.search);
        if (!isTraversal || typeof verdict === 'boolean') return !(await verdict);

        // Left waiting, the router would show the next page's URL under the question, and Back would lead on from there.
        void verdict.then((agrees) => {
          if (!agrees) return;
          allowedIndex = toIndex;
          history.go(toIndex - fromIndex);
        });
        return true;
      },
    });
  }, [history, root]);
  return null;
}
