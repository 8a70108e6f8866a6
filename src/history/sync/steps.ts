import type { Entry } from '../../core/entry.ts';
import { getHostIndex, getParentStack, reportError, type OpenScreen } from '../../core/plugin-tools.ts';
import type { ScreenStack } from '../../core/stack.types.ts';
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

/** Whether its title takes the data of an `enter` that has yet to give it. */
export function awaitsData({ entry: { options }, hasShown }: OpenScreen): boolean {
  return !hasShown && !!options.enter && typeof options.title === 'function' && options.title.length > 1;
}

/** It runs the app's schemas and title functions, so call it once for each entry. */
export function describe(screen: OpenScreen, urls: Urls | undefined): Description {
  const { stack, entry, data } = screen;
  const title = awaitsData(screen) ? undefined : entry.options.title;
  const attempt = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      reportError(stack, error);
      return undefined;
    }
  };
  return {
    ...screen,
    address: addressOf(stack),
    stored: attempt(() => urls?.store(screen)) ?? {},
    url: attempt(() => urls?.urlOf(screen)),
    title: typeof title === 'function' ? attempt(() => title(entry.props, data)) : title,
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
