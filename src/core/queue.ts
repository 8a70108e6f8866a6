import { isOperation, type Event } from './machine/events.ts';
import type { Change } from './reducer.ts';

/** The events that wait for a flush, in order, and when that flush runs. */
export class EventQueue {
  /** The events of the current turn or flush, applied or not. Each flush ends with a new array. */
  events: Event[] = [];
  /** The index of the first event that has not been applied. */
  next = 0;
  /** The index of the first event that a flush has not taken in hand. */
  #taken = 0;
  /** With `'noticed'`, a flush is due but the scheduler has not been asked for one. */
  #status: 'idle' | 'noticed' | 'scheduled' | 'flushing' = 'idle';
  #scheduler: (() => void) | undefined;
  readonly #flush: () => void;

  constructor(flush: () => void) {
    this.#flush = flush;
  }

  get isFlushing(): boolean {
    return this.#status === 'flushing';
  }

  get hasWaiting(): boolean {
    return this.#taken < this.events.length;
  }

  waitingChanges(): Change[] {
    const waiting = this.events.slice(this.#taken);
    return waiting.filter(isOperation).map(({ request }) => request.change);
  }

  /** Asks the scheduler for a flush, or with none a microtask. */
  schedule(): void {
    if (this.#status === 'scheduled' || this.isFlushing) return;
    this.#status = 'scheduled';
    if (this.#scheduler) this.#scheduler();
    else queueMicrotask(this.#flush);
  }

  /** Marks a flush as due, for a caller that is about to run it. The microtask is there in case it does not. */
  notice(): void {
    if (this.#status !== 'idle') return;
    this.#status = 'noticed';
    queueMicrotask(() => this.#status === 'noticed' && this.#flush());
  }

  setScheduler(scheduler: () => void): () => void {
    this.#scheduler = scheduler;
    return () => {
      if (this.#scheduler === scheduler) this.#scheduler = undefined;
      // It may have been holding a flush back.
      queueMicrotask(this.#flush);
    };
  }

  /** Returns false if no flush is due, or one is running. */
  beginFlush(): boolean {
    if (this.#status === 'idle' || this.isFlushing) return false;
    this.#status = 'flushing';
    return true;
  }

  /** Takes the waiting events out of the queue. */
  drop(): Event[] {
    return this.events.splice(this.#taken);
  }

  /** Applies the events that wait. Any that are queued meanwhile wait for the next round. */
  applyRound(apply: (event: Event) => void): void {
    this.#taken = this.events.length;
    while (this.next < this.#taken) apply(this.events[this.next++]!);
  }

  endFlush(): void {
    this.events = [];
    this.next = this.#taken = 0;
    this.#status = 'idle';
  }
}
