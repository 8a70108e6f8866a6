import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, useEffect, useState, version } from 'react';
import {
  createScreenStack,
  ScreenStackProvider,
  ScreenStackView,
  useScreenEffect,
  useScreenStatus,
  useStackState,
  type ErrorViewProps,
} from 'react-screen-stack';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { deferred, layers, names, probe, renderStack, turn } from './support.tsx';

const [A, B] = [probe('A'), probe('B')];
const Ask = probe('Ask', { presentation: 'dialog' });

test('drawing starts at the topmost opaque screen, and only the top is in the accessibility tree', async () => {
  const stack = renderStack();
  await turn(() => [Ask, A, B, Ask, Ask].map((Screen) => stack.push(Screen)));
  expect(layers()).toEqual(['Ask:hidden', 'A:hidden', 'B:covered', 'Ask:covered', 'Ask:top']);
  expect(screen.getAllByRole('heading')).toHaveLength(1);
  expect(screen.getByRole('dialog', { name: 'Ask' })).toHaveAttribute('data-state', 'top');
  await turn(() => stack.pop(undefined, { count: 4 }));
  expect(layers()).toEqual(['Ask:top']);
});

test('layers stay in order and keep their state in a deep stack that loses screens from the middle', async () => {
  const stack = renderStack();
  const [opened] = await turn(() =>
    Array.from({ length: 100 }, (_, level) => stack.push(<input value={level} readOnly />)),
  );
  const kept = screen.getByDisplayValue('99');
  await turn(() => opened.slice(1, 90).map(({ close }) => close()));
  await turn(() => stack.push(<input value="new" readOnly />));
  const values = [...document.querySelectorAll('input')].map(({ value }) => value);
  expect(values).toEqual(['0', ...Array.from({ length: 10 }, (_, index) => `${90 + index}`), 'new']);
  expect(kept).toBeInTheDocument();
});

test.each([
  ['keep', '1', 1],
  ['sleep', '1', version.startsWith('18') ? 1 : 0],
  ['unmount', '0', 0],
] as const)(
  'whenHidden %s comes back with count %s and ran %i effects meanwhile',
  async (whenHidden, count, effects) => {
    const running = new Set<object>();
    const Counter = probe('Counter', { whenHidden }, function useCounter() {
      const [clicks, setClicks] = useState(0);
      useEffect(() => {
        const effect = {};
        running.add(effect);
        return () => void running.delete(effect);
      }, []);
      return <button onClick={() => setClicks(clicks + 1)}>{clicks}</button>;
    });
    const stack = renderStack({ initial: <Counter /> });
    fireEvent.click(screen.getByRole('button'));
    await turn(() => stack.push(Ask));
    expect(running.size).toBe(1);
    await turn(() => stack.push(A));
    expect(running.size).toBe(effects);
    await turn(() => stack.popTo(Counter));
    expect(screen.getByRole('button')).toHaveTextContent(count);
  },
);

test('an operation renders only the screens that come, and those that subscribed to what changed', async () => {
  const Bystander = probe('Bystander');
  const Steady = probe('Steady', {}, function useBottom() {
    useStackState(({ entries }) => entries.slice(0, 1).map(({ name }) => name));
  });
  const Watcher = probe('Watcher', {}, function useDepth() {
    return `depth ${useStackState(({ entries }) => entries.length)}`;
  });
  const stack = renderStack();
  await turn(() => [Bystander, Steady, Watcher].map((Screen) => stack.push(Screen)));
  const before = [Bystander, Steady].map(({ handles }) => ({ ...handles }));
  for (const change of [() => stack.push(Ask), () => stack.push(A), () => stack.replace(B), () => stack.pop()]) {
    await turn<unknown>(change);
  }
  expect([Bystander.handles, Steady.handles]).toEqual(before);
  expect(screen.getByText('depth 4')).toBeInTheDocument();
});

test('a selection whose keys or kind have changed is new, even if its values are undefined', async () => {
  const Watcher = probe('Watcher', {}, function useSelections() {
    const titles = useStackState(({ top }) => ({ [top!.name]: top!.options.title }));
    const empty = useStackState(({ entries }) => (entries.length > 1 ? [] : {}));
    return `${Object.keys(titles).join()} ${JSON.stringify(empty)}`;
  });
  const stack = renderStack();
  await turn(() => stack.push(Watcher));
  expect(screen.getByText('Watcher {}')).toBeInTheDocument();
  await turn(() => stack.push(Ask));
  expect(screen.getByText('Ask []')).toBeInTheDocument();
});

test('the view’s background is that of the lowest visible screen', async () => {
  const stack = renderStack({ initial: probe('Red', { background: 'red' }) }, { id: 'view' });
  await turn(() => stack.push(Ask, {}, { background: 'blue' }));
  expect(document.getElementById('view')!.style.background).toBe('red');
  await turn(() => stack.push(A, {}, { background: 'green' }));
  expect(document.getElementById('view')!.style.background).toBe('green');
});

