'use client';
import { useEffect, useState } from 'react';
import { safely } from '../core/errors.ts';
import type { Layer, Snapshot } from '../core/layers.ts';
import { statusOf, type ViewSettings } from '../core/machine/state.ts';
import { indexUnderPanels } from '../core/queries.ts';
import { dismissEntry, dismissTop } from '../core/requests.ts';
import type { Store } from '../core/store.types.ts';
import { findDismissed } from '../core/tree.ts';
import { isSameList } from '../core/util.ts';
import { layerManagerOf, type ViewHandle } from '../dom/layer-manager.ts';
import { isPrinting, matchesMedia, watchMedia } from '../dom/media-queries.ts';
import { elementOf } from '../dom/tree.ts';
import type { Drawing, ReturnFocus, StackPort } from '../dom/types.ts';
import { Activity } from '../react/activity.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { hasRendered } from './portal-probe.ts';

type Ref = { current: HTMLDivElement | null };

/** The elements that a view renders. */
export interface ViewElements {
  readonly root: Ref;
  readonly host: Ref;
  readonly failure: Ref;
  readonly emptyDetail: Ref;
  readonly hud: Ref;
  /** By entry id. */
  readonly layers: Map<string, HTMLElement>;
}

/** Hands what the view has drawn to the document's layer manager, which sees to focus, inertness, keys and scroll. */
export function useLayerManager(
  store: Store,
  snapshot: Snapshot,
  settings: Omit<ViewSettings, 'isSplit'>,
  isContained: boolean,
  split: string | undefined,
): ViewElements {
  const [elements] = useState<ViewElements>(() => ({
    root: { current: null },
    host: { current: null },
    failure: { current: null },
    emptyDetail: { current: null },
    hud: { current: null },
    layers: new Map(),
  }));
  const [link] = useState<{ handle?: ViewHandle; snapshot?: Snapshot; drawing?: Drawing; isSplit?: boolean }>({});

  useLayoutEffect(() => {
    const root = elements.root.current!;
    const handle = layerManagerOf(root.ownerDocument).attach(root, createPort(store));
    link.handle = handle;
    let topId = findTop(store)?.entry.id;
    let panelIds = findPanelIds(store);
    const unsubscribe = store.stack.subscribe(() => {
      const entry = findTop(store)?.entry;
      if (entry?.id !== topId) {
        topId = entry?.id;
        const isNew = entry && statusOf(store.state, entry.id) !== 'open';
        if (!isNew) handle.uncover(topId);
        handle.prepare(isNew ? { isFloating: entry.traits.isModal || !!store.view?.hasHost } : undefined);
      }
      const nextPanelIds = findPanelIds(store);
      if (!isSameList(panelIds, nextPanelIds)) {
        panelIds = nextPanelIds;
        handle.preparePanels(panelIds.some((id) => !elements.layers.has(id)));
      }
      // An animation can start or end with nothing to render.
      if (link.snapshot === store.snapshot && link.drawing!.isMoving !== isMoving(store)) {
        link.drawing = { ...link.drawing!, isMoving: isMoving(store) };
        handle.update(link.drawing);
      }
    });
    return () => {
      unsubscribe();
      handle.detach();
      link.handle = link.snapshot = link.drawing = undefined;
      store.setView(undefined);
    };
  }, [store, elements, link]);

  // The stack hears of the query, and not React, so a server draws pages and hydration finds those.
  useLayoutEffect(() => {
    link.isSplit = false;
    if (split === undefined) return undefined;
    const window = elements.root.current!.ownerDocument.defaultView!;
    link.isSplit = matchesMedia(window, split);
    return watchMedia(window, [split], () => {
      if (isPrinting(window)) return;
      link.isSplit = matchesMedia(window, split);
      if (store.view) store.setView({ ...store.view, isSplit: link.isSplit });
    });
  }, [store, elements, link, split]);

  useLayoutEffect(() => {
    const handle = link.handle!;
    const root = elements.root.current!;
    const { hasKeys, uncover, findFocusedPanel, isListFocused, noteOpener } = handle;
    // Bound, since a closure would keep this render's snapshot alive, and with it the props of closed screens.
    const matches = matchesMedia.bind(undefined, root.ownerDocument.defaultView!);
    const isSplit = !!link.isSplit;
    store.setView({
      ...settings,
      isSplit,
      canPrerender: !!Activity,
      root,
      hasKeys,
      uncover,
      findFocusedPanel,
      isListFocused,
      noteOpener,
      matches,
    });
    // A screen that has just mounted may hide others. Laying the page out before that is known would be wasted.
    store.flushNoticed();
    if (snapshot !== store.snapshot) return;
    link.snapshot = snapshot;
    link.drawing = {
      layers: snapshot.layers.map((layer) => ({
        layer,
        element: elements.layers.get(layer.entry.id)!,
        returnFocus: returnFocusOf(store, layer),
      })),
      host: elements.host.current ?? undefined,
      failure: elements.failure.current ?? undefined,
      emptyDetail: elements.emptyDetail.current ?? undefined,
      hud: elements.hud.current ?? undefined,
      baseState: snapshot.host,
      isContained,
      isMoving: isMoving(store),
    };
    handle.update(link.drawing);
  });

  useEffect(() => store.confirmDrawn(snapshot));
  return elements;
}

function createPort(store: Store): StackPort {
  return {
    isOnTop: () => store.snapshot.outsideStatus.isTop,
    handlesBack: () => store.plugins.list().some((plugin) => plugin.handlesBack),
    answersTo: (trigger) => findDismissed(store, trigger) !== undefined,
    dismiss(trigger) {
      const { entries } = store.state;
      const top = entries[indexUnderPanels(entries)];
      if (trigger !== 'backdrop') {
        if (findDismissed(store, trigger)) void dismissTop(store, trigger);
      } else if (top) void dismissEntry(store, top.id, trigger);
    },
    hasRendered: (element, id) =>
      (id ? [id] : [findTop(store)?.entry.id, ...findPanelIds(store)]).some((one) =>
        hasRendered(store.scopes.get(one ?? ''), element),
      ),
  };
}

function returnFocusOf(store: Store, { entry }: Layer): ReturnFocus | undefined {
  const { returnFocus } = entry.options;
  if (!returnFocus) return undefined;
  return () => safely(store, () => elementOf(returnFocus));
}

/** The layer on top, panels aside. */
function findTop({ snapshot }: Store): Layer | undefined {
  return snapshot.layers.findLast(({ state, entry }) => state === 'top' && !entry.traits.isModeless);
}

function findPanelIds({ snapshot }: Store): string[] {
  return snapshot.layers.flatMap(({ state, entry }) => (state === 'top' && entry.traits.isModeless ? entry.id : []));
}

function isMoving({ snapshot, state }: Store): boolean {
  return snapshot.layers.some(
    ({ state: place, phase, entry }) =>
      phase === 'out' ||
      (place !== 'hidden' && phase !== 'waiting' && state.byId.get(entry.id)?.position === 'arriving'),
  );
}
