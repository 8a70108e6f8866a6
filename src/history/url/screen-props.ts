import type { StandardSchemaV1 } from '@standard-schema/spec';
import { parse, type Token } from 'path-to-regexp';
import { createEntry, isScreen } from '../../core/entry.ts';
import { isPlainObject } from '../../core/equal.ts';
import type { ScreenElement } from '../../core/layer-options.ts';
import type { Screen, Target } from '../../core/screen.ts';
import { withoutUndefined } from '../../core/util.ts';
import { findUndeclaredKeys, prunerOf } from './declared-keys.ts';

export type Props = Record<string, unknown>;

/** A screen with its props. */
export interface Visit extends ScreenElement {
  readonly props: Props;
}

/** The outcome of a schema: the props that it lets through, or what it objects to. */
export interface Verdict {
  props?: Props;
  /** The declared keys of its output, also those that it left with no value. */
  keys?: readonly string[];
  issues?: readonly StandardSchemaV1.Issue[];
}

/** The parsed `path` of a screen. */
export interface Pattern {
  readonly tokens: Token[];
  /** The kind of each param, by name. */
  readonly params: Map<string, 'param' | 'wildcard'>;
  /** It ends in `/*`, which leaves the rest of the URL to a nested stack. */
  readonly isOpenEnded: boolean;
}

const patterns = new WeakMap<Screen, Pattern>();

/** Spells a target out, with props of its own. */
export function toVisit(target: Target): Visit {
  const { screen, props } = createEntry('', target);
  return { type: screen, props: { ...props } };
}

export function patternOf(screen: Screen): Pattern {
  let pattern = patterns.get(screen);
  if (!pattern) {
    const { path = '', name } = screen.screenOptions;
    let tokens: Token[];
    try {
      ({ tokens } = parse(path.replace(/\/+\*?$/, '').replace(/^(?=[^/{])/, '/')));
    } catch (cause) {
      const forms = 'Write /orders/:id, /orders{/:id} for an optional part, or /files/*rest for several segments.';
      throw new TypeError(`The path of ${name}, "${path}", is not a pattern. ${forms}`, { cause });
    }
    tokens = mapText(tokens, normalizeText);
    pattern = { tokens, params: new Map(paramsIn(tokens)), isOpenEnded: path.endsWith('/*') };
    const taken = ['key', 'screen'].find((param) => pattern!.params.has(param));
    if (taken)
      throw new TypeError(`The path of ${name} has a param named ${taken}, which no screen can be given. Rename it.`);
    patterns.set(screen, pattern);
  }
  return pattern;
}

export function mapText(tokens: Token[], change: (text: string) => string): Token[] {
  return tokens.map((token) => {
    if (token.type === 'group') return { ...token, tokens: mapText(token.tokens, change) };
    return token.type === 'text' ? { ...token, value: change(token.value) } : token;
  });
}

/** A segment with only `%` and `/` left escaped, so that any spelling matches; undefined for a malformed one. */
export function normalizeSegment(segment: string): string | undefined {
  try {
    return decodeURIComponent(segment).replace(/[%/]/g, encodeURIComponent);
  } catch {
    return undefined;
  }
}

/** The fixed text of a `path` may be percent-encoded or not. A `%` that starts no escape is a percent sign. */
function normalizeText(text: string): string {
  return text.replace(/[^/]+/g, (segment) => normalizeSegment(segment) ?? segment.replaceAll('%', '%25'));
}

function paramsIn(tokens: Token[]): [string, 'param' | 'wildcard'][] {
  return tokens.flatMap((token) =>
    token.type === 'group' ? paramsIn(token.tokens) : token.type === 'text' ? [] : [[token.name, token.type] as const],
  );
}

/** The screens by name. It throws for a list that could not be told apart in a URL or in storage. */
export function screensByName(caller: string, screens: readonly Screen[]): Map<string, Screen> {
  if (!Array.isArray(screens)) throw new TypeError(`${caller} needs an array as its screens option.`);
  const byName = new Map<string, Screen>();
  screens.forEach((screen, index) => {
    if (!isScreen(screen)) {
      throw new TypeError(`screens[${index}] of ${caller} is not a screen. List what defineScreen() returns, not JSX.`);
    }
    const name = screen.screenOptions.name!;
    if ((byName.get(name) ?? screen) !== screen) {
      throw new TypeError(`${caller} lists two screens named ${name}. Give each a name option of its own.`);
    }
    byName.set(name, screen);
  });
  return byName;
}

/**
 * The props that a screen has opted in: its path's params, and what its schema declares and accepts. Stored props were
 * opted in when they were written, so `isStored` keeps all that the schema lets through.
 */
export function checkProps(screen: Screen, input: Props, isStored = false): Verdict {
  const { schema, name } = screen.screenOptions;
  const params = paramsOf(screen, input);
  if (!schema) return { props: params };
  const verdict = validate(schema, name, input);
  if (!verdict.props) return verdict;
  const pruner = isStored ? undefined : prunerOf(schema);
  const pruned = pruner && validate(pruner, name, input).props;
  // React would take these two for itself.
  const props: Props = { ...params, ...verdict.props, ...pruned, key: undefined, ref: params.ref };
  const undeclared = isStored
    ? []
    : findUndeclaredKeys(schema, (probe) => validate(schema, name, probe, true).props, input);
  for (const key of undeclared) if (!patternOf(screen).params.has(key)) delete props[key];
  return { props: withoutUndefined(props), keys: Object.keys(props) };
}

function validate(schema: StandardSchemaV1, name: string | undefined, input: Props, isProbe = false): Verdict {
  let result: ReturnType<StandardSchemaV1['~standard']['validate']>;
  try {
    result = schema['~standard'].validate(input);
  } catch {
    // A transform that chokes on outside input has rejected it.
    return { issues: [] };
  }
  if ('then' in result) {
    result.catch(() => {});
    // Some libraries turn a throw into a rejected promise, so bad input can get here too.
    if (process.env.NODE_ENV !== 'production' && !isProbe) {
      console.warn(
        `The schema of ${name} did not answer at once, so its props were rejected. Do async checks in enter.`,
      );
    }
    return { issues: [] };
  }
  return !result.issues && isPlainObject(result.value) ? { props: result.value } : { issues: result.issues ?? [] };
}

/** The path's params among `props`, as strings. */
export function paramsOf(screen: Screen, props: Props): Props {
  const params: Props = {};
  for (const name of patternOf(screen).params.keys()) {
    const value = props[name];
    if (typeof value === 'string' || typeof value === 'number') params[name] = String(value);
  }
  return params;
}

/** Whether `props` has every param that the screen's path cannot do without. */
export function hasRequiredParams(screen: Screen, props: Props): boolean {
  return patternOf(screen).tokens.every((token) => !('name' in token) || props[token.name] !== undefined);
}
