import { liveOf, report, safely, type Engine, type Scope } from './engine.ts';
import type { LiveEntry } from './live-entry.ts';
import type { LeaveGuard, Reason } from './operations.types.ts';
import { isThenable } from './util.ts';

/** A scope's guards, after those of the stacks nested in it, top down. */
export function guardsOf(scope: Scope): LeaveGuard[] {
  return [...[...scope.nested].flatMap(guardsOfStack), ...scope.guards];
}

export function guardsOfStack(engine: Engine): LeaveGuard[] {
  const screens = engine.entries.map((entry) => liveOf(engine, entry)!).reverse();
  return [...screens, engine.host, engine.outside].flatMap(guardsOf);
}

/** Asks the guards of `leaving` one after another. It answers at once if they all do. */
export function askGuards(
  engine: Engine,
  leaving: readonly LiveEntry[],
  reasonFor: (live: LiveEntry) => Reason,
): boolean | Promise<boolean> {
  const asked: LiveEntry[] = [];
  const questions = leaving.flatMap((live): (() => ReturnType<LeaveGuard>)[] => {
    const { verdict } = live;
    if (verdict) return [() => verdict];
    const guards = guardsOf(live);
    if (guards.length) asked.push(live);
    return guards.map((guard) => () => live.hasLeft || guard({ reason: reasonFor(live) }));
  });

  function askRest(): boolean | Promise<boolean> {
    for (let question; (question = questions.shift());) {
      const reply = safely(engine, question);
      if (isThenable(reply)) {
        return Promise.resolve(reply).then(
          (allowed) => !!allowed && askRest(),
          (error: unknown) => (report(engine, error), false),
        );
      }
      if (!reply) return false;
    }
    return true;
  }

  const verdict = askRest();
  if (isThenable(verdict)) {
    for (const live of asked) live.verdict = verdict;
    void verdict.then(() => asked.forEach((live) => (live.verdict = undefined)));
  }
  return verdict;
}
