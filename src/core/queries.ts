import { kindOf, type Entry } from './entry.ts';

/** The entries that are drawn, bottom first: the topmost opaque one and all above it. */
export function drawnEntries(entries: readonly Entry[]): readonly Entry[] {
  const topmostOpaque = entries.findLastIndex(({ traits }) => traits.isOpaque);
  return entries.slice(Math.max(0, topmostOpaque));
}

/** Whether a screen of this kind is among `entries`. */
export function containsScreen(entries: readonly Entry[], screen: unknown): boolean {
  return entries.some((entry) => kindOf(entry.screen) === kindOf(screen));
}
