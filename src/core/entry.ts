import type { LayerOptions, Screen, ScreenElement, ScreenOptions } from './screen.ts';
import { withoutUndefined } from './util.ts';

type Defaulted = 'presentation' | 'transparent' | 'dismissOn' | 'whenHidden' | 'pauseBelow' | 'pausable';

/** One open use of a screen. */
export interface Entry {
  /** Unique within its stack. */
  readonly id: string;
  readonly name: string;
  /** The screen's definition, or the type of the JSX that was pushed. */
  readonly screen: unknown;
  readonly props: Readonly<Record<string, unknown>>;
  /** The screen's options, with the call's over them and the defaults filled in. */
  readonly options: ScreenOptions & Required<Pick<LayerOptions, Defaulted>>;
  /** The id of the entry that opened it. */
  readonly openerId?: string;
}

export function isScreen(target: unknown): target is Screen {
  return !!(target as Screen | undefined)?.screenOptions;
}

/** Fast Refresh makes a new definition, which then names the one that it took over from as its `original`. */
export function kindOf(screen: unknown): unknown {
  return (screen as { original?: unknown } | undefined)?.original ?? screen;
}

export function createEntry(id: string, target: unknown, callOptions?: LayerOptions, openerId?: string): Entry {
  const { type, props } = (isScreen(target) ? { type: target, props: {} } : (target ?? {})) as ScreenElement;
  if (!type || !props) {
    const found = typeof target === 'function' ? `The component ${target.name}` : String(target);
    throw new TypeError(`${found} is not a screen. Pass JSX, or a screen made by defineScreen().`);
  }
  const given: ScreenOptions = {
    ...withoutUndefined((type as Partial<Screen>).screenOptions),
    ...withoutUndefined(callOptions),
  };
  const isPage = (given.presentation ??= 'page') === 'page';
  return {
    id,
    name: given.name ?? componentName(type),
    screen: type,
    props: props as Entry['props'],
    options: {
      transparent: !isPage,
      dismissOn: isPage ? ['back', 'drag'] : ['escape', 'backdrop', 'back', 'drag', 'navigation'],
      whenHidden: 'keep',
      pauseBelow: true,
      pausable: true,
      ...(given as ScreenOptions & { presentation: string }),
    },
    openerId,
  };
}

export function withProps(entry: Entry, props: object): Entry {
  return { ...entry, props: { ...entry.props, ...props } };
}

export function componentName(component: unknown): string {
  if (typeof component === 'string') return component;
  const { displayName, name, type } = component as { displayName?: string; name?: string; type?: unknown };
  // `memo` keeps its component in `type`.
  return displayName || name || (type ? componentName(type) : 'Screen');
}
