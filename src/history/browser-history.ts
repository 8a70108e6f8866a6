import type { Screen, Target } from '../core/screen.ts';
import type { ScreenPlugin, ScreenStack } from '../core/stack.types.ts';
import { mirrorSite } from './mirror.ts';
import { joinBase, normalizeUrl, rankScreens } from './routes.ts';
import { screensByName, toVisit } from './screen-props.ts';
import { showVisits } from './show-visits.ts';
import { chooseScreens, outerSite, sites, type Site } from './site.ts';
import { readStamp } from './stamp.ts';

/** Options of `browserHistory`. */
export interface BrowserHistoryOptions {
  /** The screens that a URL can open and a reload can restore. If none has a `path`, the URL is left alone. */
  screens?: readonly Screen[];
  /** Shown over `initial` for a URL that names no screen. A defined screen gets it as `url`. Default: the outer stack's. */
  notFound?: Target;
  /** The path that every URL begins with, such as `/shop`. In a nested stack it follows the outer stack's base. */
  base?: string;
  /** Keeps paths after the `#`, for a host that serves only one URL. A nested stack follows the outer one. */
  hash?: boolean;
  /** The request's URL, whole or from its path on, for rendering on a server. Hydration defaults to the location. */
  url?: string | URL;
}

/**
 * Makes the browser's Back button close the top screen, and asks leave guards before the tab closes. Given `screens`,
 * it also gives those with a `path` their URLs, and restores the stack after a reload.
 *
 * @example
 * <ScreenStackProvider initial={<Home />} plugins={[browserHistory({ screens: [Home, Order], notFound: NotFound })]}>
 */
export function browserHistory(options: BrowserHistoryOptions = {}): ScreenPlugin {
  const screens = screensByName('browserHistory()', options.screens ?? []);
  const routed = rankScreens(screens.values());
  const isInBrowser = typeof window !== 'undefined';

  function createSite(stack: ScreenStack, initial: readonly Target[]): Site {
    const outer = outerSite(stack);
    const site: Site = {
      stack,
      screens,
      routed,
      initial: initial.map(toVisit),
      notFound: options.notFound ?? outer?.notFound,
      base: joinBase(outer?.base ?? '', options.base ?? ''),
      hash: options.hash ?? outer?.hash ?? false,
      requestUrl: options.url === undefined ? outer?.requestUrl : normalizeUrl(String(options.url)),
    };
    sites.set(stack, site);
    return site;
  }

  function chooseForBrowser(site: Site): ReturnType<typeof chooseScreens> {
    site.isCurrent = true;
    return chooseScreens(site, location.href, readStamp(history.state));
  }

  return {
    name: 'history',
    handlesBack: true,
    initial(targets, { stack, isServerRender }) {
      const site = createSite(stack, targets);
      if (isInBrowser && !isServerRender) return chooseForBrowser(site);
      // A server sees neither the fragment nor the history entry, so hydration must not use them either.
      if (site.hash || !routed.length) return targets;
      const url = site.requestUrl ?? (isInBrowser ? location.href : undefined);
      if (url !== undefined) return chooseScreens(site, url);
      throw new TypeError("browserHistory() has no location on a server. Pass the request's URL as its url option.");
    },
    start(stack) {
      if (!isInBrowser) return;
      const open = stack.getState().entries.map(({ screen, props }) => ({ type: screen, props }));
      const site = sites.get(stack) ?? createSite(stack, open);
      if (!site.isCurrent) showVisits(stack, chooseForBrowser(site));
      return mirrorSite(site);
    },
  };
}
