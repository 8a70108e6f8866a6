import { keepsLast, liveOf, type Engine } from './engine.ts';
import { SHOWN, type LiveEntry } from './live-entry.ts';
import type { DismissTrigger } from './screen.ts';

/** The stacks nested in this one that are showing and have the keyboard. */
export function activeNested(engine: Engine): Engine[] {
  const top = liveOf(engine, engine.entries.at(-1)) ?? engine.host;
  return [...engine.outside.nested, ...top.nested].filter(
    ({ options, view }) => options.active !== false && view?.hasKeys() !== false,
  );
}

/**
 * The screen that `trigger` would dismiss, in the innermost stack that can use it.
 * It is false if a screen stands in the way, and undefined if no stack has a use for it.
 */
export function findDismissed(engine: Engine, trigger: DismissTrigger): LiveEntry | false | undefined {
  return findWithin(engine, trigger) ?? (engine.parent && findDismissed(engine.parent.engine, trigger));
}

function findWithin(engine: Engine, trigger: DismissTrigger): LiveEntry | false | undefined {
  for (const nested of activeNested(engine)) {
    const found = findWithin(nested, trigger);
    if (found !== undefined) return found;
  }
  const top = liveOf(engine, engine.entries.at(-1));
  if (!top || (engine.entries.length < 2 && keepsLast(engine))) return undefined;
  const { dismissOn, transparent } = top.entry.options;
  const cancelsLoad = top.step < SHOWN && dismissOn.length > 0;
  if (cancelsLoad || dismissOn.includes(trigger)) return top;
  return transparent || trigger === 'back' ? false : undefined;
}
