'use client';
import { createContext, useContext, useSyncExternalStore, type Context } from 'react';
import type { Scope, Store } from '../core/store.types.ts';

export const ScopeContext: Context<Scope | undefined> = createContext<Scope | undefined>(undefined);

export function useScope(caller: string): Scope {
  const scope = useContext(ScopeContext);
  if (!scope) throw new Error(`${caller} found no screen stack. Render it inside a <ScreenStackProvider>.`);
  return scope;
}

/** Reads a value that the store owns, and renders again when it changes. */
export function useStoreValue<Value>(store: Store, read: () => Value, readOnServer: () => Value = read): Value {
  return useSyncExternalStore(store.watch, read, readOnServer);
}
