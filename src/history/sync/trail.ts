import type { OpenScreen } from '../../core/plugin-tools.ts';
import { FORMAT_VERSION, writeStack } from '../storage/format.ts';
import { screensOf, type Stamp, type StampedScreen } from './stamp.ts';
import { awaitsData, isStoredAs, jsonOf, type Description, type Span, type Step } from './steps.ts';

/** No browser keeps many more entries than this, so one change adds no more. */
const MAX_ADDED_ENTRIES = 40;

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
  readonly screens: readonly StampedScreen[];
  /** The same screens, by address and index. */
  readonly byPlace: ReadonlyMap<string, StampedScreen>;
  /** After Forward, the position that it was pressed at. What it reopens belongs after that, so Back closes it again. */
  readonly from?: number;
  /** Where each page that it has reopened was before, by its props. */
  readonly reopened: Map<unknown, number>;
}

/** What `follow` has to ask about a screen that it has not seen before. */
export interface Newcomers {
  describe(screen: OpenScreen): Description;
  /**
   * The kind of step that it wants, or the position at which it was open before. `'linked'` shares an entry, and never
   * claims the place of a stored screen that merely looks like it.
   */
  place(screen: OpenScreen): Step['kind'] | 'linked' | number;
}

export function createTrail(run: string, at: number, revision = 0): Trail {
  return { run, revision, base: { at, last: at }, steps: [], parked: [], unmounted: [], closed: [], written: at };
}

export function topOf({ steps, base }: Trail): Span {
  return steps.at(-1) ?? base;
}

export function arriveAt(trail: Trail, stamp: Stamp, from?: number): void {
  const screens = screensOf(stamp);
  const byPlace = new Map(screens.map((screen) => [`${screen.index} ${String(screen.address)}`, screen]));
  trail.arrival = { stamp, screens, byPlace, from, reopened: new Map() };
}

/** The screen that the arrival's entry stores in this one's place. */
export function counterpartOf({ byPlace }: Arrival, { index, address }: Description): StampedScreen | undefined {
  return byPlace.get(`${index} ${address}`);
}

/** After a replace or a reset, the entries ahead belong to a stack that is gone. */
export function fitsSteps(arrival: Arrival, steps: readonly Step[]): boolean {
  return steps.every((step) => isStoredAs(step, (counterpartOf(arrival, step) ?? step).stored));
}

export function isOutOfDate({ revision }: Trail, stamp: Stamp): boolean {
  return (stamp.revision ?? 0) < revision;
}

/** Ends the arrival. The top screen's entries reach up to the next stored screen's, or with none to this one. */
export function endArrival(trail: Trail): void {
  const { arrival, steps } = trail;
  trail.arrival = undefined;
  if (!arrival || (arrival.from !== undefined && !fitsSteps(arrival, steps))) return;
  const { at } = topOf(trail);
  const { stamp, screens, from = -Infinity } = arrival;
  if (at <= from && isOutOfDate(trail, stamp)) return;
  const next = screens.find((screen) => screen.at > at)?.at ?? (stamp.top > at ? stamp.top : Infinity);
  if (at <= stamp.position) extendTop(trail, Math.min(next - 1, stamp.position));
}

/** Makes `position` the last entry of the top screen. */
export function extendTop(trail: Trail, position: number): void {
  setLast(trail, position);
  trail.written = position;
}

