type Props = Record<string, unknown>;

/** Gives the schema's output, or undefined if it rejects the input. */
type Validate = (input: Props) => Props | undefined;

/** A value that no declared prop can have, and a key that no schema declares. */
const STRANGER = Symbol();
const UNKNOWN_KEY = '~unknown';

/**
 * The keys of `input` that the schema lets through without declaring them. Standard Schema cannot list keys, and ArkType
 * and loose objects keep unknown ones. But a declared key is one whose value matters, so this tries a value that fits no
 * type. A key that takes anything cannot be told from an unknown one, and counts as undeclared.
 */
export function findUndeclaredKeys(validate: Validate, input: Props): string[] {
  function areIgnored(keys: readonly string[]): boolean {
    const output = validate({ ...input, ...Object.fromEntries(keys.map((key) => [key, STRANGER])) });
    return !!output && keys.every((key) => output[key] === STRANGER);
  }

  // By halves, so that thousands of unknown keys in a URL take a few dozen tries.
  function search(keys: string[]): string[] {
    if (!keys.length || areIgnored(keys)) return keys;
    const half = keys.length >> 1;
    return half ? [...search(keys.slice(0, half)), ...search(keys.slice(half))] : [];
  }

  return areIgnored([UNKNOWN_KEY]) ? search(Object.keys(input)) : [];
}
