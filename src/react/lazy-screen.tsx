'use client';
import { lazy, useState, type ComponentType, type ReactElement } from 'react';
import { isScreen } from '../core/entry.ts';
import { codeLoaders } from '../core/preload/code.ts';
import type { ScreenOptions } from '../core/screen.ts';
import type { EntryScope } from '../core/store.types.ts';
import {
  defineScreen,
  type OptionsArgument,
  type OwnProps,
  type PathFor,
  type ResultOf,
  type ScreenComponent,
  type ScreenProps,
} from './define-screen.tsx';
import { useScope } from './scope.ts';

type Load<Props> = () => PromiseLike<{ default: ComponentType<Props> } | ComponentType<Props>>;

/**
 * Makes a screen whose component is fetched when it is first needed, side by side with its `enter`.
 * `load` gives the component, or a module that has it as its default export.
 *
 * @example
 * const Order = lazyScreen(() => import('./order'), { name: 'Order', path: '/orders/:id' });
 */
export function lazyScreen<All extends object = ScreenProps, Path extends string = string>(
  load: Load<All>,
  ...options: OptionsArgument<NoInfer<All>, PathFor<All, Path>>
): ScreenComponent<OwnProps<All>, ResultOf<All>>;
export function lazyScreen(load: Load<object>, options: ScreenOptions = {}): ScreenComponent {
  if (typeof load !== 'function') throw new TypeError("lazyScreen() needs a function, such as () => import('./page').");
  let loaded: ComponentType | undefined;
  let loading: Promise<{ default: ComponentType }> | undefined;
  /** React's `lazy` keeps a failure for good, so each attempt to show the screen has its own. */
  const byAttempt = new WeakMap<object, ComponentType>();

  async function fetchComponent(): Promise<{ default: ComponentType }> {
    loaded = componentIn(await load(), screen.displayName);
    return { default: loaded };
  }

  function loadCode(): Promise<{ default: ComponentType }> {
    return (loading ??= fetchComponent().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
  }

  function awaitComponent(scope: EntryScope): ComponentType {
    const attempt = (scope.attempt ??= {});
    if (!byAttempt.has(attempt)) byAttempt.set(attempt, lazy(loadCode));
    return byAttempt.get(attempt)!;
  }

  function LazyScreen(props: object): ReactElement {
    const scope = useScope('A screen') as EntryScope;
    const [Component] = useState(() => loaded ?? awaitComponent(scope));
    return <Component {...props} />;
  }

  const screen: ScreenComponent = defineScreen(LazyScreen as ComponentType<ScreenProps>, options as {});
  codeLoaders.set(screen, loadCode);
  return screen;
}

function componentIn(module: unknown, name: string | undefined): ComponentType {
  const { default: component = module } = Object(module) as { default?: unknown };
  if (isScreen(component)) {
    throw new TypeError(`${name} loads a screen. Export the plain component, and give its options to lazyScreen().`);
  }
  // `memo` and `forwardRef` give objects.
  if (typeof component !== 'function' && !('$$typeof' in Object(component))) {
    throw new TypeError(`${name} loads no component. Export it as the default, or pick it with then().`);
  }
  return component as ComponentType;
}
