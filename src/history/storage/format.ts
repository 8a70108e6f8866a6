import { isPlainObject } from '../../core/equal.ts';
import { MAX_STORED_LENGTH, MAX_STORED_SCREENS } from '../limits.ts';
import { parseJson } from './values.ts';

/** Rises only when this version's reader would misread what a later one writes. */
export const FORMAT_VERSION = 1;

/** One screen of a stored stack, as it was parsed. One with neither `name` nor `initial` cannot be restored. */
export type StoredScreen = Readonly<Record<string, unknown>>;

/** Joins screens that are JSON already. Those past the limits are left out. */
export function writeStack(screens: readonly string[]): string {
  const start = `{"version":${FORMAT_VERSION},"screens":[`;
  let length = start.length + 1;
  const end = screens.findIndex(
    (screen, index) => (length += screen.length + 1) > MAX_STORED_LENGTH || index === MAX_STORED_SCREENS,
  );
  return `${start}${(end < 0 ? screens : screens.slice(0, end)).join()}]}`;
}

/** The screens of a stored stack, or a few words on why it cannot be read. */
export function readStack(text: unknown): StoredScreen[] | string {
  if (typeof text !== 'string') return 'it is not text';
  if (text.length > MAX_STORED_LENGTH) return `it is over ${MAX_STORED_LENGTH} characters long`;
  const stack = parseJson(text.trim());
  if (!isPlainObject(stack)) return 'it is not a JSON object';
  if (stack.version !== FORMAT_VERSION) return `its format version is not ${FORMAT_VERSION}`;
  if (!Array.isArray(stack.screens)) return 'it has no list of screens';
  return stack.screens.slice(0, MAX_STORED_SCREENS).map((screen) => (isPlainObject(screen) ? screen : {}));
}
