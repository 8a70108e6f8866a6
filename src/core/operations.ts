import { keepsLast, type Engine, type Request, type Scope } from './engine.ts';
import { isScreen } from './entry.ts';
import { askedHostOf } from './guards.ts';
import { createLiveEntry, discard, ENTERING, type LiveEntry } from './live-entry.ts';
import type { CallOptions, LeaveOptions, Open, Opened, ScreenOperations } from './operations.types.ts';
import { containsScreen } from './queries.ts';
import { enqueue } from './queue.ts';
import type { Change } from './reducer.ts';
import type { DismissTrigger } from './screen.ts';
import { defer } from './util.ts';

/** Whom a `pop` or `replace` acts on. It is empty for the top. */
type Aim = { id?: string; from?: string };

/** The operations as used from `scope`, with the same identity for life. */
export function operationsOf(scope: Scope): ScreenOperations {
  return (scope.screens ??= createOperations(scope));
}

export function createOperations(scope: Scope, isForEnter?: boolean): ScreenOperations {
  const { engine, id } = scope;
  const self = scope as Partial<LiveEntry>;
  const isLoading = (): boolean => !!isForEnter && self.step === ENTERING && !self.hasLeft;

  /** Judged when the call is made, so that late async work never closes a stranger. */
  function aim(): Aim {
    if (self.hasLeft || self.verdict || isLoading()) return { id };
    return !id || (engine.entries.at(-1) ?? engine.host).id === id ? {} : { from: id };
  }

  function open(type: 'push' | 'replace', target: unknown, second?: object, third?: CallOptions): Opened {
    // A guard's question would go unseen in a hidden or inactive stack, so it opens over that stack's host.
    const askedHost = type === 'push' && askedHostOf(engine);
    if (askedHost) return (operationsOf(askedHost).push as (...args: unknown[]) => Opened)(target, second, third);
    const [element, options = {}] = isScreen(target)
      ? [{ type: target, props: second ?? {} }, third]
      : [target, second as CallOptions | undefined];
    const { key, clearStack, force, transition, forwardResult } = options;
    const existing = engine.keyed.get(key);
    if (existing) return existing;

    const live = addEntry(engine, element, options, id);
    const opened = createOpened(live, options);
    const { entry } = live;
    const isPush = type === 'push' || (clearStack && !self.hasLeft);
    const change: Change = isPush ? { type: 'push', entry, clearStack } : { type: 'replace', entry, ...aim() };
    live.isUrgent ||= isLoading();
    if (options.signal?.aborted) discard(live, 'aborted');
    else {
      const reason = type === 'push' ? 'removed' : 'replaced';
      void enqueue(engine, { change, added: [live], reason, force, transition, forwardResult });
    }
    return opened;
  }

  const operations: ScreenOperations = {
    push: ((...args: [unknown]) => open('push', ...args)) as Open,
    replace: ((...args: [unknown]) => open('replace', ...args)) as Open,
    pop(result, options) {
      const count = options?.count ?? 1;
      if (!(count >= 0) || Math.floor(count) !== count) {
        throw new RangeError(`Cannot pop ${count} screens. Pass a whole count of 0 or more.`);
      }
      const request = closing({ type: 'pop', count, ...aim() }, result, options, scope);
      if (isLoading() && keepsLast(engine)) {
        // Refusing would show the very screen that chose not to be shown.
        request.keepLast = false;
        request.failure = { error: new Error(`${self.entry!.name} did not open.`), entry: self.entry! };
      }
      return enqueue(engine, request);
    },
    popTo(target, result, options) {
      if (!target) throw new TypeError(`Cannot pop to ${target}. Pass a screen or an entry's id.`);
      return enqueue(engine, closing({ type: 'popTo', target: self.hasLeft ? null : target }, result, options, scope));
    },
    reset: (targets = [], options) =>
      enqueue(engine, { ...resetting(engine, [targets].flat(), id), ...leaving(options) }),
    back: () => dismissTop(engine, 'back'),
    contains: (screen) => containsScreen(engine.entries, screen),
    get parent() {
      return engine.parent && operationsOf(engine.parent);
    },
    get root() {
      return operations.parent?.root ?? operations;
    },
  };
  return operations;
}

