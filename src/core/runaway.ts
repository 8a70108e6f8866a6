import { safely } from './errors.ts';
import { isOperation } from './machine/events.ts';
import { statusOf } from './machine/state.ts';
import { forcingOut, isBinding, refuseNow, whileRefusing } from './requests.ts';
import type { Store } from './store.types.ts';

/** How often callbacks and redirects may ask for further changes within one flush. */
const MAX_ROUNDS = 10_000;

/** How many screens in a row may each be opened before the last has loaded, mounted and run its effects. */
const MAX_CHAIN = 200;

/** Ends loops of changes that would freeze the tab, or never show anything. */
export interface RunawayGuard {
  /** Call before each round of a flush, with its number. */
  check(round: number): void;
  /** Call when the page has caught up with the stack. */
  rest(): void;
  reset(): void;
}

export function createRunawayGuard(store: Store): RunawayGuard {
  let chain = 0;
  let roundsWithChanges = 0;
  const statusOfTop = (): unknown => statusOf(store.state, store.state.entries.at(-1)?.id ?? '');

  return {
    check(round) {
      const changes = store.queue.waitingChanges();
      roundsWithChanges = (round ? roundsWithChanges : 0) + (changes.length ? 1 : 0);
      // Pages that only line up behind a load are no chain.
      const extendsChain =
        !round && statusOfTop() !== 'queued' && changes.some((change) => 'entry' in change || 'targets' in change);
      if ((extendsChain && ++chain > MAX_CHAIN) || (changes.length && roundsWithChanges > MAX_ROUNDS)) cutOff(store);
    },
    rest() {
      const isShown = (statusOfTop() ?? 'open') === 'open';
      if (isShown && !store.queue.waitingChanges().length) chain = 0;
    },
    reset() {
      chain = 0;
    },
  };
}

function cutOff(store: Store): void {
  const top = store.state.entries.at(-1);
  const message = `Screens kept opening and closing with no pause, and were stopped${top ? ` at ${top.name}` : ''}. Is a redirect, an effect or a result callback in a loop?`;
  const dropped = store.queue.drop();
  // A screen whose redirect is refused must not show instead: it may have been sending the user to sign in.
  if (top && statusOf(store.state, top.id) === 'loading') {
    const failure = { error: new Error(message), entry: top };
    store.dispatch({ type: 'change', request: { ...forcingOut(top.id, 'refused'), failure } });
  }
  for (const event of dropped) {
    if (isOperation(event) && !isBinding(event.request))
      whileRefusing(store, () => refuseNow(store, event.request, 'refused'));
    else store.dispatch(event);
  }
  safely(store, () => (store.options.onRefused ?? console.error)(message));
}
