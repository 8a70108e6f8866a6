import { recallUnadmitted } from './admission.ts';
import { answerGuards, applyRequest, decideRemoval, seed, substitute } from './changes.ts';
import type { Effect, Event } from './events.ts';
import { advance, endLoad, endLoadingTime, mount } from './lifecycle.ts';
import { addPrerendered, discardPrerendered } from './prerendering.ts';
import { settle } from './settle.ts';
import { isFilled, setFields, takeStep, type Environment, type State } from './state.ts';
import { hasLeft } from './status.ts';
import { takeTurns } from './turns.ts';

/**
 * Applies one event to the flush's copy of the state, and returns what the store has to do about it. It depends on its
 * arguments alone: it runs none of the app's code, and makes no ids, promises or timers.
 */
export function update(state: State, event: Event, environment: Environment): Effect[] {
  const current = 'id' in event ? state.byId.get(event.id) : undefined;
  switch (event.type) {
    case 'change':
      return applyRequest(state, event.request, environment);
    case 'dismiss':
      return [{ ...event, type: 'findDismissed' }];
    case 'seed':
      return seed(state, event.added);
    case 'prerendered':
      addPrerendered(state, event.entry);
      return [];
    case 'discarded':
      discardPrerendered(state, event.id);
      return [];
    case 'guardsAnswered':
      return answerGuards(state, event.request, event.answer, environment);
    case 'removalDecided':
      return decideRemoval(state, event.request, event.isAllowed, environment);
    case 'loaded':
      return endLoad(state, event.entry, event.data);
    case 'loadFailed': {
      const isAwaited = current?.status === 'loading' || (current?.admission === 'asked' && !hasLeft(current.status));
      return isAwaited ? [{ type: 'recover', entry: current.entry, error: event.error }] : [];
    }
    case 'gateAdded':
      recallUnadmitted(state);
      return [];
    case 'prompted':
      setFields(state, event.id, { prompts: (current?.prompts ?? 0) + event.count });
      return [];
    case 'admitted':
      setFields(state, event.id, { admission: 'passed' });
      return [];
    case 'substituted':
      return substitute(state, event.entry);
    case 'loadingTimeEnded':
      endLoadingTime(state, event.id);
      return [];
    case 'mounted':
      return mount(state, event.id);
    case 'dequeue':
      return takeTurns(state).map((request) => ({ type: 'request', request }));
    case 'advance':
      return advance(state, event.from, environment);
    case 'settle':
      return settle(state, environment);
    case 'exitsEnded':
      state.exits = { ...state.exits, [event.lane]: state.exits[event.lane] - event.count };
      return [];
    case 'hurry':
      if (current?.lane === 'normal') setFields(state, event.id, { lane: 'express' });
      return [];
    case 'progressed':
      setFields(state, event.id, { progress: event.progress });
      return [];
    case 'pull':
      setFields(state, event.id, { position: event.isAside ? 'pulledAside' : 'inPlace' });
      return [];
    case 'arrived':
      if (current?.position === 'arriving' && isFilled(current)) setFields(state, event.id, { position: 'inPlace' });
      return [];
    case 'suspended':
      takeStep(state, event.id, 'suspend');
      return [];
    case 'departed':
      takeStep(state, event.id, 'finish');
      return [];
  }
}
