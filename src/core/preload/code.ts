import type { Entry } from '../entry.ts';

/** How each screen from `lazyScreen` fetches its code. */
export const codeLoaders: WeakMap<object, () => Promise<unknown>> = /* @__PURE__ */ new WeakMap();

/** Starts to fetch a screen's code, if it needs any. A failure is left for its render to meet. */
export function loadCode({ screen }: Entry): void {
  codeLoaders
    .get(screen as object)?.()
    .catch(() => {});
}
