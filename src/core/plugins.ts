import { safely } from './errors.ts';
import type { Target } from './screen.ts';
import type { ScreenPlugin } from './stack.types.ts';
import type { Plugins, Store } from './store.types.ts';

export function createPlugins(store: Store): Plugins {
  let all: readonly ScreenPlugin[] = [];
  const cleanups = new Map<ScreenPlugin, (() => void) | void>();

  function stop(plugin: ScreenPlugin): void {
    safely(store, () => cleanups.get(plugin)?.());
    cleanups.delete(plugin);
  }

  return {
    list: () => all,
    add(plugins) {
      // A render that React threw away may have left its own copy of a plugin here.
      const kept = all.filter((old) => cleanups.has(old) || !plugins.some(({ name }) => name === old.name));
      all = [...new Set([...kept, ...plugins])];
    },
    start() {
      for (const plugin of all) {
        if (cleanups.has(plugin)) continue;
        // Marked first, because it may change the stack as it starts.
        cleanups.set(plugin, undefined);
        const cleanup = safely(store, () => plugin.start?.(store.stack));
        cleanups.set(plugin, cleanup);
      }
    },
    stop: () => all.forEach(stop),
    remove(plugins) {
      all = all.filter((plugin) => !plugins.includes(plugin));
      plugins.forEach(stop);
    },
  };
}

/** The first screens, once each of `plugins` has had its say. */
export function chooseInitial(
  { stack }: Store,
  plugins: readonly ScreenPlugin[],
  given: readonly Target[],
  isServerRender: boolean,
): readonly Target[] {
  return plugins.reduce((chosen, plugin) => plugin.initial?.(chosen, { stack, isServerRender }) ?? chosen, given);
}

/** The plugin with this name on the stack, or on the nearest enclosing stack that has one. */
export function findPluginAround({ plugins, parent }: Store, name: string): ScreenPlugin | undefined {
  return plugins.list().find((plugin) => plugin.name === name) ?? (parent && findPluginAround(parent.store, name));
}
