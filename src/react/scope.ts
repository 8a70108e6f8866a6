'use client';
import { createContext, useContext, useInsertionEffect, useRef, useSyncExternalStore, type Context } from 'react';
import type { Engine, Scope } from '../core/engine.ts';

export const ScopeContext: Context<Scope | undefined> = createContext<Scope | undefined>(undefined);

export function useScope(caller: string): Scope {
  const scope = useContext(ScopeContext);
  if (!scope) throw new Error(`${caller} found no screen stack. Render it inside a <ScreenStackProvider>.`);
  return scope;
}

/** Reads a value that the stack owns, and renders again when it changes. */
export function useEngine<Value>(engine: Engine, read: () => Value): Value {
  return useSyncExternalStore(engine.stack.subscribe, read, read);
}

/** The value from the last commit. An insertion effect keeps it fresh even in a sleeping screen. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}
