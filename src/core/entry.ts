import type { LayerOptions, Presentation, ResponsivePresentation, ScreenElement } from './layer-options.ts';
import type { Screen, ScreenOptions } from './screen.ts';
import { choosePresentation, resolveTraits, type Traits } from './traits.ts';
import { withoutUndefined } from './util.ts';

type Defaulted = 'transparent' | 'dismissOn' | 'whenHidden' | 'pauseBelow' | 'pausable';

/** One open use of a screen. */
export interface Entry {
  /** Unique within its stack. */
  readonly id: string;
  readonly name: string;
  /** The screen's definition, or the type of the JSX that was pushed. */
  readonly screen: unknown;
  readonly props: Readonly<Record<string, unknown>>;
  /** The screen's options, with the call's over them and the defaults filled in. `presentation` is the current one. */
  readonly options: Omit<ScreenOptions, 'presentation'> &
    Required<Pick<LayerOptions, Defaulted>> & { presentation: Presentation };
  /** If its presentation goes by media query: the options as they were given. */
  readonly responsive?: ScreenOptions & { presentation: ResponsivePresentation };
  /** How it behaves, given its presentation and options. */
  readonly traits: Traits;
  /** The id of the entry that opened it. */
  readonly openerId?: string;
}

/** Components that stand for a screen: a `lazy` or `memo` wrapper, or the copy that Fast Refresh makes. */
const aliases = new WeakMap<object, unknown>();

export function isScreen(target: unknown): target is Screen {
  return !!(target as Screen | undefined)?.screenOptions;
}

/** What two screens are compared by, as in `contains` and `popTo`. */
export function kindOf(screen: unknown): unknown {
  return aliases.get(screen as object) ?? screen;
}

/** Makes `alias` count as the same kind of screen as `original`. */
export function addAlias(alias: object, original: unknown): void {
  aliases.set(alias, kindOf(original));
}

/** `view` knows which media queries match. Until there is one, none does. */
export function createEntry(
  id: string,
  target: unknown,
  callOptions?: LayerOptions,
  openerId?: string,
  view?: { matches(query: string): boolean },
): Entry {
  const { type, props } = (isScreen(target) ? { type: target, props: {} } : (target ?? {})) as ScreenElement;
  if (!type || !props) {
    const found = typeof target === 'function' ? `The component ${target.name}` : String(target);
    throw new TypeError(`${found} is not a screen. Pass JSX, or a screen made by defineScreen().`);
  }
  const given: ScreenOptions = {
    ...withoutUndefined((type as Partial<Screen>).screenOptions),
    ...withoutUndefined(callOptions),
  };
  return {
    id,
    name: given.name ?? componentName(type),
    screen: type,
    props: props as Entry['props'],
    ...presentAs(given, choosePresentation(given, view?.matches)),
    ...(typeof given.presentation === 'object' && { responsive: given as Entry['responsive'] }),
    openerId,
  };
}

function presentAs(given: ScreenOptions, presentation: Presentation): Pick<Entry, 'options' | 'traits'> {
  const traits = resolveTraits(given, presentation);
  const options: Entry['options'] = {
    transparent: !traits.isOpaque,
    dismissOn: traits.dismissOn,
    whenHidden: 'keep',
    pauseBelow: !traits.isModeless,
    pausable: true,
    ...given,
    presentation,
  };
  return { options, traits };
}

export function withPresentation(entry: Entry, presentation: Presentation): Entry {
  return { ...entry, ...presentAs(entry.responsive ?? entry.options, presentation) };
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
