import { isPlainObject } from '../../core/equal.ts';
import { FORMAT_VERSION, readStack, type StoredScreen } from '../storage/format.ts';

/** What is kept in each history entry, under one key of `history.state`. */
export interface Stamp {
  readonly version: number;
  /** Names a run: the entry that a load or a router made, and those that screens have added after it. */
  readonly run: string;
  /** The position of the run's first entry. */
  readonly base: number;
  /** The position of this entry. Only differences between positions mean anything. */
  readonly position: number;
  /** The position at which its top screen opened. It is lower than `position` after a jump to a fragment. */
  readonly top: number;
  /** The position of the last entry of the screen whose URL this entry has. Absent if that is this entry. */
  readonly page?: number;
  /** The trail's revision when this was written. Absent for 0. */
  readonly revision?: number;
  /** A stored stack. As text it is quick to copy, and its size is known before it is parsed. */
  readonly stack: string;
}

/** One of the screens that a history entry stores. */
export interface StampedScreen {
  readonly stored: StoredScreen;
  /** The address of its stack, and its place in that. */
  readonly address: unknown;
  readonly index: number;
  /** The position at which it opened. */
  readonly at: number;
}

export function readStamp(state: unknown): Stamp | undefined {
  const stamp = isPlainObject(state) ? (state.screenStack as Stamp | undefined) : undefined;
  if (stamp?.version !== FORMAT_VERSION || typeof stamp.run !== 'string') return undefined;
  const { base, top, position, page = position } = stamp;
  const isInRun = (at: number): boolean => Number.isSafeInteger(at) && base <= at && at <= position;
  return [base, top, page, position].every(isInRun) ? stamp : undefined;
}

export function isSameStamp(first: Stamp | undefined, second: Stamp): boolean {
  return !!first && (Object.keys(second) as (keyof Stamp)[]).every((key) => first[key] === second[key]);
}

/** Adds the stamp to another's state. State that is no plain object has no room for it, and stays as it is. */
export function withStamp(state: unknown, stamp: Stamp | undefined): unknown {
  return stamp && canStamp(state) ? { ...(state as object), screenStack: stamp } : state;
}

export function canStamp(state: unknown): boolean {
  return state === null || state === undefined || isPlainObject(state);
}

/** The screens that an entry stores, in the order of the steps. */
export function screensOf(stamp: Stamp | undefined): StampedScreen[] {
  const list = readStack(stamp?.stack);
  const depths = new Map<unknown, number>();
  return (typeof list === 'string' ? [] : list).map((stored) => {
    const address = stored.in ?? '';
    const index = depths.get(address) ?? 0;
    depths.set(address, index + 1);
    const at = Number.isSafeInteger(stored.at) ? Math.min(stored.at as number, stamp!.top) : stamp!.base;
    return { stored, address, index, at };
  });
}
