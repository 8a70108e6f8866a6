'use client';
import { useEffect } from 'react';
import type { Layer } from '../core/layers.ts';
import type { EntryScope } from '../core/store.types.ts';
import { afterMotion, markMotion } from '../dom/presence.ts';
import { progressOf } from '../dom/progress.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';

/**
 * Waits for a layer's animations, and tells the stack when they have ended. It also keeps the layer's `data-moving`
 * and its progress, outside React, so that neither the start nor the end of an animation takes a render.
 */
export function usePresence(
  { store, id }: EntryScope,
  drawn: Layer,
  element: { readonly current: HTMLElement | null },
  isAnimated: boolean,
): void {
  const { phase, entry } = drawn;
  const motion = phase === 'out' ? 'departed' : phase === 'waiting' ? undefined : 'arrived';

  useLayoutEffect(() => {
    progressOf(element.current!).layer = drawn;
  }, [element, drawn]);

  useLayoutEffect(() => progressOf(element.current!).stop, [element]);

  useLayoutEffect(() => {
    const isMoving = motion !== 'arrived' || store.state.byId.get(id)?.position === 'arriving';
    markMotion(element.current!, !isAnimated || !isMoving ? undefined : motion ? 'now' : 'soon');
  }, [store, id, element, motion, isAnimated]);

  // Passive, so that `inert` has changed first and the page is restyled only once.
  useEffect(() => {
    if (!motion || (motion === 'arrived' && store.state.byId.get(id)?.position !== 'arriving')) return undefined;
    const layer = element.current!;
    const progress = progressOf(layer);
    progress.follow(motion === 'arrived' ? 1 : 0);
    return afterMotion(layer, () => {
      if (motion === 'arrived') {
        markMotion(layer, undefined);
        progress.arrive();
      }
      store.notice({ type: motion, id });
      store.flushNoticed();
    });
  }, [store, id, element, motion, entry.screen]);
}
