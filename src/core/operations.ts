import type { CallOptions, LeaveOptions, Opened } from './call.types.ts';
import { addEntryScope, createOpened } from './calls.ts';
import { createEntry, isScreen } from './entry.ts';
import { findAskedParent } from './guards.ts';
import { findKeyHolder } from './keys.ts';
import type { ScreenElement } from './layer-options.ts';
import { createEntryState, statusOf, type EntryState, type Request } from './machine/state.ts';
import { claimPreload, dropPreloads, startPreload } from './preload/preloads.ts';
import { containsScreen, uncoveredEntries } from './queries.ts';
import type { Change, Subject } from './reducer.ts';
import { dismissTop, leaveOptions, record, refuseNow, resultOf } from './requests.ts';
import { entryOf, isAtGate, isClosed, keepsLastScreen, topScope } from './scope.ts';
import type { Open, Screen, ScreenOperations } from './screen.ts';
import type { EntryScope, Scope, Store } from './store.types.ts';
import { toElement } from './targets.ts';
import { isThenable } from './util.ts';

/** A `push` or `replace`. */
export interface Call {
  readonly type: 'push' | 'replace';
  readonly target: unknown;
  readonly options: CallOptions;
  /** It comes from the scope's own `enter`, while that runs. */
  readonly isFromEnter?: boolean;
  /** It comes from the gate, while that is asked about this entry. */
  readonly gated?: EntryScope;
  /** The scope renders the new screen, through `InlineScreen`. */
  readonly isInline?: boolean;
  /** The entries that were above it when it was last open. */
  readonly beneath?: readonly string[];
}

/** The operations as used from `scope`, with the same identity for life. */
export function operationsOf(scope: Scope): ScreenOperations {
  return (scope.operations ??= createOperations(scope, () => false));
}

/** The operations that `enter` is given. While it runs, they never wait for it. */
export function operationsForEnter(scope: Scope): ScreenOperations {
  return createOperations(scope, () => statusOf(scope.store.state, scope.id!) === 'loading');
}

/** The operations that the gate is given for `gated`, as used from `scope`. What they open does not meet the gate. */
export function operationsForGate(scope: Scope, gated: EntryScope): ScreenOperations {
  return createOperations(scope, () => scope === gated && isAtGate(gated), gated);
}

function createOperations(scope: Scope, isFromEnter: () => boolean, gated?: EntryScope): ScreenOperations {
  const { store } = scope;

  const opener = (type: Call['type']): Open =>
    ((given: Screen | ScreenElement, second?: object, third?: CallOptions) => {
      const target = toElement(given, second);
      const options: CallOptions = (isScreen(given) ? third : second) ?? {};
      return openScreen(scope, { type, target, options, isFromEnter: isFromEnter(), gated });
    }) as Open;

  function closingWith(change: Change, result: unknown, options: LeaveOptions | undefined): Request {
    return { change, result: resultOf(result), reason: 'closed', senderId: scope.id, ...leaveOptions(options) };
  }

  const operations: ScreenOperations = {
    push: opener('push'),
    replace: opener('replace'),
    pop(result, options) {
      const count = options?.count ?? 1;
      if (!(count >= 0) || Math.floor(count) !== count) {
        throw new RangeError(`Cannot pop ${count} screens. Pass a whole count of 0 or more.`);
      }
      const change = { type: 'pop', count, ...subjectOf(scope, isFromEnter()) } as const;
      if (!isFromEnter() || !keepsLastScreen(store)) return record(store, closingWith(change, result, options));
      // `enter` gives up. Refusing that would show the very screen that chose not to be shown.
      const entry = entryOf(scope)!;
      const failure = { error: new Error(`${entry.name} did not open.`), entry };
      return record(store, { ...closingWith({ ...change, keepLast: false }, result, options), failure });
    },
    popTo(target, result, options) {
      if (!target) throw new TypeError(`Cannot pop to ${target}. Pass a screen or an entry's id.`);
      return record(store, closingWith({ type: 'popTo', target: isClosed(scope) ? null : target }, result, options));
    },
    reset: (targets = [], options) =>
      record(store, { ...resetting(store, [targets].flat(), scope.id, !!gated), ...leaveOptions(options) }),
    back: () => dismissTop(store, 'back'),
    preload: (target: Screen | ScreenElement, props?: unknown) => startPreload(store, toElement(target, props)),
    clearPreloads: () => dropPreloads(store),
    contains: (screen) => containsScreen(store.state.entries, screen),
    get parent() {
      return store.parent && operationsOf(store.parent);
    },
    get root() {
      return operations.parent?.root ?? operations;
    },
  };
  return operations;
}

