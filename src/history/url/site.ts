import { createEntry, isScreen, type Entry } from '../../core/entry.ts';
import {
  getHostIndex,
  getParentStack,
  getRootStack,
  listActiveStacks,
  listOpenScreens,
  reportError,
} from '../../core/plugin-tools.ts';
import type { Screen, Target } from '../../core/screen.ts';
import type { ScreenStack } from '../../core/stack.types.ts';
import { baseUrl, formatUrl, hasPath, pathAndQuery, readUrl, type Destination, type Mount } from './routes.ts';
import { toVisit, type Visit } from './screen-props.ts';
import { screensOf, type Stamp } from '../sync/stamp.ts';
import { containers } from '../nesting.ts';
import { listedAs } from '../redefined.ts';
import { showsVisits, visitOf } from '../show-visits.ts';
import { addressOf } from '../sync/steps.ts';
import { revisited } from '../sync/traversal.ts';
import { restoreStack, type Catalog } from '../storage/stored-stack.ts';

/** What `browserHistory()` knows of one stack: its screens, and where its URLs begin. */
export interface Site extends Catalog, Mount {
  readonly stack: ScreenStack;
  /** The screens that have a path, most specific first. With none, the stack leaves the URL alone. */
  readonly routed: readonly Screen[];
  readonly notFound: Target | undefined;
  readonly isTab: boolean;
  /** The bases of sibling stacks that lie within its own. */
  readonly innerBases: readonly string[];
  /** The URL that a server rendered. */
  readonly requestUrl: string | undefined;
  /** The stack shows what the browser's own URL and history entry call for, not just what a server saw. */
  isCurrent?: boolean;
  /** The screens last chosen for it came from a history entry, not from a URL. */
  isRestored?: boolean;
}

export const sites: WeakMap<ScreenStack, Site> = /* @__PURE__ */ new WeakMap();

/** The props of screens that came with a URL or a reload. No history entry is added for these. */
export const arrivedProps: WeakSet<object> = /* @__PURE__ */ new WeakSet();

/** The URL that each not-found screen stands for, by its props. */
const missingUrls = new WeakMap<object, string>();

/** The site of the nearest enclosing stack that has one. */
export function outerSite(stack: ScreenStack): Site | undefined {
  const parent = getParentStack(stack);
  return parent && (sites.get(parent) ?? outerSite(parent));
}

/** What a URL names in this site. A `parents` function that throws on it has rejected it. */
export function destinationOf(site: Site, href: string): Destination | undefined {
  try {
    const destination = site.routed.length ? readUrl(site, site.routed, href) : undefined;
    const isSiblings = site.innerBases.some((base) => readUrl({ base, hash: site.hash }, [], href));
    if (!destination || isSiblings || isOuterScreens(site, href)) return undefined;
    return Array.isArray(destination) ? withContainers(site, destination) : destination;
  } catch (error) {
    // This may run while React renders.
    queueMicrotask(() => reportError(site.stack, error));
    return 'unknown';
  }
}

/** A URL within a nested stack's base may still name a screen of the outer stack, other than the one that holds it. */
function isOuterScreens({ stack }: Site, href: string): boolean {
  const parent = getParentStack(stack);
  const outer = parent && sites.get(parent);
  const host = outer?.stack.getState().entries[getHostIndex(stack)];
  const destination = host && destinationOf(outer, href);
  return Array.isArray(destination) && destination.at(-1)!.type !== host!.screen && hasPath(host!.screen);
}

export function entrancesOf(screen: Screen): readonly Screen[] {
  return containers.get(screen)?.entrances ?? [];
}

/** Puts each container, such as tabs, in place of its entrances, once. */
function withContainers({ screens }: Site, visits: Visit[]): Visit[] {
  const all = [...screens.values()].filter((screen) => containers.has(screen));
  const seen = new Set<Screen>();
  return visits.flatMap((visit) => {
    const container = all.find((screen) => screen === visit.type || entrancesOf(screen).includes(visit.type as Screen));
    if (!container) return [visit];
    if (seen.has(container)) return [];
    seen.add(container);
    return [{ type: container, props: {} }];
  });
}

/** The URL of a screen, if it has one. */
export function urlOf(site: Site, type: unknown, props: Entry['props']): string | undefined {
  if (missingUrls.has(props) || !site.routed.length || !hasPath(type)) return missingUrls.get(props);
  const { name } = type.screenOptions;
  if (site.screens.get(name!) === listedAs(type)) return formatUrl(site, type, props);
  throw new TypeError(`${name} has a path that no link could open. Add it to the screens of browserHistory().`);
}

