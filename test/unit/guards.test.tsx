import { fireEvent } from '@testing-library/react';
import { useLeaveGuard, useScreens, type LeaveGuard, type ScreenStack } from 'react-screen-stack';
import { describe, expect, test, vi } from 'vitest';
import { deferred, names, peek, probe, renderStack, turn } from './support.tsx';

const [Home, A, B] = [probe('Home'), probe('A'), probe('B')];
const Confirm = probe('Confirm', { presentation: 'dialog' });

const guarded = (name: string, guard: LeaveGuard, options: Parameters<typeof probe>[1] = {}) =>
  probe(name, options, function useGuard() {
    useLeaveGuard(guard);
  });

const Form = probe('Form', { presentation: 'dialog' }, function useConfirm() {
  const { push } = useScreens();
  useLeaveGuard(async () => (await push(Confirm)) === true);
});

describe('a refusing guard keeps its screen', () => {
  test.each<[string, string, (stack: ScreenStack) => unknown, string?]>([
    ['pop', 'closed', (stack) => stack.pop()],
    ['a pop with an answer from outside', 'closed', (stack) => stack.pop('answer')],
    ['popTo', 'closed', (stack) => stack.popTo(Home)],
    ['Escape', 'dismissed', () => fireEvent.keyDown(document.body, { key: 'Escape' }), 'escape'],
    ['Back', 'dismissed', (stack) => stack.back(), 'back'],
    ['replace', 'replaced', (stack) => stack.replace(A)],
    ['reset', 'removed', (stack) => stack.reset()],
    ['clearStack', 'removed', (stack) => stack.push(A, {}, { clearStack: true })],
  ])('against %s', async (_, reason, leave, ...[trigger]) => {
    const guard = vi.fn(() => false);
    const stack = renderStack({ initial: [Home, guarded('Form', guard, { presentation: 'dialog' })] });
    await turn(() => leave(stack));
    expect(names(stack)).toEqual(['Home', 'Form']);
    expect(guard).toHaveBeenCalledExactlyOnceWith({ reason, trigger });
  });

  test.each(['keep', 'sleep', 'unmount'] as const)('while it is hidden with whenHidden: %s', async (whenHidden) => {
    const guard = vi.fn(() => false);
    const stack = renderStack({ initial: guarded('Form', guard, { whenHidden }) });
    await turn(() => stack.push(A));
    await turn(() => stack.reset());
    expect(names(stack)).toEqual(['Form', 'A']);
    await turn(() => stack.pop());
    guard.mockClear().mockReturnValue(true);
    await turn(() => stack.reset());
    expect([names(stack), guard.mock.calls.length]).toEqual([[], 1]);
  });

  test.each(['keep', 1, {}, 'true'])('when it answers %j, at once or later', async (answer) => {
    for (const guard of [() => answer, async () => answer]) {
      const stack = renderStack({ initial: [Home, guarded('Form', guard as never)] });
      const [popped] = await turn(() => stack.pop());
      expect([await popped, names(stack)]).toEqual([false, ['Home', 'Form']]);
    }
  });

  test('when a second pop answers its dialog with the result that was meant for the screen', async () => {
    const stack: ScreenStack = renderStack({ initial: [Home, guarded('Form', () => stack.push(Confirm) as never)] });
    await turn(() => stack.pop('done'));
    await turn(() => stack.pop('done'));
    expect(names(stack)).toEqual(['Home', 'Form']);
  });

  test('when it throws', async () => {
    const onError = vi.fn();
    const stack = renderStack({ initial: [Home, guarded('Form', () => Promise.reject(new Error('boom')))], onError });
    const [popped] = await turn(() => stack.pop());
    expect([await popped, names(stack), onError.mock.calls.length]).toEqual([false, ['Home', 'Form'], 1]);
  });
});

test('guards are asked top down, and one refusal cancels the whole operation', async () => {
  const asked: string[] = [];
  const stack = renderStack();
  const screens = ['Bottom', 'Middle', 'Top'].map((name) =>
    guarded(name, async () => !!asked.push(name) && name !== 'Middle'),
  );
  await turn(() => screens.map((Screen) => stack.push(Screen)));
  const [refused] = await turn(() => stack.push(A, {}, { clearStack: true }));
  expect([asked, names(stack).length, await refused.shown]).toEqual([['Top', 'Middle'], 3, false]);
});

test('guards are not asked for the screen’s own answer, force, abort or dispose', async () => {
  const guard = vi.fn(() => false);
  const Strict = guarded('Strict', guard);
  const stack = renderStack();
  const controller = new AbortController();
  for (const leave of [
    () => Strict.handles.screen.close(false),
    () => Strict.handles.screens.pop('saved'),
    () => stack.reset([], { force: true }),
    () => controller.abort(),
  ]) {
    await turn(() => stack.push(Strict, {}, { signal: controller.signal }));
    await turn(leave);
    expect(names(stack)).toEqual([]);
  }
  await turn(() => stack.push(Strict));
  await turn(stack.dispose);
  expect([names(stack), guard.mock.calls]).toEqual([[], []]);
});

