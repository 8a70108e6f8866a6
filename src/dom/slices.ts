/** Slicing adds work of its own, so it starts only past this many milliseconds. Each slice takes half of them. */
const BUDGET = 60;

/** How many elements this device restyles within the budget. The first figure is a cautious guess. */
let elementsPerTask = 8000;

const sizeOf = (element: Element): number => element.getElementsByTagName('*').length + 1;

function restyle(element: Element, count: number): void {
  const start = performance.now();
  getComputedStyle(element).getPropertyValue('color');
  const measured = (count * BUDGET) / (performance.now() - start || 1);
  // One slow run may be a hiccup, so the figure falls only by steps.
  if (count > elementsPerTask / 4) elementsPerTask = Math.max(measured, elementsPerTask * 0.7, 1000);
}

/**
 * Sets or lifts `inert`, pausing between slices if one task would be too long. A part that already has the attribute
 * is skipped when its ancestor is restyled, so the parts can go first. Ending the generator early finishes at once.
 */
export function* toggleInert(element: Element, isInert: boolean): Generator<void, void> {
  const size = sizeOf(element);
  const split = (part: Element): Element[] =>
    part.hasAttribute('inert') && part !== element
      ? []
      : sizeOf(part) > elementsPerTask / 2
        ? [...part.children].flatMap(split)
        : [part];
  const parts = size > elementsPerTask ? split(element) : [];
  try {
    if (!isInert) {
      // What is on the screen must take clicks first.
      const distances = new Map(parts.map((part) => [part, Math.abs(part.getBoundingClientRect().top)]));
      parts.sort((first, second) => distances.get(first)! - distances.get(second)!);
      for (const part of parts) part.setAttribute('inert', '');
      element.removeAttribute('inert');
    }
    let count = 0;
    for (const part of parts) {
      part.toggleAttribute('inert', isInert);
      if ((count += sizeOf(part)) < elementsPerTask / 2) continue;
      restyle(part, count);
      count = 0;
      yield;
    }
  } finally {
    element.toggleAttribute('inert', isInert);
    for (const part of parts) part.removeAttribute('inert');
  }
  if (!parts.length) restyle(element, size);
}
