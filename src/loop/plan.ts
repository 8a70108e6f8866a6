import {
  getParentStack,
  listScopes,
  type ScreenOperations,
  type ScreenScope,
  type ScreenStack,
  type ScreenStatus,
} from '../core/api.ts';
import { ownCallback } from './loop-screen.ts';
import type { FrameCallback, FramePass } from './loop.types.ts';

/** The callbacks that hooks have added, by the operations of the scope where they were called. */
export type Subscriptions = WeakMap<ScreenOperations, Record<FramePass, Set<FrameCallback>>>;

/** One screen's part in one pass. */
export interface Job {
  readonly stack: ScreenStack;
  readonly status: ScreenStatus;
  readonly callbacks: Iterable<FrameCallback>;
}

/** What a frame does for a stack and those nested in it. It is kept until they change, so depth costs a frame nothing. */
export interface Plan extends Record<FramePass, Job[]> {
  readonly root: ScreenStack;
  /** The stacks that an update can be expected to change: those that run, and those around them. */
  readonly targets: Set<ScreenStack>;
}

export const PASSES: readonly FramePass[] = ['update', 'drawBackground', 'draw'];

/** `isServed` tells a nested stack that shares the loop from one that has its own. */
export function planFrames(
  root: ScreenStack,
  subscriptions: Subscriptions,
  isServed: (stack: ScreenStack) => boolean,
): Plan {
  const plan: Plan = { update: [], drawBackground: [], draw: [], root, targets: new Set() };

  function addStack(stack: ScreenStack): void {
    for (const scope of listScopes(stack)) {
      if (!scope.status.isPaused) addTarget(stack);
      for (const pass of PASSES) addJob(stack, scope, pass);
      scope.nested.filter(isServed).forEach(addStack);
    }
  }

  function addJob(stack: ScreenStack, scope: ScreenScope, pass: FramePass): void {
    const { status } = scope;
    if (pass === 'update' ? status.isPaused : !status.isVisible) return;
    const own = ownCallback(scope, pass);
    const callbacks = own ? new Set([own]) : subscriptions.get(scope.screens)?.[pass];
    if (callbacks?.size) plan[pass].push({ stack, status, callbacks });
  }

  function addTarget(stack: ScreenStack | undefined): void {
    for (; stack; stack = getParentStack(stack)) plan.targets.add(stack);
  }

  addStack(root);
  plan.update.reverse();
  return plan;
}
