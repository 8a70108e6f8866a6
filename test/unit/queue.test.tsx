import { useLeaveGuard, type CallOptions } from 'react-screen-stack';
import { expect, test, vi } from 'vitest';
import { names, peek, probe, renderStack, turn } from './support.tsx';

const Home = probe('Home');
const [A, B, C] = [
  probe('A', { presentation: 'dialog' }),
  probe('B', { presentation: 'dialog' }),
  probe('C', { presentation: 'dialog' }),
];
const news = { queue: 'news' };

async function queueThree(second: CallOptions = {}) {
  const stack = renderStack({ initial: Home });
  const [opened] = await turn(
    () => [stack.push(A, {}, news), stack.push(B, {}, { ...news, ...second }), stack.push(C, {}, news)] as const,
  );
  return { stack, opened };
}

test('calls of one queue open one after another, and each gets its own answer', async () => {
  const { stack, opened } = await queueThree();
  const seen = [];
  for (const answer of [1, 2, 3]) {
    seen.push(names(stack));
    await turn(() => stack.pop(answer));
  }
  expect(seen).toEqual([
    ['Home', 'A'],
    ['Home', 'B'],
    ['Home', 'C'],
  ]);
  expect(await Promise.all(opened)).toEqual([1, 2, 3]);
  await turn(() => stack.push(A, {}, news));
  expect(names(stack)).toEqual(['Home', 'A']);
});

test('other calls and other queues do not wait, and keep their order', async () => {
  const stack = renderStack();
  await turn(() => [stack.push(A, {}, news), stack.push(B), stack.push(C, {}, { queue: 'tips' })]);
  expect(names(stack)).toEqual(['A', 'B', 'C']);
});

test('a call that an answer makes goes to the end of the line', async () => {
  const stack = renderStack();
  await turn(() => [stack.push(A, {}, { ...news, onResult: () => stack.push(C, {}, news) }), stack.push(B, {}, news)]);
  await turn(() => stack.pop());
  expect(names(stack)).toEqual(['B']);
});

test('a waiting screen has not entered, and the stack is never empty in between', async () => {
  const [enter, onEmpty] = [vi.fn(), vi.fn()];
  const Loaded = probe('Loaded', { enter });
  const stack = renderStack({ onEmpty });
  const [[, second]] = await turn(() => [stack.push(A, {}, news), stack.push(Loaded, {}, news)] as const);
  expect([enter.mock.calls.length, await peek(second.shown)]).toEqual([0, 'pending']);
  await turn(() => stack.pop());
  expect([names(stack), await second.shown, onEmpty.mock.calls.length]).toEqual([['Loaded'], true, 0]);
});

test.each(['close', 'abort'])('a waiting call can be withdrawn by %s, and the next moves up', async (how) => {
  const controller = new AbortController();
  const { stack, opened } = await queueThree({ signal: controller.signal });
  await turn(() => (how === 'close' ? opened[1].close() : controller.abort()));
  expect([await opened[1], await opened[1].shown]).toEqual([undefined, false]);
  await turn(() => stack.pop());
  expect(names(stack)).toEqual(['Home', 'C']);
});

test('a waiting call holds its key, and takes new props', async () => {
  const { stack, opened } = await queueThree({ key: 'b' });
  await turn(() => expect(stack.push(B, {}, { ...news, key: 'b' })).toBe(opened[1]));
  await turn(() => opened[1].update({ count: 2 }));
  await turn(() => stack.pop());
  expect(stack.getState().top?.props).toEqual({ count: 2 });
});

test.each([{}, news])('a replacement keeps the turn (options: %o)', async (options) => {
  const { stack } = await queueThree();
  await turn(() => A.handles.screens.replace(probe('Step'), {}, options));
  expect(names(stack)).toEqual(['Home', 'Step']);
  await turn(() => stack.pop());
  expect(names(stack)).toEqual(['Home', 'B']);
});

test('a screen that refuses to leave keeps the turn, and one that fails to load gives it up', async () => {
  let isAllowed = false;
  const Guarded = probe('Guarded', {}, () => useLeaveGuard(() => isAllowed));
  const Failing = probe('Failing', { enter: () => Promise.reject(new Error('No')) });
  const stack = renderStack({ initial: Home, onError: () => {} });
  await turn(() => [Guarded, Failing, C].map((screen) => stack.push(screen, {}, news)));
  await turn(() => stack.pop());
  expect(names(stack)).toEqual(['Home', 'Guarded']);
  isAllowed = true;
  await turn(() => stack.pop());
  expect(names(stack)).toEqual(['Home', 'C']);
});

test('a reset that keeps a screen lets the queue go on, and one that keeps none drops it', async () => {
  const { stack, opened } = await queueThree();
  await turn(() => stack.reset(Home.handles.screen.id));
  expect(names(stack)).toEqual(['Home', 'B']);
  await turn(() => stack.reset(Home));
  expect([names(stack), await opened[2].shown]).toEqual([['Home'], false]);
});

test('disposing settles the calls that wait', async () => {
  const onResult = vi.fn();
  const { stack, opened } = await queueThree({ onResult });
  await turn(stack.dispose);
  await Promise.all(opened.map(({ gone }) => gone));
  expect(onResult).toHaveBeenCalledExactlyOnceWith(undefined, 'disposed');
});
