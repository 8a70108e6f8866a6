import type { ScreenPlugin } from '../core/stack.types.ts';
import { browserTab } from './browser/tab.ts';
import { PLUGIN_NAME } from './nesting.ts';
import { syncHistory } from './sync/session.ts';

/**
 * Makes the browser's Back button close the top screen, and has leave guards asked before the page unloads. It leaves
 * the URL alone, so it is for an app that has its own router, or no URLs.
 *
 * @example
 * <ScreenStackProvider plugins={[backButton()]}>
 */
export function backButton(): ScreenPlugin {
  return {
    name: PLUGIN_NAME,
    handlesBack: true,
    start: (stack) => (typeof window === 'undefined' ? undefined : syncHistory(browserTab, stack)),
  };
}
