import type { Store } from './store.types.ts';

const SLOW_HOOK_WARNING = 10_000;

export function report({ options }: Store, error: unknown): void {
  try {
    (options.onError ?? console.error)(error);
  } catch (rethrown) {
    console.error(rethrown);
  }
}

/** Calls the app's code. What it throws is reported, and never stops a flush. */
export function safely<Value>(store: Store, callback: () => Value): Value | undefined {
  try {
    return callback();
  } catch (error) {
    report(store, error);
    return undefined;
  }
}

export function notify<Args extends unknown[]>(
  store: Store,
  listeners: Iterable<(...args: Args) => void>,
  ...args: Args
): void {
  for (const listener of Array.from(listeners)) safely(store, () => listener(...args));
}

/** In development, names an `enter` or `exit` that runs for so long that it is probably waiting for itself. */
export function warnIfSlow(hook: string, running: Promise<unknown>, signal?: AbortSignal): void {
  try {
    if (process.env.NODE_ENV !== 'production') {
      const warning = `The ${hook} has held the screen stack for 10 s. Does it await a screen or an operation that waits for it in turn?`;
      const timer = setTimeout(() => console.warn(warning), SLOW_HOOK_WARNING);
      const stop = (): void => clearTimeout(timer);
      running.then(stop, stop);
      signal?.addEventListener('abort', stop);
    }
  } catch {
    // A page that loads the core with no bundler has no `process`.
  }
}
