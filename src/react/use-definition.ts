'use client';
import { isScreen } from '../core/entry.ts';
import { adoptDefinition } from '../core/loading.ts';
import { entryOf, isEntryScope } from '../core/scope.ts';
import type { Screen } from '../core/screen.ts';
import { useLayoutEffect } from './layout-effect.ts';
import { useScope } from './scope.ts';

/** The props of the elements that views render for their entries. `lazy` and `memo` hand on the very same object. */
export const entryProps: WeakSet<object> = /* @__PURE__ */ new WeakSet();

/**
 * JSX hides a screen's definition if its type is a `lazy` or `memo` wrapper, as that of JSX from a Server Component is.
 * The screen finds that out as it first renders, and tells the stack. Returns true until then.
 */
export function useIsDefinitionHidden(screen: Screen, props: object): boolean {
  const scope = useScope('A screen');
  const isHidden = entryProps.has(props) && !isScreen(entryOf(scope)?.screen ?? screen);
  useLayoutEffect(() => {
    if (isHidden && isEntryScope(scope)) adoptDefinition(scope, screen);
  }, [isHidden, scope, screen]);
  return isHidden;
}
