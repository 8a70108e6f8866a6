import { findLeaders } from '../dom/progress.ts';
import type { Scene } from '../dom/scene.ts';
import { ancestry, styleOf } from '../dom/tree.ts';

const ATTRIBUTE = 'data-screen-shared';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** One end of a flight, as it stands while its screen is at rest. */
export interface End {
  element: HTMLElement;
  box: Box;
  /** The part of the box that is not scrolled away or clipped. */
  seen: Box;
  /** In pixels, clockwise from the top left. */
  radii: number[];
  /** The elements that clip it, and how far each was scrolled. */
  scrolls: Map<Element, string>;
}

export interface Match {
  lower: End;
  upper: End;
}

export const scrollOf = ({ scrollLeft, scrollTop }: Element): string => `${scrollLeft} ${scrollTop}`;

/** The pairs of elements that share a value and can both be seen. */
export function findMatches(scene: Scene): Match[] {
  const marked = [...scene.upper.querySelectorAll(`[${ATTRIBUTE}]`)];
  const values = new Set(marked.map((element) => element.getAttribute(ATTRIBUTE)!).filter(Boolean));
  if (!values.size) return [];
  return whileAtRest(scene, () =>
    [...values].flatMap((value) => {
      const upper = findEnd([scene.upper], value);
      const lower = upper && findEnd(scene.beneath, value);
      return lower ? { lower, upper } : [];
    }),
  );
}

/** A screen that is arriving stands at the start of its transition, so that is wound to its end for the measuring. */
function whileAtRest<Value>({ cause, upper }: Scene, measure: () => Value): Value {
  const leaders = cause === 'arrival' ? findLeaders(upper) : [];
  const times = leaders.map(({ currentTime }) => currentTime);
  // Just short of the end, or it would finish.
  for (const leader of leaders) leader.currentTime = Number(leader.effect!.getComputedTiming().endTime) - 0.01;
  try {
    return measure();
  } finally {
    leaders.forEach((leader, index) => (leader.currentTime = times[index]!));
  }
}

/** Of several in sight, such as one photo in two lists, it is the one that shows most. */
function findEnd(layers: readonly HTMLElement[], value: string): End | undefined {
  const area = ({ seen }: End): number => seen.width * seen.height;
  return layers
    .flatMap((layer) => [...layer.querySelectorAll<HTMLElement>(`[${ATTRIBUTE}="${CSS.escape(value)}"]`)])
    .filter((element) => element.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true }))
    .map(measureEnd)
    .filter((end) => area(end) > 0)
    .sort((one, other) => area(other) - area(one))[0];
}

function measureEnd(element: HTMLElement): End {
  const box = element.getBoundingClientRect();
  const { documentElement, body, defaultView } = element.ownerDocument;
  let seen = intersect(box, { left: 0, top: 0, width: defaultView!.innerWidth, height: defaultView!.innerHeight });
  let radii = radiiOf(element, box);
  const scrolls = new Map([[documentElement as Element, scrollOf(documentElement)]]);
  let isFixed = styleOf(element).position === 'fixed';
  for (const ancestor of ancestry(element).slice(1)) {
    if (isFixed || ancestor === body) break;
    const { overflow, display, position, scrollPaddingTop } = styleOf(ancestor);
    isFixed = position === 'fixed';
    if (overflow === 'visible' || display === 'contents' || display === 'inline') continue;
    const clip = ancestor.getBoundingClientRect();
    // A sticky header covers what has scrolled under it, and `scroll-padding` tells how much that is.
    const covered = ancestor.scrollTop > 0 && scrollPaddingTop.endsWith('px') ? parseFloat(scrollPaddingTop) : 0;
    seen = intersect(seen, {
      left: clip.left,
      top: clip.top + covered,
      width: clip.width,
      height: clip.height - covered,
    });
    scrolls.set(ancestor, scrollOf(ancestor));
    // A card often rounds the corners of the picture in it.
    const rounded = radiiOf(ancestor, clip);
    radii = radii.map((own, corner) => (sharesCorner(box, clip, corner) ? Math.max(own, rounded[corner]!) : own));
  }
  return { element, box, seen, radii, scrolls };
}

function intersect(one: Box, other: Box): Box {
  const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  const width = Math.min(one.left + one.width, other.left + other.width) - left;
  const height = Math.min(one.top + one.height, other.top + other.height) - top;
  return { left, top, width: Math.max(width, 0), height: Math.max(height, 0) };
}

const CORNERS = [
  ['top', 'left'],
  ['top', 'right'],
  ['bottom', 'right'],
  ['bottom', 'left'],
] as const;

/** A border may lie between the two. */
function sharesCorner(one: DOMRect, other: DOMRect, corner: number): boolean {
  return CORNERS[corner]!.every((side) => Math.abs(one[side] - other[side]) <= 2);
}

function radiiOf(element: Element, { width, height }: Box): number[] {
  const style = styleOf(element);
  const shortest = Math.min(width, height);
  return CORNERS.map(([y, x]) => {
    const radius = style.getPropertyValue(`border-${y}-${x}-radius`);
    return Math.min((parseFloat(radius) || 0) * (radius.endsWith('%') ? shortest / 100 : 1), shortest / 2);
  });
}
