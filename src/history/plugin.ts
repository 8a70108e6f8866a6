import type { Screen, Target } from '../core/screen.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { addTo } from '../core/util.ts';
import type { ViewPlugin } from '../view/addons.ts';
import { showVisits, visitOf } from './show-visits.ts';
import { PLUGIN_NAME, stackNames, type NestedUrls, type UrlPlugin } from './nesting.ts';
import { noteListed } from './redefined.ts';
import { syncHistory } from './sync/session.ts';
import { readStamp } from './sync/stamp.ts';
import type { Tab } from './sync/tab.ts';
import { joinBase, normalizeUrl, rankScreens } from './url/routes.ts';
import { screensByName, toVisit } from './url/screen-props.ts';
import { createSiteUrls, type SiteUrls } from './url/site-urls.ts';
import { chooseScreens, entrancesOf, findUrlShown, outerSite, sites, type Site } from './url/site.ts';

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

const urlsByTab = /* @__PURE__ */ new WeakMap<Tab, SiteUrls>();

/** `browserHistory()` for any tab. A server has none. */
export function createHistoryPlugin(
  options: BrowserHistoryOptions & Partial<NestedUrls>,
  tab: Tab | undefined,
  viewParts?: Pick<ViewPlugin, 'Addon'>,
): UrlPlugin {
  const screens = screensByName('browserHistory()', options.screens ?? []);
  const routed = rankScreens([...screens.values()].flatMap((screen) => [screen, ...entrancesOf(screen)]));

  function createSite(stack: ScreenStack, initial: readonly Target[]): Site {
    const outer = outerSite(stack);
    const site: Site = {
      stack,
      screens,
      routed,
      initial: initial.map(toVisit),
      innerBases: (options.innerBases ?? []).map((base) => joinBase(outer?.base ?? '', base)),
      isTab: !!options.isTab,
      notFound: options.ignoresUnknown ? undefined : (options.notFound ?? outer?.notFound),
      base: joinBase(outer?.base ?? '', options.base ?? ''),
      hash: options.hash ?? outer?.hash ?? false,
      requestUrl: options.url === undefined ? outer?.requestUrl : normalizeUrl(String(options.url)),
    };
    sites.set(stack, site);
    noteListed(routed);
    if (!stackNames.has(stack)) stackNames.set(stack, site.base);
    return site;
  }

  function chooseForTab(site: Site): ReturnType<typeof chooseScreens> {
    site.isCurrent = true;
    const { href, state } = tab!.read();
    return chooseScreens(site, href, readStamp(state));
  }

  return {
    ...viewParts,
    name: PLUGIN_NAME,
    handlesBack: true,
    urlOf: findUrlShown,
    // Screens with no URLs in the outer stack have none in its tabs either.
    ...(routed.length > 0 && { forNested: (urls) => createHistoryPlugin(urls, tab, viewParts) }),
    initial(targets, { stack, isServerRender }) {
      const site = createSite(stack, targets);
      if (tab && !isServerRender) return chooseForTab(site);
      // A server sees neither the fragment nor the history entry, so hydration must not use them either.
      if (site.hash || !routed.length) return targets;
      const url = site.requestUrl ?? tab?.read().href;
      if (url !== undefined) return chooseScreens(site, url, undefined, !!readStamp(tab?.read().state));
      throw new TypeError("browserHistory() has no location on a server. Pass the request's URL as its url option.");
    },
    start(stack) {
      if (!tab) return;
      const open = stack.getState().entries.map(visitOf);
      const site = sites.get(stack) ?? createSite(stack, open);
      if (!site.isCurrent) showVisits(stack, chooseForTab(site));
      if (!urlsByTab.has(tab)) urlsByTab.set(tab, createSiteUrls());
      const urls = urlsByTab.get(tab)!;
      const leave = addTo(urls.running, site);
      const stop = syncHistory(tab, stack, urls);
      return () => {
        leave();
        stop();
      };
    },
  };
}
