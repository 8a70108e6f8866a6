import { isScreen } from './entry.ts';
import { operationsOf } from './operations.ts';
import type { ScreenStack, StackOptions } from './stack.types.ts';
import { StackStore } from './store.ts';
import type { Store } from './store.types.ts';
import { addTo } from './util.ts';

const STORE = Symbol();

/**
 * Makes a stack that code outside React can read and change. Hand it to React as
 * `<ScreenStackProvider stack={stack}>`. On a server, make one for each request.
 */
export function createScreenStack(options: StackOptions = {}): ScreenStack {
  const store = createStore(options);
  store.seed(options, false);
  // Components wait for their provider, because React may throw away a stack that was made while rendering.
  const hasComponents = store.state.entries.some(({ screen }) => !isScreen(screen) || typeof screen !== 'object');
  if (!hasComponents) queueMicrotask(() => store.phase === 'created' && store.start());
  return store.stack;
}

export function createStore(options: StackOptions): Store {
  return new StackStore(options, (store) => {
    let disposal: Promise<void> | undefined;
    return Object.assign(operationsOf(store.outside), {
      [STORE]: store,
      getState: () => store.getState(),
      subscribe: (listener: () => void) => addTo(store.listeners, () => listener()),
      dispose() {
        if (!disposal) {
          disposal = store.whenVacant();
          store.dispose();
        }
        return disposal;
      },
    });
  });
}

export function storeOf(stack: ScreenStack): Store {
  const store = (stack as { [STORE]?: Store } | undefined)?.[STORE];
  if (!store) throw new TypeError('This is not a screen stack. Make one with createScreenStack().');
  return store;
}
