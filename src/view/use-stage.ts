'use client';
import { useRef } from 'react';
import { findDismissed } from '../core/dismissal.ts';
import { liveOf, type Engine, type ViewPort } from '../core/engine.ts';
import { dismissEntry, dismissTop } from '../core/operations.ts';
import type { Layer, Scene } from '../core/scene.ts';
import { isSameList } from '../core/util.ts';
import { drawInOrder } from '../dom/draw-order.ts';
import { attachStage, type Stage } from '../dom/stage.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';

type Settings = Omit<ViewPort, 'root' | 'hasKeys' | 'whenSettled'>;

/** Joins a stack to the DOM under `root`: focus, inertness, keys and scroll. `groups` holds the layers in DOM order. */
export function useStage(
  engine: Engine,
  root: { readonly current: HTMLElement | null },
  scene: Scene,
  groups: readonly Layer[][],
  settings: Settings,
): void {
  const stageRef = useRef<Stage>(undefined);
  const staged = useRef<readonly Layer[]>([]);
  const wasReordered = useRef(false);

  useLayoutEffect(() => {
    const stage = attachStage(root.current!, {
      isOnTop: () => engine.outside.status.isTop,
      handlesBack: () => engine.plugins.some((plugin) => plugin.handlesBack),
      dismiss(trigger) {
        const found = trigger === 'backdrop' ? liveOf(engine, engine.entries.at(-1)) : findDismissed(engine, trigger);
        if (found) void (trigger === 'backdrop' ? dismissEntry(found, trigger) : dismissTop(engine, trigger));
        return found !== undefined;
      },
    });
    stageRef.current = stage;
    const findTop = (): Layer | undefined => engine.scene.layers.findLast(({ state }) => state === 'top');
    let topId = findTop()?.entry.id;
    const unsubscribe = engine.stack.subscribe(() => {
      const top = findTop();
      if (topId !== (topId = top?.entry.id)) stage.prepare(topId, top?.hasShown === false);
    });
    engine.firstScene = undefined;
    return () => {
      unsubscribe();
      stage.detach();
      engine.view = undefined;
      engine.schedule();
    };
  }, [engine, root]);

  useLayoutEffect(() => {
    const stage = stageRef.current!;
    const hadHost = engine.view?.hasHost;
    engine.view = { ...settings, root: stage.root, hasKeys: stage.hasKeys, whenSettled: stage.whenSettled };
    if (hadHost !== settings.hasHost) engine.schedule();
    // A screen that has just mounted may hide others. Laying the page out before that is known would be wasted.
    if (!engine.queue.length) engine.flush();
    if (scene !== engine.scene) return;
    const layers = groups.flat();
    const before = staged.current;
    staged.current = layers;
    // A reset can reorder screens across groups, where the DOM cannot follow without remounting them.
    const isReordered = !isSameList(layers, scene.layers);
    if (isReordered || wasReordered.current) {
      const drawn = isReordered ? scene.layers.filter(({ state }) => state !== 'hidden') : [];
      drawInOrder(
        stage.root,
        drawn.map(({ entry }) => entry.id),
      );
    }
    wasReordered.current = isReordered;
    const resting = layers.findIndex((layer, index) => !layer.isParked || layer !== before[index]);
    stage.update(
      layers.some((layer) => layer.isMoving),
      Math.max(resting, 0),
    );
  });
}
