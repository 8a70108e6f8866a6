import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreenResult,
  useScreens,
  useScreenStatus,
  type Opened,
  type ScreenProps,
} from 'react-screen-stack';
import { describe, expect, test, vi } from 'vitest';
import { layers, names, peek, probe, renderStack, turn } from './support.tsx';

const [Home, A, B] = [probe('Home'), probe('A'), probe('B')];
const Ask = probe('Ask', { presentation: 'dialog' });

type Way = (stack: ReturnType<typeof renderStack>, opened: Opened, controller: AbortController) => unknown;

describe('every screen settles exactly once', () => {
  test.each<[string, unknown, string, Way, ...string[]]>([
    ['close', 1, 'closed', () => Ask.handles.screen.close(1)],
    ['its caller’s close', 2, 'closed', (_, opened) => opened.close(2)],
    ['pop', 3, 'closed', (stack) => stack.pop(3)],
    ['popTo', 4, 'closed', (stack) => stack.popTo(Home, 4)],
    ['Escape', undefined, 'dismissed', () => fireEvent.keyDown(document.body, { key: 'Escape' }), 'escape'],
    [
      'the backdrop',
      undefined,
      'dismissed',
      () => fireEvent.click(document.querySelector('[data-screen-backdrop]')!),
      'backdrop',
    ],
    ['Back', undefined, 'dismissed', (stack) => stack.back(), 'back'],
    ['replace', undefined, 'replaced', (stack) => stack.replace(A)],
    ['reset', undefined, 'removed', (stack) => stack.reset()],
    ['clearStack', undefined, 'removed', (stack) => stack.push(A, {}, { clearStack: true })],
    ['its signal', undefined, 'aborted', (_, __, controller) => controller.abort()],
    ['dispose', undefined, 'disposed', (stack) => stack.dispose()],
  ])('by %s', async (_, result, reason, leave, ...trigger) => {
    const stack = renderStack({ initial: <Home /> });
    const onResult = vi.fn();
    const controller = new AbortController();
    const [opened] = await turn(() => stack.push(Ask, {}, { onResult, signal: controller.signal }));
    await turn(() => leave(stack, opened, controller));
    await turn(() => [opened.close('late'), controller.abort(), stack.dispose()]);
    expect(await opened).toBe(result);
    expect(onResult).toHaveBeenCalledExactlyOnceWith(result, reason, ...trigger);
    await opened.gone;
    expect(Ask.handles.screen.signal.aborted).toBe(true);
  });

  test('when its provider unmounts, but not when StrictMode rehearses that', async () => {
    const { unmount } = render(
      <StrictMode>
        <ScreenStackProvider initial={<Home />}>
          <ScreenStackView />
        </ScreenStackProvider>
      </StrictMode>,
    );
    const onResult = vi.fn();
    const [opened] = await turn(() => Home.handles.screens.push(Ask, {}, { onResult }));
    expect(await peek(opened)).toBe('pending');
    unmount();
    await opened;
    expect(onResult).toHaveBeenCalledExactlyOnceWith(undefined, 'disposed');
    expect(await Home.handles.screens.push(A).shown).toBe(false);
  });

  test('a provider leaves a stack that it was handed alone', async () => {
    const stack = renderStack();
    const [opened] = await turn(() => stack.push(Ask));
    await turn(stack.unmount);
    expect([await peek(opened), names(stack)]).toEqual(['pending', ['Ask']]);
    stack.pop('still works');
    expect(await opened).toBe('still works');
  });

  test('an answer given just before dispose is not lost', async () => {
    const stack = renderStack();
    const [opened] = await turn(() => stack.push(Ask));
    await turn(() => [opened.close('saved'), stack.dispose()]);
    expect(await opened).toBe('saved');
  });

  test('a signal that has already aborted opens and replaces nothing', async () => {
    const stack = renderStack({ initial: <Home /> });
    const [opened] = await turn(() => stack.replace(A, {}, { signal: AbortSignal.abort() }));
    expect([await opened, await opened.shown, names(stack)]).toEqual([undefined, false, ['Home']]);
  });
});

