'use client';
import { useEffect, useRef, type ReactElement } from 'react';
import { report } from '../core/errors.ts';
import { dismissEntry, forcingOut, record } from '../core/requests.ts';
import type { EntryScope } from '../core/store.types.ts';
import { stopAll } from '../dom/events.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { useScope } from '../react/scope.ts';
import type { AddonProps, ViewPlugin } from '../view/addons.ts';
import { anchorOf } from '../view/outlet.tsx';
import { hasRendered } from '../view/portal-probe.ts';
import { findReference, type Reference } from './anchor.ts';
import { findMisuse } from './misuse.ts';
import { keepInPlace, releaseBox } from './position.ts';
import { watchPressesOutside } from './presses.ts';
import { watchTabOut } from './tab-out.ts';

/**
 * Places the screens whose presentation is `'popover'` by their `anchor`, and closes them on a press outside. It covers
 * nested stacks too.
 *
 * @example
 * const color = await push(ColorPicker, {}, { presentation: 'popover', anchor: event.currentTarget });
 */
export function popovers(): ViewPlugin {
  return { name: 'popovers', Addon: (props) => props.layer.entry.traits.isAnchored && <Popover {...props} /> };
}

function Popover({ layer: { entry, state, status }, element }: AddonProps): ReactElement | null {
  const scope = useScope('A popover') as EntryScope;
  const { name, options, traits } = entry;
  const anchor = anchorOf(entry);
  /** It is found once for each anchor, since the opener and what lies under a point may change. */
  const found = useRef<{ anchor: typeof anchor; reference: Reference | undefined }>(undefined);
  const follows = status.isVisible && !status.isLeaving;
  const closesOutside = state === 'top' && status.isTop && traits.dismissOn.includes('backdrop');

  useLayoutEffect(() => {
    if (!follows) return undefined;
    const { store, id } = scope;
    const stopping = new AbortController();
    // By the end of the commit, which is still before the paint, the refs of the layer and of the anchor are set.
    queueMicrotask(() => {
      const layer = element.current;
      if (stopping.signal.aborted || !layer) return;
      const panel = layer.querySelector<HTMLElement>('[data-screen-panel]');
      if (!found.current || found.current.anchor !== anchor) {
        const misuse = findMisuse(panel, anchor, options.placement);
        if (misuse) report(store, new Error(`${name} ${misuse}`));
        found.current = { anchor, reference: misuse ? undefined : findReference(anchor, layer) };
      }
      const { reference } = found.current;
      if (!reference) return;
      keepInPlace(panel!, reference, options, {
        signal: stopping.signal,
        onLost: () => void record(store, forcingOut(id, 'removed')),
        onScrolledAway: () => void dismissEntry(store, id, 'backdrop'),
      });
    });
    return () => stopping.abort();
  }, [scope, element, name, options, anchor, follows]);

  // While it animates out it stays where it is. Only another presentation needs the box as it was.
  useLayoutEffect(() => () => releaseBox(element.current), [element]);

  useEffect(() => {
    if (!closesOutside) return undefined;
    const popover = {
      layer: element.current!,
      findAnchor: () => found.current?.reference?.findElement(),
      hasRendered: (target: Element) => hasRendered(scope, target),
      dismiss: () => void dismissEntry(scope.store, scope.id, 'backdrop'),
    };
    const stops = [watchPressesOutside(popover), watchTabOut(popover)];
    return () => stopAll(stops);
  }, [scope, element, closesOutside]);

  return options.arrow ? <span className="rss-arrow" data-screen-arrow="" /> : null;
}
