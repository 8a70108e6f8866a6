import { apply } from './apply.ts';
import { notify, rootOf, safely, type Engine } from './engine.ts';
import { advance } from './lifecycle.ts';
import { release } from './live-entry.ts';
import { refuse } from './queue.ts';
import { composeScene } from './scene.ts';
import type { StackState } from './stack.types.ts';

/** Callbacks and redirects that keep asking for changes are cut off after this many rounds in one pass. */
const MAX_ROUNDS = 10_000;

export function stateOf(engine: Engine): StackState {
  if (engine.state) return engine.state;
  const { entries } = engine;
  const pending = [...engine.asking, ...engine.queue].map(({ change }) => change);
  return (engine.state = { entries, top: entries.at(-1), pending, isEmpty: !entries.length && !pending.length });
}

export function schedule(engine: Engine): void {
  engine.state = undefined;
  if (engine.isDue) return;
  engine.isDue = true;
  if (engine.isInPass) return;
  // React is told first, so that its layout effect gets to run the pass. The microtask is the fallback.
  announce(engine);
  queueMicrotask(engine.flush);
}

/** Applies every recorded change, then publishes the outcome once. */
export function runPass(engine: Engine): void {
  if (!engine.isDue || engine.isInPass) return;
  engine.isInPass = true;
  if (!engine.isStarted && engine.queue.length) engine.start();
  for (let round = 0; engine.isDue; round++) {
    engine.isDue = false;
    if (round === MAX_ROUNDS) {
      rootOf(engine).isRefusing = true;
      const message = 'Screens kept opening and closing in one turn. Is a redirect or a result callback in a loop?';
      for (const request of engine.queue.splice(0)) refuse(engine, request, message);
      rootOf(engine).isRefusing = false;
    }
    for (const request of engine.queue.splice(0)) apply(engine, request);

    // No screen enters while a callback's change might still remove it.
    if (!engine.isDue) advance(engine);
  }
  engine.isInPass = false;
  publish(engine);
}

function publish(engine: Engine): void {
  const { published } = engine;
  engine.scene = composeScene(engine);
  engine.state = undefined;
  const isQuiet = published.entries === engine.entries && !published.pending.length && !engine.asking.size;
  engine.published = engine.state = isQuiet ? published : stateOf(engine);

  for (const scope of [engine.host, engine.outside, ...engine.order]) {
    for (const nested of scope.nested) {
      if (nested.outerStatus === scope.status) continue;
      nested.isDue = true;
      nested.flush();
    }
  }
  announce(engine);
  for (let stack: Engine | undefined = engine; stack; stack = stack.parent?.engine) notify(stack, stack.listeners);
  if (published.entries !== engine.entries) safely(engine, () => engine.options.onChange?.(engine.published));
  if (engine.departed.length) queueMicrotask(() => releaseDeparted(engine));
  // React has been told, so whoever awaits these finds the outcome on the page.
  engine.waiters = engine.waiters.filter((isSettled) => !isSettled());
}

export function releaseDeparted(engine: Engine): void {
  for (const live of engine.departed.splice(0)) release(live);
}

function announce(engine: Engine): void {
  engine.version++;
  notify(engine, engine.versionListeners);
}
