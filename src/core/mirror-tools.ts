import { keepsLast, report, type Engine, type Scope } from './engine.ts';
import type { Entry } from './entry.ts';
import { SHOWN } from './live-entry.ts';
import { engineOf } from './stack.ts';
import type { ScreenStack } from './stack.types.ts';

/** An entry, and where it stands among nested stacks. */
export interface OpenScreen {
  readonly stack: ScreenStack;
  readonly entry: Entry;
  /** Its place in its own stack, from the bottom. */
  readonly index: number;
  /** It is the bottom screen of a stack that keeps its last, so Back never closes it. */
  readonly isKept: boolean;
  /** Its content has mounted, and with it any stack inside. */
  readonly hasShown: boolean;
}

/** The entries of a stack and of those inside it, bottom first, each after its host. An inactive stack lists none. */
export function listOpenScreens(stack: ScreenStack): OpenScreen[] {
  const screens: OpenScreen[] = [];
  function addNested({ nested }: Scope): void {
    if (nested.size) for (const inner of nested) add(inner);
  }
  function add(engine: Engine): void {
    if (engine.options.active === false) return;
    addNested(engine.host);
    engine.entries.forEach((entry, index) => {
      const live = engine.live.get(entry.id)!;
      const isKept = !index && keepsLast(engine);
      screens.push({ stack: engine.stack, entry, index, isKept, hasShown: live.step === SHOWN });
      addNested(live);
    });
    addNested(engine.outside);
  }
  add(engineOf(stack));
  return screens;
}

/** The place in the enclosing stack of the entry that holds this one, or -1 if no entry does. */
export function getHostIndex(stack: ScreenStack): number {
  const { parent } = engineOf(stack);
  return parent?.engine.entries.findLastIndex(({ id }) => id === parent.id) ?? -1;
}

/** Applies the recorded changes now, for a plugin that must know their outcome before an event is over. */
export function applyPending(stack: ScreenStack): void {
  engineOf(stack).flush();
}

/** Hands an error to the stack's `onError`. */
export function reportError(stack: ScreenStack, error: unknown): void {
  report(engineOf(stack), error);
}
