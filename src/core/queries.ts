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

/** The entries that nothing covers, bottom first: the panels and popovers on top, and the screen that they lie over. */
export function uncoveredEntries(entries: readonly Entry[]): readonly Entry[] {
  return entries.slice(Math.max(0, indexUnderPanels(entries)));
}

/** The index of the topmost entry before `end` that is no panel or popover, or -1. */
export function indexUnderPanels(entries: readonly Entry[], end: number = entries.length): number {
  let index = end - 1;
  while (entries[index]?.traits.isModeless) index--;
  return index;
}
