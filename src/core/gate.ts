import type { LeaveOptions, Opened } from './call.types.ts';
import { isScreen, kindOf, type Entry } from './entry.ts';
import { warnIfSlow } from './errors.ts';
import { admits, findGates } from './find-gates.ts';
import type { ScreenElement } from './layer-options.ts';
import { toolsFor } from './loading.ts';
import { openScreen, operationsForGate } from './operations.ts';
import { closing, forcingOut, record, resultOf } from './requests.ts';
import { entryOf, isAtGate, keepsLastScreen } from './scope.ts';
import type { Open, ScreenOperations, Target } from './screen.ts';
import type { EntryScope, Scope, Store } from './store.types.ts';
import { showsElement, toElement } from './targets.ts';
import { defer, isThenable, type Deferred } from './util.ts';

/** One time that the gates are asked about an entry. */
interface Question {
  readonly scope: EntryScope;
  /** Set once a gate has sent the user elsewhere. It settles when that has been tried. */
  detour?: Promise<unknown>;
  /** Whether the last prompt of the gate that is being asked has closed with no answer, or with a falsy one. */
  isDeclined?: boolean;
  /** Resolves when a gate opens a prompt. From then on it is the user who takes time. */
  readonly prompted: Deferred<void>;
}

/** Asks each gate in turn whether `entry` may enter. As long as they answer at once, so does this. */
export function askGates(store: Store, entry: Entry): void {
  const { id } = entry;
  const scope = store.scopes.get(id)!;
  const question: Question = { scope, prompted: defer() };
  const screens = watchDetours(scope, question);
  const owners = findGates(store);

  function fail(error: unknown): void {
    if (question.detour) return hear(false);
    dropFollowers(scope);
    store.dispatch({ type: 'loadFailed', id, error });
  }

  function hear(answer: unknown): void {
    if (!isAtGate(scope)) return;
    // A detour that is refused, as by a leave guard, must not let the screen in after all.
    if (question.detour) return void question.detour.then(() => giveUp(scope));
    if (!admits(answer, question.isDeclined)) return void giveUp(scope);
    question.isDeclined = false;
    const owner = owners.shift();
    if (!owner) return store.dispatch({ type: 'admitted', id });
    try {
      const next = owner.options.beforeEnter?.(entryOf(scope)!, toolsFor(scope, screens, owner));
      if (!isThenable(next)) return hear(next);
      const asking = Promise.resolve(next);
      void asking.then(hear, fail);
      warnIfSlow(
        `beforeEnter of ${entry.name}`,
        Promise.race([asking, question.prompted.promise]),
        scope.screen.signal,
      );
    } catch (error) {
      fail(error);
    }
  }

  hear(true);
}

/** A gate's `screens`, as used from `from`: the entry's own scope, or one around it. All but a plain push turn it away. */
function watchDetours(from: Scope, question: Question): ScreenOperations {
  const { scope } = question;
  const plain = operationsForGate(from, scope);

  function detour<Outcome extends Promise<boolean> | Opened>(outcome: Outcome): Outcome {
    dropFollowers(scope);
    question.detour = 'shown' in outcome ? (outcome as Opened).shown : outcome;
    return outcome;
  }

  const operations: ScreenOperations = {
    push: ((target: ScreenElement, ...rest: [object?, object?]) => {
      const opened = (plain.push as (...args: unknown[]) => Opened)(target, ...rest);
      const options = rest[isScreen(target) ? 1 : 0] as { clearStack?: boolean } | undefined;
      return options?.clearStack ? detour(opened) : notePrompt(question, opened);
    }) as Open,
    replace: ((...args: [ScreenElement]) => {
      if (from === scope) refuseEndlessNesting(scope, args[0]);
      return detour(plain.replace(...args));
    }) as Open,
    pop(result, options) {
      if (from !== scope) return detour(plain.pop(result, options));
      const givingUp = giveUp(scope, result, options);
      question.detour = givingUp;
      return givingUp;
    },
    popTo: (...args) => detour(plain.popTo(...args)),
    reset: (...args) => detour(plain.reset(...args)),
    back: () => detour(plain.back()),
    preload: plain.preload,
    clearPreloads: plain.clearPreloads,
    contains: plain.contains,
    get parent() {
      return from.store.parent && watchDetours(from.store.parent, question);
    },
    get root() {
      return operations.parent?.root ?? operations;
    },
  };
  return operations;
}

function notePrompt(question: Question, prompt: Opened): Opened {
  const { store, id } = question.scope;
  question.prompted.resolve();
  void prompt.then(
    (answer) => (question.isDeclined = !answer),
    () => (question.isDeclined = true),
  );
  store.dispatch({ type: 'prompted', id, count: 1 });
  void prompt.gone.then(() => store.dispatch({ type: 'prompted', id, count: -1 }));
  return prompt;
}

/** A gate that redirects the steps of its own sign-in page to that page would nest it in itself for ever. */
function refuseEndlessNesting(scope: EntryScope, target: Target): void {
  const { type } = toElement(target);
  for (let outer = scope.store.parent; outer; outer = outer.store.parent) {
    const holder = outer.store.state.byId.get(outer.id!);
    if (holder?.admission !== 'exempt' || kindOf(holder.entry.screen) !== kindOf(type)) continue;
    const { name } = entryOf(scope)!;
    throw new Error(`beforeEnter redirects ${name} to ${holder.entry.name}, which holds it. Give ${name} gate: false.`);
  }
}

/** Removes the screens that wait above one that is turned away, such as the rest of a deep link. */
function dropFollowers(scope: EntryScope): void {
  if (!isAtGate(scope)) return;
  const { store } = scope;
  const { entries, byId } = store.state;
  for (const { id } of entries.slice(entries.indexOf(entryOf(scope)!) + 1)) {
    const { status, admission } = byId.get(id)!;
    const isWaiting = status === 'queued' || status === 'dormant';
    if (isWaiting && admission !== 'exempt') void record(store, forcingOut(id, 'removed'));
  }
}

/** Removes an entry that is at the gate. With nothing beneath it, the stack's `initial` takes its place. */
function giveUp(scope: EntryScope, result?: unknown, options?: LeaveOptions): Promise<boolean> {
  if (!isAtGate(scope)) return Promise.resolve(false);
  const { store, id } = scope;
  const entry = entryOf(scope)!;
  dropFollowers(scope);
  if (store.state.entries[0] === entry && !store.view?.hasHost) fallBack(store, entry);
  const error = new Error(`${entry.name} did not open: beforeEnter turned it away.`);
  return record(store, {
    ...closing(id, 'closed', options),
    change: { type: 'pop', count: 1, id, keepLast: false },
    result: resultOf(result),
    failure: keepsLastScreen(store) ? { error, entry } : undefined,
  });
}

function fallBack(store: Store, refused: Entry): void {
  const { initial, outside } = store;
  // The gate would only be asked the same again.
  const end = initial.findIndex((target) => showsElement(refused, toElement(target)));
  for (const target of end < 0 ? initial : initial.slice(0, end)) {
    void openScreen(outside, { type: 'push', target, options: {}, beneath: [refused.id] });
  }
}
