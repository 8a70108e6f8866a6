import type { Entry } from '../core/entry.ts';
import { reportError, type OpenScreen } from '../core/plugin-tools.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { addressOf, sites, urlOf } from './site.ts';
import { storeScreen, type StoredScreen } from './stored-stack.ts';

/** A span of history entries. */
export interface Span {
  /** The position of its first entry. */
  at: number;
  /** The position of its last, which is higher after a jump to a fragment. */
  last: number;
}

/** An open screen, and the history entries in which it is on top. It shares them with the one beneath if `at` is equal. */
export interface Step extends OpenScreen, Span {
  readonly address: string;
  readonly stored: StoredScreen;
  readonly url: string | undefined;
  readonly title: string | undefined;
  /** `stored` with `at` and the address, once it has been needed. */
  json?: string;
}

/** Whether its title takes the data of an `enter` that has yet to give it. */
export function awaitsData({ entry: { options }, hasShown }: OpenScreen): boolean {
  return !hasShown && !!options.enter && typeof options.title === 'function' && options.title.length > 1;
}

/** Works out, once for each entry, all that history holds of it. */
export function createStep(screen: OpenScreen, { at, last }: Span): Step {
  const { stack, entry, index, data } = screen;
  const title = awaitsData(screen) ? undefined : entry.options.title;
  const site = sites.get(stack);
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
    at,
    last,
    address: addressOf(stack),
    stored: (site && attempt(() => storeScreen(site, entry.screen, entry.props, index))) ?? {},
    url: site && attempt(() => urlOf(site, entry.screen, entry.props)),
    title: typeof title === 'function' ? attempt(() => title(entry.props, data)) : title,
  };
}

export function jsonOf(step: Step): string {
  return (step.json ??= JSON.stringify({ ...step.stored, in: step.address || undefined, at: step.at }));
}

export function isOpen({ stack, entry }: { stack: ScreenStack; entry: Entry }): boolean {
  return stack.getState().entries.findLastIndex(({ id }) => id === entry.id) >= 0;
}

/** Whether a stored screen is of the same kind as this step. */
export function isStoredAs(step: Step, stored: StoredScreen): boolean {
  return stored.name === step.stored.name && (stored.name !== undefined || stored.initial === step.stored.initial);
}
