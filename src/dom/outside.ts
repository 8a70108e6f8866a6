import { ancestry } from './tree.ts';

/** What stays usable under a modal screen. */
export const EXEMPT =
  '.rss-hud,.rss-guard,[data-screen-ignore],[aria-live]:not([aria-live=off]),[role=status],[role=alert],[role=log]';

/** These draw nothing, or are containers that a popup may be portalled into later. */
const EMPTY = 'script,style,link,template,div:not([tabindex],[role],[contenteditable]):empty';

/** A piece of the page, divided for a modal screen. */
export interface Parts {
  /** The fewest elements that cover all but what is exempt. */
  blocked: Element[];
  exempt: Element[];
  /** The elements that hold some of each. */
  split: Element[];
}

export function divide(elements: Iterable<Element>, parts: Parts = { blocked: [], exempt: [], split: [] }): Parts {
  for (const element of elements) {
    if (element.matches(EXEMPT)) parts.exempt.push(element);
    // A covered layer is inert as a whole already.
    else if (element.matches(`${EMPTY},.rss-layer:not([data-state=top])`)) continue;
    // A control would stay usable if only its children were blocked.
    else if (element.matches('button,a') || !element.querySelector(EXEMPT)) parts.blocked.push(element);
    else divide(element.children, parts).split.push(element);
  }
  return parts;
}

/** What was in `body` when a screen opened. Whatever joins or fills up later is taken for a popup of that screen. */
export type BodyContent = Map<Element, 'empty' | 'filled'>;

export function bodyContent({ body }: Document): BodyContent {
  return new Map([...body.children].map((child) => [child, child.matches(EMPTY) ? 'empty' : 'filled']));
}

/** What lies around a view while one of its screens is modal. */
export interface Surroundings extends Parts {
  /** The children of `body` that are the screen's popups, or may become so. */
  portals(): Element[];
  /** Whether this one was empty from the start and still is: an unused container, or another kit's overlay. */
  isIdle(portal: Element): boolean;
}

export function surroundingsOf(root: Element, before: BodyContent): Surroundings {
  const { body } = root.ownerDocument;
  const path = ancestry(root);
  const siblings = path
    .slice(0, path.indexOf(body))
    .flatMap((at) => [...at.parentNode!.children].filter((sibling) => sibling !== at));
  const isPopup = (child: Element): boolean =>
    child.parentNode === body && before.get(child) !== 'filled' && !path.includes(child);
  return {
    ...divide(siblings.filter((sibling) => !isPopup(sibling))),
    portals: () => [...body.children].filter(isPopup),
    isIdle: (portal) => before.has(portal) && portal.matches(EMPTY),
  };
}
