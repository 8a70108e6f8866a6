// Fast Refresh runs a file again, and so defines its screens anew, while the plugins keep the list that they were given.
import type { Screen } from '../core/screen.ts';

const listed = /* @__PURE__ */ new WeakSet<Screen>();
const byRoute = /* @__PURE__ */ new Map<string, Screen>();

const routeOf = ({ screenOptions: { name, path } }: Screen): string => `${name} ${path}`;

export function noteListed(screens: readonly Screen[]): void {
  if (process.env.NODE_ENV === 'production') return;
  for (const screen of screens) {
    listed.add(screen);
    byRoute.set(routeOf(screen), screen);
  }
}

/** In development, a screen that no plugin lists stands for the listed one with its name and path. */
export function listedAs(screen: Screen): Screen {
  return listed.has(screen) ? screen : (byRoute.get(routeOf(screen)) ?? screen);
}
