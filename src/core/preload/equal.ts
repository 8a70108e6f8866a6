/** Anything deeper counts as different, which also ends the comparison of data that refers to itself. */
const MAX_DEPTH = 6;

/** Compares arrays, plain objects and dates by content, and all else by identity. */
export function isEqual(first: unknown, second: unknown, depth = 0): boolean {
  if (Object.is(first, second)) return true;
  if (first instanceof Date && second instanceof Date) return +first === +second;
  if (depth === MAX_DEPTH || !isPlain(first) || !isPlain(second)) return false;
  if (Array.isArray(first) !== Array.isArray(second) || (Array.isArray(first) && first.length !== second.length)) {
    return false;
  }
  return Object.keys({ ...first, ...second }).every((key) => isEqual(first[key], second[key], depth + 1));
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype);
}
