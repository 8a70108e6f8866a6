import { keepsLast, liveOf, report, safely, type Engine, type Request, type Scope } from './engine.ts';
import type { Entry } from './entry.ts';
import type { LiveEntry } from './live-entry.ts';
import type { LeaveGuard, Reason } from './operations.types.ts';
import { refuse } from './queue.ts';
import { isThenable, weave } from './util.ts';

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

/** Lets later changes go ahead. Once allowed, this one removes the screens that it first named, and no others. */
export function awaitVerdict(
  engine: Engine,
  request: Request,
  verdict: Promise<boolean>,
  planned: readonly Entry[],
  named: readonly LiveEntry[],
): void {
  const { change, added = [] } = request;
  const idsTopDown = (entries: readonly Entry[]): string[] => entries.map(({ id }) => id).reverse();
  const known = new Set(idsTopDown(engine.entries));
  // One that clears the stack also takes what the requests waiting before it bring, so a repeat opens no second copy.
  for (const earlier of change.type === 'reset' || change.type === 'push' ? engine.asking : []) {
    for (const { id } of earlier.added ?? []) known.add(id);
  }

  const replan: Request['replan'] = () => {
    if (change.type === 'replace') return { type: 'replace', entry: added[0]!.entry, id: named[0]!.id };
    const ids = weave(idsTopDown(planned), idsTopDown(engine.entries), (id) => !known.has(id)).reverse();
    const targets = ids.map((id) => added.find((live) => live.id === id)?.entry ?? id);
    return { type: 'reset', targets, keepLast: change.type !== 'reset' && keepsLast(engine) };
  };

  engine.asking.add(Object.assign(request, { named, replan, force: true }));
  void verdict.then((allowed) => {
    if (!engine.asking.delete(request)) return;
    if (allowed) engine.queue.push(request);
    else refuse(engine, request);
    engine.schedule();
  });
}

/** What was forced out takes its unanswered questions with it, so a late yes cannot undo a log-out. */
export function dropOrphanedQuestions(engine: Engine): void {
  for (const request of engine.asking) {
    if (request.named!.every((live) => live.hasLeft) && engine.asking.delete(request)) refuse(engine, request);
  }
}
