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
  function inTurn<Item>(items: Item[], ask: (item: Item) => ReturnType<LeaveGuard>): boolean | Promise<boolean> {
    for (let item; (item = items.shift());) {
      const reply = safely(engine, () => ask(item));
      if (isThenable(reply)) {
        return Promise.resolve(reply).then(
          (allowed) => !!allowed && inTurn(items, ask),
          (error: unknown) => (report(engine, error), false),
        );
      }
      if (!reply) return false;
    }
    return true;
  }

  // A screen shares only its own guards' verdict, or a guard's dialog could end up waiting for its own answer.
  return inTurn([...leaving], (live) => {
    if (live.verdict) return live.verdict;
    live.isAsked = true;
    const verdict = inTurn(guardsOf(live), (guard) => live.hasLeft || guard({ reason: reasonFor(live) }));
    const end = (): void => {
      live.isAsked = live.verdict = undefined;
    };
    if (isThenable(verdict)) void (live.verdict = verdict).then(end);
    else end();
    return verdict;
  });
}

/** The enclosing screen whose guards are being asked, if this stack is out of the user's reach meanwhile. */
export function askedHostOf({ parent, outside }: Engine): Scope | undefined {
  if (!parent || outside.status.isTop) return undefined;
  return (parent as LiveEntry).isAsked ? parent : askedHostOf(parent.engine);
}
