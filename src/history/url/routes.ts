import { compile, match, TokenData, type MatchFunction, type Token } from 'path-to-regexp';
import { isScreen } from '../../core/entry.ts';
import type { Screen } from '../../core/screen.ts';
import { MAX_URL_LENGTH } from '../limits.ts';
import {
  checkProps,
  mapText,
  normalizeSegment,
  paramsOf,
  patternOf,
  toVisit,
  type Props,
  type Visit,
} from './screen-props.ts';
import { readProps, toPathText, toQueryText } from './url-props.ts';

/** Where a stack's URLs begin. */
export interface Mount {
  /** Empty, or a path with a leading slash and no trailing one. */
  readonly base: string;
  /** The path and query are kept after the `#`. */
  readonly hash: boolean;
}

/** What a URL names: the screens of its deep link, bottom first, or nothing known, or the base itself. */
export type Destination = Visit[] | 'unknown' | 'base';

type Matcher = MatchFunction<Record<string, string>>;

interface Route {
  readonly screen: Screen;
  /** Its segments, with each param's name left out. */
  readonly shape: string[];
  readonly matchAll: Matcher;
  readonly matchStart: Matcher;
  readonly fill: (params: Record<string, string | undefined>) => string;
}

const routes = new WeakMap<Screen, Route>();

export function hasPath(screen: unknown): screen is Screen {
  return isScreen(screen) && screen.screenOptions.path !== undefined;
}

export function joinBase(outer: string, base: string): string {
  const { pathname } = new URL(`http://localhost/${outer}/${base}`);
  return pathname.replace(/\/+/g, '/').replace(/\/$/, '');
}

/** The screens that have a path, most specific first: fixed text wins over a param, and a param over a wildcard. */
export function rankScreens(screens: Iterable<Screen>): Screen[] {
  const rankOf = (screen: Screen): string =>
    routeOf(screen)
      .shape.map((part) => (part.includes('*') ? 4 : part === ':' ? 2 : part.includes(':') ? 1 : 0))
      .join('') + (patternOf(screen).isOpenEnded ? 5 : '');
  const ranked = [...screens].filter(hasPath).map((screen) => ({ screen, rank: rankOf(screen) }));
  return ranked.sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank)).map(({ screen }) => screen);
}

function routeOf(screen: Screen): Route {
  let route = routes.get(screen);
  if (!route) {
    const { tokens, isOpenEnded } = patternOf(screen);
    const data = new TokenData(tokens, screen.screenOptions.path);
    const matchStart: Matcher = match(data, { decode: false, end: false });
    route = {
      screen,
      shape: shapeOf(tokens).split('/').slice(1),
      matchAll: isOpenEnded ? matchStart : match(data, { decode: false }),
      matchStart,
      fill: compile(new TokenData(mapText(tokens, escapeText)), { encode: false }),
    };
    routes.set(screen, route);
  }
  return route;
}

function shapeOf(tokens: Token[]): string {
  const parts = tokens.map((token) => {
    if (token.type === 'group') return shapeOf(token.tokens);
    return token.type === 'text' ? token.value.toLowerCase() : token.type === 'param' ? ':' : '*';
  });
  return parts.join('');
}

