import type { Reason } from '../call.types.ts';
import type { Entry } from '../entry.ts';
import type { DismissTrigger } from '../layer-options.ts';
import type { Change } from '../reducer.ts';
import type { EntryState, Request } from './state.ts';

/** All that can change the state. */
export type Event =
  // Operations. A dismissal takes whichever screen is on top when its turn comes.
  | { type: 'change'; request: Request }
  | { type: 'dismiss'; request: Request }
  | { type: 'seed'; added: readonly EntryState[] }
  | { type: 'gateAdded' }
  | { type: 'hurry'; id: string }
  | { type: 'pull'; id: string; isAside: boolean }
  // A preload has its data, or has been dropped.
  | { type: 'prerendered'; entry: Entry }
  | { type: 'discarded'; id: string }
  // What came of an effect.
  | { type: 'guardsAnswered'; request: Request; answer: boolean | 'later' }
  | { type: 'removalDecided'; request: Request; isAllowed: boolean }
  | { type: 'prompted'; id: string; count: 1 | -1 }
  | { type: 'admitted'; id: string }
  | { type: 'progressed'; id: string; progress: number }
  | { type: 'loaded'; entry: Entry; data: unknown }
  | { type: 'loadFailed'; id: string; error: unknown }
  | { type: 'substituted'; entry: Entry }
  | { type: 'loadingTimeEnded'; id: string }
  | { type: 'exitsEnded'; lane: 'normal' | 'ahead'; count: number }
  // What the view has seen.
  | { type: 'suspended' | 'mounted' | 'arrived' | 'departed'; id: string }
  // The last events of a flush: queues move on, screens enter, and then the layers are worked out.
  | { type: 'dequeue' }
  | { type: 'advance'; from: number }
  | { type: 'settle' };

/** An entry is off the stack, or will never be on it. With the reason `'failed'`, the result is the error. */
export interface Answer {
  type: 'answer';
  entry: Entry;
  result: unknown;
  reason: Reason;
  trigger?: DismissTrigger;
  wasOpen?: boolean;
  /** The entry that answers its callers in its place. */
  forwardToId?: string;
  /** The entry, or the host page, whose `useScreenResult` hears the result. */
  uncoveredId?: string;
}

/** What the machine asks the store to do. */
export type Effect =
  | Answer
  | { type: 'applied'; change: Change }
  | { type: 'refused'; change: Change; message?: string }
  | { type: 'resolve'; request: Request; isApplied: boolean }
  | { type: 'request'; request: Request }
  | { type: 'findDismissed'; request: Request }
  | { type: 'askGuards'; request: Request; leaving: readonly { id: string; reason: Reason }[] }
  | { type: 'askGates'; entry: Entry; index: number }
  | { type: 'enter'; entry: Entry; index: number }
  | { type: 'recover'; entry: Entry; error: unknown }
  | { type: 'exit'; entry: Entry; data: unknown; lane: 'normal' | 'ahead' }
  | { type: 'timeLoadingView'; id: string; ms: number }
  | { type: 'stopLoadingTimer'; id: string }
  | { type: 'shown'; id: string }
  | { type: 'release'; id: string }
  | { type: 'emptied' };

/** Whether it asks for a change to the stack. */
export function isOperation(event: Event): event is Extract<Event, { type: 'change' | 'dismiss' }> {
  return event.type === 'change' || event.type === 'dismiss';
}
