import { targetOf, type Listen } from '../dom/events.ts';
import { activeElement, ancestry } from '../dom/tree.ts';
import { canTakeFocus, isControl, isInSight, listControls } from './candidates.ts';
import { focusControl } from './ring.ts';

/** What holds focus for a screen whose focused control has gone. */
const SCREENS = '.rss-layer,.rss-view';

/** A control or one of its ancestors, and what was on each side of it when the control took focus. */
interface Step {
  readonly element: Element;
  readonly previous: Element | null;
  readonly next: Element | null;
}

/** Remembers where focus has been in each screen. */
export interface Places {
  /** The control that last had focus in the screen, and then its neighbors, the closest first. */
  around(screen: Element): Iterable<HTMLElement>;
  /** Follows focus in the document or in a shadow root. */
  follow(listen: Listen): void;
}

/** When the focused control is removed, the focus keeper falls back on its screen. This passes focus on to a neighbor. */
export function createPlaces(document: Document): Places {
  const places = new WeakMap<Element, Step[]>();
  /** With a mouse or a finger, nobody expects focus to move on, and in a field it would bring up a keyboard. */
  let isPointing = false;

  function* around(screen: Element): Generator<HTMLElement, void> {
    const steps = places.get(screen) ?? [];
    const control = steps[0]?.element as HTMLElement;
    if (control?.isConnected) yield control;
    for (const [index, { element, previous, next }] of steps.entries()) {
      const parent = steps[index + 1]?.element ?? screen;
      if (!parent.isConnected) continue;
      // After Delete in one row of a list, it is Delete in the next row.
      const column = listControls(element).indexOf(control);
      for (const sibling of siblingsFrom(parent, previous, next)) {
        const controls = (sibling as HTMLElement).tabIndex >= 0 ? [sibling as HTMLElement] : listControls(sibling);
        yield* [...controls.slice(Math.max(column, 0)), ...controls];
      }
    }
  }

  function passOn(screen: HTMLElement): void {
    if (activeElement(document) !== screen) return;
    const neighbors = [...around(screen)];
    // A virtual list removes a row that has been scrolled away, and must not be scrolled back.
    const heir = neighbors.find((one) => isInSight(one) && canTakeFocus(one)) ?? neighbors.find(canTakeFocus);
    if (heir) focusControl(heir);
  }

  function onFocusIn(event: FocusEvent): void {
    const target = targetOf(event);
    const path = ancestry(target);
    const depth = path.findIndex((at) => at.matches(SCREENS));
    if (depth > 0 && isControl(target)) {
      const steps = path.slice(0, depth).map((element) => ({
        element,
        previous: element.previousElementSibling,
        next: element.nextElementSibling,
      }));
      places.set(path[depth]!, steps);
    } else if (!isPointing && places.get(target)?.[0]!.element.isConnected === false) {
      // Later, because the focus keeper is in the middle of its own move.
      queueMicrotask(() => passOn(target));
    }
  }

  return {
    around,
    follow(listen) {
      const options = { capture: true, passive: true };
      listen(['pointerdown', 'wheel', 'keydown'], ({ type }) => (isPointing = type !== 'keydown'), options);
      listen(['focusin'], onFocusIn);
    },
  };
}

/** The children of `parent` from the gap between `previous` and `next` onward, and then backward. Either may have gone. */
function* siblingsFrom(parent: Element, previous: Element | null, next: Element | null): Generator<Element, void> {
  const children = [...parent.children];
  const afterPrevious = children.indexOf(previous!) + 1;
  const gap = previous && !afterPrevious ? Math.max(children.indexOf(next!), 0) : afterPrevious;
  yield* children.slice(gap);
  yield* children.slice(0, gap).reverse();
}
