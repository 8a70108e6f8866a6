import { isAtGate } from './scope.ts';
import type { Scope, Store } from './store.types.ts';

/** The stacks whose `beforeEnter` applies to this one, outermost first. */
export function findGates(store: Store): Store[] {
  const { options, parent, standIns } = store;
  // The entries that keep the order of tabs are never seen.
  if (standIns) return [];
  const outer = parent && !isGatePrompt(parent) ? findGates(parent.store) : [];
  return options.beforeEnter ? [...outer, store] : outer;
}

/**
 * Whether a gate's answer lets the screen in. Returning nothing does, unless the gate's prompt `isDeclined`: a dismissed
 * prompt answers `undefined` too.
 */
export function admits(answer: unknown, isDeclined = false): boolean {
  return answer === undefined ? !isDeclined : !!answer;
}

/** The steps inside a sign-in prompt must not wait for the sign-in. */
function isGatePrompt({ promptFor }: Scope): boolean {
  return !!promptFor && isAtGate(promptFor);
}
