'use client';
import { useEffect, useInsertionEffect, useRef, type DependencyList, type EffectCallback } from 'react';
import type { Scope } from '../core/engine.ts';
import { kindOf } from '../core/entry.ts';
import type { LiveEntry } from '../core/live-entry.ts';
import { operationsOf } from '../core/operations.ts';
import type { CurrentScreen, LeaveGuard, Reason, ScreenOperations } from '../core/operations.types.ts';
import type { Screen } from '../core/screen.ts';
import type { ScreenStack, ScreenStatus, StackState } from '../core/stack.types.ts';
import { addTo, reuse } from '../core/util.ts';
import { useLayoutEffect } from './layout-effect.ts';
import { useEngine, useLatest, useScope } from './scope.ts';

/** The operations that change the stack. They keep their identity for life, and this hook never causes a render. */
export function useScreens(): ScreenOperations {
  return operationsOf(useScope('useScreens()'));
}

/** The nearest stack itself, for plugins and tools. Its operations act as if called from outside any screen. */
export function useScreenStack(): ScreenStack {
  return useScope('useScreenStack()').engine.stack;
}

/** The enclosing screen's `id`, `close`, `data` and `signal`. */
export function useCurrentScreen<Result = unknown, Data = unknown>(): CurrentScreen<Result, Data> {
  let scope: Scope | undefined = useScope('useCurrentScreen()');
  while (scope && !('screen' in scope)) scope = scope.engine.parent;
  if (!scope)
    throw new Error('There is no current screen here. Open this component with push(), or list it in initial.');
  return (scope as LiveEntry).screen as CurrentScreen<Result, Data>;
}

/** Reads the stack, and renders again only when the selection changes. Arrays and objects are compared by field. */
export function useStackState(): StackState;
export function useStackState<Selected>(selector: (state: StackState) => Selected): Selected;
export function useStackState(selector = (state: StackState): unknown => state): unknown {
  const { engine } = useScope('useStackState()');
  const cache = useRef<{ state: StackState; selector: unknown; selected: unknown }>(undefined);
  return useEngine(engine, () => {
    const { current } = cache;
    const state = engine.published;
    if (current?.state === state && current.selector === selector) return current.selected;
    const selected = reuseSelection(current?.selected, selector(state));
    cache.current = { state, selector, selected };
    return selected;
  });
}

function reuseSelection(previous: unknown, next: unknown): unknown {
  const size = (value: unknown): number =>
    value && (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)
      ? Object.keys(value).length
      : NaN;
  return size(previous) === size(next) ? reuse(previous as object, next as object) : next;
}

/** Where the enclosing screen stands: `isTop`, `isVisible`, `isPaused`, `isLeaving` and `canGoBack`. */
export function useScreenStatus(): ScreenStatus {
  const scope = useScope('useScreenStatus()');
  return useEngine(scope.engine, () => scope.status);
}

/** An effect that lives only while the screen is `'running'` (not paused; the default) or on `'top'`. */
export function useScreenEffect(
  effect: EffectCallback,
  deps: DependencyList,
  options?: { while?: 'running' | 'top' },
): void {
  const scope = useScope('useScreenEffect()');
  const isOn = useEngine(scope.engine, () => (options?.while === 'top' ? scope.status.isTop : !scope.status.isPaused));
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
      addTo(scope.resultListeners, ([screens, result, reason]) => {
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
  // An insertion effect outlives sleep.
  useInsertionEffect(() => {
    const ask: LeaveGuard = (request) => latest.current(request);
    const remove = addTo(scope.guards, ask);
    return () => {
      remove();
      let keeper: Scope | undefined = scope;
      while (keeper && !isPutAway(keeper)) keeper = keeper.engine.parent;
      if (keeper) guardUntilBack(keeper, ask);
    };
  }, [scope, latest]);
}

/** Whether the screen is open, but unmounted because it is hidden. */
function isPutAway({ layer, hasLeft }: Scope & Partial<LiveEntry>): boolean {
  return layer?.content === 'none' && !hasLeft;
}

function guardUntilBack(scope: Scope, guard: LeaveGuard): void {
  scope.guards.add(guard);
  const stop = scope.engine.stack.subscribe(() => {
    if (isPutAway(scope)) return;
    scope.guards.delete(guard);
    stop();
  });
}

/** Inside a `loadingView`: what `setProgress` last said, from 0 to 1, or undefined before it has said anything. */
export function useLoadingProgress(): number | undefined {
  const scope: Scope & Partial<LiveEntry> = useScope('useLoadingProgress()');
  return useEngine(scope.engine, () => scope.layer?.progress);
}
