import {
  backgroundOf,
  findPlugin,
  getLayers,
  getParentStack,
  refuseChanges,
  reportError,
  type ScreenOperations,
  type ScreenStack,
} from '../core/api.ts';
import { createClock } from './clock.ts';
import type { FrameCallback, FramePass, Loop, LoopOptions } from './loop.types.ts';
import { PASSES, planFrames, type Job, type Plan, type Subscriptions } from './plan.ts';

const NAME = 'loop';
const SUBSCRIBE = Symbol();

/** Adds a callback to one pass, on behalf of the scope that `screens` belongs to. Returns a function that removes it. */
type Subscribe = (screens: ScreenOperations, pass: FramePass, callback: FrameCallback) => () => void;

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
  const stacks = new Set<ScreenStack>();
  let plans: Plan[] = [];
  let unsubscribes: (() => void)[] = [];
  let background = 'black';
  let isStale = false;
  let isInFrame = false;

  const isServed = (stack: ScreenStack | undefined): boolean => !!stack && findPlugin(stack, NAME) === loop;

  function refresh(): void {
    if (!isStale) return;
    isStale = false;
    const roots = [...stacks].filter((stack) => !isServed(getParentStack(stack)));
    for (const unsubscribe of unsubscribes) unsubscribe();
    plans = roots.map((root) => planFrames(root, subscriptions, isServed));
    // A stack's subscribers also hear of the stacks nested in it.
    unsubscribes = roots.map((root) => root.subscribe(onStackChange));
    background = backgroundOf(roots.slice(-1).flatMap(getLayers)) ?? 'black';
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
    const owner = plans.at(-1)?.root;
    if (owner && clear) callReporting(owner, clear, background);
    for (const plan of plans) for (const job of plan.drawBackground) runJob(job, delta);
    for (const plan of plans) for (const job of plan.draw) runJob(job, delta);
    isInFrame = false;
  }

  // The frame that finds no work still runs, so the canvas does not keep the last screen's picture.
  const clock = createClock((elapsed) => {
    runFrame(Math.min(elapsed, maxDelta));
    return isStale ? stacks.size > 0 : hasWork();
  });

  const loop: Loop & { [SUBSCRIBE]: Subscribe } = {
    name: NAME,
    start(stack) {
      stacks.add(stack);
      isStale = true;
      refresh();
      onStackChange();
      return () => {
        stacks.delete(stack);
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
    [SUBSCRIBE](screens, pass, callback) {
      if (!subscriptions.has(screens)) {
        subscriptions.set(screens, { update: new Set(), drawBackground: new Set(), draw: new Set() });
      }
      const callbacks = subscriptions.get(screens)![pass].add(callback);
      isStale = true;
      if (!manual) clock.wake();
      return () => {
        callbacks.delete(callback);
        isStale = true;
      };
    },
  };
  return loop;
}

/** How to subscribe to the loop that serves this stack, if one does. */
export function findSubscribe(stack: ScreenStack): Subscribe | undefined {
  return (findPlugin(stack, NAME) as { [SUBSCRIBE]?: Subscribe } | undefined)?.[SUBSCRIBE];
}

/** Once a screen has asked for a change, those below it are acting on a stack that is about to be different. */
function runUpdates(plan: Plan, delta: number): void {
  const askedBefore = countAsked(plan);
  let isTaken = false;
  for (const job of plan.update) {
    if (isTaken) refuseChanges(job.stack, () => runJob(job, delta));
    else runJob(job, delta);
    isTaken ||= countAsked(plan) !== askedBefore;
  }
}

function countAsked({ targets }: Plan): number {
  let count = 0;
  // New props move no screen, so they compete with nothing.
  for (const stack of targets) for (const change of stack.getState().pending) if (change.type !== 'update') count++;
  return count;
}

function runJob({ stack, status, callbacks }: Job, delta: number): void {
  const frame = { ...status, delta };
  for (const callback of callbacks) callReporting(stack, callback, frame);
}

function callReporting<Value>(stack: ScreenStack, callback: (value: Value) => void, value: Value): void {
  try {
    callback(value);
  } catch (error) {
    reportError(stack, error);
  }
}
