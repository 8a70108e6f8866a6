import { useSyncExternalStore } from 'react';

/** A value that lasts until the browser's tab closes. It stands in for a server. */
export function createStored<Value>(key: string, initial: Value) {
  const saved = sessionStorage.getItem(key);
  let value: Value = saved === null ? initial : JSON.parse(saved);
  const listeners = new Set<() => void>();
  const get = () => value;

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function set(next: Value) {
    value = next;
    sessionStorage.setItem(key, JSON.stringify(next));
    for (const listener of listeners) listener();
  }

  return { get, set, useValue: () => useSyncExternalStore(subscribe, get) };
}
