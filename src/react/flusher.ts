'use client';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Store } from '../core/store.types.ts';
import { useLayoutEffect } from './layout-effect.ts';

/**
 * React throws "Maximum update depth exceeded" after 50 commits in a row that each leave more work, and a flush causes
 * several. So after this many flushes in one task, the next waits until React has caught up and the browser has had a turn.
 */
const FLUSHES_PER_TASK = 5;

function createScheduler(store: Store) {
  let requests = 0;
  let requestsAtRest = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wakeReact: (() => void) | undefined;
  const mustRest = (): boolean => requests - requestsAtRest > FLUSHES_PER_TASK;
  const flushIfFree = (): void => void (mustRest() || store.flush());

  return {
    mustRest,
    flushIfFree,
    read: (): number => requests,
    subscribe(listener: () => void): () => void {
      wakeReact = listener;
      return () => (wakeReact = undefined);
    },
    request(): void {
      requests++;
      timer ??= setTimeout(() => {
        timer = undefined;
        if (!mustRest()) requestsAtRest = requests;
      });
      // React is told first, so that its layout effect gets to flush. The microtask is the fallback.
      wakeReact?.();
      queueMicrotask(flushIfFree);
    },
    endRest(): void {
      requestsAtRest = requests;
      store.flush();
    },
  };
}

/**
 * Starts the store, and flushes it from a layout effect: after the turn's own state updates, before the paint, and
 * synchronously under `act`.
 */
export function Flusher({ store, isActive }: { store: Store; isActive: boolean | undefined }): null {
  const [scheduler] = useState(() => createScheduler(store));
  const requests = useSyncExternalStore(scheduler.subscribe, scheduler.read, scheduler.read);
  const [rests, setRests] = useState(0);

  useLayoutEffect(() => {
    store.start();
    // The outer stack's subscribers hear that a stack inside it has come, gone or changed tabs.
    const tellParent = (): void => store.parent?.store.queue.schedule();
    tellParent();
    return tellParent;
  }, [store, isActive]);
  useLayoutEffect(() => store.queue.setScheduler(scheduler.request), [store, scheduler]);
  useLayoutEffect(scheduler.flushIfFree);

  // An update from a passive effect is rendered in a task of its own, yet `act` still waits for it.
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- the later render is the purpose
    if (scheduler.mustRest()) setRests(requests);
  }, [scheduler, requests]);
  useEffect(() => void (rests && scheduler.endRest()), [scheduler, rests]);
  return null;
}
