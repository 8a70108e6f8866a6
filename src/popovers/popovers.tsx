'use client';
import { useEffect, useRef, type ReactElement } from 'react';
import { report } from '../core/errors.ts';
import { dismissEntry, forcingOut, record } from '../core/requests.ts';
import type { EntryScope } from '../core/store.types.ts';
import { stopAll } from '../dom/events.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { useScope } from '../react/scope.ts';
import type { AddonProps, ViewPlugin } from '../view/addons.ts';
import { hasRendered } from '../view/portal-probe.ts';
import { findReference, type Reference } from './anchor.ts';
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
  const reference = useRef<Reference>(undefined);
  const follows = status.isVisible && !status.isLeaving;
  const closesOutside = state === 'top' && status.isTop && traits.dismissOn.includes('backdrop');

  useLayoutEffect(() => {
    if (!follows) return undefined;
    const { store, id } = scope;
    const close = (): void => void record(store, forcingOut(id, 'removed'));
    const stopping = new AbortController();
    // By the end of the commit, which is still before the paint, the refs of the layer and of the anchor are set.
    queueMicrotask(() => {
      const layer = element.current;
      if (stopping.signal.aborted || !layer) return;
      const panel = layer.querySelector<HTMLElement>('[data-screen-panel]');
      if (!panel)
        return report(store, new Error(`${name} has no box to place. Mark it with data-screen-panel in its chrome.`));
      reference.current ??= findReference(options.anchor, layer);
      if (reference.current) keepInPlace(panel, reference.current, options, close, stopping.signal);
    });
    return () => stopping.abort();
  }, [scope, element, name, options, follows]);

  // While it animates out it stays where it is. Only another presentation needs the box as it was.
  useLayoutEffect(() => () => releaseBox(element.current), [element]);

  useEffect(() => {
    if (!closesOutside) return undefined;
    const popover = {
      layer: element.current!,
      findAnchor: () => reference.current?.findElement(),
      hasRendered: (target: Element) => hasRendered(scope, target),
      dismiss: () => void dismissEntry(scope.store, scope.id, 'backdrop'),
    };
    const stops = [watchPressesOutside(popover), watchTabOut(popover)];
    return () => stopAll(stops);
  }, [scope, element, closesOutside]);

  return options.arrow ? <span className="rss-arrow" data-screen-arrow="" /> : null;
}
