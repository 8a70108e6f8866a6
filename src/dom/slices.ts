/** The value of `inert` on a part that has it only while the work lasts. It tells ours from what is set meanwhile. */
const PASSING = 'passing';

const RUNS_PER_SLICE = 4;

/** Work of up to this many slices is done in one, since cutting so little off costs more than it saves. */
const TOLERANCE = 1.25;

/** Until this share of a slice is spent, another run still fits in it. */
const ROOM_FOR_A_RUN = 0.65;

/** How fast this device restyles. The first figure is a cautious guess. */
let elementsPerMs = 150;

/** Whether the element has an `inert` of its own that is there to stay. */
export function isInertRoot(element: Element): boolean {
  return (element.getAttribute('inert') ?? PASSING) !== PASSING;
}

function mark(part: Element): void {
  if (!part.hasAttribute('inert')) part.setAttribute('inert', PASSING);
}

function unmark(part: Element): void {
  if (!isInertRoot(part)) part.removeAttribute('inert');
}

function restyle(element: Element): void {
  getComputedStyle(element).getPropertyValue('color');
}

/** Cuts the descendants of `root` into runs of `length`, each as the fewest whole subtrees. */
function cutIntoRuns(root: Element, length: number): Element[][] {
  const all = root.getElementsByTagName('*');
  const runs: Element[][] = [];
  for (let start = 0; all[start]; start += length) {
    const run: Element[] = [];
    const end = all[start + length] ?? null;
    let at: Element | null = all[start]!;
    while (at && at !== end) {
      if (at.contains(end)) at = at.firstElementChild;
      else {
        run.push(at);
        while (at !== root && !at.nextElementSibling) at = at.parentElement!;
        at = at === root ? null : at.nextElementSibling;
      }
    }
    if (run.length) runs.push(run);
  }
  return runs;
}

function distanceFromViewport(run: Element[]): number {
  return Math.max(run[0]!.getBoundingClientRect().top, -run.at(-1)!.getBoundingClientRect().bottom, 0);
}

/**
 * Spreads the restyle that `toggle` causes, by setting or lifting `inert` on `element`, over slices of about `budget`
 * milliseconds. A restyle skips the parts that are inert by themselves, so what does not fit in one slice is marked
 * before and unmarked after. Ending the generator early removes the marks, whether `toggle` has run or not.
 */
export function* inSlices(element: Element, budget: number, toggle: () => void): Generator<void, void> {
  const size = element.getElementsByTagName('*').length;
  const capacity = elementsPerMs * budget;
  const isCut = size > capacity * TOLERANCE;
  const runs = isCut ? cutIntoRuns(element, Math.ceil(capacity / RUNS_PER_SLICE)) : [];
  // What is on the screen must take clicks first.
  if (isInertRoot(element)) {
    const distances = new Map(runs.map((run) => [run, distanceFromViewport(run)]));
    runs.sort((first, second) => distances.get(first)! - distances.get(second)!);
  }
  const excess = runs.slice(RUNS_PER_SLICE);

  function* forExcess(change: (part: Element) => void): Generator<void, void> {
    let start = performance.now();
    for (const run of excess) {
      if (performance.now() - start > budget * ROOM_FOR_A_RUN) {
        yield;
        start = performance.now();
      }
      run.forEach(change);
      restyle(run.at(-1)!);
    }
  }

  try {
    yield* forExcess(mark);
    if (excess.length) yield;
    const start = performance.now();
    toggle();
    restyle(element);
    const time = performance.now() - start;
    // What is not drawn costs nothing, and tells nothing. One slow run may be a hiccup, so the figure falls by steps.
    if (time > 2) elementsPerMs = Math.max((isCut ? capacity : size) / time, elementsPerMs * 0.7, 20);
    if (excess.length) yield;
    yield* forExcess(unmark);
  } finally {
    for (const run of excess) run.forEach(unmark);
  }
}