test('a provider that is handed another stack draws that one afresh', async () => {
  const [first, second] = [createScreenStack({ initial: A }), createScreenStack({ initial: B })];
  const app = (stack: typeof first) => (
    <ScreenStackProvider stack={stack}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
  const { rerender } = render(app(first));
  await turn(() => rerender(app(second)));
  expect(layers()).toEqual(['B:top']);
});

describe('status and pausing', () => {
  function watched(options = {}) {
    const state = { status: {}, running: 0, onTop: 0 };
    const count = (key: 'running' | 'onTop') => () => (
      state[key]++,
      () => {
        state[key]--;
      }
    );
    const Screen = probe('Watched', options, function useWatch() {
      Object.assign(state.status, useScreenStatus());
      useScreenEffect(count('running'), []);
      useScreenEffect(count('onTop'), [], { while: 'top' });
    });
    return [Screen, state] as const;
  }

  test('a screen is paused while any screen above it has pauseBelow', async () => {
    const [Watched, state] = watched();
    const stack = renderStack({ initial: [A, Watched] });
    expect(state).toMatchObject({ running: 1, onTop: 1, status: { isTop: true, canGoBack: true } });
    await turn(() => stack.push(Ask, {}, { pauseBelow: false }));
    expect(state).toMatchObject({ running: 1, onTop: 0, status: { isTop: false, isPaused: false, isVisible: true } });
    await turn(() => [stack.push(B), stack.push(Ask, {}, { pauseBelow: false })]);
    expect(state).toMatchObject({ running: 0, onTop: 0, status: { isPaused: true, isVisible: false } });
    await turn(() => stack.popTo(Watched));
    expect(state).toMatchObject({ running: 1, onTop: 1 });
  });

  test('pausable: false runs on under anything', async () => {
    const [Watched, state] = watched({ pausable: false });
    const stack = renderStack({ initial: Watched });
    await turn(() => stack.push(A));
    expect(state).toMatchObject({ running: 1, status: { isPaused: false, canGoBack: false } });
  });
});

describe('a screen that throws while rendering', () => {
  let thrown: unknown;
  const Broken = probe('Broken', {}, () => {
    if (thrown) throw thrown;
  });
  beforeEach(() => {
    thrown = new Error('boom');
    const silence = (event: Event) => event.preventDefault();
    const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
    window.addEventListener('error', silence);
    return () => (spy.mockRestore(), window.removeEventListener('error', silence));
  });

  test('shows the error view in its own layer, with retry', async () => {
    const onError = vi.fn();
    const stack = renderStack({ initial: <A />, onError });
    await turn(() => stack.push(Broken));
    expect(layers()).toEqual(['A:hidden', 'Broken:top']);
    expect(onError).toHaveBeenCalledWith(thrown);
    thrown = undefined;
    fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
    expect(screen.getByRole('heading')).toHaveTextContent('Broken');
  });

  test('takes nothing down if its label throws too', async () => {
    const stack = renderStack({ initial: <A />, onError: () => {} });
    const label = () => {
      throw thrown;
    };
    await turn(() => stack.push(Broken, {}, { label }));
    fireEvent.click(screen.getByRole('button', { name: 'Close' }));
    expect(layers()).toEqual(['A:top']);
  });

  test('in its loading view still opens when it has loaded', async () => {
    const [load, onError] = [deferred(), vi.fn()];
    renderStack({ initial: probe('Slow', { enter: () => load.promise, loadingView: <Broken /> }), onError });
    expect(onError).toHaveBeenCalledWith(thrown);
    await turn(load.resolve);
    expect(screen.getByRole('heading')).toHaveTextContent('Slow');
  });

  test('can be closed from the app’s own error view', async () => {
    const errorView = ({ error, close }: ErrorViewProps) => <button onClick={close}>{String(error)}</button>;
    const stack = renderStack({ initial: <A /> }, { errorView });
    await turn(() => stack.push(Broken));
    fireEvent.click(screen.getByText('Error: boom'));
    expect(names(stack)).toEqual(['A']);
  });

  test('reaches the app’s boundary if onError rethrows', () => {
    const onError = (error: unknown) => {
      throw error;
    };
    expect(() => renderStack({ initial: Broken, onError })).toThrow('boom');
  });

  test.each([404, 500])('shows the error view for a Response with the status %i', async (status) => {
    thrown = new Response('', { status });
    const stack = renderStack({ initial: <A /> });
    await turn(() => stack.push(Broken));
    expect(screen.getByRole('alert')).toHaveTextContent('Something went wrong');
  });

  test('is not caught if it is a Response that redirects', () => {
    thrown = new Response('', { status: 307 });
    expect(() => renderStack({ initial: Broken })).toThrow(expect.objectContaining({ status: 307 }));
  });

  test('is not caught if it is a framework’s redirect, or in the host page', () => {
    function Host(): never {
      throw new Error('host');
    }
    expect(() => renderStack({}, { children: <Host /> })).toThrow('host');
    thrown = Object.assign(new Error('redirect'), { digest: 'NEXT_REDIRECT;replace;/login' });
    expect(() => renderStack({ initial: Broken })).toThrow('redirect');
  });
});

test.each([false, true])('a push before the provider mounts lies over initial (applied: %s)', async (isApplied) => {
  const stack = createScreenStack();
  const { shown } = stack.push(<p>Offline</p>, { presentation: 'dialog' });
  if (isApplied) await shown;
  render(
    <StrictMode>
      <ScreenStackProvider stack={stack} initial={<A />}>
        <ScreenStackView />
      </ScreenStackProvider>
    </StrictMode>,
  );
  expect(layers()).toEqual(['A:covered', 'p:top']);
  await turn(stack.pop);
  expect(layers()).toEqual(['A:top']);
});

test('a stack keeps the plugins of a provider that remounts, and no option of one that has gone', async () => {
  const [stack, stop, onChange] = [createScreenStack(), vi.fn(), vi.fn()];
  const props = { stack, onChange, plugins: [{ name: 'test', start: () => stop }] };
  const { rerender, unmount } = render(<ScreenStackProvider key="first" {...props} />);
  await turn(() => rerender(<ScreenStackProvider key="second" {...props} />));
  expect(stop).not.toHaveBeenCalled();
  await turn(unmount);
  await stack.push(A).shown;
  expect([stop.mock.calls.length, onChange.mock.calls.length]).toEqual([1, 0]);
});
