import type { OpenScreen } from '../core/plugin-tools.ts';
import { arrivedProps, sites } from './site.ts';
import { screensOf, type Stamp } from './stamp.ts';
import { awaitsData, createStep, isStoredAs, jsonOf, type Span, type Step } from './steps.ts';
import { FORMAT_VERSION, writeStack, type StoredScreen } from './stored-stack.ts';

/** No browser keeps many more entries than this, so one change adds no more. */
const MAX_ADDED_ENTRIES = 40;

/** Which history entry each open screen belongs in, within one run. It knows nothing of the browser. */
export interface Trail {
  readonly run: string;
  /** The run's entries that lie beneath every screen of its own. */
  readonly base: Span;
  readonly steps: Step[];
  /** The pages that Forward may reopen. */
  closed: Step[];
  /** The highest position up to which history holds the entries that the steps call for. */
  written: number;
  /** The entry that a load or a traversal has reached, while screens may still turn up to claim their places in it. */
  arrival?: { stamp: Stamp; screens: Map<unknown, StoredScreen[]> };
}

/** Takes up the run that a stamp belongs to, or begins one at `position`. */
export function createTrail(position: number, stamp?: Stamp): Trail {
  const at = stamp?.base ?? position;
  const run = stamp?.run ?? Math.random().toString(36).slice(2, 10);
  const trail: Trail = { run, base: { at, last: at }, steps: [], closed: [], written: at };
  if (stamp) arriveAt(trail, stamp);
  return trail;
}

export function topOf({ steps, base }: Trail): Span {
  return steps.at(-1) ?? base;
}

export function arriveAt(trail: Trail, stamp: Stamp): NonNullable<Trail['arrival']> {
  return (trail.arrival = { stamp, screens: screensOf(stamp) });
}

/** Makes `position` the last entry of the top screen. */
export function extendTop(trail: Trail, position: number): void {
  const { at } = topOf(trail);
  for (const span of [trail.base, ...trail.steps]) if (span.at === at) span.last = position;
  trail.written = position;
}

/** The browser has forgotten the entries before `position`, so their screens share that one. */
export function forgetBefore(trail: Trail, position: number): void {
  for (const span of [trail.base, ...trail.steps] as (Span & { json?: string })[]) {
    if (span.at < position) Object.assign(span, { at: position, last: Math.max(span.last, position), json: undefined });
  }
  trail.written = Math.max(trail.written, position);
}

/**
 * Brings the steps in line with the open screens, given that history is at `position`. A screen for which `sharesEntry`
 * is true gets no entry of its own. Returns whether anything changed.
 */
export function follow(
  trail: Trail,
  screens: readonly OpenScreen[],
  position: number,
  sharesEntry: (screen: OpenScreen) => boolean,
): boolean {
  const { steps } = trail;
  let isChanged = steps.length !== screens.length;
  let kept = 0;
  for (let step, screen; (step = steps[kept]) && (screen = screens[kept]); kept++) {
    if (step.entry === screen.entry && (!awaitsData(step) || awaitsData(screen))) continue;
    isChanged = true;
    if (step.stack !== screen.stack || step.entry.id !== screen.entry.id) break;
    steps[kept] = createStep(screen, step);
  }
  if (!isChanged) return false;

  const dropped = steps.splice(kept);
  const [first] = dropped;
  const floor = topOf(trail);
  const wasWritten = trail.written >= position;
  if (first) {
    trail.arrival = undefined;
    trail.written = Math.min(trail.written, floor.last);
    const pages = dropped.filter(({ entry }) => entry.traits.reopensOnForward);
    trail.closed = [...pages, ...trail.closed].slice(0, MAX_ADDED_ENTRIES * 2);
  }

  screens.slice(kept).forEach((screen, offset, added) => {
    const below = topOf(trail);
    const step = createStep(screen, below);
    steps.push(step);
    const hasArrived = arrivedProps.delete(screen.entry.props);
    // A deep link's parent may look like a stored screen, but that one's entry is not its own.
    const claimed = hasArrived && !sites.get(screen.stack)?.isRestored ? undefined : claim(trail, step);
    if (claimed !== undefined) {
      if (claimed > below.last) step.at = step.last = trail.written = claimed;
      return;
    }
    trail.closed = [];
    const takesOver = !offset && first?.stack === screen.stack;
    const isShared =
      screen.isKept ||
      (takesOver && first.at === floor.at) ||
      added.length - offset > MAX_ADDED_ENTRIES ||
      hasArrived ||
      sharesEntry(screen);
    if (isShared) return;
    trail.arrival = undefined;
    step.at = step.last = below.last + 1;
    // A replacement takes over the current entry, with no traversal.
    if (takesOver && wasWritten && first.at === position && step.at === position) trail.written = position;
  });
  return true;
}

/** The position that the entry of the arrival gives to this screen. */
function claim({ arrival, written }: Trail, step: Step): number | undefined {
  const stored = arrival?.screens.get(step.address)?.[step.index];
  const at = stored && isStoredAs(step, stored) ? (stored.at as number) : NaN;
  return Number.isSafeInteger(at) && at <= arrival!.stamp.top && step.last <= written ? at : undefined;
}

/** The screens that the entry at `position` shows. */
export function stepsAt({ steps }: Trail, position: number): Step[] {
  return steps.slice(0, steps.findLastIndex(({ at }) => at <= position) + 1);
}

export function stampFor({ run, base }: Trail, steps: readonly Step[], position: number): Stamp {
  const top = (steps.at(-1) ?? base).at;
  return { version: FORMAT_VERSION, run, base: base.at, position, top, stack: writeStack(steps.map(jsonOf)) };
}
