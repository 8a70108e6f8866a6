'use client';
import { useEffect } from 'react';
import { useScreenStack } from '../../react/hooks.ts';
import type { AddonProps } from '../../view/addons.ts';
import { visitOf } from '../show-visits.ts';
import { parseJson } from '../storage/values.ts';
import { addressOf } from '../sync/steps.ts';
import { revisited } from '../sync/traversal.ts';
import { quietUrlOf, sites } from '../url/site.ts';

const STORAGE_KEY = 'react-screen-stack:scroll';
const MAX_PAGES = 100;
/** How many frames a page may take to grow as tall as it was. */
const MAX_FRAMES = 120;

type Offset = [left: number, top: number];

/** Where each page was left, the latest last. It is read from the tab's storage once, and written as the page unloads. */
let offsets: Map<string, Offset> | undefined;

function getOffsets(): Map<string, Offset> {
  if (offsets) return offsets;
  try {
    offsets = new Map(parseJson(sessionStorage.getItem(STORAGE_KEY) ?? '[]') as [string, Offset][]);
  } catch {
    // Storage is blocked or damaged, and pages open at their top.
    offsets = new Map();
  }
  window.addEventListener('pagehide', () => {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...offsets!]));
    } catch {
      // The same, for the next load.
    }
  });
  return offsets;
}

function remember(key: string, offset: Offset): void {
  const all = getOffsets();
  all.delete(key);
  if (offset.some(Boolean)) all.set(key, offset);
  if (all.size > MAX_PAGES) all.delete(all.keys().next().value!);
}

/** Tries again on each frame while content is still arriving, unless the user takes over. */
function restore(element: HTMLElement, [left, top]: Offset, signal: AbortSignal): void {
  let frames = MAX_FRAMES;
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    element.addEventListener(type, () => (frames = 0), { once: true, passive: true, signal });
  }
  function attempt(): void {
    if (frames-- <= 0 || signal.aborted) return;
    element.scrollTo({ left, top, behavior: 'instant' });
    if (element.scrollTop < top - 1) requestAnimationFrame(attempt);
  }
  attempt();
}

/** A page scrolls in its own layer. A browser restores only the document's scroll, so this does it for the layer. */
export function ScrollMemory({ layer: { entry, phase }, element }: AddonProps): null {
  const stack = useScreenStack();
  const isPage = entry.traits.isOpaque && phase === 'shown';
  useEffect(() => {
    if (!isPage) return undefined;
    const page = element.current!;
    const stopping = new AbortController();
    const { signal } = stopping;
    const site = sites.get(stack);
    const key = `${addressOf(stack)} ${(site && quietUrlOf(site, visitOf(entry))) ?? entry.name}`;
    const saved = revisited.has(entry.props) ? getOffsets().get(key) : undefined;
    if (Array.isArray(saved)) restore(page, saved, signal);

    const byFragment = new Map<string, Offset>([[location.hash, saved ?? [0, 0]]]);
    let { hash } = location;
    function onScroll(): void {
      const offset: Offset = [page.scrollLeft, page.scrollTop];
      remember(key, offset);
      ({ hash } = location);
      byFragment.set(hash, offset);
    }
    function onPopState({ state }: PopStateEvent): void {
      const offset = byFragment.get(location.hash);
      // A click on a link to a fragment is a `popstate` too, with no state.
      if (state && offset && hash !== location.hash) restore(page, offset, signal);
      ({ hash } = location);
    }
    page.addEventListener('scroll', onScroll, { signal });
    window.addEventListener('popstate', onPopState, { signal });
    return () => stopping.abort();
  }, [stack, entry, element, isPage]);
  return null;
}
