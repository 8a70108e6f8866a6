import type { ComponentType } from 'react';
import type { Engine } from '../core/engine.ts';
import type { Layer } from '../core/scene.ts';
import type { ScreenPlugin } from '../core/stack.types.ts';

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
export function addonsOf({ parent, plugins }: Engine): Map<string, ViewPlugin['Addon']> {
  const addons = new Map(parent && addonsOf(parent.engine));
  for (const { name, Addon } of plugins as ViewPlugin[]) addons.set(name, Addon);
  return addons;
}
