import { componentName } from '../core/entry.ts';
import { isPlainObject } from '../core/equal.ts';

const MAX_DEPTH = 2;
const MAX_ITEMS = 8;
const MAX_TEXT = 60;

/** Any value as one short line. It runs no getter, and its limits cut off cycles. */
export function preview(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(shorten(value));
  if (typeof value === 'function') return `ƒ ${value.name}`.trim();
  if (typeof value !== 'object' || value === null) return String(value);
  try {
    return previewObject(value, depth);
  } catch {
    // A revoked proxy, such as a finished Immer draft, throws at any touch.
    return '(unreadable)';
  }
}

function previewObject(value: object, depth: number): string {
  if (value instanceof Error) return `${value.name}: ${shorten(value.message)}`;
  if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
  if (value instanceof Map || value instanceof Set) return `${value.constructor.name}(${value.size})`;
  if ('$$typeof' in value && 'props' in value && 'type' in value) return `<${componentName(value.type)} />`;
  if (Array.isArray(value)) {
    return depth < MAX_DEPTH ? `[${list(value, (item) => preview(item, depth + 1))}]` : `Array(${value.length})`;
  }
  if (!isPlainObject(value)) return value.constructor.name;

  const keys = Object.keys(value);
  if (!keys.length) return '{}';
  if (depth >= MAX_DEPTH) return '{…}';
  return `{ ${list(keys, (key) => {
    const field = Object.getOwnPropertyDescriptor(value, key)!;
    return `${shorten(key)}: ${field.get ? '(getter)' : preview(field.value, depth + 1)}`;
  })} }`;
}

/** The first few items, and how many are left out. */
export function list<Item>(items: readonly Item[], show: (item: Item) => string): string {
  const shown = items.slice(0, MAX_ITEMS).map(show).join(', ');
  return items.length > MAX_ITEMS ? `${shown}, … ${items.length - MAX_ITEMS} more` : shown;
}

function shorten(text: string): string {
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
}
