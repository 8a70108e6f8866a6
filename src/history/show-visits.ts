import type { Entry } from '../core/entry.ts';
import { applyPending } from '../core/plugin-tools.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import type { Visit } from './screen-props.ts';
import { encodeValue } from './values.ts';

/** How many open entries are tried for each screen: enough to skip the parents of a deep link. */
const LOOK_AHEAD = 8;

function isSameValue(first: unknown, second: unknown): boolean {
  const json = first !== second && JSON.stringify(encodeValue(first));
  return json === false || (json !== undefined && json === JSON.stringify(encodeValue(second)));
}

function shows(entry: Entry, { type, props }: Visit): boolean {
  const keys = Object.keys({ ...entry.props, ...props });
  return entry.screen === type && keys.every((key) => isSameValue(entry.props[key], props[key]));
}

/** Makes the stack this list at once, keeping the entries that are on it already. False if a guard is in the way. */
export function showVisits(stack: ScreenStack, visits: readonly Visit[]): boolean {
  const { entries } = stack.getState();
  let next = 0;
  const targets = visits.map((visit) => {
    const skipped = entries.slice(next, next + LOOK_AHEAD).findIndex((entry) => shows(entry, visit));
    if (skipped < 0) return visit;
    next += skipped + 1;
    return entries[next - 1]!.id;
  });
  if (targets.length === entries.length && targets.every((target) => typeof target === 'string')) return true;
  void stack.reset(targets, { transition: 'none' });
  applyPending(stack);
  // The entries also change if a guard has only opened its question.
  const shown = stack.getState().entries;
  const before = new Set(entries.map(({ id }) => id));
  return (
    shown.every(({ id }, index) => !before.has(id) || id === targets[index]) &&
    (shown.length !== entries.length || shown.some(({ id }) => !before.has(id)))
  );
}
