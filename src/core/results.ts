import { notify, safely } from './errors.ts';
import type { Answer } from './machine/events.ts';
import { statusOf } from './machine/state.ts';
import { findScope } from './scope.ts';
import type { Delivery, Scope, Store } from './store.types.ts';
import { closeNested } from './tree.ts';

/** Tells everyone who waits on an entry how it ended. */
export function answer(
  store: Store,
  { entry, result, reason, trigger, wasOpen, forwardToId, uncoveredId }: Answer,
): void {
  const scope = store.scopes.get(entry.id)!;
  const callers = scope.callers.splice(0);
  clearTimeout(scope.loadingTimer);
  if (wasOpen && reason !== 'replaced') uncoverBeneath(store, entry.id);
  scope.nestedExits = closeNested(scope);
  if (!wasOpen) {
    scope.abort();
    store.afterPublish(() => scope.shown.resolve(false));
  }
  notify(store, store.observers, { type: 'answered', entry, result, reason });

  const successor = store.scopes.get(forwardToId!);
  for (const caller of callers) {
    if (successor) successor.callers.push(Object.assign(caller, { scope: successor }));
    else safely(store, () => caller.settle(result, reason, trigger));
  }
  if (!uncoveredId) return;
  const delivery = { screens: [entry.screen, ...callers.map(({ screen }) => screen)], result, reason };
  deliver(findScope(store, uncoveredId)!, delivery);
  deliver(store.outside, delivery);
}

/** Whoever hears that a screen on the page has left may focus the one beneath it, before React has drawn that on top. */
export function uncoverBeneath(store: Store, leavingId: string): void {
  const { state, view } = store;
  const beneathId = state.entries.findLast(({ id, traits }) => id !== leavingId && !traits.isModeless)?.id;
  const isOnPage = store.findLayer(leavingId)?.status.isLeaving === false;
  const isCovered = (beneathId ? store.findLayer(beneathId)?.state : store.snapshot.host) !== 'top';
  if (isOnPage && isCovered && (!beneathId || statusOf(state, beneathId) === 'open')) view?.uncover(beneathId);
}

function deliver(scope: Scope, delivery: Delivery): void {
  if (scope.inbox) scope.inbox.push(delivery);
  else notify(scope.store, scope.resultListeners, delivery);
}

/** Delivers the results that were held for a screen, and any later ones. Returns a function that holds them again. */
export function openInbox(scope: Scope): () => void {
  const { inbox = [] } = scope;
  scope.inbox = undefined;
  for (const delivery of inbox) deliver(scope, delivery);
  return () => void (scope.inbox = []);
}
