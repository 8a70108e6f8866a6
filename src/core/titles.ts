import type { Entry } from './entry.ts';

/** An entry, and how far its load has come. */
interface Titled {
  readonly entry: Entry;
  readonly data: unknown;
  readonly hasShown: boolean;
}

/** Whether its title takes the data of an `enter` that has yet to give it. */
export function awaitsData({ entry: { options }, data, hasShown }: Titled): boolean {
  const takesData = typeof options.title === 'function' && options.title.length > 1;
  return takesData && !!options.enter && !hasShown && data === undefined;
}

/** What its `title` option gives. That is the app's code, and may throw. */
export function titleOf(screen: Titled): string | undefined {
  const { options, props } = screen.entry;
  if (typeof options.title !== 'function') return options.title;
  return awaitsData(screen) ? undefined : options.title(props, screen.data);
}
