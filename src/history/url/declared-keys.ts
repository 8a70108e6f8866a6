import type { StandardSchemaV1 } from '@standard-schema/spec';

type Props = Record<string, unknown>;

/** Gives the schema's output, or undefined if it rejects the input. */
type Validate = (input: Props) => Props | undefined;

/** Where Zod (`shape`), Valibot (`entries`) and ArkType (`props`) list keys. `in` is the input side of a transform. */
interface Listing {
  in?: Listing;
  type?: unknown;
  shape?: object;
  entries?: object;
  props?: { key: unknown }[];
}

/** A value that no declared prop can have, and a key that no schema declares. */
const STRANGER = Symbol();
const UNKNOWN_KEY = '~unknown';

/**
 * The keys of `input` that the schema lets through without declaring them. Standard Schema cannot list keys, and ArkType
 * and loose objects keep unknown ones. But a declared key is one whose value matters, so this tries a value that fits no
 * type. A key that takes anything cannot be told from an unknown one that way, so the schema has to list it.
 */
export function findUndeclaredKeys(schema: object, validate: Validate, input: Props): string[] {
  let undeclared: string[] = [];

  // Together with those found so far, or each branch of a union would excuse the keys of the other.
  function areIgnored(keys: readonly string[]): boolean {
    const strangers = Object.fromEntries([...undeclared, ...keys].map((key) => [key, STRANGER]));
    const output = validate({ ...input, ...strangers });
    return !!output && keys.every((key) => output[key] === STRANGER);
  }

  // By halves, so that thousands of unknown keys in a URL take a few dozen tries.
  function search(keys: string[]): void {
    const half = keys.length >> 1;
    if (!keys.length || areIgnored(keys)) undeclared = undeclared.concat(keys);
    else if (half) [keys.slice(0, half), keys.slice(half)].forEach(search);
  }

  if (areIgnored([UNKNOWN_KEY])) search(unlistedKeys(schema, Object.keys(input)));
  return undeclared;
}

function unlistedKeys(schema: Listing, keys: string[]): string[] {
  try {
    const { type, shape, entries = shape, props } = schema.in ?? schema;
    const listed = entries ? Object.keys(entries) : props?.map(({ key }) => key);
    return type === 'record' ? [] : keys.filter((key) => !listed?.includes(key));
  } catch {
    // ArkType throws when a union is asked for its props.
    return keys;
  }
}

const pruners = /* @__PURE__ */ new WeakMap<object, StandardSchemaV1 | undefined>();

/** ArkType keeps unknown keys inside a prop too. This is the same schema, set to delete them. Others have none. */
export function prunerOf(schema: object): StandardSchemaV1 | undefined {
  if (!pruners.has(schema)) {
    try {
      pruners.set(
        schema,
        (schema as { onDeepUndeclaredKey?(rule: string): StandardSchemaV1 }).onDeepUndeclaredKey?.('delete'),
      );
    } catch {
      // It refuses for a union whose branches it could then not tell apart.
      pruners.set(schema, undefined);
    }
  }
  return pruners.get(schema);
}