export function dismissTop(engine: Engine, trigger: DismissTrigger, options?: LeaveOptions): Promise<boolean> {
  return enqueue(engine, { change: { type: 'pop', count: 1 }, trigger, reason: 'dismissed', ...leaving(options) });
}

/** Dismisses one entry, if its `dismissOn` allows. */
export function dismissEntry(live: LiveEntry, trigger: DismissTrigger, options?: LeaveOptions): Promise<boolean> {
  const count = live.entry.options.dismissOn.includes(trigger) ? 1 : 0;
  return enqueue(live.engine, {
    ...closing({ type: 'pop', count, id: live.id }, undefined, options),
    reason: 'dismissed',
  });
}

export function resetting(engine: Engine, list: readonly unknown[], openerId?: string): Request {
  // Every target is checked before any is registered, so a bad one leaves nothing behind.
  const items = list.map((item) =>
    typeof item === 'string' ? item : createLiveEntry(engine, item, {}, openerId, close),
  );
  const added = items.filter((item) => typeof item !== 'string');
  for (const live of added) engine.live.set(live.id, live);
  return {
    added,
    change: { type: 'reset', targets: items.map((item) => (typeof item === 'string' ? item : item.entry)) },
  };
}

function addEntry(engine: Engine, target: unknown, options: CallOptions, openerId?: string): LiveEntry {
  const live = createLiveEntry(engine, target, options, openerId, close);
  engine.live.set(live.id, live);
  return live;
}

function leaving(options?: LeaveOptions): LeaveOptions {
  return { force: options?.force, transition: options?.transition };
}

function closing(change: Change, result: unknown, options?: LeaveOptions, sender?: Scope): Request {
  const isEvent = typeof (result as { preventDefault?: unknown } | undefined)?.preventDefault === 'function';
  return { change, result: isEvent ? undefined : result, reason: 'closed', sender, ...leaving(options) };
}

function close(live: LiveEntry, result?: unknown, options?: LeaveOptions, sender: Scope = live): Promise<boolean> {
  return enqueue(live.engine, closing({ type: 'pop', count: 1, id: live.id }, result, options, sender));
}

function createOpened(live: LiveEntry, { key, signal, onResult }: CallOptions): Opened {
  const { engine } = live;
  const { promise, resolve, reject } = defer<unknown>();
  const forgetKey = (): unknown => engine.keyed.get(key) === opened && engine.keyed.delete(key);
  const abort = (): void => {
    // The key is free at once, for an effect that aborts and pushes again in one turn.
    forgetKey();
    void enqueue(engine, {
      change: { type: 'pop', count: 1, id: caller.live.id },
      reason: 'aborted',
      force: true,
      keepLast: false,
    });
  };
  const caller: LiveEntry['callers'][number] = {
    live,
    screen: live.entry.screen,
    settle(result, reason) {
      const hasFailed = reason === 'failed';
      forgetKey();
      signal?.removeEventListener('abort', abort);
      (hasFailed ? reject : resolve)(result);
      onResult?.(hasFailed ? undefined : result, reason);
    },
  };
  const opened: Opened = Object.assign(promise, {
    id: live.id,
    shown: live.shown.promise,
    gone: live.gone.promise,
    close: (result?: unknown, options?: LeaveOptions) => close(caller.live, result, options, engine.outside),
    update: (props: object) => void enqueue(engine, { change: { type: 'update', id: live.id, props } }),
  });
  // The failure has been reported, so a caller who does not await it needs no second alarm.
  promise.catch(() => {});
  live.callers.push(caller);
  signal?.addEventListener('abort', abort);
  if (key !== undefined) engine.keyed.set(key, opened);
  return opened;
}
