import { notify, safely } from './errors.ts';
import { runExit } from './exits.ts';
import { askGates } from './gate.ts';
import { askGuards } from './guards.ts';
import { recover, runEnter, stopLoadingTimer, timeLoadingView } from './loading.ts';
import type { Effect } from './machine/events.ts';
import { loadCode } from './preload/code.ts';
import { dropPassedPreloads, dropPreloads } from './preload/preloads.ts';
import { closing, refuseNow } from './requests.ts';
import { answer } from './results.ts';
import { isClosed } from './scope.ts';
import type { Store } from './store.types.ts';
import { findDismissed } from './tree.ts';
import { isThenable } from './util.ts';

/** Does one thing that the machine has asked for. What comes of it goes back to the machine as an event. */
export function runEffect(store: Store, effect: Exclude<Effect, { type: 'release' }>): void {
  switch (effect.type) {
    case 'applied':
      dropPassedPreloads(store);
      return notify(store, store.observers, effect);
    case 'refused': {
      const { change, message } = effect;
      notify(store, store.observers, { type: 'refused', change });
      if (message) safely(store, () => store.options.onRefused?.(message));
      return;
    }
    case 'answer':
      return answer(store, effect);
    case 'resolve':
      return store.afterPublish(() => effect.request.resolve?.(effect.isApplied));
    case 'request':
      return store.dispatch({ type: 'change', request: effect.request });
    case 'findDismissed': {
      const found = findDismissed(store, effect.request.trigger!);
      if (!found) return refuseNow(store, effect.request, 'refused');
      const request = { ...effect.request, ...closing(found.id, 'dismissed', effect.request) };
      if (found.store === store) return store.applyNow({ type: 'change', request });
      found.store.dispatch({ type: 'change', request });
      return found.store.flush();
    }
    case 'askGuards': {
      const { request, leaving } = effect;
      const verdict = askGuards(store, leaving, request.trigger);
      if (!isThenable(verdict)) return store.applyNow({ type: 'guardsAnswered', request, answer: verdict });
      dropPreloads(store);
      void verdict.then((isAllowed) => store.dispatch({ type: 'removalDecided', request, isAllowed }));
      return store.applyNow({ type: 'guardsAnswered', request, answer: 'later' });
    }
    case 'askGates':
      loadCode(effect.entry);
      askGates(store, effect.entry);
      return store.dispatch({ type: 'advance', from: effect.index });
    case 'enter':
      loadCode(effect.entry);
      runEnter(store, effect.entry);
      return store.dispatch({ type: 'advance', from: effect.index + 1 });
    case 'recover':
      return recover(store, effect.entry, effect.error);
    case 'exit':
      if (effect.entry.options.exit) dropPreloads(store);
      return runExit(store, effect);
    case 'timeLoadingView':
      return timeLoadingView(store.scopes.get(effect.id)!, effect.ms);
    case 'stopLoadingTimer':
      return stopLoadingTimer(store.scopes.get(effect.id)!);
    case 'shown': {
      const scope = store.scopes.get(effect.id)!;
      stopLoadingTimer(scope);
      return store.afterPublish(() => scope.shown.resolve(true));
    }
    case 'emptied':
      if (store.phase !== 'disposed' && !isClosed(store.parent)) safely(store, () => store.options.onEmpty?.());
  }
}