/** Whom a `pop` or `replace` acts on. It is judged when the call is made, so late async work never closes a stranger. */
function subjectOf(scope: Scope, isFromEnter: boolean | undefined): Subject {
  const { id, store } = scope;
  if (isFromEnter || isClosed(scope) || isThenable(store.verdicts.get(scope))) return { id };
  if (!id) return {};
  // The list of a split view is on top too, and its pop closes the detail.
  if (isUsableList(scope)) return { skipsPanels: true };
  const isTop = topScope(store) === scope;
  const entry = uncoveredEntries(store.state.entries).find((uncovered) => uncovered.id === id);
  if (!entry) return isTop ? {} : { from: id };
  if (!entry.traits.isModeless) return { skipsPanels: true };
  return isTop ? {} : { id };
}

function isUsableList({ store, id }: Scope): boolean {
  // By the entries, since the layers still have a dialog whose `onResult` is running.
  const { entries, byId } = store.state;
  return byId.get(id!)?.pane === 'list' && entries[0]?.id === id && !entries.some(({ traits }) => traits.isModal);
}

export function openScreen(scope: Scope, call: Call): Opened {
  const { store } = scope;
  const { type, target, options, isFromEnter, gated, isInline, beneath } = call;
  // A guard's question would go unseen in a hidden or inactive stack, so it opens in the stack that asked.
  const askedParent = type === 'push' && findAskedParent(store);
  if (askedParent) return openScreen(askedParent, { type, target, options });

  const { key, clearStack, forwardResult, signal, queue } = options;
  const holder = key === undefined ? undefined : findKeyHolder(store, key);
  if (holder) {
    // It may be waiting for the very load that now awaits it.
    if (isFromEnter) store.dispatch({ type: 'hurry', id: holder.scope.id });
    store.view?.noteOpener(holder.scope.id);
    return holder.opened;
  }

  const entry = claimPreload(store, createEntry(store.createId(), target, options, scope.id, store.view));
  const prerendered = store.scopes.get(entry.id);
  const entryScope = Object.assign(prerendered ?? addEntryScope(store, entry), { callOptions: options });
  if (type === 'push') entryScope.promptFor = gated;
  const opened = createOpened(entryScope, entry, options);
  const added = {
    ...createEntryState(entry, isFromEnter, isInline ? scope.id : undefined),
    isPrerendered: !!prerendered,
  };
  // A list beside its detail opens a page as it does on a phone, where the user has come back to it first.
  const isFromList = !isFromEnter && !isInline && isUsableList(scope) && entry.traits.isOpaque && !entry.traits.isModal;
  const clears = clearStack || (isFromList && type === 'replace');
  const isPush = type === 'push' || (clears && !isClosed(scope));
  const request: Request = {
    change: isPush
      ? { type: 'push', entry, clearStack: clears, beneath, ...(isFromList && !clears && { over: scope.id }) }
      : { type: 'replace', entry, ...subjectOf(scope, isFromEnter) },
    added: [gated ? { ...added, admission: 'exempt' } : added],
    reason: type === 'push' ? 'removed' : 'replaced',
    forwardResult,
    queue,
    ...leaveOptions(options),
  };
  if (signal?.aborted) refuseNow(store, request, 'aborted');
  else void record(store, request);
  return opened;
}

/** The request that makes the stack exactly `list`. */
export function resetting(
  store: Store,
  list: readonly unknown[],
  openerId?: string,
  isFromGate?: boolean,
): Request & { added: EntryState[] } {
  // Every target is checked before any gets a scope, so a bad one leaves nothing behind.
  const targets = list.map((item) =>
    typeof item === 'string' ? item : createEntry(store.createId(), item, {}, openerId, store.view),
  );
  const entries = targets.filter((target) => typeof target !== 'string');
  for (const entry of entries) addEntryScope(store, entry);
  const admission = isFromGate ? 'exempt' : 'due';
  const added = entries.map((entry): EntryState => ({ ...createEntryState(entry), isListed: true, admission }));
  return { change: { type: 'reset', targets }, added };
}
