import { FORMAT_VERSION, readStack, type StoredScreen } from './stored-stack.ts';
import { isPlainObject } from './values.ts';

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
  /** A stored stack. As text it is quick to copy, and its size is known before it is parsed. */
  readonly stack: string;
}

export function readStamp(state: unknown): Stamp | undefined {
  const stamp = isPlainObject(state) ? (state.screenStack as Stamp | undefined) : undefined;
  if (stamp?.version !== FORMAT_VERSION || typeof stamp.run !== 'string') return undefined;
  const { base, top, position } = stamp;
  return [base, top, position].every(Number.isSafeInteger) && base <= top && top <= position ? stamp : undefined;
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

/** The stored screens of each stack, bottom first, by the stack's address. */
export function screensOf(stamp: Stamp | undefined): Map<unknown, StoredScreen[]> {
  const stored = readStack(stamp?.stack);
  const byAddress = new Map<unknown, StoredScreen[]>();
  for (const screen of typeof stored === 'string' ? [] : stored) {
    const address = screen.in ?? '';
    if (!byAddress.get(address)?.push(screen)) byAddress.set(address, [screen]);
  }
  return byAddress;
}