/** `%25` and `%2F` are escaped already. */
function escapeText(text: string): string {
  return encodeURI(text).replaceAll('%25', '%').replace(/[?#]/g, encodeURIComponent);
}

/** The URL of a screen with these props. It throws if a param of its path is missing. */
export function formatUrl(mount: Mount, screen: Screen, props: Props): string {
  const { params } = patternOf(screen);
  const allowed = checkProps(screen, props).props ?? paramsOf(screen, props);
  const texts = Array.from(params, ([name, kind]) => [name, toPathText(allowed[name], kind === 'wildcard')] as const);
  let path: string;
  try {
    path = mount.base + routeOf(screen).fill(Object.fromEntries(texts)) || '/';
  } catch (cause) {
    const { name, path: pattern } = screen.screenOptions;
    throw new TypeError(`${name} has no URL: pass a string or a number for each param of "${pattern}".`, { cause });
  }
  if (path.length > MAX_URL_LENGTH) {
    throw new RangeError(`${screen.screenOptions.name} has no URL: its path is over ${MAX_URL_LENGTH} characters.`);
  }

  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(allowed)) {
    // A default that the schema filled in will be filled in again.
    const text = params.has(key) || props[key] === undefined ? undefined : toQueryText(value);
    if (text !== undefined) query.set(key, text);
  }
  const full = query.size ? `${path}?${query.toString()}` : path;
  return (mount.hash ? '#' : '') + (full.length > MAX_URL_LENGTH ? path : full);
}

/** The URL of the base itself. */
export function baseUrl({ base, hash }: Mount): string {
  return `${hash ? '#' : ''}${base || '/'}`;
}

function withoutOrigin(href: string): string {
  return href.replace(/^[a-z][a-z\d+.-]*:\/\/[^/?#]*/i, '');
}

/** A request's URL as a browser would have spelled it, so that a server and its client read the same. */
export function normalizeUrl(url: string): string {
  return new URL(`http://localhost/${withoutOrigin(url.trim()).replace(/^\//, '')}`).href;
}

/** The path and query that a stack reads in a whole URL. */
export function pathAndQuery({ hash }: Mount, href: string): string {
  return (hash ? (/#!?(.*)/.exec(href)?.[1] ?? '') : withoutOrigin(href)).split('#', 1)[0]!;
}

/** Reads a whole URL. It gives undefined for one outside the base. */
export function readUrl(mount: Mount, screens: readonly Screen[], href: string): Destination | undefined {
  const address = pathAndQuery(mount, href);
  const [written = ''] = address.slice(0, MAX_URL_LENGTH).split('?', 1);
  const segments = segmentsOf(written);
  const base = segmentsOf(mount.base);
  if (!base.every((segment, index) => segment?.toLowerCase() === segments[index]?.toLowerCase())) return undefined;
  if (address.length > MAX_URL_LENGTH || segments.includes(undefined)) return 'unknown';

  const path = ['', ...segments.slice(base.length)].join('/');
  const query = address.slice(written.length);
  let rejected: string | undefined;
  for (const { screen, shape, matchAll } of screens.map(routeOf)) {
    // Only a route of the same shape may take what a schema has rejected: `/:slug` must not hide a bad `/orders`.
    const found = (rejected ?? shape.join('/')) === shape.join('/') && matchAll(path);
    if (!found) continue;
    const top = readVisit(screen, found.params, query);
    if (top) return [...parentsOf(screen, top.props, screens, path, query), top];
    rejected = shape.join('/');
  }
  return path || rejected !== undefined ? 'unknown' : 'base';
}

function segmentsOf(path: string): (string | undefined)[] {
  return path.split('/').filter(Boolean).map(normalizeSegment);
}

function readVisit(screen: Screen, params: Record<string, string>, query: string): Visit | undefined {
  const texts = Object.entries(params).map(([key, text]) => [key, text.replace(/%(25|2F)/g, decodeURIComponent)]);
  const props = readProps(screen, Object.fromEntries(texts), query);
  return props && { type: screen, props };
}

function parentsOf(screen: Screen, props: Props, screens: readonly Screen[], path: string, query: string): Visit[] {
  const { parents } = screen.screenOptions;
  if (parents) return (typeof parents === 'function' ? parents(props) : parents).map(toVisit);

  const { shape } = routeOf(screen);
  const byDepth: Visit[] = [];
  for (const parent of screens.map(routeOf)) {
    const depth = parent.shape.length;
    if (byDepth[depth] || depth >= shape.length || parent.shape.some((part, index) => part !== shape[index])) continue;
    const found = parent.matchStart(path);
    const visit =
      found && (readVisit(parent.screen, found.params, query) ?? readVisit(parent.screen, found.params, ''));
    if (visit) byDepth[depth] = visit;
  }
  return byDepth.filter(Boolean);
}
