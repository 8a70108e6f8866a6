'use client';
import { useState, useSyncExternalStore } from 'react';
import { addTo } from '../core/util.ts';

interface Cell<Value> {
  /** The latest value, which a second press can ask for before the next render. */
  get(): Value;
  set(value: Value): void;
}

/**
 * State whose updates are never part of a transition. Inside a form's `action`, React holds back those of `useState`
 * until every running action has ended, and one of those may be awaiting this very dialog.
 */
export function useUrgentState<Value>(initial: Value): [Value, Cell<Value>] {
  const [cell] = useState(() => {
    const listeners = new Set<() => void>();
    let current = initial;
    return {
      subscribe: (listener: () => void) => addTo(listeners, listener),
      get: () => current,
      set(value: Value) {
        current = value;
        for (const listener of listeners) listener();
      },
    };
  });
  return [useSyncExternalStore(cell.subscribe, cell.get, cell.get), cell];
}
