import { isPlainObject } from '../../core/equal.ts';
import type { Screen } from '../../core/screen.ts';
import { checkProps, hasRequiredParams, type Props, type Visit } from '../url/screen-props.ts';
import type { StoredScreen } from './format.ts';
import { decodeValue, encodeValue, isCode } from './values.ts';

/** What a stack can be restored from. */
export interface Catalog {
  readonly screens: ReadonlyMap<string, Screen>;
  readonly initial: readonly Visit[];
}

/** What is stored of the screen at `index` of its stack. */
export function storeScreen({ screens, initial }: Catalog, type: unknown, props: Props, index: number): StoredScreen {
  const first = initial[index]?.type === type ? initial[index]!.props : undefined;
  const isNew = (key: string): boolean => !first || first[key] !== props[key];
  const screen = screens.get((type as Partial<Screen>).screenOptions?.name ?? '');
  // Reordering `initial` in a later release must not restore one screen as another, so a listed one is named too.
  const name = screen === type ? screen!.screenOptions.name : undefined;
  if (first && !Object.keys({ ...first, ...props }).some(isNew)) return { name, initial: true };
  if (name === undefined) return {};

  const allowed = checkProps(screen!, props).props;
  if (!allowed) return {};
  // A schema says which props the screen can do without. With none, and for code, leaving one out would break it.
  const isMissed = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && isNew(key) && !(key in allowed) && (!screen!.screenOptions.schema || isCode(value));
  const json = Object.entries(props).some(isMissed) ? undefined : encodeValue(allowed);
  return json ? { name, props: Object.keys(json).length ? json : undefined } : {};
}

/** The screen that `stored` describes, or undefined if it cannot be restored. */
export function restoreScreen({ screens, initial }: Catalog, stored: StoredScreen, index: number): Visit | undefined {
  const first = initial[index];
  const screen = screens.get(stored.name as string);
  if (stored.initial === true) {
    return first && (stored.name === undefined || first.type === screen)
      ? { ...first, props: { ...first.props } }
      : undefined;
  }
  const given = screen && decodeValue(stored.props ?? {});
  if (!screen || !isPlainObject(given)) return undefined;
  const inherited = first?.type === screen ? first.props : undefined;
  const { props } = checkProps(screen, given, true);
  return props && hasRequiredParams(screen, props) ? { type: screen, props: { ...inherited, ...props } } : undefined;
}

/** Restores a stack from the bottom up to its last good screen. */
export function restoreStack(catalog: Catalog, stored: readonly StoredScreen[]): Visit[] {
  const visits: Visit[] = [];
  for (const screen of stored) {
    const visit = restoreScreen(catalog, screen, visits.length);
    if (!visit) break;
    visits.push(visit);
  }
  return visits;
}
