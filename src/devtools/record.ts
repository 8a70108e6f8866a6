import { observe } from '../core/plugin-tools.ts';
import type { ScreenStack, StackEvent } from '../core/stack.types.ts';
import { preview } from './preview.ts';
import { describeChange, takeSnapshot, type Snapshot } from './snapshot.ts';

/** A runaway loop makes thousands of each, which would bury the page in rows. */
const MAX_PLATES = 50;
const MAX_LINES = 50;

export interface Line {
  type: StackEvent['type'];
  text: string;
  isNested: boolean;
}

/** What happened in one pass, and how the stack stood until the next. */
export interface Turn {
  /** Turn 0 is the stack as the recording found it. */
  number: number;
  lines: Line[];
  omitted: number;
  snapshot: Snapshot;
}

/** Reports the latest turn of a stack and those inside it, again whenever it changes. Returns a function that stops. */
export function recordTurns(root: ScreenStack, report: (turn: Turn) => void): () => void {
  const watched = new Map<ScreenStack, () => void>();
  let latest: Omit<Turn, 'snapshot'> = { number: 0, lines: [], omitted: 0 };
  let lines: Line[] = [];
  let omitted = 0;

  function watch(stack: ScreenStack): () => void {
    const unsubscribe = stack.subscribe(refresh);
    const stopObserving = observe(stack, (event) => {
      if (lines.length === MAX_LINES) omitted++;
      else lines.push({ type: event.type, text: describeEvent(event, stack), isNested: stack !== root });
    });
    return () => {
      unsubscribe();
      stopObserving();
    };
  }

  function refresh(): void {
    const present = new Set<ScreenStack>();
    const snapshot = takeSnapshot(root, MAX_PLATES, (stack) => present.add(stack));
    for (const stack of present) if (!watched.has(stack)) watched.set(stack, watch(stack));
    for (const [stack, stop] of watched) {
      if (present.has(stack)) continue;
      stop();
      watched.delete(stack);
    }
    if (lines.length) {
      latest = { number: latest.number + 1, lines, omitted };
      lines = [];
      omitted = 0;
    }
    report({ ...latest, snapshot });
  }

  refresh();
  return () => watched.forEach((stop) => stop());
}

function describeEvent(event: StackEvent, stack: ScreenStack): string {
  if (event.type === 'answered') return `${event.entry.name} → ${preview(event.result)} (${event.reason})`;
  return `${describeChange(event.change, stack)}${event.type === 'refused' ? ' (refused)' : ''}`;
}
