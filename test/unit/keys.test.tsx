import { screen } from '@testing-library/react';
import { useEffect } from 'react';
import { defineScreen, useLeaveGuard, useScreens, type Opened, type ScreenStack } from 'react-screen-stack';
import { expect, test } from 'vitest';
import { deferred, names, peek, probe, renderStack, turn } from './support.tsx';

const [Home, A] = [probe('Home'), probe('A')];
const Ask = probe('Ask', { presentation: 'dialog' });
const keyed = { key: 'ask' };

test.each<[string, (stack: ScreenStack, first: Opened) => unknown]>([
  ['its handle', (_, first) => first.close(true)],
  ['its own close', () => Ask.handles.screen.close(true)],
  ['pop', (stack) => stack.pop(true)],
  ['popTo', (stack) => stack.popTo(Home, true)],
  ['Back', (stack) => stack.back()],
  ['replace', (stack) => stack.replace(A)],
  ['reset', (stack) => stack.reset(Home)],
  ['clearStack', (stack) => stack.push(A, {}, { clearStack: true })],
  ['a pop of its successor', (stack) => [stack.replace(A, {}, { forwardResult: true }), stack.pop(true)]],
])('a screen that is asked to leave by %s no longer holds its key', async (_, leave) => {
  const stack = renderStack({ initial: <Home /> });
  const [first] = await turn(() => stack.push(Ask, {}, keyed));
  const [[second, third]] = await turn(() => {
    leave(stack, first);
    return [stack.push(Ask, {}, keyed), stack.push(Ask, {}, keyed)];
  });
  expect([await peek(second!), names(stack).at(-1)]).toEqual(['pending', 'Ask']);
  expect(third).toBe(second);
  expect((await turn(() => stack.push(Ask, {}, keyed)))[0]).toBe(second);
});

test.each<[string, (stack: ScreenStack) => unknown]>([
  ['a pop of a screen above it', (stack) => [stack.push(A), stack.pop()]],
  ['a Back that it does not heed', (stack) => stack.back()],
  ['a replacement that answers for it', (stack) => stack.replace(A, {}, { forwardResult: true })],
])('a screen keeps its key after %s', async (_, change) => {
  const stack = renderStack({ initial: <Home /> });
  const [first] = await turn(() => stack.push(Ask, {}, { ...keyed, dismissOn: [] }));
  const [second] = await turn(() => (change(stack), stack.push(Ask, {}, keyed)));
  expect(second).toBe(first);
});

test('a result callback gets a new screen for a key whose close is later in the same turn', async () => {
  const stack = renderStack({ initial: <Home /> });
  let second!: Opened;
  const [first] = await turn(() => stack.push(Ask, {}, keyed));
  const [above] = await turn(() => stack.push(A, {}, { onResult: () => void (second = stack.push(Ask, {}, keyed)) }));
  await turn(() => [above.close(), first.close('old')]);
  expect([await first, await peek(second)]).toEqual(['old', 'pending']);
});

test('a screen holds no key while its guard decides, and holds it again if it stays', async () => {
  const verdict = deferred<boolean>();
  const Form = probe('Form', {}, function useGuard() {
    useLeaveGuard(() => verdict.promise);
  });
  const stack = renderStack({ initial: <Home /> });
  const [first] = await turn(() => stack.push(Form, {}, keyed));
  await turn(() => first.close('old'));
  const [second] = await turn(() => stack.push(Ask, {}, keyed));
  expect(second).not.toBe(first);
  await turn(() => [second.close(), verdict.resolve(false)]);
  expect((await turn(() => stack.push(Ask, {}, keyed)))[0]).toBe(first);
});

test('an effect that closes its keyed screen and pushes it again shows the new one', async () => {
  const Notice = defineScreen(function Notice({ text }: { text: string }) {
    const { push } = useScreens();
    useEffect(() => {
      const opened = push(<h2>{text}</h2>, { key: 'notice', presentation: 'dialog' });
      return () => void opened.close();
    }, [push, text]);
    return null;
  });
  const stack = renderStack();
  const [notice] = await turn(() => stack.push(Notice, { text: 'one' }));
  await turn(() => notice.update({ text: 'two' }));
  expect(screen.getByRole('dialog')).toHaveTextContent('two');
});

test('the last screen keeps its key after a close that keepLast will refuse', async () => {
  const stack = renderStack({ keepLast: true });
  const [first] = await turn(() => stack.push(Ask, {}, keyed));
  expect((await turn(() => (first.close(), stack.push(Ask, {}, keyed))))[0]).toBe(first);
});
