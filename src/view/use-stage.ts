'use client';
import { useEffect, useRef } from 'react';
import type { Layer, Snapshot } from '../core/layers.ts';
import { statusOf, type ViewSettings } from '../core/machine/state.ts';
import { dismissEntry, dismissTop } from '../core/requests.ts';
import type { Store } from '../core/store.types.ts';
import { findDismissed } from '../core/tree.ts';
import { attachStage, type Stage } from '../dom/stage.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';

/** Joins a stack to the DOM under `root`: focus, inertness, keys and scroll. */
export function useStage(
  store: Store,
  root: { readonly current: HTMLElement | null },
  snapshot: Snapshot,
  settings: ViewSettings,
): void {
  const stageRef = useRef<Stage>(undefined);
  const staged = useRef<Snapshot>(undefined);

  useLayoutEffect(() => {
    const stage = attachStage(root.current!, {
      isOnTop: () => store.snapshot.outsideStatus.isTop,
      handlesBack: () => store.plugins.list().some((plugin) => plugin.handlesBack),
      dismiss(trigger) {
        const top = store.state.entries.at(-1);
        if (trigger === 'backdrop') return !!top && !!dismissEntry(store, top.id, trigger);
        const found = findDismissed(store, trigger);
        if (found) void dismissTop(store, trigger);
        return found !== undefined;
      },
    });
    stageRef.current = stage;
    const findTop = (): Layer | undefined => store.snapshot.layers.findLast(({ state }) => state === 'top');
    let topId = findTop()?.entry.id;
    let wasMoving = false;
    const unsubscribe = store.stack.subscribe(() => {
      const top = findTop();
      if (topId !== (topId = top?.entry.id)) stage.prepare(topId, !!top && statusOf(store.state, topId!) !== 'open');
      if (wasMoving !== (wasMoving = isMoving(store)) && staged.current === store.snapshot) stage.update(wasMoving, 0);
    });
    return () => {
      unsubscribe();
      stage.detach();
      store.setView(undefined);
    };
  }, [store, root]);

  useLayoutEffect(() => {
    const stage = stageRef.current!;
    store.setView({ ...settings, root: stage.root, hasKeys: stage.hasKeys, whenSettled: stage.whenSettled });
    // A screen that has just mounted may hide others. Laying the page out before that is known would be wasted.
    store.flushNoticed();
    if (snapshot !== store.snapshot) return;
    staged.current = snapshot;
    stage.update(isMoving(store), 0);
  });

  useEffect(() => store.confirmDrawn(snapshot));
}

function isMoving({ snapshot, state }: Store): boolean {
  return snapshot.layers.some(
    ({ phase, entry }) => phase === 'out' || (phase !== 'waiting' && state.byId.get(entry.id)?.position === 'arriving'),
  );
}
