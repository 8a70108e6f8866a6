import type { LeaveOptions, Reason } from './call.types.ts';
import type { DismissTrigger } from './layer-options.ts';
import { refusalOf } from './machine/changes.ts';
import type { Request } from './machine/state.ts';
import { isClosed } from './scope.ts';
import type { Store } from './store.types.ts';
import { rootOf } from './tree.ts';

/** The outermost stacks that are inside `whileRefusing`, each with its `onRefuse`. */
const refusing = new WeakMap<Store, (() => void) | undefined>();

/** Records a change. Nothing happens to the stack until the next flush. */
export function record(store: Store, asked: Request, type: 'change' | 'dismiss' = 'change'): Promise<boolean> {
  return new Promise((resolve) => {
    const request = { ...asked, resolve };
    // Nobody could answer a screen inside one that has left, and an `exit` might wait for it.
    const isOrphan = request.added?.length && isClosed(store.parent);
    const isRefused = refusing.has(rootOf(store)) && !isBinding(request) && request.change.type !== 'update';
    if (isRefused) refusing.get(rootOf(store))?.();
    if (store.phase === 'disposed') refuseNow(store, request, 'disposed');
    else if (isOrphan || isRefused) refuseNow(store, request, 'refused');
    else store.dispatch({ type, request });
  });
}

/** An abort or a disposal has happened already, so it cannot be refused. */
export function isBinding({ reason }: Request): boolean {
  return reason === 'disposed' || reason === 'aborted';
}

/** Settles a request that the machine will never see. */
export function refuseNow(store: Store, request: Request, reason: Reason): void {
  store.run(refusalOf(request, reason));
  for (const { entry, isPrerendered } of request.added ?? []) {
    // The machine knows a prerendered entry already, and so releases it.
    if (isPrerendered) store.notice({ type: 'discarded', id: entry.id });
    else store.run([{ type: 'release', id: entry.id }]);
  }
}

/** Runs `action`. Whatever it asks of this stack, or of those around and inside it, is refused. */
export function whileRefusing<Value>(store: Store, action: () => Value, onRefuse?: () => void): Value {
  const root = rootOf(store);
  if (refusing.has(root)) return action();
  refusing.set(root, onRefuse);
  try {
    return action();
  } finally {
    refusing.delete(root);
  }
}

/** The request that closes one entry, wherever it is. */
export function closing(id: string, reason: Reason, options?: LeaveOptions): Request {
  return { change: { type: 'pop', count: 1, id }, reason, ...leaveOptions(options) };
}

/** The request that removes one entry, past its guards and `keepLast`. */
export function forcingOut(id: string, reason: Reason): Request {
  return { change: { type: 'pop', count: 1, id, keepLast: false }, reason, force: true };
}

export function leaveOptions(options: LeaveOptions | undefined): LeaveOptions {
  return { force: options?.force, transition: options?.transition };
}

/** An event is no result, so `onClick={screen.close}` is safe. */
export function resultOf(value: unknown): unknown {
  return typeof (value as { preventDefault?: unknown } | undefined)?.preventDefault === 'function' ? undefined : value;
}

/** Dismisses the top screen of the innermost stack that has a use for `trigger`. */
export function dismissTop(store: Store, trigger: DismissTrigger, options?: LeaveOptions): Promise<boolean> {
  return record(
    store,
    { change: { type: 'pop', count: 1 }, reason: 'dismissed', trigger, ...leaveOptions(options) },
    'dismiss',
  );
}

/** Dismisses one entry, if its `dismissOn` allows. */
export function dismissEntry(
  store: Store,
  id: string,
  trigger: DismissTrigger,
  options?: LeaveOptions,
): Promise<boolean> {
  const count = store.state.byId.get(id)?.entry.traits.dismissOn.includes(trigger) ? 1 : 0;
  return record(store, { ...closing(id, 'dismissed', options), change: { type: 'pop', count, id }, trigger });
}
