'use client';
import { useDeferredValue, useEffect, useState, useSyncExternalStore } from 'react';
import type { Store } from '../core/store.types.ts';
import { useLayoutEffect } from './layout-effect.ts';

/**
 * React throws "Maximum update depth exceeded" after 50 commits in a row that each leave more work, and a flush causes
 * several. So after this many flushes in one task, the next waits until React has nothing urgent left to do.
 */
const FLUSHES_PER_TASK = 5;

/** A transition that has suspended can hold up a deferred render, so that wait is no longer than this. */
const LONGEST_PAUSE = 100;

const INPUT_EVENT = /^(key|pointer|mouse|touch|wheel|scroll|click|input|change)/;

interface Scheduler {
  /** The store wants a flush. */
  request(): void;
  subscribe(listener: () => void): () => void;
  countRequests(): number;
  /** How often it has had to pause. */
  countPauses(): number;
  flushUnlessPaused(): void;
  resume(): void;
}

function createScheduler(store: Store): Scheduler {
  let requests = 0;
  let pauses = 0;
  let inThisTask = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wakeReact: (() => void) | undefined;
  const seenInput = new WeakSet<Event>();

  /** A slider may replace a loading page any number of times. A loop within one event is still a loop. */
  function noteInput(): void {
    const { event } = globalThis;
    if (!event?.isTrusted || !INPUT_EVENT.test(event.type) || seenInput.has(event)) return;
    seenInput.add(event);
    store.noteInput();
  }

  function flushUnlessPaused(): void {
    if (inThisTask <= FLUSHES_PER_TASK) store.flush();
  }

  function resume(): void {
    clearTimeout(timer);
    inThisTask = 0;
    store.flush();
  }

  return {
    request() {
      noteInput();
      requests++;
      inThisTask++;
      if (inThisTask === 1) timer = setTimeout(resume);
      if (inThisTask === FLUSHES_PER_TASK + 1) {
        pauses++;
        clearTimeout(timer);
        timer = setTimeout(resume, LONGEST_PAUSE);
      }
      // React is told first, so that its layout effect gets to flush. The microtask is the fallback.
      wakeReact?.();
      queueMicrotask(flushUnlessPaused);
    },
    subscribe(listener) {
      wakeReact = listener;
      return () => (wakeReact = undefined);
    },
    countRequests: () => requests,
    countPauses: () => pauses,
    flushUnlessPaused,
    resume,
  };
}

/**
 * Starts the store, and flushes it from a layout effect: after the turn's own state updates, before the paint, and
 * synchronously under `act`.
 */
export function Flusher({ store, isActive }: { store: Store; isActive: boolean | undefined }): null {
  const [scheduler] = useState(() => createScheduler(store));
  const { request, subscribe, countRequests, countPauses, flushUnlessPaused, resume } = scheduler;
  useSyncExternalStore(subscribe, countRequests, countRequests);
  const endedPauses = useDeferredValue(countPauses());

  useLayoutEffect(() => {
    store.start();
    // The outer stack's subscribers hear that a stack inside it has come, gone or changed tabs.
    const tellParent = (): void => store.parent?.store.queue.schedule();
    tellParent();
    return tellParent;
  }, [store, isActive]);
  useLayoutEffect(() => store.queue.setScheduler(request), [store, request]);
  useLayoutEffect(flushUnlessPaused);
  useEffect(() => {
    if (endedPauses) resume();
  }, [endedPauses, resume]);
  return null;
}
