import { fireEvent } from '@testing-library/react';
import { useState } from 'react';
import {
  createScreenStack,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreens,
  useScreenStatus,
  type ScreenStackProviderProps,
} from 'react-screen-stack';
import { expect, test, vi } from 'vitest';
import { deferred, layers, names, probe, renderStack, turn } from './support.tsx';

const [Home, A] = [probe('Home'), probe('A')];
const Ask = probe('Ask', { presentation: 'dialog' });
const Inner = probe('Inner', {}, function useStatusText() {
  const { isTop, isPaused } = useScreenStatus();
  return <output>{`${isTop ? 'top' : 'below'} ${isPaused ? 'paused' : 'running'}`}</output>;
});

const Nested = (props: ScreenStackProviderProps) => (
  <ScreenStackProvider initial={<Inner />} {...props}>
    <ScreenStackView />
  </ScreenStackProvider>
);
const Shell = probe('Shell', { presentation: 'dialog' }, () => <Nested />);
const status = () => document.querySelector('output')!.textContent;
const escape = () => fireEvent.keyDown(document.body, { key: 'Escape' });

test('a nested stack is on top only while its host screen is, and it is active', async () => {
  const Tabs = probe('Tabs', {}, function useTabs() {
    const [active, setActive] = useState(true);
    return (
      <>
        <button onClick={() => setActive(!active)}>Switch</button>
        <Nested active={active} />
      </>
    );
  });
  const stack = renderStack({ initial: <Tabs /> });
  expect(status()).toBe('top running');
  await turn(() => stack.push(Ask));
  expect(status()).toBe('below paused');
  await turn(() => stack.pop());
  expect(status()).toBe('top running');
  fireEvent.click(document.querySelector('button')!);
  expect(status()).toBe('below paused');
});

test('parent and root reach the enclosing stacks', async () => {
  const stack = renderStack({ initial: [Home, Shell] });
  const { parent, root } = Inner.handles.screens;
  expect([parent, root, stack.parent]).toEqual([Shell.handles.screens, Shell.handles.screens, undefined]);
  await turn(() => parent!.pop());
  expect(names(stack)).toEqual(['Home']);
});

test('Escape and Back go to the innermost stack that can use them', async () => {
  const stack = renderStack({ initial: [Home, Shell] });
  await turn(() => [Inner.handles.screens.push(A), Inner.handles.screens.push(Ask)]);
  await turn(escape);
  expect(layers().slice(2)).toEqual(['Inner:hidden', 'A:top']);
  await turn(() => stack.back());
  expect(layers().slice(2)).toEqual(['Inner:top']);
  await turn(() => Inner.handles.screens.back());
  expect(layers()).toEqual(['Home:top']);
});

test('a mandatory dialog in a nested stack shields its host from Escape and Back', async () => {
  const stack = renderStack({ initial: [Home, Shell] });
  await turn(() => Inner.handles.screens.push(Ask, {}, { dismissOn: [] }));
  await turn(() => [escape(), stack.back()]);
  expect(layers().at(-1)).toBe('Ask:top');
});

test('closing the host asks the nested guards, then settles and exits all that the nested stack holds', async () => {
  const [guard, exit] = [vi.fn(() => false), vi.fn()];
  const Form = probe('Form', { exit }, function useGuard() {
    useLeaveGuard(guard);
  });
  const stack = renderStack({ initial: [Home, Shell] });
  const [opened] = await turn(() => Inner.handles.screens.push(Form));
  await turn(() => stack.pop());
  expect(names(stack)).toEqual(['Home', 'Shell']);
  guard.mockReturnValue(true);
  await turn(() => stack.pop());
  await opened.gone;
  expect([await opened, exit.mock.calls.length, layers()]).toEqual([undefined, 1, ['Home:top']]);
});

test('a hidden host that unmounts keeps the guards of its nested stack', async () => {
  const Form = probe('Form', {}, function useGuard() {
    useLeaveGuard(() => false);
  });
  const stack = renderStack({ initial: probe('Host', { whenHidden: 'unmount' }, () => <Nested initial={<Form />} />) });
  await turn(() => stack.push(A));
  await turn(() => stack.reset());
  expect(names(stack)).toEqual(['Host', 'A']);
});

test.each([false, true])(
  'a leaving host shows its nested screens until it goes (handed over: %s)',
  async (isHanded) => {
    const [load, inner] = [deferred(), isHanded ? createScreenStack() : undefined];
    const stack = renderStack({ initial: probe('Host', {}, () => <Nested stack={inner} />) });
    const { signal } = Inner.handles.screen;
    await turn(() => stack.replace(probe('Slow', { enter: () => load.promise, loadingView: null })));
    expect([layers(), signal.aborted]).toEqual([['Host:leaving', 'Inner:leaving', 'Slow:top'], false]);
    await turn(load.resolve);
    expect([layers(), signal.aborted]).toEqual([['Slow:top'], true]);
  },
);

test.each(['reset', 'dispose'] as const)('%s waits for the nested exits, and then the host exits', async (leave) => {
  const [gate, log] = [deferred(), [] as string[]];
  const Level = probe('Level', {
    async exit() {
      await gate.promise;
      await Level.handles.screens.push(Ask);
      log.push('Level');
    },
  });
  const stack = renderStack({
    initial: probe('Host', { exit: () => log.push('Host') }, () => <Nested initial={<Level />} />),
  });
  await turn(() => stack[leave]().then(() => log.push('done')));
  await turn(gate.resolve);
  expect(log).toEqual(['Level', 'Host', 'done']);
});

test.each(['hidden', 'inactive'])(
  'the question of a guard in a %s nested stack opens where it is seen',
  async (how) => {
    const Form = probe('Form', {}, function useConfirm() {
      const { push } = useScreens();
      useLeaveGuard(async () => (await push(Ask)) === true);
    });
    const Host = probe('Host', {}, () => <Nested initial={<Form />} active={how !== 'inactive'} />);
    const stack = renderStack({ initial: <Home /> });
    await turn(() => [stack.push(Host), how === 'hidden' && stack.push(A)]);
    await turn(() => stack.popTo(Home));
    expect(names(stack).at(-1)).toBe('Ask');
    await turn(() => Ask.handles.screen.close(true));
    expect(layers()).toEqual(['Home:top']);
  },
);

test('a nested stack that empties because its host closes does not call onEmpty', async () => {
  const onEmpty = vi.fn();
  const stack = renderStack({ initial: [Home, probe('Host', {}, () => <Nested onEmpty={onEmpty} />)] });
  await turn(() => stack.pop());
  expect([layers(), onEmpty.mock.calls]).toEqual([['Home:top'], []]);
});
