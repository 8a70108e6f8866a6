import type { ViewPlugin } from '../view/addons.ts';
import { ScrollMemory } from './browser/scroll-memory.ts';
import { browserTab } from './browser/tab.ts';
import { createHistoryPlugin, type BrowserHistoryOptions } from './plugin.ts';

/**
 * Does what `backButton()` does. Given `screens`, it also gives those with a `path` their URLs, and restores the stack
 * after a reload.
 *
 * @example
 * <ScreenStackProvider initial={<Home />} plugins={[browserHistory({ screens: [Home, Order], notFound: NotFound })]}>
 */
export function browserHistory(options: BrowserHistoryOptions = {}): ViewPlugin {
  return createHistoryPlugin(options, typeof window === 'undefined' ? undefined : browserTab, { Addon: ScrollMemory });
}
