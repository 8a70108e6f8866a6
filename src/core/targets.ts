import { isScreen, kindOf, type Entry } from './entry.ts';
import type { ScreenElement } from './layer-options.ts';
import type { Screen } from './screen.ts';

/** A screen and its props as one element. JSX is one already. */
export function toElement(target: Screen | ScreenElement, props?: unknown): ScreenElement {
  return isScreen(target) ? { type: target, props: props ?? {} } : target;
}

/** Whether `entry` is this screen with these props. A prop that is missing counts as `undefined`. */
export function showsElement(
  entry: Pick<Entry, 'screen' | 'props'>,
  { type, props }: ScreenElement,
  isSame: (own: unknown, given: unknown) => boolean = Object.is,
): boolean {
  const given = props as Entry['props'];
  return (
    kindOf(entry.screen) === kindOf(type) &&
    Object.keys({ ...entry.props, ...given }).every((key) => isSame(entry.props[key], given[key]))
  );
}
