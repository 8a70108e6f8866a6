'use client';
import { useEffect } from 'react';
import type { Entry } from '../core/entry.ts';
import { report } from '../core/errors.ts';
import { statusOf } from '../core/machine/state.ts';
import { findPluginAround } from '../core/plugins.ts';
import { entryOf } from '../core/scope.ts';
import type { EntryScope, Store } from '../core/store.types.ts';
import { choosePresentation, isBuiltIn } from '../core/traits.ts';
import { stopAll } from '../dom/events.ts';
import { isPrinting, matchesMedia, watchMedia } from '../dom/media-queries.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { variantsOf, type Presentations } from './presentations.tsx';

/** Keeps an entry's presentation in step with its media queries. */
export function useMediaQueries(
  scope: EntryScope,
  { responsive }: Entry,
  element: { readonly current: HTMLElement | null },
): void {
  useLayoutEffect(() => {
    if (!responsive) return undefined;
    const { store, id } = scope;
    let current = entryOf(scope)?.options.presentation;
    const window = element.current!.ownerDocument.defaultView!;

    function follow(): void {
      // React 18 throws away the server's HTML if a screen is updated before it has hydrated.
      if (statusOf(store.state, id) === 'mounting' || isPrinting(window)) return;
      const presentation = choosePresentation(responsive!, (query) => matchesMedia(window, query));
      if (presentation === current) return;
      current = presentation;
      store.dispatch({ type: 'change', request: { change: { type: 'update', id, props: {}, presentation } } });
    }

    const stops = [store.stack.subscribe(follow), watchMedia(window, Object.keys(responsive.presentation), follow)];
    follow();
    return () => stopAll(stops);
  }, [scope, responsive, element]);
}

const reported = /* @__PURE__ */ new WeakMap<Store, Set<string>>();

/** Whether the stack has yet to be told of this. */
function isNews(store: Store, message: string): boolean {
  const messages = reported.get(store) ?? new Set();
  if (messages.has(message)) return false;
  reported.set(store, messages.add(message));
  return true;
}

/** Reports a presentation that cannot be drawn as asked, even if its media query does not match in this window. */
export function usePresentationCheck({ store }: EntryScope, entry: Entry, own: Presentations | undefined): void {
  useEffect(() => {
    const { name } = entry;
    const variants = variantsOf(entry);
    if (variants.some(({ traits }) => traits.isAnchored) && !findPluginAround(store, 'popovers')) {
      const message = `${name} is a popover, and nothing places it. Add popovers() from react-screen-stack/popovers to the plugins of a <ScreenStackProvider>.`;
      if (isNews(store, message)) report(store, new Error(message));
    }
    if (process.env.NODE_ENV !== 'production') {
      const warn = (message: string): unknown => isNews(store, message) && console.error(message);
      for (const { presentation } of variants.map(({ options }) => options)) {
        if (isBuiltIn(presentation) || own?.[presentation]) continue;
        warn(
          `${name} has the presentation "${presentation}", which the view does not know, so it shows as a dialog. Check the spelling, or add it to the view's presentations.`,
        );
      }
      if (entry.options.modal && variants.every(({ traits }) => traits.isAnchored)) {
        warn(`${name} has modal: true, but a popover is never modal. Use a dialog, or leave the option out.`);
      }
      if (entry.options.modal === false && variants.every(({ traits }) => traits.isOpaque)) {
        warn(
          `${name} has modal: false, which does nothing for an opaque screen. Give it a presentation such as "sheet".`,
        );
      }
    }
  }, [store, entry, own]);
}
