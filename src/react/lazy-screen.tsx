'use client';
import { lazy, useState, type ComponentType, type ReactElement } from 'react';
import { isScreen } from '../core/entry.ts';
import { codeLoaders } from '../core/preload/code.ts';
import type { ScreenOptions } from '../core/screen.ts';
import type { EntryScope } from '../core/store.types.ts';
import {
  createScreenComponent,
  type OptionsArgument,
  type OwnProps,
  type PathFor,
  type ResultOf,
  type ScreenComponent,
  type ScreenProps,
} from './define-screen.tsx';
import { useScope } from './scope.ts';

type Load<Props> = () => PromiseLike<{ default: ComponentType<Props> } | ComponentType<Props>>;

/** A screen's component, which has to be fetched. */
interface Code {
  /** Fetches it, unless that is done or under way. */
  readonly load: () => Promise<{ default: ComponentType }>;
  /** The component, or until it is there one that suspends. */
  componentFor(attempt: object): ComponentType;
}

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
  const name = options.name ?? 'LazyScreen';
  const code = createCode(load, name);
  const screen = createScreenComponent(name, options, (props) => <LazyContent code={code} props={props} />);
  codeLoaders.set(screen, code.load);
  return screen;
}

/** It is the same component for every screen, so that Fast Refresh keeps the state of one that it defines anew. */
function LazyContent({ code, props }: { code: Code; props: object }): ReactElement {
  const scope = useScope('A screen') as EntryScope;
  const [Component] = useState(() => code.componentFor((scope.attempt ??= {})));
  return <Component {...props} />;
}

function createCode(load: Load<object>, name: string): Code {
  let loaded: ComponentType | undefined;
  let loading: Promise<{ default: ComponentType }> | undefined;
  /** React's `lazy` keeps a failure for good, so each attempt to show the screen has its own. */
  const byAttempt = new WeakMap<object, ComponentType>();

  async function fetchComponent(): Promise<{ default: ComponentType }> {
    loaded = componentIn(await load(), name);
    return { default: loaded };
  }

  const code: Code = {
    load: () =>
      (loading ??= fetchComponent().catch((error: unknown) => {
        loading = undefined;
        throw error;
      })),
    componentFor(attempt) {
      if (loaded) return loaded;
      if (!byAttempt.has(attempt)) byAttempt.set(attempt, lazy(code.load));
      return byAttempt.get(attempt)!;
    },
  };
  return code;
}

function componentIn(module: unknown, name: string): ComponentType {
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