test.each([0, '', false, null])('%j is an answer', async (answer) => {
  const stack = renderStack();
  const [opened] = await turn(() => stack.push(Ask));
  await turn(() => stack.pop(answer));
  expect(await opened).toBe(answer);
});

test('an event is not an answer', async () => {
  const Closer = defineScreen(function Closer({ screen }: ScreenProps<{}, string>) {
    return (
      <>
        <button onClick={screen.close}>Close</button>
        <button onClick={useScreens().pop}>Pop</button>
      </>
    );
  });
  const stack = renderStack();
  for (const label of ['Close', 'Pop']) {
    const [opened] = await turn(() => stack.push(Closer));
    fireEvent.click(screen.getByText(label));
    expect(await opened).toBeUndefined();
  }
});

test('several screens settle top down, and only the top one gets the result', async () => {
  const stack = renderStack({ initial: <Home /> });
  const heard: unknown[] = [];
  await turn(() => [A, B].map((Screen) => stack.push(Screen, {}, { onResult: (...args) => heard.push(args) })));
  await turn(() => stack.pop('answer', { count: 2 }));
  expect(heard).toEqual([
    ['answer', 'closed'],
    [undefined, 'removed'],
  ]);
});

describe('useScreenResult', () => {
  test.each(['keep', 'sleep', 'unmount'] as const)('hears the answer once after whenHidden: %s', async (whenHidden) => {
    const [all, onlyB] = [vi.fn(), vi.fn()];
    const Listener = probe('Listener', { whenHidden }, function useListeners() {
      useScreenResult(all);
      useScreenResult(B, onlyB);
    });
    const stack = renderStack({ initial: <Listener /> });
    for (const Screen of [A, B]) {
      await turn(() => stack.push(Screen));
      await turn(() => stack.pop(Screen.displayName));
    }
    expect(all.mock.calls.map(([result]) => result)).toEqual(['A', 'B']);
    expect(onlyB).toHaveBeenCalledExactlyOnceWith('B', 'closed');
  });

  test('hears a dismissal, and a screen that was never mounted hears its answer, but not a replace or reset', async () => {
    const heard = vi.fn();
    const Listener = probe('Listener', {}, function useListener() {
      useScreenResult(heard);
    });
    const stack = renderStack({ initial: [Listener, A] });
    await turn(() => stack.replace(B));
    await turn(() => stack.back());
    await turn(() => stack.push(A));
    await turn(() => stack.reset(Listener.handles.screen.id));
    expect(heard).toHaveBeenCalledExactlyOnceWith(undefined, 'dismissed');
  });

  test('in the hud it hears every screen, and canGoBack there is that of the top', async () => {
    const heard = vi.fn();
    function Hud() {
      useScreenResult(heard);
      return <output>{String(useScreenStatus().canGoBack)}</output>;
    }
    const stack = renderStack({}, { hud: <Hud />, children: 'Host' });
    await turn(() => [stack.push(Ask), stack.push(Ask)]);
    await turn(() => stack.pop('upper'));
    expect([heard.mock.calls, screen.getByRole('status').textContent]).toEqual([[['upper', 'closed']], 'true']);
  });

  test('in the host page it acts as in the bottom screen', async () => {
    const heard = vi.fn();
    function Host() {
      useScreenResult(heard);
      return null;
    }
    const stack = renderStack({}, { children: <Host /> });
    await turn(() => [stack.push(Ask), stack.push(Ask)]);
    await turn(() => [stack.pop('upper'), stack.pop('lower')]);
    expect(heard).toHaveBeenCalledExactlyOnceWith('lower', 'closed');
  });
});

test('with forwardResult the last step of a wizard answers for the first, whose handle still closes it', async () => {
  const stack = renderStack({ initial: <Home /> });
  const [wizard] = await turn(() => stack.push(A));
  await turn(() => stack.replace(B, {}, { forwardResult: true }));
  await turn(() => stack.replace(Ask, {}, { forwardResult: true }));
  expect(await peek(wizard)).toBe('pending');
  await turn(() => wizard.close('order'));
  expect([await wizard, layers()]).toEqual(['order', ['Home:top']]);
});
