'use client';
import { useCallback, useEffect, useRef, type DependencyList, type EffectCallback } from 'react';
import type { CurrentScreen, LeaveGuard, Reason } from '../core/call.types.ts';
import { kindOf } from '../core/entry.ts';
import { hasSameFields } from '../core/equal.ts';
import { addGuard } from '../core/guards.ts';
import { operationsOf } from '../core/operations.ts';
import { entryOf, isEntryScope, screenStatusOf } from '../core/scope.ts';
import type { Screen, ScreenOperations } from '../core/screen.ts';
import type { ScreenStack, ScreenStatus, StackState } from '../core/stack.types.ts';
import type { EntryScope, Scope } from '../core/store.types.ts';
import { addTo } from '../core/util.ts';
import { useLayoutEffect } from './layout-effect.ts';
import { useScope, useStoreValue } from './scope.ts';
import { useLatest } from './use-latest.ts';
import { useLifetimeEffect } from './use-lifetime-effect.ts';

/** The operations that change the stack. They keep their identity for life, and this hook never causes a render. */
export function useScreens(): ScreenOperations {
  return operationsOf(useScope('useScreens()'));
}

/** The nearest stack itself, for plugins and tools. Its operations act as if called from outside any screen. */
export function useScreenStack(): ScreenStack {
  return useScope('useScreenStack()').store.stack;
}

/** The enclosing screen's `id`, `close`, `update`, `snapTo`, `data` and `signal`. */
export function useCurrentScreen<Result = unknown, Data = unknown, Props = object>(): CurrentScreen<
  Result,
  Data,
  Props
>;
/** The same for the enclosing screen of this kind, with its types: how a step of a nested stack answers for its wizard. */
export function useCurrentScreen<Props, Result>(screen: Screen<Props, Result>): CurrentScreen<Result, unknown, Props>;
export function useCurrentScreen(screen?: Screen): CurrentScreen {
  const isWanted = (scope: Scope): scope is EntryScope =>
    isEntryScope(scope) && (!screen || kindOf(entryOf(scope)?.screen) === kindOf(screen));
  let scope: Scope | undefined = useScope('useCurrentScreen()');
  while (scope && !isWanted(scope)) scope = scope.store.parent;
  if (scope) return scope.screen;
  throw new Error(
    screen
      ? `This component is not inside ${screen.screenOptions.name}. Render it there, or in a stack that is nested there.`
      : 'There is no current screen here. Open this component with push(), or list it in initial.',
  );
}

/** Reads the stack, and renders again only when the selection changes. Arrays and objects are compared by field. */
export function useStackState(): StackState;
export function useStackState<Selected>(selector: (state: StackState) => Selected): Selected;
export function useStackState(selector = (state: StackState): unknown => state): unknown {
  const { store } = useScope('useStackState()');
  const cache = useRef<{ state: StackState; selector: unknown; selected: unknown }>(undefined);
  return useStoreValue(store, () => {
    const { current } = cache;
    const state = store.published;
    if (current?.state === state && current.selector === selector) return current.selected;
    const next = selector(state);
    const selected = hasSameFields(current?.selected, next) ? current!.selected : next;
    cache.current = { state, selector, selected };
    return selected;
  });
}

/** Where the enclosing screen stands: `isTop`, `isVisible`, `isPaused`, `isLeaving` and `canGoBack`. */
export function useScreenStatus(): ScreenStatus {
  const scope = useScope('useScreenStatus()');
  const read = (): ScreenStatus => screenStatusOf(scope);
  return useStoreValue(scope.store, read, () => scope.serverStatus ?? read());
}

/** An effect that lives only while the screen is `'running'` (not paused; the default) or on `'top'`. */
export function useScreenEffect(
  effect: EffectCallback,
  deps: DependencyList,
  options?: { while?: 'running' | 'top' },
): void {
  const scope = useScope('useScreenEffect()');
  const isOn = useStoreValue(scope.store, () =>
    options?.while === 'top' ? screenStatusOf(scope).isTop : !screenStatusOf(scope).isPaused,
  );
  // oxlint-disable-next-line react/exhaustive-deps -- the caller lists the effect's dependencies
  useEffect(() => (isOn ? effect() : undefined), [isOn, ...deps]);
}

type ResultCallback<Result> = (result: Result | undefined, reason: Reason) => void;

/** Hears the answer of the screen that was popped, closed or dismissed above this one; given a screen, only of that. */
export function useScreenResult(callback: ResultCallback<unknown>): void;
export function useScreenResult<Result>(
  screen: Screen<unknown, Result>,
  callback: ResultCallback<NoInfer<Result>>,
): void;
export function useScreenResult(first: unknown, second?: ResultCallback<unknown>): void {
  const scope = useScope('useScreenResult()');
  const latest = useLatest({ screen: second && first, callback: second ?? (first as ResultCallback<unknown>) });
  useLayoutEffect(
    () =>
      addTo(scope.resultListeners, ({ screens, result, reason }) => {
        const { screen, callback } = latest.current;
        if (!screen || screens.map(kindOf).includes(kindOf(screen))) callback(result, reason);
      }),
    [scope, latest],
  );
}

/**
 * Asks `guard` before the enclosing screen is removed; anything but true keeps it.
 *
 * @example
 * useLeaveGuard(() => !isDirty || push(Confirm, { title: 'Discard your changes?' }));
 */
export function useLeaveGuard(guard: LeaveGuard): void {
  const scope = useScope('useLeaveGuard()');
  const latest = useLatest(guard);
  useLifetimeEffect(useCallback(() => addGuard(scope, (request) => latest.current(request)), [scope, latest]));
}

/** Inside a `loadingView`: what `setProgress` last said, from 0 to 1, or undefined before it has said anything. */
export function useLoadingProgress(): number | undefined {
  const { store, id } = useScope('useLoadingProgress()');
  return useStoreValue(store, () => store.findLayer(id)?.progress);
}
