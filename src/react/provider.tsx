'use client';
import { useCallback, useContext, useInsertionEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createStore, storeOf } from '../core/stack.ts';
import type { ScreenStack, StackOptions } from '../core/stack.types.ts';
import type { Scope, Store } from '../core/store.types.ts';
import { nest } from '../core/tree.ts';
import { Flusher } from './flusher.ts';
import { ScopeContext } from './scope.ts';
import { useIsServerRender } from './use-is-server-render.ts';
import { useLifetimeEffect } from './use-lifetime-effect.ts';

/** Props of `ScreenStackProvider`. */
export interface ScreenStackProviderProps extends StackOptions {
  /** A stack from `createScreenStack`, to use in place of the provider's own. It stays yours to dispose. */
  stack?: ScreenStack;
  children?: ReactNode;
}

/** A provider's use of one store. */
interface Tenancy {
  readonly store: Store;
  /** The `stack` prop, if the store is not the provider's own. */
  readonly stack: ScreenStack | undefined;
  readonly plugins: StackOptions['plugins'];
  readonly key: number;
}

/** The mounted provider of each store. When a stack moves, the new provider may mount before the old one has gone. */
const tenancies = new WeakMap<Store, Tenancy>();

/** Holds a stack for the hooks and the `ScreenStackView` inside it. Inside a screen, it makes a nested stack. */
export function ScreenStackProvider({ stack, children, ...options }: ScreenStackProviderProps): ReactElement {
  const parent = useContext(ScopeContext);
  const isServerRender = useIsServerRender();
  function adopt(key: number): Tenancy {
    const store = stack ? storeOf(stack) : createStore({});
    store.configure(options, parent);
    store.seed(options, isServerRender);
    return { store, stack, key, plugins: options.plugins };
  }
  const [tenancy, setTenancy] = useState(() => adopt(0));
  if (tenancy.stack !== stack) setTenancy(adopt(tenancy.key + 1));
  const { store, key } = tenancy;

  useInsertionEffect(() => store.configure(options, parent));
  useLifetimeEffect(useCallback(() => moveIn(tenancy, parent), [tenancy, parent]));

  return (
    <ScopeContext.Provider key={key} value={store.outside}>
      {children}
      <Flusher store={store} isActive={options.active} />
    </ScopeContext.Provider>
  );
}

function moveIn(tenancy: Tenancy, parent: Scope | undefined): () => void {
  const { store } = tenancy;
  const unnest = parent && nest(store, parent);
  tenancies.set(store, tenancy);
  return () => {
    const isTakenOver = tenancies.get(store) !== tenancy;
    if (!isTakenOver) tenancies.delete(store);
    if (!isTakenOver || store.parent !== parent) unnest?.();
    // Later, because the effect may run again at once, and a clean-up must not make React render.
    queueMicrotask(() => moveOut(tenancy));
  };
}

function moveOut({ store, stack, plugins = [] }: Tenancy): void {
  const successor = tenancies.get(store);
  if (!successor && !stack) return void store.stack.dispose();
  if (!successor) store.configure();
  store.plugins.remove(plugins.filter((plugin) => !(successor ?? store.options).plugins?.includes(plugin)));
}
