import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Screen } from '../core/screen.ts';
import { checkProps, type Props } from './screen-props.ts';
import { decodeValue, encodeValue, parseJson } from './values.ts';

const LONE_SURROGATE = /\p{Surrogate}/u;

/** What each key of a URL may mean, likeliest first. */
type Readings = Map<string, unknown[]>;

function toJson(value: unknown): string | undefined {
  return JSON.stringify(encodeValue(value));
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

/** A path param, escaped. What a browser would drop or resolve away, such as `..`, is put in quotes. */
export function toPathText(value: unknown, isWildcard: boolean): string | undefined {
  if (typeof value === 'string') {
    const segments = isWildcard ? value.split('/') : [value];
    const needsQuotes =
      value.startsWith('"') || LONE_SURROGATE.test(value) || segments.some((s) => /^\.{0,2}$/.test(s));
    if (!needsQuotes) return segments.map(encodeURIComponent).join('/');
  }
  const json = value === undefined || value === null ? undefined : toJson(value);
  return json && encodeURIComponent(json);
}

/** The props that a URL's params and query give a screen, or undefined if its schema accepts no reading of them. */
export function readProps(screen: Screen, params: Record<string, string>, query: string): Props | undefined {
  const readings: Readings = new Map(screen.screenOptions.schema && queryReadings(query));
  for (const [key, text] of Object.entries(params)) {
    const value = fromJson(text);
    readings.set(
      key,
      typeof value === 'string' ? [value] : [text, ...otherReadings(text), ...(value === undefined ? [] : [value])],
    );
  }

  // A URL has no types, so the schema settles them: each key that it objects to moves on to its next reading.
  for (;;) {
    const input = Object.fromEntries(Array.from(readings, ([key, [first]]) => [key, first]));
    const { props, issues = [] } = checkProps(screen, input);
    if (props) return props;
    const blamed = [...blamedKeys(issues)].filter((key) => readings.has(key));
    const spent = blamed.filter((key) => readings.get(key)!.length === 1);
    if (!blamed.length) return undefined;
    for (const key of blamed) readings.get(key)!.shift();
    if (!spent.length) continue;

    // A strict schema objects to a key that it does not know even when that has no value.
    const emptied = { ...input, ...Object.fromEntries(spent.map((key) => [key, undefined])) };
    const unknown = blamedKeys(checkProps(screen, emptied).issues ?? []);
    if (!spent.every((key) => unknown.has(key))) return undefined;
    for (const key of spent) readings.delete(key);
  }
}

function queryReadings(query: string): Readings {
  const texts = new Map<string, string[]>();
  for (const [key, text] of new URLSearchParams(query)) {
    if (key !== '__proto__' && !texts.get(key)?.push(text)) texts.set(key, [text]);
  }
  const readings: Readings = new Map();
  for (const [key, all] of texts) {
    const values = all.map((text) => [fromJson(text), text].find((value) => value !== undefined));
    const single = [values[0], all[0], ...otherReadings(all[0]!)];
    readings.set(key, all.length > 1 ? [values, all, ...single] : [...single, values, all]);
  }
  return readings;
}

/** What people type for a number or a boolean: `02`, `1.50`, `TRUE`. A number that would lose digits is not one. */
function otherReadings(text: string): unknown[] {
  // What a form sends for a field that was left empty.
  if (!text) return [undefined];
  if (/^(true|false)$/i.test(text)) return [text.length === 4];
  return /^ ?[+-]?\d{1,15}(\.\d+)?$/.test(text) ? [Number(text)] : [];
}

function blamedKeys(issues: readonly StandardSchemaV1.Issue[]): Set<string> {
  return new Set(
    issues.flatMap((issue) => {
      const first = issue.path?.[0];
      // Zod lists unknown keys in `keys`, with no path.
      if (first === undefined) return (issue as { keys?: string[] }).keys ?? [];
      return String(typeof first === 'object' ? first.key : first);
    }),
  );
}