function setLast(trail: Trail, position: number): void {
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

/**
 * Brings the steps in line with the open screens, given that history is at `position`. Returns `'moved'` if screens
 * have gained or lost entries, and `'changed'` if only what the entries hold is different.
 */
export function follow(
  trail: Trail,
  screens: readonly OpenScreen[],
  position: number,
  newcomers: Newcomers,
  now: number,
): 'moved' | 'changed' | undefined {
  const { steps } = trail;
  let outcome: ReturnType<typeof follow>;
  const nextRevision = Math.max(now, trail.revision + 1);
  let kept = 0;
  for (let step, screen; (step = steps[kept]) && (screen = screens[kept]); kept++) {
    if (step.entry === screen.entry && (!awaitsData(step) || awaitsData(screen))) continue;
    if (step.stack !== screen.stack || step.entry.id !== screen.entry.id) break;
    steps[kept] = { ...step, ...newcomers.describe(screen), json: undefined };
    if (steps[kept]!.url !== step.url) trail.revision = nextRevision;
    outcome = 'changed';
  }
  if (kept === steps.length && kept === screens.length) return outcome;

  const dropped = steps.splice(kept);
  const first = dropped.find(({ kind }) => kind === 'own' || kind === 'shared');
  const floor = topOf(trail);
  const wasWritten = trail.written >= position;
  if (first) {
    trail.arrival = undefined;
    // The fragments that the user jumped to were this page's, and go with it.
    if (first.at === floor.at && first.entry.traits.isOpaque) setLast(trail, floor.at);
    trail.written = Math.min(trail.written, floor.last);
    const pages = dropped.filter(({ entry }) => entry.traits.reopensOnForward);
    trail.closed = [...pages, ...trail.closed].slice(0, MAX_ADDED_ENTRIES * 2);
    if (first.at === floor.at || kept < screens.length) trail.revision = nextRevision;
    outcome = 'moved';
  }

  screens.slice(kept).forEach((screen, offset, added) => {
    const below = topOf(trail);
    const description = newcomers.describe(screen);
    const wanted = newcomers.place(screen);
    const add = (kind: Step['kind'], at?: number): unknown =>
      steps.push({ ...description, kind, at: at ?? below.at, last: at ?? below.last });
    if (wanted === 'passing' || wanted === 'routed') return add(wanted);

    const claimed = wanted === 'linked' ? undefined : claim(trail, description, wanted);
    if (claimed !== undefined) {
      if (claimed <= below.at) return add('shared');
      // The screen beneath has had the entries up to this one's, and this one takes any after them.
      const last = Math.max(claimed, below.last);
      setLast(trail, claimed - 1);
      add('own', claimed);
      return extendTop(trail, last);
    }

    const takesOver = !offset && first?.stack === screen.stack;
    if (takesOver || !screen.isKept) trail.closed = [];
    const isShared = screen.isKept || (takesOver && first.at === floor.at) || added.length - offset > MAX_ADDED_ENTRIES;
    if (isShared || wanted !== 'own') return add('shared');
    trail.arrival = undefined;
    outcome = 'moved';
    // A replacement takes over the current entry, with no traversal.
    if (takesOver && wasWritten && first.at === position && below.last + 1 === position) trail.written = position;
    return add('own', below.last + 1);
  });
  if (trail.unmounted.length) trail.unmounted = stillUnmounted(trail.unmounted, steps);
  return outcome ?? 'changed';
}

/** The stored screens whose outermost host is among the steps, and has not been shown. */
export function stillUnmounted(screens: readonly StampedScreen[], steps: readonly Step[]): StampedScreen[] {
  const hosts = new Set(steps.flatMap(({ address, index, hasShown }) => (address || hasShown ? [] : [String(index)])));
  for (const { address } of steps) hosts.delete(hostOf(address));
  return screens.filter(({ address }) => hosts.has(hostOf(address)));
}

function hostOf(address: unknown): string {
  return /^:(\d+)/.exec(String(address))?.[1] ?? '';
}

/** Brings the parked screens up to date. Returns whether they have changed. */
export function park(trail: Trail, screens: readonly OpenScreen[], newcomers: Newcomers): boolean {
  const before = trail.parked;
  if (screens.length === before.length && screens.every(({ entry }, index) => entry === before[index]!.entry))
    return false;
  // Once shown again they are added like any pushed screen, wherever they first came from.
  for (const screen of screens) newcomers.place(screen);
  trail.parked = screens.map(
    (screen) => before.find(({ entry }) => entry === screen.entry) ?? newcomers.describe(screen),
  );
  return true;
}

/** The position that the entry of the arrival gives to this screen. */
function claim(trail: Trail, screen: Description, wanted: number | string): number | undefined {
  const { arrival, written } = trail;
  const counterpart =
    (arrival && counterpartOf(arrival, screen)) ??
    trail.unmounted.find(({ address, index }) => address === screen.address && index === screen.index);
  const at =
    typeof wanted === 'number' ? wanted : counterpart && isStoredAs(screen, counterpart.stored) && counterpart.at;
  if (typeof at !== 'number' || topOf(trail).last > written) return undefined;
  return screen.isKept ? at : Math.max(at, (arrival?.from ?? -Infinity) + 1);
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
