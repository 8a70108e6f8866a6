'use client';
import { useEffect } from 'react';
import { addTo } from '../core/util.ts';
import { progressOf } from '../dom/progress.ts';
import { prefersReducedMotion } from '../dom/reduced-motion.ts';
import type { AddonProps, ViewPlugin } from '../view/addons.ts';
import { launchFlights } from './flights.ts';

/**
 * Moves the elements of two screens that have the same `data-screen-shared` value into each other, as the upper screen
 * comes, goes or is swiped. It covers nested stacks too.
 *
 * @example
 * <img data-screen-shared={`photo-${id}`} src={src} alt="" />
 */
export function sharedElements(): ViewPlugin {
  return { name: 'sharedElements', Addon: SharedElements };
}

function SharedElements({ element, transitions }: AddonProps): null {
  useEffect(() => {
    if (!transitions) return undefined;
    return addTo(progressOf(element.current!).followers, (scene, layer) => {
      const isWanted = layer === scene.upper && scene.entry.options.transition !== 'none';
      if (isWanted && !prefersReducedMotion()) launchFlights(scene);
    });
  }, [element, transitions]);
  return null;
}
