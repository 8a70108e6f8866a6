import type { ComponentType } from 'react';
import type { Layer } from '../core/layers.ts';
import type { ScreenPlugin } from '../core/stack.types.ts';
import type { Store } from '../core/store.types.ts';

/** What a plugin's `Addon` is given. */
export interface AddonProps {
  layer: Layer;
  /** The layer's element. It is set by the time passive effects run. */
  element: { readonly current: HTMLElement | null };
  /** The view's `transitions`. */
  transitions: boolean;
}

/** A plugin that also has a part in the view. */
export interface ViewPlugin extends ScreenPlugin {
  /** Rendered after the screen in every layer, those of nested stacks too. The hooks work in it as in the screen. */
  readonly Addon?: ComponentType<AddonProps>;
}

/** The addons by plugin name. A nested stack's own plugin takes the place of an outer one of the same name. */
export function addonsOf({ parent, plugins }: Store): Map<string, ViewPlugin['Addon']> {
  const addons = new Map(parent && addonsOf(parent.store));
  for (const { name, Addon } of plugins.list() as ViewPlugin[]) addons.set(name, Addon);
  return addons;
}
