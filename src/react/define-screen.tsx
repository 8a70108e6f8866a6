'use client';
import { useRef, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { addAlias, componentName } from '../core/entry.ts';
import type { CurrentScreen } from '../core/call.types.ts';
import { findGates } from '../core/find-gates.ts';
import type { PathRules } from '../core/path.types.ts';
import type { Screen, ScreenOptions } from '../core/screen.ts';
import { resolveTraits } from '../core/traits.ts';
import { useCurrentScreen } from './hooks.ts';
import { useScope } from './scope.ts';
import { useIsDefinitionHidden } from './use-definition.ts';

/** The props of a screen's component: its own, and `screen`. `defineScreen` infers all three types from it. */
export type ScreenProps<Props = {}, Result = unknown, Data = unknown> = Props & {
  screen: CurrentScreen<Result, Data, Props>;
};

/** What `defineScreen` returns: a target for `push`, and a component for `push(<Screen />)` and `initial`. */
export interface ScreenComponent<Props = {}, Result = unknown> extends Screen<Props, Result> {
  (props: Props): ReactElement;
  displayName?: string;
}

export type OwnProps<All> = { [Key in keyof All as Exclude<Key, 'screen'>]: All[Key] };
export type ResultOf<All> = All extends { screen: CurrentScreen<infer Result, unknown> } ? Result : unknown;
type DataOf<All> = All extends { screen: { data: infer Data } } ? Data : unknown;
type OptionsFor<All> = ScreenOptions<OwnProps<All>, DataOf<All>>;
export type PathFor<All, Path extends string> = { path?: Path } & NoInfer<PathRules<Path, OwnProps<All>>>;
/** A screen that counts on `screen.data` must have an `enter` to make it. */
export type OptionsArgument<All, More> =
  undefined extends DataOf<All>
    ? [options?: OptionsFor<All> & More]
    : [options: OptionsFor<All> & More & Required<Pick<OptionsFor<All>, 'enter'>>];

/**
 * Makes a screen from a component, which gets its own props and one more, `screen`.
 *
 * @example
 * const Ask = defineScreen(
 *   ({ screen }: ScreenProps<{}, boolean>) => <button onClick={() => screen.close(true)}>Yes</button>,
 *   { presentation: 'dialog', label: 'Are you sure?' },
 * );
 */
export function defineScreen<All extends object = ScreenProps, Path extends string = string>(
  component: ComponentType<All>,
  ...options: OptionsArgument<NoInfer<All>, PathFor<All, Path>>
): ScreenComponent<OwnProps<All>, ResultOf<All>>;
export function defineScreen(component: ComponentType<object>, options: ScreenOptions = {}): ScreenComponent {
  if (!component || 'props' in component) throw new TypeError('defineScreen() needs a component, not JSX or nothing.');
  const Component = component as ComponentType<ScreenProps>;
  return createScreenComponent(options.name ?? componentName(component), options, (props) => <Component {...props} />);
}

/** Makes a screen whose content is what `render` returns. */
export function createScreenComponent(
  name: string,
  options: ScreenOptions,
  render: (props: ScreenProps) => ReactElement,
): ScreenComponent {
  if (!options.name && (options.path || options.schema)) {
    throw new TypeError(
      `${name} has a path or a schema. Give it a name option too, since minifiers rename components.`,
    );
  }
  function DefinedScreen(props: object): ReactElement {
    if (process.env.NODE_ENV !== 'production') {
      // The ref outlives a Fast Refresh, so it holds the definition that this screen was opened with.
      // oxlint-disable-next-line react/rules-of-hooks, react/refs -- the condition is fixed for a build
      addAlias(DefinedScreen, useRef(DefinedScreen).current);
    }
    const screen = useCurrentScreen();
    const isHidden = useIsDefinitionHidden(definition, props);
    const { store } = useScope('A screen');
    const isGated = isHidden && options.gate !== false && findGates(store).length > 0;
    // A plain page looks the same either way, so a server can render it. Any other screen must not show as one.
    return isGated || (isHidden && (options.enter || resolveTraits(options).isModal)) ? (
      <></>
    ) : (
      render({ ...props, screen })
    );
  }
  const definition = Object.assign(DefinedScreen, { displayName: name, screenOptions: { ...options, name } });
  return definition;
}

/**
 * Makes a screen from a generic component, whose type parameter `defineScreen` would lose. It returns a function that
 * gives the screen at the type that you ask for. That is the same screen each time.
 *
 * @example
 * const pickerOf = defineGenericScreen(
 *   <Item,>({ items, screen }: ScreenProps<{ items: Item[] }, Item>) => <List items={items} onPick={screen.close} />,
 *   { name: 'Picker', presentation: 'dialog' },
 * );
 * const user = await push(pickerOf<User>(), { items: users });
 */
export function defineGenericScreen<All extends object, Path extends string = string>(
  component: (props: All) => ReactNode,
  ...options: OptionsArgument<NoInfer<All>, PathFor<All, Path>>
): () => ScreenComponent<OwnProps<All>, ResultOf<All>> {
  const screen = defineScreen<All, Path>(component, ...options);
  return () => screen;
}
