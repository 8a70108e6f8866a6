import { kindOf, withProps, type Entry } from './entry.ts';

/**
 * A recorded operation. `pop` and `replace` act on the top, unless `id` names their subject or `from` names a covered
 * sender, which may act only on what it opened or on itself. A change's `keepLast` overrides the stack's. A push
 * goes under those of the entries in `beneath` that are still there.
 */
export type Change =
  | {
      readonly type: 'push';
      readonly entry: Entry;
      readonly clearStack?: boolean;
      readonly beneath?: readonly string[];
    }
  | { readonly type: 'replace'; readonly entry: Entry; readonly from?: string; readonly id?: string }
  | {
      readonly type: 'pop';
      readonly count: number;
      readonly from?: string;
      readonly id?: string;
      readonly keepLast?: boolean;
    }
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

/** What a change does to a list of entries: `inserted` takes the place of those from `start` up to `end`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly inserted: readonly Entry[];
  /** The entries that leave the stack, top down. */
  readonly removed: readonly Entry[];
}

const MAX_DEPTH = 2000;

/** The stack's rules, as a pure function from a stack and one change to the next stack. */
export function stackReducer({ entries, keepLast, maxDepth = MAX_DEPTH }: ReducerState, change: Change): ReducerState {
  const unchanged = { entries, keepLast, maxDepth };
  const edit = planChange(unchanged, change);
  if (!edit) return unchanged;
  if (typeof edit === 'string') return { ...unchanged, refusal: edit };
  const next = [...entries];
  applyEdit(next, edit);
  return { ...unchanged, entries: next, removed: edit.removed };
}

/** The edit that a change calls for, the reason why a limit refuses it, or undefined if it comes to nothing. */
export function planChange(state: ReducerState, change: Change): Edit | string | undefined {
  const { entries, maxDepth = MAX_DEPTH } = state;
  const edit = editFor(entries, change);
  if (!edit) return undefined;
  const depth = entries.length - (edit.end - edit.start) + edit.inserted.length;
  const keepLast =
    change.type === 'pop' ? (change.keepLast ?? state.keepLast) : change.type === 'reset' && change.keepLast;
  if (keepLast && !depth && entries.length) {
    return `${entries[0]!.name} is the last screen. Call reset(), or turn keepLast off.`;
  }
  if (depth > maxDepth && depth > entries.length) {
    return `${edit.inserted.at(-1)!.name} would pass maxDepth (${maxDepth}). Is a push in a loop?`;
  }
  return edit;
}

export function applyEdit(entries: Entry[], { start, end, inserted }: Edit): void {
  entries.splice(start, end - start, ...inserted);
}

function editFor(entries: readonly Entry[], change: Change): Edit | undefined {
  const depth = entries.length;
  const indexOf = (id: string): number => entries.findLastIndex((entry) => entry.id === id);
  const replacing = (start: number, end: number, ...inserted: Entry[]): Edit => ({
    start,
    end,
    inserted,
    removed: entries.slice(start, end).reverse(),
  });

  function indexOfSubject({ id, from }: { id?: string; from?: string }): number {
    if (id) return indexOf(id);
    if (!from) return depth - 1;
    const opened = entries.findLastIndex((entry) => entry.openerId === from);
    return opened < 0 ? indexOf(from) : opened;
  }

  switch (change.type) {
    case 'push': {
      const { entry, clearStack, beneath } = change;
      const index = beneath ? entries.findIndex(({ id }) => beneath.includes(id)) : -1;
      return index < 0 ? replacing(clearStack ? 0 : depth, depth, entry) : replacing(index, index, entry);
    }
    case 'replace': {
      const { entry } = change;
      const index = indexOfSubject(change);
      const old = entries[index];
      if (!old) return change.from || change.id ? undefined : replacing(0, 0, entry);
      // Home opens A, and A replaces itself with B. B counts as opened by Home, so that Home's pop() still closes it.
      return replacing(index, index + 1, entry.openerId === old.id ? { ...entry, openerId: old.openerId } : entry);
    }
    case 'pop': {
      const end = indexOfSubject(change) + 1;
      return end && change.count > 0 ? replacing(Math.max(0, end - change.count), end) : undefined;
    }
    case 'popTo': {
      const kind = kindOf(change.target);
      const index = entries.findLastIndex(({ id, screen }) => id === change.target || kindOf(screen) === kind);
      return index < 0 ? undefined : replacing(index + 1, depth);
    }
    case 'reset': {
      const byId = new Map(entries.map((entry) => [entry.id, entry]));
      const next = new Set(
        change.targets.flatMap((item) => (typeof item === 'string' ? (byId.get(item) ?? []) : item)),
      );
      return { start: 0, end: depth, inserted: [...next], removed: entries.filter((old) => !next.has(old)).reverse() };
    }
    case 'update': {
      const index = indexOf(change.id);
      const old = entries[index];
      return old && { start: index, end: index + 1, inserted: [withProps(old, change.props)], removed: [] };
    }
  }
}
