import { cleanup } from '@testing-library/react';
import fc from 'fast-check';
import type { Opened } from 'react-screen-stack';
import { expect, test } from 'vitest';
import { layers, probe, renderStack, turn } from './support.tsx';

const kinds = [
  probe('Page'),
  probe('Other'),
  probe('Dialog', { presentation: 'dialog' }),
  probe('Sheet', { presentation: 'sheet' }),
];
const kind = fc.nat(kinds.length - 1);
const operation = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant('push'), kind, clearStack: fc.constant(false) }) },
  fc.record({ type: fc.constant('push'), kind, clearStack: fc.constant(true) }),
  fc.record({ type: fc.constant('replace'), kind }),
  fc.record({ type: fc.constant('pop'), count: fc.nat(3) }),
  fc.record({ type: fc.constant('popTo'), kind }),
  fc.record({ type: fc.constant('close'), pick: fc.nat() }),
  fc.record({ type: fc.constant('keep'), picks: fc.array(fc.nat(), { maxLength: 4 }) }),
);

interface Modelled {
  kind: number;
  opened: Opened;
  expected: unknown;
  heard: unknown[];
}

test('random operations leave the same stack as a plain array, and settle every result once', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.array(operation, { maxLength: 5 }), { maxLength: 8 }),
    async (turns) => {
      const stack = renderStack();
      const all: Modelled[] = [];
      let model: Modelled[] = [];
      let answer = 0;
      const removeFrom = (index: number, count: number) => {
        const top = model.splice(index, count).at(-1);
        if (top) top.expected = answer;
      };

      function play(step: (typeof turns)[number][number]) {
        answer++;
        if (step.type === 'push' || step.type === 'replace') {
          const heard: unknown[] = [];
          const clearStack = 'clearStack' in step && step.clearStack;
          const opened = stack[step.type](
            kinds[step.kind]!,
            {},
            { clearStack, onResult: (result) => heard.push(result) },
          );
          all.push({ kind: step.kind, opened, heard, expected: undefined });
          model = [...(clearStack ? [] : step.type === 'push' ? model : model.slice(0, -1)), all.at(-1)!];
        } else if (step.type === 'pop') {
          stack.pop(answer, { count: step.count });
          removeFrom(Math.max(0, model.length - step.count), step.count);
        } else if (step.type === 'popTo') {
          stack.popTo(kinds[step.kind]!, answer);
          const index = model.findLastIndex((entry) => entry.kind === step.kind);
          if (index >= 0) removeFrom(index + 1, Infinity);
        } else if (step.type === 'close') {
          const chosen = all[step.pick % all.length];
          chosen?.opened.close(answer);
          if (model.includes(chosen!)) removeFrom(model.indexOf(chosen!), 1);
        } else {
          const chosen = step.picks.flatMap((pick) => all[pick % all.length] ?? []);
          stack.reset(chosen.map(({ opened }) => opened.id));
          model = [...new Set(chosen)].filter((entry) => model.includes(entry));
        }
      }

      for (const steps of turns) {
        await turn(() => steps.forEach(play));
        expect(stack.getState().entries.map(({ id }) => id)).toEqual(model.map(({ opened }) => opened.id));
        const lowestDrawn = model.findLastIndex((entry) => entry.kind < 2);
        const stateAt = (index: number) =>
          index === model.length - 1 ? 'top' : index < lowestDrawn ? 'hidden' : 'covered';
        expect(layers()).toEqual(model.map((entry, index) => `${kinds[entry.kind]!.displayName}:${stateAt(index)}`));
      }
      await turn(stack.dispose);
      for (const { opened, heard, expected } of all) expect([await opened, heard]).toEqual([expected, [expected]]);
    },
  );
  await fc.assert(property.afterEach(cleanup), { seed: 20_270_103, numRuns: Number(process.env.RUNS ?? 100) });
}, 60_000);
