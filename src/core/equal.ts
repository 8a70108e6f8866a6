/** Anything deeper counts as different, which also ends the comparison of data that refers to itself. */
const MAX_DEPTH = 6;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || !value) return false;
  // Compared by shape, since the object may come from another frame.
  const prototype: unknown = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

/** Compares arrays, plain objects and dates by content, and all else by identity. A missing key counts as `undefined`. */
export function isEqual(first: unknown, second: unknown, depth = 0): boolean {
  if (Object.is(first, second)) return true;
  if (first instanceof Date && second instanceof Date) return +first === +second;
  const pair = depth < MAX_DEPTH && pairUp(first, second);
  if (!pair) return false;
  const [one, other] = pair;
  return Object.keys({ ...one, ...other }).every((key) => isEqual(one[key], other[key], depth + 1));
}

/** Whether two arrays or plain objects have the same keys, with identical values. */
export function hasSameFields(first: unknown, second: unknown): boolean {
  const pair = pairUp(first, second);
  if (!pair) return false;
  const [one, other] = pair;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length && keys.every((key) => key in other && Object.is(one[key], other[key]))
  );
}

type Pair = [Record<string, unknown>, Record<string, unknown>];

/** Gives the two back if they can be compared by field: they are plain objects, or arrays of one length. */
function pairUp(first: unknown, second: unknown): Pair | undefined {
  const isAlike =
    Array.isArray(first) && Array.isArray(second)
      ? first.length === second.length
      : isPlainObject(first) && isPlainObject(second);
  return isAlike ? ([first, second] as Pair) : undefined;
}
