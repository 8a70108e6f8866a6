import type { ScreenStack } from '../core/stack.types.ts';
import { takeSnapshot, type Snapshot } from './snapshot.ts';

/**
 * The stack as plain text, top first, with its nested stacks and pending changes. In a component, get the stack from
 * `useScreenStack()`.
 *
 * @example
 * console.log(describeStack(stack));
 * // Confirm (dialog, top) { title: "Delete?" }
 * // Inbox (page, covered, paused)
 */
export function describeStack(stack: ScreenStack): string {
  return linesOf(takeSnapshot(stack, Infinity)).join('\n');
}

function linesOf({ plates, pending, beside }: Snapshot): string[] {
  const screens = plates.flatMap(({ name, presentation, place, flags, props, nested }) => [
    `${name} (${[presentation, place, ...flags].join(', ')}) ${props}`.trim(),
    ...indent(nested.flatMap(nestedLines)),
  ]);
  return [
    ...(screens.length ? screens : ['(empty)']),
    ...beside.flatMap(nestedLines),
    ...pending.map((change) => `pending: ${change}`),
  ];
}

function nestedLines(snapshot: Snapshot): string[] {
  return ['nested stack:', ...indent(linesOf(snapshot))];
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
