import { FORMAT_VERSION, writeStack } from '../storage/format.ts';
import type { Stamp, StampedScreen } from './stamp.ts';
import { jsonOf, type Description, type Span, type Step } from './steps.ts';

/**
 * Which history entry each open screen belongs in, within one run. A run is the entry that a load or a router made,
 * and those that screens have added after it.
 */
export interface Trail {
  readonly run: string;
  /** The run's entries that lie beneath every screen of its own. */
  readonly base: Span;
  readonly steps: Step[];
  /** When an entry was last given to other screens or props, which the entries after it know nothing of. */
  revision: number;
  /** The screens of tabs that Back does not lead to. Entries store them, so that a reload brings them back. */
  parked: readonly Description[];
  /** What a restored entry stores of nested stacks whose hosts have yet to mount. It is passed on until they do. */
  unmounted: readonly StampedScreen[];
  /** The pages that Forward may reopen. */
  closed: Step[];
  /** The highest position up to which history holds the entries that the steps call for. */
  written: number;
  /** The entry that a load or a traversal has reached, while screens may still turn up to claim their places in it. */
  arrival?: Arrival;
}

export interface Arrival {
  readonly stamp: Stamp;
  /** In the order in which they opened. */
  readonly screens: readonly StampedScreen[];
  /** The same screens, by address and index. */
  readonly byPlace: ReadonlyMap<string, StampedScreen>;
  /** After Forward, the position that it was pressed at. What it reopens belongs after that, so Back closes it again. */
  readonly from?: number;
  /** Where each page that it has reopened was before, by its props. */
  readonly reopened: Map<unknown, number>;
}

export function createTrail(run: string, at: number, revision = 0): Trail {
  return { run, revision, base: { at, last: at }, steps: [], parked: [], unmounted: [], closed: [], written: at };
}

export function topOf({ steps, base }: Trail): Span {
  return steps.at(-1) ?? base;
}

/** Makes `position` the last entry of the top screen. */
export function extendTop(trail: Trail, position: number): void {
  setLast(trail, position);
  trail.written = position;
}

export function setLast(trail: Trail, position: number): void {
  const { at } = topOf(trail);
  for (const span of [trail.base, ...trail.steps]) if (span.at === at) span.last = position;
}

/** The browser has forgotten the entries before `position`, so their screens share that one. */
export function forgetBefore(trail: Trail, position: number): void {
  for (const span of [trail.base, ...trail.steps]) {
    if (span.at < position) Object.assign(span, { at: position, last: Math.max(span.last, position), json: undefined });
  }
  trail.written = Math.max(trail.written, position);
}

/** The screens that the entry at `position` shows. */
export function stepsAt({ steps }: Trail, position: number): Step[] {
  return steps.slice(0, steps.findLastIndex(({ at }) => at <= position) + 1);
}

/** How many steps there are beneath the passing ones on top. */
export function countLasting(steps: readonly Step[]): number {
  return steps.findLastIndex(({ kind }) => kind !== 'passing') + 1;
}

export function stampFor(trail: Trail, position: number): Stamp {
  const { run, base, revision } = trail;
  const all = stepsAt(trail, position);
  const steps = all.slice(0, countLasting(all));
  const top = (steps.at(-1) ?? base).at;
  const page = steps.findLast(({ url }) => url)?.last ?? position;
  const stack = writeStack([
    ...steps.map(jsonOf),
    ...trail.parked.map(({ stored, address }) => JSON.stringify({ ...stored, in: address })),
    ...trail.unmounted.flatMap(({ stored, at }) => (at <= position ? [JSON.stringify(stored)] : [])),
  ]);
  const extras = { ...(page < position && { page }), ...(revision > 0 && { revision }) };
  return { version: FORMAT_VERSION, run, base: base.at, position, top, ...extras, stack };
}
