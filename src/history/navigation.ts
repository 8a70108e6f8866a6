// What a router's navigation means for the screens, and which leave guards it has to pass.
import { askToLeave, dismiss, listOpenScreens, type LeavingScreen, type OpenScreen } from '../core/plugin-tools.ts';
import type { ScreenStack } from '../core/stack.types.ts';

/** A router's location: the path and query, with no origin and no fragment. */
export type Route = string;

/** The route of a whole URL, also under a hash router. */
export function routeOf(href: string): Route {
  const { pathname, search, hash } = new URL(href);
  return hash.startsWith('#/') ? hash.slice(1).split('#', 1)[0]! : pathname + search;
}

export function isSamePath(from: Route, to: Route): boolean {
  return from.split('?', 1)[0] === to.split('?', 1)[0];
}

/** Which query key has opened a screen is not known. But a query that only gains keys cannot close one. */
function keepsQuery(from: Route, to: Route): boolean {
  const pairsOf = (route: Route): string[] => Array.from(new URLSearchParams(route.replace(/^[^?]*/, '')), String);
  const kept = new Set(pairsOf(to));
  return pairsOf(from).every((pair) => kept.has(pair));
}

export function isRouted({ entry }: OpenScreen): boolean {
  return entry.options.history === false;
}

function closesOnNavigation({ entry }: OpenScreen): boolean {
  return entry.traits.dismissOn.includes('navigation');
}

export function dismissForNavigation(screens: readonly OpenScreen[], force?: boolean): void {
  for (const { stack, entry } of screens.filter(closesOnNavigation).reverse()) {
    void dismiss(stack, 'navigation', { id: entry.id, force });
  }
}

/**
 * Asks the guards of all that a navigation would close, top down, and with `includesHost` those of the router's own page.
 * Once they agree, the dialogs close at once, so that the navigation itself finds nobody left to ask.
 */
export function askToNavigate(
  stacks: readonly ScreenStack[],
  { from, to, includesHost }: { from: Route; to: Route; includesHost: boolean },
): boolean | Promise<boolean> {
  const staysOnPath = isSamePath(from, to);
  if (staysOnPath && keepsQuery(from, to)) return true;
  const screens = stacks
    .flatMap(listOpenScreens)
    .filter((screen) => isRouted(screen) || (!staysOnPath && closesOnNavigation(screen)));
  const leaving = screens.map(({ stack, entry }): LeavingScreen => ({ stack, id: entry.id })).reverse();
  if (includesHost && !staysOnPath) leaving.push(...stacks.map((stack) => ({ stack })));

  const conclude = (isAllowed: boolean): boolean => {
    if (isAllowed) dismissForNavigation(screens, true);
    return isAllowed;
  };
  const verdict = askToLeave(leaving, { reason: 'dismissed', trigger: 'navigation', to });
  return typeof verdict === 'boolean' ? conclude(verdict) : verdict.then(conclude);
}

/** The stacks that have a `RouterBridge`. Their router asks their guards, on Back and Forward too. */
export const bridged: Set<ScreenStack> = /* @__PURE__ */ new Set();
