import { listenOn, stopAll } from './events.ts';

/** jsdom has no media queries, so there none matches. */
export function matchesMedia(window: Window, query: string): boolean {
  return !!window.matchMedia?.(query).matches;
}

/** Paper has a width of its own, which is no reason to rebuild a screen. */
export function isPrinting(window: Window): boolean {
  return matchesMedia(window, 'print');
}

/** Calls `listener` when one of the queries starts or stops matching. Returns a function that stops it. */
export function watchMedia(window: Window, queries: readonly string[], listener: () => void): () => void {
  const stops: (() => void)[] = [];
  for (const query of queries) {
    const list = window.matchMedia?.(query);
    if (list) listenOn(list, stops)(['change'], listener);
  }
  return () => stopAll(stops);
}
