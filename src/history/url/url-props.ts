import type { Screen } from '../../core/screen.ts';
import { checkProps, patternOf, type Props, type Verdict } from './screen-props.ts';
import { decodeValue, parseJson, toJson } from '../storage/values.ts';

/** How many combinations of readings are tried for a schema whose objections do not say which key is wrong. */
const MAX_COMBINATIONS = 256;

const LONE_SURROGATE = /\p{Surrogate}/u;

/** What each key of a URL may mean, likeliest first. */
type Readings = Map<string, unknown[]>;

/** One reading of each key, and what the schema made of them. */
interface Accepted extends Verdict {
  input: Props;
}

/** The value that `text` spells in JSON. A number must be spelled as JSON would, so that `007` and `1.10` stay text. */
function fromJson(text: string): unknown {
  const value = /^(["[{\d-]|true$|false$|null$)/.test(text) ? decodeValue(parseJson(text)) : undefined;
  return typeof value === 'number' && toJson(value) !== text ? undefined : value;
}

/** A query value: text as it is, unless it would be read as something else, and all else as JSON. */
export function toQueryText(value: unknown): string | undefined {
  const isPlain = typeof value === 'string' && fromJson(value) === undefined && !LONE_SURROGATE.test(value);
  return isPlain ? value : toJson(value);
}

/** Whether a browser would drop or resolve away a part of this path param, as it does with `..`. */
function needsQuotes(value: string, isWildcard: boolean): boolean {
  const segments = isWildcard ? value.split('/') : [value];
  return value.startsWith('"') || LONE_SURROGATE.test(value) || segments.some((segment) => /^\.{0,2}$/.test(segment));
}

/** A path param, escaped. */
export function toPathText(value: unknown, isWildcard: boolean): string | undefined {
  if (typeof value === 'string' && !needsQuotes(value, isWildcard)) {
    return (isWildcard ? value.split('/') : [value]).map(encodeURIComponent).join('/');
  }
  const json = value === undefined || value === null ? undefined : toJson(value);
  return json && encodeURIComponent(json);
}

/** The props that a URL's params and query give a screen, or undefined if its schema accepts no reading of them. */
export function readProps(screen: Screen, params: Record<string, string>, query: string): Props | undefined {
  const kinds = patternOf(screen).params;
  const readings: Readings = new Map(
    Object.entries(params).map(([key, text]) => [key, paramReadings(text, kinds.get(key) === 'wildcard')]),
  );
  for (const [key, all] of screen.screenOptions.schema ? queryReadings(query) : []) {
    if (!readings.has(key)) readings.set(key, all);
  }
  // A URL has no types, so the schema settles them.
  const accepted = followObjections(screen, readings) ?? tryCombinations(screen, readings);
  return accepted && avoidFallbacks(screen, readings, accepted);
}

/** Moves each key that the schema objects to on to its next reading, until it accepts them all. */
function followObjections(screen: Screen, all: Readings): Accepted | undefined {
  const readings: Readings = new Map(Array.from(all, ([key, values]) => [key, [...values]]));
  for (;;) {
    const input = Object.fromEntries(Array.from(readings, ([key, [first]]) => [key, first]));
    const verdict = checkProps(screen, input);
    if (verdict.props) return { ...verdict, input };
    const blamed = [...blamedKeys(verdict)].filter((key) => readings.has(key));
    const spent = blamed.filter((key) => readings.get(key)!.length === 1);
    if (!blamed.length) return undefined;
    for (const key of blamed) readings.get(key)!.shift();
    if (!spent.length) continue;

    // A strict schema objects to a key that it does not know even when that has no value.
    const emptied = { ...input, ...Object.fromEntries(spent.map((key) => [key, undefined])) };
    const unknown = blamedKeys(checkProps(screen, emptied));
    if (!spent.every((key) => unknown.has(key))) return undefined;
    for (const key of spent) readings.delete(key);
  }
}

/** A union objects to the props as a whole. The path's params vary first, since a link's query needs no guessing. */
function tryCombinations(screen: Screen, readings: Readings): Accepted | undefined {
  for (let count = 1; count < MAX_COMBINATIONS; count++) {
    const input: Props = {};
    let rest = count;
    for (const [key, values] of readings) {
      input[key] = values[rest % values.length];
      rest = Math.floor(rest / values.length);
    }
    if (rest) return undefined;
    const verdict = checkProps(screen, input);
    if (verdict.props) return { ...verdict, input };
  }
  return undefined;
}

/** A schema with a fallback accepts any reading. The right one is the one that it gives back unchanged. */
function avoidFallbacks(screen: Screen, readings: Readings, accepted: Accepted): Props {
  let { input } = accepted;
  let props = accepted.props!;
  for (const key of accepted.keys ?? []) {
    if (toJson(props[key]) === toJson(input[key])) continue;
    for (const value of readings.get(key) ?? []) {
      const other = checkProps(screen, { ...input, [key]: value }).props;
      if (!other || toJson(other[key]) !== toJson(value)) continue;
      [input, props] = [{ ...input, [key]: value }, other];
      break;
    }
  }
  return props;
}

function paramReadings(text: string, isWildcard: boolean): unknown[] {
  const value = fromJson(text);
  if (typeof value === 'string') return needsQuotes(value, isWildcard) ? [value] : [text, value];
  return [text, ...otherReadings(text), ...(value === undefined ? [] : [value])];
}

/** Quotes that we would not have written are the user's own, as in a search for `"red shoes"`. */
function fromQueryText(text: string): unknown {
  const value = fromJson(text);
  return value === undefined || (typeof value === 'string' && toQueryText(value) === value) ? text : value;
}

function queryReadings(query: string): Readings {
  const texts = new Map<string, string[]>();
  for (const [key, text] of new URLSearchParams(query)) {
    if (key === '__proto__') continue;
    if (!texts.has(key)) texts.set(key, []);
    texts.get(key)!.push(text);
  }
  const readings: Readings = new Map();
  for (const [key, all] of texts) {
    const values = all.map(fromQueryText);
    const single = [values[0], all[0], ...otherReadings(all[0]!)];
    readings.set(key, all.length > 1 ? [values, all, ...single] : [...single, values, all]);
  }
  return readings;
}

/** What people type for a value: `02`, `1.50`, `TRUE`, `"items"`. A number that would lose digits is not one. */
function otherReadings(text: string): unknown[] {
  // What a form sends for a field that was left empty.
  if (!text) return [undefined];
  // Quotes around a word that needs none, where the schema takes only the word.
  if (text.startsWith('"')) return [fromJson(text) ?? text];
  if (/^(true|false)$/i.test(text)) return [text.length === 4];
  return /^ ?[+-]?\d{1,15}(\.\d+)?$/.test(text) ? [Number(text)] : [];
}

function blamedKeys({ issues = [] }: Verdict): Set<string> {
  return new Set(
    issues.flatMap((issue) => {
      const first = issue.path?.[0];
      // Zod lists unknown keys in `keys`, with no path.
      if (first === undefined) return (issue as { keys?: string[] }).keys ?? [];
      return String(typeof first === 'object' ? first.key : first);
    }),
  );
}
