import { safely, type Engine, type Scope } from './engine.ts';
import { createClock } from './loop-clock.ts';
import { PASSES, planFrames, type Job, type Plan, type Subscriptions } from './loop-plan.ts';
import type { FrameCallback, FramePass, Loop, LoopOptions } from './loop.types.ts';
import { findPlugin, refuseChanges } from './plugin-tools.ts';
import { backgroundOf } from './scene.ts';
import { engineOf } from './stack.ts';
import { addTo } from './util.ts';

const NAME = 'loop';
const SUBSCRIBE = Symbol();

/** Adds a callback to one pass, on behalf of a screen. Returns a function that removes it. */
type Subscribe = (scope: Scope, pass: FramePass, callback: FrameCallback) => () => void;

/**
 * Makes the plugin that updates and draws screens once a frame. It also serves the stacks nested in its own.
 *
 * @example
 * const loop = createLoop({ clear: (background) => fillCanvas(background) });
 * const stack = createScreenStack({ initial: Title, plugins: [loop] });
 */
export function createLoop({ manual, clear, maxDelta = 100 }: LoopOptions = {}): Loop {
  if (!(maxDelta > 0)) throw new RangeError(`maxDelta cannot be ${maxDelta}. Pass a number of milliseconds above 0.`);
  const subscriptions: Subscriptions = new WeakMap();
  // Several at once when panes share a loop, or when a provider remounts before the old one has stopped.
  const engines = new Set<Engine>();
  let plans: Plan[] = [];
  let background = 'black';
  let isStale = false;
  let isInFrame = false;

  const isServed = (engine: Engine): boolean => findPlugin(engine.stack, NAME) === loop;

  function refresh(): void {
    if (!isStale) return;
    isStale = false;
    const roots = [...engines].filter(({ parent }) => !parent || !isServed(parent.engine));
    for (const source of plans.flatMap((plan) => plan.sources)) source.listeners.delete(onStackChange);
    plans = roots.map((root) => planFrames(root, subscriptions, isServed));
    for (const source of plans.flatMap((plan) => plan.sources)) source.listeners.add(onStackChange);
    background = backgroundOf(roots.at(-1)?.scene.layers ?? []) ?? 'black';
  }

  function hasWork(): boolean {
    refresh();
    return plans.some((plan) => PASSES.some((pass) => plan[pass].length));
  }

  function onStackChange(): void {
    isStale = true;
    if (!manual && !clock.isRunning() && hasWork()) clock.wake();
  }

  function runFrame(delta: number): void {
    refresh();
    isInFrame = true;
    for (const plan of plans) runUpdates(plan, delta);
    const owner = plans.at(-1)?.sources[0];
    if (owner) safely(owner, () => clear?.(background));
    for (const plan of plans) for (const job of plan.drawBackground) runJob(job, delta);
    for (const plan of plans) for (const job of plan.draw) runJob(job, delta);
    isInFrame = false;
  }

  // The frame that finds no work still runs, so the canvas does not keep the last screen's picture.
  const clock = createClock((elapsed) => {
    runFrame(Math.min(elapsed, maxDelta));
    return isStale ? engines.size > 0 : hasWork();
  });

  const loop: Loop & { [SUBSCRIBE]: Subscribe } = {
    name: NAME,
    start(stack) {
      const detach = addTo(engines, engineOf(stack));
      isStale = true;
      refresh();
      onStackChange();
      return () => {
        detach();
        isStale = true;
        if (!hasWork()) clock.stop();
      };
    },
    step(ms = 1000 / 60) {
      if (!(Number.isFinite(ms) && ms >= 0)) {
        throw new RangeError(`Cannot step the loop by ${ms}. Pass a number of milliseconds, 0 or more.`);
      }
      if (isInFrame) throw new Error('loop.step() was called from an update or a draw. Call it between frames.');
      runFrame(ms);
    },
    [SUBSCRIBE](scope, pass, callback) {
      if (!subscriptions.has(scope)) {
        subscriptions.set(scope, { update: new Set(), drawBackground: new Set(), draw: new Set() });
      }
      const remove = addTo(subscriptions.get(scope)![pass], callback);
      isStale = true;
      if (!manual) clock.wake();
      return () => {
        remove();
        isStale = true;
      };
    },
  };
  return loop;
}

/** How to subscribe to the loop that serves this stack, if one does. */
export function findSubscribe({ stack }: Engine): Subscribe | undefined {
  return (findPlugin(stack, NAME) as { [SUBSCRIBE]?: Subscribe } | undefined)?.[SUBSCRIBE];
}

/** Once a screen has asked for a change, those below it are acting on a stack that is about to be different. */
function runUpdates(plan: Plan, delta: number): void {
  const askedBefore = countAsked(plan);
  let isTaken = false;
  for (const job of plan.update) {
    if (isTaken) refuseChanges(job.scope.engine.stack, () => runJob(job, delta));
    else runJob(job, delta);
    isTaken ||= countAsked(plan) !== askedBefore;
  }
}

function countAsked({ targets }: Plan): number {
  let count = 0;
  // New props move no screen, so they compete with nothing.
  for (const { queue } of targets) for (const { change } of queue) if (change.type !== 'update') count++;
  return count;
}

function runJob({ scope, callbacks }: Job, delta: number): void {
  const frame = { ...scope.status, delta };
  for (const callback of callbacks) safely(scope.engine, () => callback(frame));
}
