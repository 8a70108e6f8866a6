'use client';
import { useEffect, useInsertionEffect, useRef } from 'react';
import { Activity } from './activity.ts';

/**
 * An effect that lasts until its component is really unmounted: hiding it with `Activity` or `Suspense` does not end it.
 * It runs again when `effect` changes. It must not set state.
 */
export function useLifetimeEffect(effect: () => () => void): void {
  const cleanup = useRef<() => void>(undefined);
  const isConnected = useRef(false);

  useInsertionEffect(() => {
    cleanup.current = effect();
    return () => end(cleanup);
  }, [effect]);
  // Before 19.2, React skips the insertion clean-ups of a tree that is removed while Suspense hides it
  // (facebook/react#26670). It does run the passive ones, and has no `Activity` that would run those early.
  useEffect(() => {
    if (Activity) return undefined;
    isConnected.current = true;
    return () => {
      isConnected.current = false;
      // StrictMode cleans up too, and then runs the effect again at once.
      queueMicrotask(() => isConnected.current || end(cleanup));
    };
  }, []);
}

function end(cleanup: { current: (() => void) | undefined }): void {
  cleanup.current?.();
  cleanup.current = undefined;
}
