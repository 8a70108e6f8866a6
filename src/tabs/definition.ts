import type { ReactNode } from 'react';
import { isScreen } from '../core/entry.ts';
import { createScreen, type Screen, type Target } from '../core/screen.ts';
import type { TabOptions, TabsOptions } from './tabs.types.ts';

/** A tab, with its defaults filled in. */
export interface Tab {
  readonly key: string;
  readonly base: string;
  readonly label: ReactNode;
  readonly icon: ReactNode;
  readonly root: Target;
  readonly view: Pick<TabOptions, 'split' | 'emptyDetail'>;
  readonly screens: readonly Screen[];
  /** Stands for the tab in the stack of tabs that Back leads through. It is never drawn. */
  readonly marker: Screen & Target;
}

export interface Definition {
  readonly name: string;
  readonly back: NonNullable<TabsOptions['back']>;
  readonly tabs: readonly Tab[];
}

export function createDefinition(
  given: Readonly<Record<string, TabOptions>>,
  { name, back = 'first' }: Pick<TabsOptions, 'name' | 'back'>,
): Definition {
  if (!name) throw new TypeError('defineTabs() needs a name option, by which a reload finds the tabs again.');
  const tabs: Tab[] = [];
  for (const [key, { screens, base: path = key, label = key, icon, split, emptyDetail }] of Object.entries(given)) {
    if (!Array.isArray(screens) || !screens.length || !screens.every(isScreen)) {
      throw new TypeError(`The ${key} tab of ${name} needs screens: its root first, each made by defineScreen().`);
    }
    const base = `/${path}`.replace(/\/+/g, '/').replace(/\/$/, '');
    const rival = tabs.find((tab) => tab.base.toLowerCase() === base.toLowerCase());
    if (rival) throw new TypeError(`The tabs ${rival.key} and ${key} of ${name} have one base. Give each its own.`);
    const marker = createScreen({
      name: `${name}.${key}`,
      path: `${base}/*`,
      parents: tabs.slice(0, 1).map((first) => first.marker),
      title: typeof given[key]!.label === 'string' ? (label as string) : undefined,
      dismissOn: ['back'],
    });
    tabs.push({ key, base, label, icon, root: screens[0], view: { split, emptyDetail }, screens, marker });
  }
  if (!tabs.length) throw new TypeError(`${name} has no tabs. Pass defineTabs() at least one.`);
  return { name, back, tabs };
}
