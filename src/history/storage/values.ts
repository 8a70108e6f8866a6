import { isPlainObject } from '../../core/equal.ts';
import { MAX_VALUE_DEPTH } from '../limits.ts';

/** Decimal digits take quadratic time to turn into a BigInt. */
const BIGINT = /^-?\d{1,1000}$/;

/** Whether a value is a function or JSX. */
export function isCode(value: unknown): boolean {
  return typeof value === 'function' || (isPlainObject(value) && '$$typeof' in value);
}

/** Parses JSON, or gives undefined. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Turns a value into one that JSON keeps exactly, or gives undefined. What JSON lacks becomes an object with a single
 * `$tag` key, so a `$` that starts one of the app's own keys is doubled.
 */
export function encodeValue(value: unknown): unknown {
  try {
    return encode(value, 0);
  } catch {
    return undefined;
  }
}

/** A value as JSON text, or undefined if it has none. */
export function toJson(value: unknown): string | undefined {
  return JSON.stringify(encodeValue(value));
}

/** The reverse of `encodeValue`. It gives undefined for an unknown tag or a value that nests too deeply. */
export function decodeValue(json: unknown): unknown {
  try {
    return decode(json, 0);
  } catch {
    return undefined;
  }
}

function encode(value: unknown, depth: number): unknown {
  if (value === undefined) return { $undefined: true };
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Object.is(value, -0)) return { $number: '-0' };
  if (typeof value === 'number') return Number.isFinite(value) ? value : { $number: String(value) };
  if (typeof value === 'bigint' && BIGINT.test(String(value))) return { $bigint: String(value) };
  if (value instanceof Date) return { $date: value.toISOString() };
  if (depth > MAX_VALUE_DEPTH || isCode(value)) throw new RangeError();
  const inner = (item: unknown): unknown => encode(item, depth + 1);
  if (Array.isArray(value)) return Array.from(value, inner);
  if (value instanceof Set) return { $set: Array.from(value, inner) };
  if (value instanceof Map) return { $map: Array.from(value, (pair) => pair.map(inner)) };
  if (!isPlainObject(value)) throw new RangeError();
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key, item]) => item !== undefined && key !== '__proto__')
      .map(([key, item]) => [key.startsWith('$') ? `$${key}` : key, inner(item)]),
  );
}

function decode(json: unknown, depth: number): unknown {
  if (typeof json !== 'object' || !json) return json;
  const inner = (item: unknown): unknown => decode(item, depth + 1);
  const pairs = Array.isArray(json) ? undefined : Object.entries(json);
  const [tag, content] = pairs?.length === 1 ? pairs[0]! : [];
  if (tag === '$undefined') return undefined;
  if (typeof content === 'string') {
    if (tag === '$number' && /^(NaN|-?Infinity|-0)$/.test(content)) return Number(content);
    if (tag === '$bigint' && BIGINT.test(content)) return BigInt(content);
    if (tag === '$date' && new Date(content).toJSON() === content) return new Date(content);
  }
  if (depth > MAX_VALUE_DEPTH) throw new RangeError();
  if (!pairs) return (json as unknown[]).map(inner);
  if (tag === '$set') return new Set((content as unknown[]).map(inner));
  if (tag === '$map') return new Map((content as unknown[][]).map(([key, item]) => [inner(key), inner(item)]));
  return Object.fromEntries(
    pairs.map(([key, item]) => {
      // Data must never come back as a prototype or as a React element.
      if (/^(__proto__$|\$(?!\$)|\$\$\$typeof$)/.test(key)) throw new RangeError();
      return [key.startsWith('$') ? key.slice(1) : key, inner(item)];
    }),
  );
}
