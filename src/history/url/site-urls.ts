import type { LeavingScreen } from '../../core/plugin-tools.ts';
import type { ScreenStack } from '../../core/stack.types.ts';
import { closesWithTab } from '../nesting.ts';
import { showVisits, toTargets, visitOf } from '../show-visits.ts';
import { restoreScreen, storeScreen } from '../storage/stored-stack.ts';
import { screensOf, type Stamp } from '../sync/stamp.ts';
import { addressOf } from '../sync/steps.ts';
import type { Urls } from '../sync/urls.ts';
import { baseUrl } from './routes.ts';
import type { Visit } from './screen-props.ts';
import { arrivedProps, chooseScreens, cleanUrl, destinationOf, outerSite, sites, urlOf, type Site } from './site.ts';

/** The URLs of all the sites that run in one tab. */
export interface SiteUrls extends Urls {
  readonly running: Set<Site>;
}

export function createSiteUrls(): SiteUrls {
  const running = new Set<Site>();
  /** The sites that read a URL, outermost first. */
  const ownersOf = (href: string): Site[] =>
    [...running]
      .filter((site) => destinationOf(site, href))
      .sort((a, b) => a.base.length - b.base.length || depthOf(a) - depthOf(b));

  /** The URL as it would be written by the innermost site that shows a screen for it. */
  function clean(href: string): string | undefined {
    for (const site of ownersOf(href).reverse()) {
      const url = cleanUrl(site, href);
      if (url) return url;
    }
    return undefined;
  }

  /**
   * The screens that an entry calls for, outermost stack first. Beside the stacks that read its URL, it restores the
   * nested ones that Back leads through from there. Tabs that it does not lead through keep their pages.
   */
  function* choose(href: string, stamp: Stamp | undefined): Generator<[ScreenStack, Visit[]]> {
    const onTheWay = new Set(screensOf(stamp).flatMap(({ stored, address }) => ('at' in stored ? [address] : [])));
    for (const site of [...running].sort((a, b) => depthOf(a) - depthOf(b))) {
      const isOnTheWay = outerSite(site.stack)?.isRestored && onTheWay.has(addressOf(site.stack));
      if (isOnTheWay || destinationOf(site, href)) yield [site.stack, chooseScreens(site, href, stamp)];
      else if (site.isTab) yield [site.stack, withoutDialogs(site.stack)];
    }
  }

  return {
    running,
    hasPaths: () => [...running].some(({ routed }) => routed.length),
    owns: (href) => ownersOf(href).length > 0,
    isSame: (first, second) => clean(first) === clean(second),
    resolve(screens, href) {
      const routed = screens.filter(({ url }) => url);
      const top = routed.at(-1);
      if (!top) return clean(href) ? new URL(baseUrl(ownersOf(href).at(-1)!), href).href : href;
      // A nested stack is listed before its plugin has started.
      const meaning =
        (running.has(sites.get(top.stack)!) ? undefined : cleanUrl(sites.get(top.stack)!, href)) ?? clean(href);
      // A URL that already means the same stays as it was typed, with its fragment and others' query keys.
      if (meaning === top.url) return href;
      const url = new URL(top.url!, href);
      // So do those of a host's URL that a nested stack completes, as when `/` leads to the first tab.
      if (routed.some((host) => host.url === meaning && host.stack !== top.stack)) {
        const typed = new URL(href);
        url.search ||= typed.search;
        url.hash ||= typed.hash;
      }
      return url.href;
    },
    urlOf({ stack, entry }) {
      const site = sites.get(stack);
      return site && urlOf(site, entry.screen, entry.props);
    },
    store({ stack, entry, index }) {
      const site = sites.get(stack);
      return site && storeScreen(site, entry.screen, entry.props, index);
    },
    restore(stack, { stored, index }) {
      const site = sites.get(stack);
      return site && restoreScreen(site, stored, index);
    },
    takeOrigin({ stack, entry }) {
      if (!arrivedProps.delete(entry.props)) return undefined;
      return sites.get(stack)?.isRestored ? 'entry' : 'link';
    },
    findLeaving(href, stamp) {
      const leaving: LeavingScreen[] = [];
      for (const [stack, visits] of choose(href, stamp)) {
        const kept = new Set(toTargets(stack, visits));
        for (const { id } of stack.getState().entries) if (!kept.has(id)) leaving.push({ stack, id });
      }
      return leaving.reverse();
    },
    show(href, stamp) {
      for (const [stack, visits] of choose(href, stamp)) showVisits(stack, visits);
    },
    isDeepLink: (href) => ownersOf(href).some((site) => !outerSite(site.stack) && !site.isRestored),
  };
}

function withoutDialogs(tab: ScreenStack): Visit[] {
  return tab
    .getState()
    .entries.filter((entry) => !closesWithTab(entry))
    .map(visitOf);
}

function depthOf({ stack }: Site): number {
  const outer = outerSite(stack);
  return outer ? depthOf(outer) + 1 : 0;
}
