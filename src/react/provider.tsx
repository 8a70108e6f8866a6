'use client';
import {
  useCallback,
  useContext,
  useEffect,
  useInsertionEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Engine } from '../core/engine.ts';
import { releaseDeparted } from '../core/pass.ts';
import { createEngine, engineOf, seed, stopPlugins } from '../core/stack.ts';
import type { ScreenStack, StackOptions } from '../core/stack.types.ts';
import { addTo, withoutUndefined } from '../core/util.ts';
import { useLayoutEffect } from './layout-effect.ts';
import { ScopeContext } from './scope.ts';

/** Props of `ScreenStackProvider`. */
export interface ScreenStackProviderProps extends StackOptions {
  /** A stack from `createScreenStack`, to use in place of the provider's own. It stays yours to dispose. */
  stack?: ScreenStack;
  children?: ReactNode;
}

/** React gives up after 50 nested commits, so a longer chain of changes continues from a microtask. */
const MAX_CHAINED_COMMITS = 20;

const subscribeToNothing = () => (): void => {};

/** Holds a stack for the hooks and the `ScreenStackView` inside it. Inside a screen, it makes a nested stack. */
export function ScreenStackProvider({ stack, children, ...props }: ScreenStackProviderProps): ReactElement {
  const parent = useContext(ScopeContext);
  const isServerRender = useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
  const configure = (engine: Engine): void => {
    engine.options = { ...engine.ownOptions, ...withoutUndefined(props) };
    engine.parent = parent;
  };
  const adopt = (key: number) => {
    const engine = stack ? engineOf(stack) : createEngine({});
    configure(engine);
    seed(engine, props, isServerRender);
    return { engine, stack, key, plugins: props.plugins };
  };
  const [held, setHeld] = useState(() => adopt(0));
  if (held.stack !== stack) setHeld(adopt(held.key + 1));
  const { engine } = held;

  useInsertionEffect(() => configure(engine));
  // Only an insertion effect's clean-up means a real unmount: StrictMode and sleep run the others too.
  useInsertionEffect(() => {
    parent?.nested.add(held.engine);
    return () => {
      const { engine: left, plugins } = held;
      parent?.nested.delete(left);
      if (!held.stack) return queueMicrotask(left.stack.dispose);
      // A provider in another screen may have taken the stack over already.
      if (left.parent === parent) Object.assign(left, { options: left.ownOptions, parent: undefined });
      // A provider that mounts in the same commit has configured the stack by then, and may use the same plugins.
      queueMicrotask(() =>
        stopPlugins(
          left,
          plugins?.filter((plugin) => !left.options.plugins?.includes(plugin)),
        ),
      );
    };
  }, [held, parent]);

  return (
    <ScopeContext.Provider key={held.key} value={engine.outside}>
      {children}
      <PassRunner engine={engine} isActive={props.active} />
    </ScopeContext.Provider>
  );
}

/** Applies pending changes from a layout effect: after the turn, before paint, and synchronously under `act`. */
function PassRunner({ engine, isActive }: { engine: Engine; isActive?: boolean }): null {
  const subscribe = useCallback((listener: () => void) => addTo(engine.versionListeners, listener), [engine]);
  const read = (): number => engine.version;
  const version = useSyncExternalStore(subscribe, read, read);
  const chained = useRef(0);
  useLayoutEffect(() => {
    engine.start();
    // The outer stack's subscribers hear that a stack inside it has come, gone or changed tabs.
    const tellParent = (): void => engine.parent?.engine.schedule();
    tellParent();
    return tellParent;
  }, [engine, isActive]);
  useLayoutEffect(() => {
    if (chained.current < MAX_CHAINED_COMMITS) engine.flush();
  });
  useEffect(() => {
    const isIdle = version === engine.version;
    chained.current = isIdle ? 0 : chained.current + 1;
    if (isIdle) releaseDeparted(engine);
  });
  return null;
}
