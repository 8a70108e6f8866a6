import { kindOf, withProps, type Entry } from './entry.ts';

/**
 * A recorded operation. `pop` and `replace` act on the top, unless `id` names their subject or `from` names a covered
 * sender, which may act only on what it opened or on itself.
 */
export type Change =
  | { readonly type: 'push'; readonly entry: Entry; readonly clearStack?: boolean }
  | { readonly type: 'replace'; readonly entry: Entry; readonly from?: string; readonly id?: string }
  | { readonly type: 'pop'; readonly count: number; readonly from?: string; readonly id?: string }
  | { readonly type: 'popTo'; readonly target: unknown }
  | { readonly type: 'reset'; readonly targets: readonly (Entry | string)[]; readonly keepLast?: boolean }
  | { readonly type: 'update'; readonly id: string; readonly props: object };

/** What `stackReducer` works on. */
export interface ReducerState {
  readonly entries: readonly Entry[];
  readonly keepLast?: boolean;
  readonly maxDepth?: number;
  /** What the last change removed, top down. It is absent if the change came to nothing. */
  readonly removed?: readonly Entry[];
  /** Why the last change was refused, if it broke a limit. */
  readonly refusal?: string;
}

type Outcome = [entries: readonly Entry[], removed: Entry[]];

/** The stack's rules, as a pure function from a stack and one change to the next stack. */
export function stackReducer({ entries, keepLast, maxDepth = 2000 }: ReducerState, change: Change): ReducerState {
  const unchanged = { entries, keepLast, maxDepth };
  const outcome = outcomeOf(entries, change);
  if (!outcome) return unchanged;
  const [next, removed] = outcome;
  if (!next.length && entries.length && (change.type === 'reset' ? change.keepLast : keepLast)) {
    return { ...unchanged, refusal: `${entries[0]?.name} is the last screen. Call reset(), or turn keepLast off.` };
  }
  if (next.length > maxDepth && next.length > entries.length) {
    return { ...unchanged, refusal: `${next.at(-1)?.name} would pass maxDepth (${maxDepth}). Is a push in a loop?` };
  }
  return { ...unchanged, entries: next, removed: removed.reverse() };
}

function outcomeOf(entries: readonly Entry[], change: Change): Outcome | false {
  const depth = entries.length;
  const splice = (start: number, end: number, ...added: Entry[]): Outcome => {
    const next = [...entries];
    return [next, next.splice(start, end - start, ...added)];
  };
  /** How many entries lie at or below the topmost match, so 0 means that there is none. */
  const through = (test: (entry: Entry) => boolean): number => entries.findLastIndex(test) + 1;
  const throughId = (id: string): number => through((entry) => entry.id === id);
  const throughSubject = ({ id, from }: { id?: string; from?: string }): number =>
    id ? throughId(id) : from ? through((entry) => entry.openerId === from) || throughId(from) : depth;

  switch (change.type) {
    case 'push':
      return splice(change.clearStack ? 0 : depth, depth, change.entry);
    case 'replace': {
      const end = throughSubject(change);
      const { entry } = change;
      const old = entries[end - 1];
      if (!old) return !change.from && !change.id && splice(0, 0, entry);
      // A screen that replaces itself stays its opener's to close.
      return splice(end - 1, end, entry.openerId === old.id ? { ...entry, openerId: old.openerId } : entry);
    }
    case 'pop': {
      const end = throughSubject(change);
      return end > 0 && change.count > 0 && splice(Math.max(0, end - change.count), end);
    }
    case 'popTo': {
      const start = through(({ id, screen }) => id === change.target || kindOf(screen) === kindOf(change.target));
      return start > 0 && splice(start, depth);
    }
    case 'reset': {
      const byId = new Map(entries.map((entry) => [entry.id, entry]));
      const next = new Set(
        change.targets.flatMap((item) => (typeof item === 'string' ? (byId.get(item) ?? []) : item)),
      );
      return [[...next], entries.filter((entry) => !next.has(entry))];
    }
    case 'update': {
      const index = throughId(change.id) - 1;
      const old = entries[index];
      return !!old && [entries.with(index, withProps(old, change.props)), []];
    }
  }
}
