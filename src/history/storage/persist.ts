import type { Entry } from '../../core/entry.ts';
import { reportError } from '../../core/plugin-tools.ts';
import type { Screen } from '../../core/screen.ts';
import type { ScreenPlugin, ScreenStack } from '../../core/stack.types.ts';
import { screensByName, toVisit, type Visit } from '../url/screen-props.ts';
import { showVisits, visitOf } from '../show-visits.ts';
import { readStack, writeStack } from './format.ts';
import { restoreStack, storeScreen, type Catalog } from './stored-stack.ts';

/** The part of Web Storage that `persist` uses. Both calls must answer at once. */
export interface StackStorage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
}

/** Options of `persist`. */
export interface PersistOptions {
  /** The screens that may be stored and restored. Each needs a name of its own. */
  screens: readonly Screen[];
  /** Where the stack is kept. Pass a function for storage that a server lacks. Default: `localStorage`. */
  storage?: StackStorage | (() => StackStorage);
  /** The key in that storage. Give each stack its own. Default: `'react-screen-stack'`. */
  key?: string;
}

interface Restoration {
  readonly catalog: Catalog;
  /** Absent until storage has been read. */
  visits?: readonly Visit[];
  error?: Error;
}

/** By stack, not by plugin: the copy of the plugin that starts may not be the one that chose the first screens. */
const restorations = new WeakMap<ScreenStack, Restoration>();

/**
 * Keeps a stack in storage and restores it on the next start, for an app with no URLs. Storage that is full, blocked or
 * damaged is reported to `onError`, and the app goes on.
 */
export function persist({ screens, storage, key = 'react-screen-stack' }: PersistOptions): ScreenPlugin {
  const byName = screensByName('persist()', screens);
  // Even reading `localStorage` throws where it is blocked.
  const open = (): StackStorage => (typeof storage === 'function' ? storage() : (storage ?? localStorage));
  const isOnServer = !storage && typeof window === 'undefined';

  function restore(restoration: Restoration): readonly Visit[] {
    const { catalog } = restoration;
    let visits: Visit[] = [];
    try {
      const stored = readStack(open().getItem(key) || writeStack([]));
      if (typeof stored !== 'string') visits = restoreStack(catalog, stored);
      else restoration.error = new Error(`The stack stored as "${key}" was not restored: ${stored}.`);
    } catch (cause) {
      restoration.error = new Error(`The stack stored as "${key}" was not restored: storage is blocked.`, { cause });
    }
    restoration.visits = visits.length ? visits : catalog.initial;
    return restoration.visits;
  }

  function keepSaved(stack: ScreenStack, { catalog, error: unread }: Restoration): () => void {
    let saved = stack.getState().entries;
    let stored: { entry: Entry; json: string }[] = [];
    let isFailing = false;
    const toJson = (entry: Entry, index: number): string =>
      JSON.stringify(storeScreen(catalog, entry.screen, entry.props, index));
    // What could not be read may be a newer version's. It stays until there is something to restore in its place.
    let untouched = unread && restorablePart(saved.map(toJson));
    return stack.subscribe(() => {
      const { entries } = stack.getState();
      if (entries === saved) return;
      saved = entries;
      stored = saved.map((entry, index) =>
        stored[index]?.entry === entry ? stored[index] : { entry, json: toJson(entry, index) },
      );
      const screens = stored.map(({ json }) => json);
      if (untouched?.startsWith(restorablePart(screens))) return;
      untouched = undefined;
      try {
        open().setItem(key, writeStack(screens));
        isFailing = false;
      } catch (cause) {
        const error = new Error(`The stack was not saved as "${key}": storage is full or blocked.`, { cause });
        if (!isFailing) reportError(stack, error);
        isFailing = true;
      }
    });
  }

  return {
    name: 'persist',
    initial(targets, { stack, isServerRender }) {
      const restoration = { catalog: { screens: byName, initial: targets.map(toVisit) } };
      restorations.set(stack, restoration);
      return isServerRender || isOnServer ? targets : restore(restoration);
    },
    start(stack) {
      if (isOnServer) return;
      const initial = stack.getState().entries.map(visitOf);
      const restoration = restorations.get(stack) ?? { catalog: { screens: byName, initial } };
      restorations.set(stack, restoration);
      if (!restoration.visits) showVisits(stack, restore(restoration));
      if (restoration.error) reportError(stack, restoration.error);
      return keepSaved(stack, restoration);
    },
  };
}

/** The stored screens below the first that cannot be restored, as one text. */
function restorablePart(screens: readonly string[]): string {
  const end = screens.indexOf('{}');
  return (end < 0 ? screens : screens.slice(0, end)).join();
}
