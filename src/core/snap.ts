import { findPluginAround } from './plugins.ts';
import { entryOf } from './scope.ts';
import type { EntryScope } from './store.types.ts';

/** Asks for a snap point. A screen that is not drawn as a sheet yet, or for now, goes there once it is. */
export function snapTo(scope: EntryScope, point: number): void {
  const entry = entryOf(scope);
  if (entry && !entry.options.snapPoints?.includes(point)) {
    throw new RangeError(`${entry.name} cannot snap to ${point}. Pass one of its snapPoints.`);
  }
  if (entry && !findPluginAround(scope.store, 'gestures')) {
    throw new Error(`${entry.name} cannot snap. Add gestures() to the plugins of a <ScreenStackProvider>.`);
  }
  if (scope.moveSheet) scope.moveSheet(point);
  else scope.snapPoint = point;
}
