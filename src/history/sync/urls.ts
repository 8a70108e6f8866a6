import type { ScreenElement } from '../../core/layer-options.ts';
import type { LeavingScreen, OpenScreen } from '../../core/plugin-tools.ts';
import type { ScreenStack } from '../../core/stack.types.ts';
import type { StoredScreen } from '../storage/format.ts';
import type { Stamp, StampedScreen } from './stamp.ts';

/** What `browserHistory()` knows of screens' URLs and stored forms. `backButton()` does without it. */
export interface Urls {
  /** Some stack has screens with paths. */
  hasPaths(): boolean;
  /** Some stack reads this URL. */
  owns(href: string): boolean;
  /** The two URLs name the same screen, with the same props. */
  isSame(first: string, second: string): boolean;
  /** The whole URL for these screens, in an entry that has `href` now. With no URL among them, that of the base. */
  resolve(screens: readonly { stack: ScreenStack; url: string | undefined }[], href: string): string;
  urlOf(screen: OpenScreen): string | undefined;
  store(screen: OpenScreen): StoredScreen | undefined;
  restore(stack: ScreenStack, screen: StampedScreen): ScreenElement | undefined;
  /** Where a screen came from, if not from a push. It answers once for each screen. */
  takeOrigin(screen: OpenScreen): 'link' | 'entry' | undefined;
  /** The screens that `show` would remove, top down. */
  findLeaving(href: string, stamp: Stamp | undefined): LeavingScreen[];
  /** Shows what an entry calls for, as a load would. It asks no guards. */
  show(href: string, stamp: Stamp | undefined): void;
  /** The screens last chosen came from this URL, and not from what its entry stores. */
  isDeepLink(href: string): boolean;
}
