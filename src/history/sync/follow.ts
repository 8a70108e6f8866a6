import type { OpenScreen } from '../../core/plugin-tools.ts';
import { awaitsData } from '../../core/titles.ts';
import { counterpartOf } from './arrival.ts';
import type { StampedScreen } from './stamp.ts';
import { isStoredAs, type Description, type Step } from './steps.ts';
import { extendTop, setLast, topOf, type Trail } from './trail.ts';

/** No browser keeps many more entries than this, so one change adds no more. */
const MAX_ADDED_ENTRIES = 40;

/** What `follow` has to ask about a screen that it has not seen before. */
export interface Newcomers {
  describe(screen: OpenScreen): Description;
  /**
   * The kind of step that it wants, or the position at which it was open before. `'linked'` shares an entry, and never
   * claims the place of a stored screen that merely looks like it.
   */
  place(screen: OpenScreen): Step['kind'] | 'linked' | number;
  /** Whether it gets an entry of its own even in place of a screen that had none. */
  needsEntry(screen: OpenScreen): boolean;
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
  for (; kept < Math.min(steps.length, screens.length); kept++) {
    const step = steps[kept]!;
    const screen = screens[kept]!;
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
    if (claimed !== undefined) return addAt(trail, description, claimed);

    const takesOver = !offset && first?.stack === screen.stack;
    if (takesOver || !screen.isKept) trail.closed = [];
    const inheritsSharing = takesOver && first.at === floor.at && !newcomers.needsEntry(screen);
    const isShared = screen.isKept || inheritsSharing || added.length - offset > MAX_ADDED_ENTRIES;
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

/** Adds a step at the position that it had before. */
function addAt(trail: Trail, screen: Description, position: number): void {
  const { at, last } = topOf(trail);
  if (position <= at) return void trail.steps.push({ ...screen, kind: 'shared', at, last });
  // The screen beneath has had the entries up to this one's, and this one takes any after them.
  setLast(trail, position - 1);
  trail.steps.push({ ...screen, kind: 'own', at: position, last: position });
  extendTop(trail, Math.max(position, last));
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
