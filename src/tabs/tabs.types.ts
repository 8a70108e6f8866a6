import type { ReactNode } from 'react';
import type { Screen, ScreenOptions, Target } from '../core/screen.ts';
import type { ScreenComponent } from '../react/define-screen.tsx';
import type { ScreenStackViewProps } from '../view/view.tsx';

/** One tab. */
export interface TabOptions extends Pick<ScreenStackViewProps, 'split' | 'emptyDetail'> {
  /** Its root, which needs no props, and then the screens that links and reloads can open in it. */
  screens: readonly [Screen & Target, ...Screen[]];
  /** The path that its URLs begin with. Its screens' paths follow it. Default: a slash and the tab's key. */
  base?: string;
  /** Its name in the default bar. Default: its key. */
  label?: ReactNode;
  /** Drawn above the label in the default bar. */
  icon?: ReactNode;
}

/** Options of `defineTabs`. The rest are those of any screen. */
export interface TabsOptions extends Omit<ScreenOptions<{}>, 'schema' | 'parents'> {
  name: string;
  /** Drawn beneath the tabs, or `null` for nothing. Default: a bar made from each tab's `label` and `icon`. */
  bar?: ReactNode;
  /** The accessible name of the default bar. */
  barLabel?: string;
  /** Where Back leads from a tab's root: to the `'first'` tab (the default), or with `'history'` to the one before. */
  back?: 'first' | 'history';
  /** A URL of its own, which opens the first tab. Default: `'/'`, so it lies beneath other screens' deep links. */
  path?: string;
}

/** What `defineTabs` returns. */
export interface TabsScreen<Key extends string = string> extends ScreenComponent {
  /** Carries the type only; it does not exist at run time. */
  readonly '~tab'?: Key;
}

/** What `useTabs` returns. */
export interface Tabs<Key extends string = string> {
  /** The key of the tab that shows. */
  readonly current: Key;
  /** Shows a tab. If it shows already, this pops it to its root, and at its root scrolls it to the top. */
  readonly select: (key: Key) => void;
  /** All the tabs, for drawing a bar. */
  readonly tabs: readonly { readonly key: Key; readonly label: ReactNode; readonly icon: ReactNode }[];
}
