import { kindOf, withPresentation, withProps, type Entry } from './entry.ts';
import type { Presentation } from './layer-options.ts';
import { indexUnderPanels } from './queries.ts';

/** Whom a `pop` or `replace` acts on. With none of these, it is the top. */
export interface Subject {
  readonly id?: string;
  /** A covered sender, which may act only on what it opened or on itself. */
  readonly from?: string;
  /** Panels and popovers do not count, so that a page's Back button works the same with an inspector open. */
  readonly skipsPanels?: boolean;
}

/**
 * A recorded operation. A change's `keepLast` overrides the stack's. A push goes under those of the entries in
 * `beneath` that are still there. With `over`, it takes the place of the pages above that entry. An update
 * brings props, or the presentation that a media query now calls for.
 */
export type Change =
  | {
      readonly type: 'push';
      readonly entry: Entry;
      readonly clearStack?: boolean;
      readonly beneath?: readonly string[];
      readonly over?: string;
    }
  | ({ readonly type: 'replace'; readonly entry: Entry } & Subject)
  | ({ readonly type: 'pop'; readonly count: number; readonly keepLast?: boolean } & Subject)
  | { readonly type: 'popTo'; readonly target: unknown }
  | { readonly type: 'reset'; readonly targets: readonly (Entry | string)[]; readonly keepLast?: boolean }
  | { readonly type: 'update'; readonly id: string; readonly props: object; readonly presentation?: Presentation };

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
  /** The one of them that gets the change's result and reason. */
  readonly subjectId?: string;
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
  const asked = editFor(entries, change);
  if (!asked) return undefined;
  const edit = change.type === 'reset' ? asked : withOpenedPanels(entries, asked);
  const depth = entries.length - (edit.end - edit.start) + edit.inserted.length;
  const keepLast =
    change.type === 'pop' ? (change.keepLast ?? state.keepLast) : change.type === 'reset' && change.keepLast;
  if (keepLast && edit.removed.length && (!depth || leavesOnlyPanels(entries, edit))) {
    return `${entries[0]!.name} is the last screen. Call reset(), or turn keepLast off.`;
  }
  if (depth > maxDepth && depth > entries.length) {
    return `${edit.inserted.at(-1)!.name} would pass maxDepth (${maxDepth}). Is a push in a loop?`;
  }
  return edit;
}

function leavesOnlyPanels(entries: readonly Entry[], { start, end, inserted, removed }: Edit): boolean {
  if (indexUnderPanels(entries, start) >= 0 || indexUnderPanels(removed) < 0) return false;
  return indexUnderPanels([...inserted, ...entries.slice(end)]) < 0;
}

/** Adds to `ids` the panels and popovers that those entries have opened, and theirs in turn. */
export function addOpenedPanels(ids: Set<string>, entries: readonly Entry[]): Set<string> {
  for (const { id, openerId, traits } of entries) if (traits.isModeless && ids.has(openerId!)) ids.add(id);
  return ids;
}

/** A panel leaves with the screen that opened it. */
function withOpenedPanels(entries: readonly Entry[], edit: Edit): Edit {
  // A fallback takes over its entry's id, and with it the panels.
  const goneIds = edit.removed.map(({ id }) => id).filter((id) => id !== edit.inserted[0]?.id);
  if (!goneIds.length) return edit;
  const above = entries.slice(edit.end);
  const ids = addOpenedPanels(new Set(goneIds), above);
  if (ids.size === goneIds.length) return edit;
  return {
    ...edit,
    end: entries.length,
    inserted: [...edit.inserted, ...above.filter(({ id }) => !ids.has(id))],
    removed: [...above.filter(({ id }) => ids.has(id)).reverse(), ...edit.removed],
  };
}

/** The index of the first entry above the one with this id that is no panel or popover, else the stack's length. */
export function indexOfPageOver(entries: readonly Entry[], id: string): number {
  const base = entries.findIndex((entry) => entry.id === id);
  const index = base < 0 ? -1 : entries.findIndex(({ traits }, at) => at > base && !traits.isModeless);
  return index < 0 ? entries.length : index;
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
    subjectId: end > start ? entries[end - 1]!.id : undefined,
  });

  function indexOfSubject({ id, from, skipsPanels }: Subject): number {
    if (id) return indexOf(id);
    if (!from) return skipsPanels ? indexUnderPanels(entries) : depth - 1;
    const opened = entries.findLastIndex((entry) => entry.openerId === from);
    return opened < 0 ? indexOf(from) : opened;
  }

  switch (change.type) {
    case 'push': {
      const { entry, clearStack, beneath, over } = change;
      if (over) return replacing(indexOfPageOver(entries, over), depth, entry);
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
      let start = end;
      for (let left = change.count; left > 0 && start > 0; left--) {
        start = change.skipsPanels ? Math.max(0, indexUnderPanels(entries, start)) : start - 1;
      }
      return start < end ? replacing(start, end) : undefined;
    }
    case 'popTo': {
      const kind = kindOf(change.target);
      const index = entries.findLastIndex(({ id, screen }) => id === change.target || kindOf(screen) === kind);
      if (index < 0) return undefined;
      const edit = replacing(index + 1, depth);
      const underPanels = indexUnderPanels(entries);
      return underPanels > index ? { ...edit, subjectId: entries[underPanels]!.id } : edit;
    }
    case 'reset': {
      const byId = new Map(entries.map((entry) => [entry.id, entry]));
      const next = new Set(
        change.targets.flatMap((item) => (typeof item === 'string' ? (byId.get(item) ?? []) : item)),
      );
      const removed = entries.filter((old) => !next.has(old)).reverse();
      return { start: 0, end: depth, inserted: [...next], removed, subjectId: removed[0]?.id };
    }
    case 'update': {
      const index = indexOf(change.id);
      const old = entries[index];
      if (!old) return undefined;
      const next = change.presentation ? withPresentation(old, change.presentation) : withProps(old, change.props);
      return { start: index, end: index + 1, inserted: [next], removed: [] };
    }
  }
}
