// The time between reaching an entry and the screens having taken their places in it.
import { screensOf, type Stamp, type StampedScreen } from './stamp.ts';
import { isStoredAs, type Description, type Step } from './steps.ts';
import { extendTop, topOf, type Arrival, type Trail } from './trail.ts';

export function arriveAt(trail: Trail, stamp: Stamp, from?: number): void {
  const screens = screensOf(stamp).sort((a, b) => a.at - b.at);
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
