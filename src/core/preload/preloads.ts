// Which preloads a tree of stacks keeps, and when they are too old to use.
import { createEntry, type Entry } from '../entry.ts';
import { statusOf } from '../machine/state.ts';
import type { Store } from '../store.types.ts';
import { showsElement } from '../targets.ts';
import { rootOf } from '../tree.ts';
import { loadCode } from './code.ts';
import { Preload } from './preload.ts';

const MAX_PRELOADS = 4;

/** By outermost stack, oldest first. */
const lists = /* @__PURE__ */ new WeakMap<Store, Set<Preload>>();

export function preloadsOf(store: Store): Preload[] {
  return [...(lists.get(rootOf(store)) ?? [])];
}

/** Gets a screen as ready as its `preload` option allows. Returns a function that cancels. */
export function startPreload(store: Store, target: unknown): () => void {
  const entry = createEntry(store.createId(), target, undefined, undefined, store.view);
  const { name, options } = entry;
  const { preload: level = 'code' } = options;
  if (!['code', 'data', 'render'].includes(level)) {
    throw new TypeError(`${name} has preload: ${JSON.stringify(level)}. Use 'code', 'data' or 'render'.`);
  }
  loadCode(entry);
  if (level === 'code' || store.phase === 'disposed') return () => {};

  let held: Preload | undefined = findUnclaimed(store, entry) ?? add(store, entry);
  held.holders++;
  return () => {
    if (held && !--held.holders && !held.claimedBy) held.drop();
    held = undefined;
  };
}

function add(store: Store, entry: Entry): Preload {
  const root = rootOf(store);
  const list = lists.get(root) ?? new Set();
  lists.set(root, list);
  const unclaimed = [...list].filter(({ claimedBy }) => !claimedBy);
  if (unclaimed.length >= MAX_PRELOADS) unclaimed[0]!.drop();
  return new Preload(store, entry, list);
}

function findUnclaimed(store: Store, entry: Entry): Preload | undefined {
  return preloadsOf(store).find((preload) => !preload.claimedBy && preload.fits(store, entry));
}

/** Reserves the work done for a screen that is being pushed. If it has been rendered, the push gets that entry's id. */
export function claimPreload(store: Store, entry: Entry): Entry {
  const preload = findUnclaimed(store, entry);
  if (!preload) return entry;
  const { id, props } = preload.isPrerendered ? preload.entry : entry;
  preload.claimedBy = id;
  // With the very same props, React has nothing to render again.
  return { ...entry, id, props: showsElement(entry, { type: entry.screen, props }) ? props : entry.props };
}

/** The preload that was reserved for an entry whose turn to load has come, if it is still good. */
export function findClaimed(store: Store, entry: Entry): Preload | undefined {
  const preload = preloadsOf(store).find((one) => one.store === store && one.claimedBy === entry.id);
  if (preload?.fits(store, entry)) return preload;
  preload?.drop();
  return undefined;
}

/** Call when the app's code may be changing what preloads have read, as an `exit` that saves does. */
export function dropPreloads(store: Store): void {
  for (const preload of preloadsOf(store)) preload.drop();
}

/** Call when a stack has changed. Whatever the user does on another screen may outdate what was loaded before it. */
export function dropPassedPreloads(store: Store): void {
  for (const preload of preloadsOf(store)) if (!isOnItsWay(preload)) preload.drop();
}

/** Its push is about to be applied, or was the last. */
function isOnItsWay({ store, claimedBy }: Preload): boolean {
  const status = statusOf(store.state, claimedBy!);
  const isUnapplied = store.scopes.has(claimedBy!) && (!status || status === 'prerendered');
  return isUnapplied || (!!claimedBy && store.state.entries.at(-1)?.id === claimedBy);
}
