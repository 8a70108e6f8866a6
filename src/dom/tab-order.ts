import { isTabbable } from 'tabbable';
import { canScroll } from './drawn.ts';
import { ancestry, descendantsOf } from './tree.ts';

/** The controls in `container` that Tab stops at, found one at a time. Some may be hidden, and then refuse focus. */
export function controlsIn(container: Element): Iterable<Element> {
  return pick(inTabOrder(container), () => false);
}

/** All that Tab stops at in these containers. The browser also stops at frames and scrollers, which `tabbable` leaves out. */
export function tabStopsIn(containers: readonly Element[], isBackwards: boolean): Iterable<Element> {
  const elements = containers.flatMap((container) => [...inTabOrder(container)]);
  return pick(isBackwards ? elements.reverse() : elements, isFrameOrScroller);
}

/** All that Tab stops at after `element` and its content, in the document's order. */
export function tabStopsAfter(element: Element): Iterable<Element> {
  return pick(following(element), isFrameOrScroller);
}

function* following(element: Element): Generator<Element, void> {
  for (const at of ancestry(element)) {
    for (let next = at.nextElementSibling; next; next = next.nextElementSibling) {
      yield next;
      yield* descendantsOf(next);
    }
  }
}

function isFrameOrScroller(element: Element): boolean {
  if (element.hasAttribute('tabindex')) return false;
  if (element.localName === 'iframe') return true;
  return (canScroll(element, 'y') || canScroll(element, 'x')) && !controlsIn(element)[Symbol.iterator]().next().value;
}

function* inTabOrder(container: Element): Generator<Element, void> {
  const isNumbered = (element: Element): boolean => (element as HTMLElement).tabIndex > 0;
  const numbered = [...container.querySelectorAll<HTMLElement>('[tabindex]')].filter(isNumbered);
  yield* numbered.sort((first, second) => first.tabIndex - second.tabIndex);
  for (const element of descendantsOf(container)) if (!isNumbered(element)) yield element;
}

function* pick(elements: Iterable<Element>, isStop: (element: Element) => boolean): Generator<Element, void> {
  // `tabbable` reads a radio's whole group each time. Once one of a group is passed over, only its checked one can count.
  const passedGroups = new Set<string>();
  for (const element of elements) {
    const { type, name, checked } = element as HTMLInputElement;
    const isInGroup = type === 'radio' && !!name && !element.matches(':disabled');
    if (isInGroup && !checked && passedGroups.has(name)) continue;
    if (isTabbable(element, { displayCheck: 'none' }) || isStop(element)) yield element;
    else if (isInGroup) passedGroups.add(name);
  }
}
