import { addAlias, createEntry, type Entry } from './entry.ts';
import { report, safely, warnIfSlow } from './errors.ts';
import { openScreen, operationsForEnter } from './operations.ts';
import { findClaimed } from './preload/preloads.ts';
import { forcingOut } from './requests.ts';
import { contextOf, entryOf, isAtGate, keepsLastScreen } from './scope.ts';
import type { EnterTools, Screen, ScreenOperations } from './screen.ts';
import type { EntryScope, Store } from './store.types.ts';
import { isThenable } from './util.ts';

/** Runs an entry's `enter`. Its outcome is queued behind what it asked for, so a redirect wins over a throw after it. */
export function runEnter(store: Store, entry: Entry): void {
  const { id, name, props, options } = entry;
  const scope = store.scopes.get(id)!;
  const { signal } = scope.screen;
  const fail = (error: unknown): void => store.dispatch({ type: 'loadFailed', id, error });
  const finish = (data: unknown): void => {
    scope.screen.data = data;
    store.dispatch({ type: 'loaded', entry, data });
  };
  try {
    const tools = toolsFor(scope, operationsForEnter(scope), store);
    const enter = (): unknown => options.enter!(props, tools);
    const preload = findClaimed(store, entry);
    const data = preload ? preload.handOver(tools, enter) : enter();
    if (!isThenable(data)) return finish(data);
    const loading = Promise.resolve(data);
    void loading.then(finish, fail);
    warnIfSlow(`enter of ${name}`, loading, signal);
  } catch (error) {
    fail(error);
  }
}

/** What `enter` and `beforeEnter` are given. `owner` is the stack whose `context` they get. */
export function toolsFor({ store, id, screen }: EntryScope, screens: ScreenOperations, owner: Store): EnterTools {
  return {
    get signal() {
      return screen.signal;
    },
    context: contextOf(owner) as EnterTools['context'],
    isPreload: false,
    screens,
    setProgress: (progress) =>
      store.dispatch({ type: 'progressed', id, progress: Math.min(Math.max(progress || 0, 0), 1) }),
  };
}

/** An `enter` or a gate has failed. The screen that `onEnterError` returns takes over the entry; with none, it is removed. */
export function recover(store: Store, entry: Entry, error: unknown): void {
  const scope = store.scopes.get(entry.id)!;
  const onEnterError = scope.hasFallback ? undefined : store.options.onEnterError;
  if (!onEnterError) report(store, error);
  const fallback = safely(store, () => {
    const target = onEnterError?.(error, entry);
    return target && createEntry(entry.id, target, undefined, entry.openerId, store.view);
  });
  scope.hasFallback = true;
  // In place of the last page, an alert could never be closed. It opens over the error view instead.
  const isLastPage = entry.traits.isOpaque && store.state.entries[0]!.id === entry.id && keepsLastScreen(store);
  if (fallback && (fallback.traits.isOpaque || !isLastPage))
    return store.applyNow({ type: 'substituted', entry: fallback });
  store.dispatch({
    type: 'change',
    request: { ...forcingOut(entry.id, 'failed'), result: error, failure: { error, entry } },
  });
  if (!fallback) return;
  const target = { type: fallback.screen, props: fallback.props };
  const gated = isAtGate(scope) ? scope : undefined;
  const { id } = openScreen(store.outside, { type: 'push', target, options: {}, gated });
  // A push that is refused at once has no scope.
  const alert = store.scopes.get(id);
  if (alert) alert.hasFallback = true;
}

/** A component that was pushed as plain JSX has turned out to be `screen`, whose options and `enter` now apply. */
export function adoptDefinition(scope: EntryScope, screen: Screen): void {
  const wrapped = entryOf(scope);
  if (!wrapped) return;
  addAlias(wrapped.screen as object, screen);
  const entry = createEntry(
    scope.id,
    { type: screen, props: wrapped.props },
    scope.callOptions,
    wrapped.openerId,
    scope.store.view,
  );
  scope.store.notice({ type: 'substituted', entry });
}

export function timeLoadingView(scope: EntryScope, ms: number): void {
  scope.loadingTimer ??= setTimeout(() => {
    stopLoadingTimer(scope);
    scope.store.dispatch({ type: 'loadingTimeEnded', id: scope.id });
  }, ms);
}

export function stopLoadingTimer(scope: EntryScope): void {
  clearTimeout(scope.loadingTimer);
  scope.loadingTimer = undefined;
}