describe('a guard that awaits a confirm dialog', () => {
  test.each([true, undefined])('shares the answer %s with each repeat of the request', async (answer) => {
    const stack = renderStack({ initial: [Home, A, Form] });
    const [first] = await turn(() => [Form.handles.screens.pop(), Form.handles.screens.pop()]);
    const [later] = await turn(() => [Form.handles.screen.close(), Form.handles.screens.pop()]);
    expect(names(stack)).toEqual(['Home', 'A', 'Form', 'Confirm']);
    await turn(() => Confirm.handles.screen.close(answer));
    expect(await Promise.all([...first, ...later])).toEqual(Array(4).fill(!!answer));
    expect(names(stack)).toEqual(answer ? ['Home', 'A'] : ['Home', 'A', 'Form']);
  });

  test.each<[string, (stack: ScreenStack) => unknown, string[]]>([
    ['pop', (stack) => stack.pop(), ['Home', 'B']],
    ['replace', (stack) => stack.replace(A), ['Home', 'A', 'B']],
    ['reset', (stack) => stack.reset(A), ['A', 'B']],
  ])('lets later operations go ahead, and then %s removes only what it first named', async (_, leave, expected) => {
    const verdict = deferred<boolean>();
    const stack = renderStack({ initial: [Home, guarded('Form', () => verdict.promise)] });
    await turn(() => leave(stack));
    await turn(() => stack.push(B));
    expect([names(stack), stack.getState().pending.length]).toEqual([['Home', 'Form', 'B'], 1]);
    await turn(() => verdict.resolve(true));
    expect([names(stack), stack.getState().pending]).toEqual([expected, []]);
  });

  test.each<[string, (stack: ScreenStack) => unknown]>([
    ['reset', (stack) => stack.reset(A)],
    ['push with clearStack', (stack) => stack.push(A, {}, { clearStack: true })],
  ])('lets a repeated %s open its screen once', async (_, leave) => {
    const stack = renderStack({ initial: [Home, Form] });
    await turn(() => leave(stack));
    await turn(() => leave(stack));
    await turn(() => Confirm.handles.screen.close(true));
    expect(names(stack)).toEqual(['A']);
  });

  test('still cannot empty a stack that keeps its last screen', async () => {
    const stack = renderStack({ initial: [Home, Form] });
    await turn(() => stack.pop());
    await turn(() => Home.handles.screen.close());
    await turn(() => Confirm.handles.screen.close(true));
    expect(names(stack)).toEqual(['Form']);
  });

  test('holds nothing up once its screen is forced out or its stack disposed', async () => {
    const Stuck = guarded('Stuck', () => new Promise(() => {}));
    for (const end of [
      (stack: ScreenStack) => stack.reset([], { force: true }),
      (stack: ScreenStack) => stack.dispose(),
    ]) {
      const stack = renderStack({ initial: [Home, Stuck] });
      const [[popped, replacement]] = await turn(() => [stack.pop(), stack.replace(A)] as const);
      expect(await peek(popped)).toBe('pending');
      await turn(() => end(stack));
      expect([await peek(popped), await peek(replacement), stack.getState().isEmpty]).toEqual([false, undefined, true]);
    }
  });
});

test('a result callback reads the new stack, though a guard has just read the old one', async () => {
  const [stack, read] = [renderStack({ initial: Home }), vi.fn()];
  const Reader = guarded('Reader', () => !stack.getState().isEmpty);
  await turn(() => stack.push(Reader, {}, { onResult: () => read(names(stack)) }));
  await turn(stack.pop);
  expect(read).toHaveBeenCalledWith(['Home']);
});

test('a guard’s dialog can be dismissed after a second request has named it', async () => {
  const Question = guarded('Question', () => true, { presentation: 'dialog' });
  const Editor = probe('Editor', {}, function useConfirm() {
    const { push } = useScreens();
    useLeaveGuard(async () => (await push(Question)) === true);
  });
  const stack = renderStack({ initial: [Home, Editor] });
  await turn(() => stack.pop());
  const [second] = await turn(() => stack.popTo(Home));
  await turn(() => stack.back());
  expect([await peek(second), names(stack)]).toEqual([false, ['Home', 'Editor']]);
});

describe('a screen whose push waits for a guard', () => {
  async function pushPastGuard() {
    const verdict = deferred<boolean>();
    const stack = renderStack({ initial: [Home, guarded('Form', () => verdict.promise)] });
    const [opened] = await turn(() => stack.replace(<p>old</p>));
    return { stack, opened, allow: () => turn(() => verdict.resolve(true)) };
  }

  test('can be closed, and then replaces nothing', async () => {
    const { stack, opened, allow } = await pushPastGuard();
    await turn(() => opened.close('never mind'));
    await allow();
    expect([await opened, names(stack), stack.getState().pending]).toEqual(['never mind', ['Home', 'Form'], []]);
  });

  test('can be given new props', async () => {
    const { opened, allow } = await pushPastGuard();
    await turn(() => opened.update({ children: 'new' }));
    await allow();
    expect(document.querySelector('p')).toHaveTextContent('new');
  });
});
