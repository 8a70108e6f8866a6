import type { Entry } from '../../core/entry.ts';
import { safely } from '../../core/errors.ts';
import { getHostIndex, getParentStack, type OpenScreen } from '../../core/plugin-tools.ts';
import { storeOf } from '../../core/stack.ts';
import type { ScreenStack } from '../../core/stack.types.ts';
import { titleOf } from '../../core/titles.ts';
import { stackNames } from '../nesting.ts';
import type { StoredScreen } from '../storage/format.ts';
import type { Urls } from './urls.ts';

/** A span of history entries. */
export interface Span {
  /** The position of its first entry. */
  at: number;
  /** The position of its last, which is higher after a jump to a fragment. */
  last: number;
}

/** An open screen, and all that history holds of it. */
export interface Description extends OpenScreen {
  readonly address: string;
  readonly stored: StoredScreen;
  readonly url: string | undefined;
  readonly title: string | undefined;
}

/** An open screen, and the history entries in which it is on top. */
export interface Step extends Description, Span {
  /**
   * - `'own'`: it began a history entry
   * - `'shared'`: it is in the entry of the screen beneath, and comes and goes with that entry
   * - `'passing'`: it is in no entry, as a popover is. Back closes it and then counts as not pressed
   * - `'routed'`: a router's URL has opened it, and closes it
   */
  readonly kind: 'own' | 'shared' | 'passing' | 'routed';
  /** `stored` with `at` and the address, once it has been needed. */
  json?: string;
}

/** Tells a stack from the others in a way that lasts through a reload: by its hosts' places, and by its name. */
export function addressOf(stack: ScreenStack): string {
  const parent = getParentStack(stack);
  return parent ? `${addressOf(parent)}:${getHostIndex(stack)}${stackNames.get(stack) ?? ''}` : '';
}

/** It runs the app's schemas and title functions, so call it once for each entry. */
export function describe(screen: OpenScreen, urls: Urls | undefined): Description {
  const { stack } = screen;
  const store = storeOf(stack);
  return {
    ...screen,
    address: addressOf(stack),
    stored: safely(store, () => urls?.store(screen)) ?? {},
    url: safely(store, () => urls?.urlOf(screen)),
    title: safely(store, () => titleOf(screen)),
  };
}

export function jsonOf(step: Step): string {
  return (step.json ??= JSON.stringify({ ...step.stored, in: step.address || undefined, at: step.at }));
}

export function isOpen({ stack, entry }: { stack: ScreenStack; entry: Entry }): boolean {
  return stack.getState().entries.findLastIndex(({ id }) => id === entry.id) >= 0;
}

/** Whether a stored screen is of the same kind as this one. */
export function isStoredAs({ stored: own }: Description, stored: StoredScreen): boolean {
  return stored.name === own.name && (stored.name !== undefined || stored.initial === own.initial);
}
