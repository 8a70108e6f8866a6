import type { CallOptions, LeaveOptions, Opened } from './call.types.ts';
import type { Entry } from './entry.ts';
import { holdKey } from './keys.ts';
import { closing, forcingOut, record, resultOf } from './requests.ts';
import { createScope } from './scope.ts';
import { snapTo } from './snap.ts';
import type { Caller, EntryScope, Store } from './store.types.ts';
import { defer } from './util.ts';

export function addEntryScope(store: Store, { id }: Entry): EntryScope {
  // Made when the signal is first read: aborting one costs more than the rest of an operation.
  let controller: AbortController | undefined;
  let isAborted = false;
  const scope: EntryScope = {
    ...createScope(store),
    id,
    screen: {
      id,
      data: undefined,
      get signal() {
        controller ??= new AbortController();
        if (isAborted) controller.abort();
        return controller.signal;
      },
      close: (result, options) =>
        record(store, { ...closing(id, 'closed', options), result: resultOf(result), senderId: id }),
      update: (props) => void record(store, { change: { type: 'update', id, props } }),
      snapTo: (point) => snapTo(scope, point),
    },
    abort() {
      isAborted = true;
      controller?.abort();
    },
    callers: [],
    inbox: [],
    shown: defer(),
    gone: defer(),
  };
  store.scopes.set(id, scope);
  return scope;
}

/** Makes the promise and handle that `push` returns. */
export function createOpened(scope: EntryScope, entry: Entry, { key, signal, onResult }: CallOptions): Opened {
  const { store, id } = scope;
  const { promise, resolve, reject } = defer<unknown>();
  // The failure has been reported, so a caller who does not await it needs no second alarm.
  promise.catch(() => {});
  const abort = (): void => void record(store, forcingOut(caller.scope.id, 'aborted'));
  const caller: Caller = {
    scope,
    screen: entry.screen,
    opened: Object.assign(promise, {
      id,
      shown: scope.shown.promise,
      gone: scope.gone.promise,
      close: (result?: unknown, options?: LeaveOptions) =>
        record(store, { ...closing(caller.scope.id, 'closed', options), result: resultOf(result) }),
      update: scope.screen.update,
      snapTo: scope.screen.snapTo,
    }),
    settle(result, reason, trigger) {
      const hasFailed = reason === 'failed';
      releaseKey?.();
      signal?.removeEventListener('abort', abort);
      store.afterPublish(() => (hasFailed ? reject : resolve)(result));
      if (trigger) onResult?.(result, reason, trigger);
      else onResult?.(hasFailed ? undefined : result, reason);
    },
  };
  const releaseKey = key === undefined ? undefined : holdKey(store, key, caller);
  scope.callers.push(caller);
  signal?.addEventListener('abort', abort);
  return caller.opened;
}
