import type { Entry } from '../core/entry.ts';
import { applyPending } from '../core/plugin-tools.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { showsElement } from '../core/targets.ts';
import type { Visit } from './url/screen-props.ts';
import { toJson } from './storage/values.ts';

/** How many open entries are tried for each screen: enough to skip the parents of a deep link. */
const LOOK_AHEAD = 8;

/** Props that were read from a URL or storage are made anew each time, so they are compared as they would be stored. */
function isSameValue(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  const json = toJson(first);
  return json !== undefined && json === toJson(second);
}

/** The list for a `reset` to these screens, with the ids of the entries that are on the stack already. */
export function toTargets(stack: ScreenStack, visits: readonly Visit[]): (Visit | string)[] {
  const { entries } = stack.getState();
  let next = 0;
  return visits.map((visit) => {
    const skipped = entries
      .slice(next, next + LOOK_AHEAD)
      .findIndex((entry) => showsElement(entry, visit, isSameValue));
    if (skipped < 0) return visit;
    next += skipped + 1;
    return entries[next - 1]!.id;
  });
}

/** Whether the stack is this list already. */
export function showsVisits(stack: ScreenStack, visits: readonly Visit[]): boolean {
  const { entries } = stack.getState();
  return (
    entries.length === visits.length &&
    visits.every((visit, index) => showsElement(entries[index]!, visit, isSameValue))
  );
}

/** Makes the stack this list at once, past its guards. */
export function showVisits(stack: ScreenStack, visits: readonly Visit[]): void {
  if (showsVisits(stack, visits)) return;
  void stack.reset(toTargets(stack, visits), { transition: 'none', force: true });
  applyPending(stack);
}

export function visitOf({ screen, props }: Entry): Visit {
  return { type: screen, props };
}
