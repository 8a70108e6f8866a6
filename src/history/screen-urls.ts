'use client';
import { useMemo } from 'react';
import { createEntry } from '../core/entry.ts';
import type { ScreenElement } from '../core/layer-options.ts';
import { getParentStack } from '../core/plugin-tools.ts';
import { loadCode } from '../core/preload/code.ts';
import type { Screen, ScreenOperations } from '../core/screen.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { toElement } from '../core/targets.ts';
import { useScreens, useScreenStack } from '../react/hooks.ts';
import { isSamePath, routeOf } from './navigation.ts';
import { containers, type Link } from './nesting.ts';
import { listedAs } from './redefined.ts';
import { formatUrl, hasPath, joinBase, type Mount } from './url/routes.ts';
import { destinationOf, showsUrl, sites } from './url/site.ts';

/** Where a link's screen opens. */
interface Owner {
  readonly mount: Mount;
  readonly open: (link: Link) => void;
  /** The operations that will push it. There are none for a tab that does not exist yet. */
  findScreens(): ScreenOperations | undefined;
}

const NO_MOUNT: Mount = { base: '', hash: false };

/** What `useScreenUrls` returns. */
export interface ScreenUrls {
  /** The `href` that a `ScreenLink` to this screen has. It throws for a screen with no `path`. */
  hrefOf<Props>(screen: Screen<Props>, ...props: {} extends Props ? [NoInfer<Props>?] : [NoInfer<Props>]): string;
  /** Opens a URL as a deep link would, in a new history entry unless it shows already. Returns false, and does nothing, if it is not this app's. */
  open(url: string | URL): boolean;
}

/** Where a link to a screen leads: its URL, how to open it, and how to get it ready. */
export function resolveLink(
  caller: string,
  target: ScreenElement,
  stack: ScreenStack,
  nearest: ScreenOperations,
): { href: string; open: Owner['open']; preload: () => (() => void) | undefined } {
  const entry = createEntry('', target);
  const { screen, name, props } = entry;
  if (!hasPath(screen)) {
    throw new TypeError(`${caller} cannot link to ${name}. Give it a path option, or push it from a button.`);
  }
  // A story or a test may render a link with no plugin around it.
  const owner = findOwner(listedAs(screen), stack, nearest) ?? ownerAt(NO_MOUNT, nearest);
  return {
    href: formatUrl(owner.mount, screen, props),
    open: owner.open,
    preload() {
      loadCode(entry);
      return owner.findScreens()?.preload(target);
    },
  };
}

/** The nearest stack that lists the screen, so that a click opens it where its URL would. */
function findOwner(screen: Screen, stack: ScreenStack | undefined, screens: ScreenOperations): Owner | undefined {
  if (!stack) return undefined;
  const site = sites.get(stack);
  if (site?.routed.includes(screen)) return ownerAt(site, screens);
  for (const candidate of [
    ...(site?.screens.values() ?? []),
    ...stack.getState().entries.map((entry) => entry.screen),
  ]) {
    const container = containers.get(candidate as object);
    const base = container?.baseOf(screen);
    if (base === undefined) continue;
    const { base: outer, hash } = site ?? NO_MOUNT;
    return {
      mount: { base: joinBase(outer, base), hash },
      open: (link) => container!.open(stack, screens, link),
      findScreens: () => container!.stackOf(stack, screen),
    };
  }
  return screens.parent && findOwner(screen, getParentStack(stack), screens.parent);
}

function ownerAt(mount: Mount, screens: ScreenOperations): Owner {
  return {
    mount,
    open: ({ type, target, options }) => void screens[type](target, options),
    findScreens: () => screens,
  };
}

function isKnownTo(stack: ScreenStack | undefined, href: string): boolean {
  const site = stack && sites.get(stack);
  return !!stack && (!!(site && destinationOf(site, href)) || isKnownTo(getParentStack(stack), href));
}

/** Whether opening it would go nowhere. Another path may name what shows, as `/` does on the first tab. */
function isCurrent(stack: ScreenStack, href: string): boolean {
  if (isSamePath(routeOf(href), routeOf(location.href))) return href === location.href;
  return isKnownTo(stack, location.href) && showsUrl(stack, href);
}

/**
 * Turns screens into URLs and back, for share buttons and notifications. The result keeps its identity for life.
 *
 * @example
 * const { hrefOf } = useScreenUrls();
 * navigator.share({ url: hrefOf(Order, { id: 7 }) });
 */
export function useScreenUrls(): ScreenUrls {
  const stack = useScreenStack();
  const screens = useScreens();
  return useMemo(
    () => ({
      hrefOf: (screen, ...[props]) => resolveLink('hrefOf()', toElement(screen, props), stack, screens).href,
      open(url) {
        // An anchor parses any text, where `new URL` throws and `URL.parse` is too new.
        const { href } = Object.assign(document.createElement('a'), { href: String(url) });
        if (!href.startsWith(`${location.origin}/`) || !isKnownTo(stack, href)) return false;
        if (!isCurrent(stack, href)) history.pushState(null, '', href);
        return true;
      },
    }),
    [stack, screens],
  );
}
