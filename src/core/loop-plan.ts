import type { Engine, Scope } from './engine.ts';
import type { LiveEntry } from './live-entry.ts';
import { ownCallback } from './loop-screen.ts';
import type { FrameCallback, FramePass } from './loop.types.ts';

/** The callbacks that hooks have added, by where they were called. */
export type Subscriptions = WeakMap<Scope, Record<FramePass, Set<FrameCallback>>>;

/** One screen's part in one pass. */
export interface Job {
  readonly scope: Scope;
  readonly callbacks: Iterable<FrameCallback>;
}

/** What a frame does for a stack and those nested in it. It is kept until they change, so depth costs a frame nothing. */
export interface Plan extends Record<FramePass, Job[]> {
  /** The stacks whose changes make the plan stale. */
  readonly sources: Engine[];
  /** The stacks that an update can be expected to change: those that run, and those around them. */
  readonly targets: Set<Engine>;
}

export const PASSES: readonly FramePass[] = ['update', 'drawBackground', 'draw'];

/** `isServed` tells a nested stack that shares the loop from one that has its own. */
export function planFrames(root: Engine, subscriptions: Subscriptions, isServed: (engine: Engine) => boolean): Plan {
  const plan: Plan = { update: [], drawBackground: [], draw: [], sources: [], targets: new Set() };

  function addScope(scope: Scope | LiveEntry): void {
    const { isPaused, isVisible } = scope.status;
    if (!isPaused) addTarget(scope.engine);
    for (const pass of PASSES) {
      if (pass === 'update' ? isPaused : !isVisible) continue;
      const own = 'entry' in scope && ownCallback(scope, pass);
      const callbacks = own ? [own] : subscriptions.get(scope)?.[pass];
      if (callbacks && [...callbacks].length) plan[pass].push({ scope, callbacks });
    }
    for (const nested of scope.nested) if (isServed(nested)) addStack(nested);
  }

  function addTarget(engine: Engine): void {
    plan.targets.add(engine);
    if (engine.parent) addTarget(engine.parent.engine);
  }

  function addStack(engine: Engine): void {
    plan.sources.push(engine);
    for (const scope of [engine.host, ...engine.order, engine.outside]) addScope(scope);
  }

  addStack(root);
  plan.update.reverse();
  return plan;
}
