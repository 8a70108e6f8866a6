import { act, cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { lazy } from 'react';
import { ScreenStackProvider, ScreenStackView, useLeaveGuard, type Opened } from 'react-screen-stack';
import { observe, stackReducer } from 'react-screen-stack/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { probe, renderStack, turn } from './support.tsx';

const blueprint = fc.record({
  presentation: fc.constantFrom('page', 'page', 'page', 'dialog', 'overlay', 'sheet', 'card'),
  content: fc.constantFrom('plain', 'plain', 'suspends', 'nests'),
  whenHidden: fc.constantFrom('keep', 'sleep', 'unmount'),
  enter: fc.constantFrom(
    'none',
    'sync',
    'slow',
    'slow',
    'throws',
    'rejects',
    'abortable',
    'prompts',
    'redirects',
    'givesUp',
  ),
  exit: fc.constantFrom('sync', 'slow', 'rejects'),
  guard: fc.constantFrom('none', 'none', 'refuses', 'allowsLater', 'refusesLater'),
});
type Blueprint = typeof blueprint extends fc.Arbitrary<infer Value> ? Value : never;

const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      type: fc.constantFrom('push', 'push', 'replace'),
      blueprint,
      key: fc.constantFrom(undefined, undefined, 1, 2),
      clearStack: fc.constantFrom(false, false, false, true),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      type: fc.constantFrom('pop', 'back', 'close', 'abort', 'update', 'popTo'),
      pick: fc.nat(9),
    }),
  },
  fc.record({ type: fc.constant('reset'), blueprints: fc.array(blueprint, { maxLength: 3 }) }),
  { weight: 4, arbitrary: fc.record({ type: fc.constantFrom('resolveOne', 'resolveOne', 'wait') }) },
);

const plain: Blueprint = {
  presentation: 'page',
  content: 'plain',
  whenHidden: 'keep',
  enter: 'none',
  exit: 'sync',
  guard: 'none',
};

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // Some runs hold a load for long enough to be warned about.
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => void vi.useRealTimers());

test('whatever order promises resolve in, all settle, enters and exits pair up, the page is never blank, and a replay gives the same stack', async () => {
  const turns = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { maxLength: 16, size: 'max' });
  const property = fc.asyncProperty(
    fc.scheduler(),
    turns,
    fc.boolean(),
    fc.boolean(),
    fc.boolean(),
    async (scheduler, turns, hasFallback, disposesEarly, keepLast) => {
      const later = <Value,>(value: Value) => scheduler.schedule(Promise.resolve(value));
      const unsettled = new Set<unknown>();
      const lives: { entered: number; exited: number; most: number }[] = [];
      const opened: [Opened, AbortController][] = [];
      const track = (promise: Promise<unknown>) => {
        const done = () => unsettled.delete(promise);
        unsettled.add(promise);
        promise.then(done, done);
      };

      function make({ presentation, content, whenHidden, enter, exit, guard }: Blueprint, most = 1) {
        const life = { entered: 0, exited: 0, most };
        const finish = () => life.entered++;
        const fail = () => Promise.reject(new Error('failed'));
        if (enter !== 'none') lives.push(life);
        const options: Parameters<typeof probe>[1] = {
          presentation,
          whenHidden,
          enter(_, { signal, screens }) {
            if (enter === 'sync') return finish();
            if (enter === 'throws') throw new Error('failed');
            if (enter === 'rejects') return later(0).then(fail);
            if (enter === 'abortable') return later(0).then(() => (signal.throwIfAborted(), finish()));
            if (enter === 'redirects') return later(0).then(() => (track(screens.replace(make(plain))), finish()));
            if (enter === 'givesUp') return later(0).then(() => (track(screens.pop()), finish()));
            if (enter === 'slow') return later(0).then(finish);
            const prompt = screens.push(make(plain));
            return later(0).then(() => prompt.close().then(finish));
          },
          exit() {
            life.exited++;
            return exit === 'sync' ? undefined : later(0).then(exit === 'rejects' ? fail : undefined);
          },
        };
        if (enter === 'none') delete options.enter;
        const Late = lazy(() => later({ default: () => null }));
        // A host that is unmounted while hidden makes a new stack each time that it is back.
        const inner =
          content === 'nests' &&
          make({ ...plain, enter: 'sync', exit, guard }, whenHidden === 'unmount' ? Infinity : 1);
        return probe('Screen', options, function useBody() {
          useLeaveGuard(() => guard === 'none' || (guard !== 'refuses' && later(guard === 'allowsLater')));
          if (inner) return <ScreenStackProvider initial={inner}>{<ScreenStackView />}</ScreenStackProvider>;
          return content === 'suspends' && <Late />;
        });
      }

      const stack = renderStack({ keepLast, onError() {}, onEnterError: hasFallback ? () => make(plain) : undefined });
      let replayed = stack.getState().entries;
      observe(stack, (event) => {
        if (event.type === 'applied') replayed = stackReducer({ entries: replayed, keepLast }, event.change).entries;
      });
      const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));
      const resolveOne = async () => await act(async () => scheduler.count() && (await scheduler.waitNext(1)));
      const expectSound = () => {
        expect(replayed).toEqual(stack.getState().entries);
        const drawn = document.querySelectorAll('[data-screen]:not([data-state=hidden]) :is(h1,[role=status])');
        if (stack.getState().entries.length) expect(drawn.length).toBeGreaterThan(0);
      };

      for (const steps of turns) {
        await turn(() => {
          for (const step of steps) {
            if ('blueprint' in step) {
              const controller = new AbortController();
              const handle = stack[step.type](
                make(step.blueprint),
                {},
                { signal: controller.signal, key: step.key, clearStack: step.clearStack },
              );
              opened.push([handle, controller]);
              [handle, handle.shown, handle.gone].forEach(track);
            } else if ('blueprints' in step) track(stack.reset(step.blueprints.map((listed) => make(listed))));
            else if (step.type === 'pop' || step.type === 'back') track(stack[step.type]());
            else if ('pick' in step && opened.length) {
              const [handle, controller] = opened[step.pick % opened.length]!;
              if (step.type === 'abort') controller.abort();
              else if (step.type === 'update') handle.update({ pick: step.pick });
              else track(step.type === 'popTo' ? stack.popTo(handle.id) : handle.close());
            }
          }
        });
        expectSound();
        for (const { type } of steps) {
          if (type === 'resolveOne') await resolveOne();
          if (type === 'wait') await wait(160);
          expectSound();
        }
      }

      async function drain() {
        do {
          while (scheduler.count()) await resolveOne().then(expectSound);
          await wait(500);
        } while (
          scheduler.count() ||
          (document.querySelector('[data-phase=loading]:not([data-state=leaving])') && vi.getTimerCount())
        );
      }
      if (!disposesEarly) {
        await drain();
        expect(stack.getState().pending).toEqual([]);
        expect(document.querySelector('[data-phase=waiting],[data-phase=loading],[data-state=leaving]')).toBeNull();
      }
      await turn(() => track(stack.dispose()));
      await drain();
      expect(unsettled.size).toBe(0);
      expect(lives.filter(({ entered, exited, most }) => entered !== exited || entered > most)).toEqual([]);
      expect(document.querySelector('[data-screen]')).toBeNull();
    },
  );
  await fc.assert(property.afterEach(cleanup), { seed: 20_270_103, numRuns: Number(process.env.RUNS ?? 100) });
}, 120_000);