/** The URL as this site would write it, or undefined if it shows no screen here. */
export function cleanUrl(site: Site, href: string): string | undefined {
  const destination = destinationOf(site, href);
  if (Array.isArray(destination)) return quietUrlOf(site, destination.at(-1)!);
  return destination === 'unknown' && site.notFound ? missingUrl(site, href) : undefined;
}

/** With one leading slash, since two would name another host. */
function missingUrl(site: Site, href: string): string {
  return pathAndQuery(site, href).replace(/^\/*/, site.hash ? '#/' : '/');
}

/** With letters beyond ASCII spelled out. Other escapes stay, so that it is still the same URL. */
function toReadable(address: string): string {
  try {
    return address.replace(/(%[89a-f][\da-f])+/gi, decodeURI);
  } catch {
    return address;
  }
}

export function quietUrlOf(site: Site, { type, props }: Visit): string | undefined {
  try {
    return urlOf(site, type, props);
  } catch {
    return undefined;
  }
}

/** The URL that shows while this entry is on top: its own, or that of the nearest screen beneath that has one. */
export function findUrlShown({ id }: Entry, stack: ScreenStack): string | undefined {
  const screens = listOpenScreens(getRootStack(stack));
  const index = screens.findLastIndex((screen) => screen.stack === stack && screen.entry.id === id);
  for (const { stack: holder, entry } of screens.slice(0, index + 1).reverse()) {
    const site = sites.get(holder);
    const url = site && quietUrlOf(site, visitOf(entry));
    if (url) return url;
  }
  return undefined;
}

/** The screens for a history entry: those stored in it if they end on its URL, else the URL's deep link. */
export function chooseScreens(site: Site, href: string, stamp?: Stamp, isRevisit: boolean = !!stamp): Visit[] {
  const restored = restoreAt(site, href, stamp);
  const visits = restored ?? deepLink(site, href);
  site.isRestored = !!restored;
  for (const { props } of visits) {
    arrivedProps.add(props);
    if (isRevisit) revisited.add(props);
  }
  return visits;
}

/** Whether the stacks that read this URL already show what it would open. */
export function showsUrl(stack: ScreenStack, href: string): boolean {
  return listActiveStacks(getRootStack(stack)).every((active) => {
    const site = sites.get(active);
    return !site || !destinationOf(site, href) || showsVisits(active, deepLink(site, href));
  });
}

function restoreAt(site: Site, href: string, stamp: Stamp | undefined): Visit[] | undefined {
  const address = addressOf(site.stack);
  const stored = screensOf(stamp).flatMap((screen) => (screen.address === address ? [screen.stored] : []));
  const restored = restoreStack(site, stored);
  // Outermost stacks share an address, so only their bases tell whose entry this is.
  if (!restored.length || (!address && site.routed.length && !destinationOf(site, href))) return undefined;
  const url = cleanUrl(site, href);
  // The URL's own screen is among those lost, though one beneath it may have the same URL.
  if (url && stored.slice(restored.length).some(({ name }) => hasPath(site.screens.get(name as string))))
    return undefined;
  const top = restored.findLast(({ type }) => hasPath(type));
  const restoredUrl = top ? quietUrlOf(site, top) : restored.length === stored.length && baseUrl(site);
  return !url || url === restoredUrl ? restored : undefined;
}

function deepLink(site: Site, href: string): Visit[] {
  const initial = site.initial.map(toVisit);
  const destination = destinationOf(site, href);
  if (destination === 'unknown' && site.notFound) {
    const { type, props } = toVisit(site.notFound);
    if (isScreen(type)) props.url = toReadable(pathAndQuery(site, href));
    missingUrls.set(props, missingUrl(site, href));
    return [...initial, { type, props }];
  }
  if (!Array.isArray(destination)) return initial;

  // Props that only `initial` can give, such as callbacks, stay with their screen.
  const linked = destination.map(({ type, props }) => ({
    type,
    props: { ...initial.find((first) => first.type === type)?.props, ...props },
  }));
  const top = linked.at(-1)!;
  const home = initial.findLastIndex(({ type }) => hasPath(type));
  if (initial[home]?.type === top.type) return initial.with(home, top);
  // A dialog or a sheet needs a page beneath it.
  const needsInitial = site.isTab
    ? linked[0]!.type !== initial[0]?.type
    : createEntry('', linked[0]).options.transparent;
  return needsInitial ? [...initial, ...linked] : linked;
}
