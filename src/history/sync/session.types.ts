import type { ScreenStack } from '../../core/stack.types.ts';
import type { SyncState } from './state.ts';
import type { Connection, Tab } from './tab.ts';
import type { Urls } from './urls.ts';

/** One tab's history, and the stacks that share it. */
export interface Session {
  readonly state: SyncState;
  readonly tab: Tab;
  readonly connection: Connection;
  /** The outermost stacks that have the plugin. */
  readonly roots: ReadonlySet<ScreenStack>;
  readonly urls: Urls | undefined;
  /** Brings the steps in line with the stacks. With `sharing`, the screens that are new to it add no entries. */
  follow(sharing?: 'shared' | 'linked'): void;
  /** Brings history in line with the stacks, unless it is held or the tab is busy. */
  sync(): void;
  /** Holds `sync` back until the returned function is called. */
  hold(): () => void;
}
