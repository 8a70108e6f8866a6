import type { Entry } from '../entry.ts';
import { createEntryState, setFields, statusOf, takeStep, type State } from './state.ts';
import { hasLeft, isRendered } from './status.ts';

export function addPrerendered(state: State, entry: Entry): void {
  state.byId.set(entry.id, { ...createEntryState(entry), status: 'prerendered', isPrerendered: true });
}

/** Gives up what a preload has rendered. An entry that was pushed renders afresh, unless it is on the page already. */
export function discardPrerendered(state: State, id: string): void {
  const status = statusOf(state, id);
  if (status === 'prerendered') takeStep(state, id, 'remove');
  else if (!isRendered(status) && !hasLeft(status)) setFields(state, id, { isPrerendered: false });
}
