import { act, fireEvent, screen } from '@testing-library/react';
import { lazy, startTransition, type ReactElement } from 'react';
import {
  createScreenStack,
  defineScreen,
  useLoadingProgress,
  type EnterTools,
  type ScreenProps,
  type ScreenStack,
} from 'react-screen-stack';
import { applyPending } from 'react-screen-stack/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { deferred, layers, names, peek, probe, renderStack, turn } from './support.tsx';

const [Home, A, B] = [probe('Home'), probe('A'), probe('B')];
const Ask = probe('Ask', { presentation: 'dialog' });

/** A screen whose load the test ends. */
function slow(name: string, options: Parameters<typeof probe>[1] = {}) {
  const load = deferred<unknown>();
  const enter = vi.fn((_props: {}, _tools: EnterTools) => load.promise);
  const exit = vi.fn();
  return {
    ...load,
    enter,
    exit,
    Screen: probe(name, { enter, exit, ...options }),
    tools: () => enter.mock.calls[0]![1],
  };
}

const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));
const headings = () => [...document.querySelectorAll('h1')].map(({ textContent }) => textContent);

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

describe('entering and leaving', () => {
  test('enter gets the props and context, and its value is screen.data and goes to exit', async () => {
    const exit = vi.fn();
    const Order = defineScreen(({ screen }: ScreenProps<{ id: number }, void, string>) => <h1>{screen.data}</h1>, {
      enter: async ({ id }, { context }: EnterTools<string>) => `${context} ${id}`,
      exit,
    });
    const stack = renderStack({ context: 'order' });
    await turn(() => stack.push(Order, { id: 7 }));
    expect(headings()).toEqual(['order 7']);
    await turn(() => stack.pop());
    expect(exit).toHaveBeenCalledExactlyOnceWith('order 7');
  });

  test('exits run top down, each once, and end before the next enter starts', async () => {
    const log: string[] = [];
    const gate = deferred();
    const logged = (name: string) =>
      probe(name, {
        enter: () => void log.push(`enter ${name}`),
        exit: () => (log.push(`exit ${name}`), gate.promise.then(() => log.push(`left ${name}`))),
      });
    const stack = renderStack({ initial: logged('A') });
    await turn(() => stack.push(logged('B')));
    await turn(() => stack.reset(logged('C')));
    expect(log).toEqual(['enter A', 'enter B', 'exit B']);
    await turn(gate.resolve);
    expect(log.slice(3)).toEqual(['left B', 'exit A', 'left A', 'enter C']);
  });

  test('a leaving screen stays, inert, until the new top shows, and only then is its signal aborted', async () => {
    const next = slow('Next');
    const stack = renderStack({ initial: <A /> });
    const [opened] = await turn(() => stack.replace(next.Screen));
    expect(headings()).toEqual(['A']);
    expect(document.querySelector('[data-state=leaving]')).toHaveAttribute('inert');
    expect([A.handles.screen.signal.aborted, await peek(opened.shown)]).toEqual([false, 'pending']);
    expect([names(stack), stack.contains(next.Screen)]).toEqual([['Next'], true]);
    const atAbort = vi.fn(headings);
    A.handles.screen.signal.addEventListener('abort', atAbort);
    await turn(() => next.resolve('data'));
    expect(atAbort).toHaveReturnedWith(['Next']);
    expect(await opened.shown).toBe(true);
  });

  test('the answer does not wait for exit, but the screen below is uncovered only after it', async () => {
    const exit = deferred();
    const stack = renderStack({ initial: <Home /> });
    const [opened] = await turn(() => stack.push(probe('Saving', { exit: () => exit.promise })));
    const [popped] = await turn(() => stack.pop('answer'));
    expect([await opened, await peek(popped), layers()]).toEqual([
      'answer',
      'pending',
      ['Home:hidden', 'Saving:leaving'],
    ]);
    await turn(exit.resolve);
    expect([await popped, layers()]).toEqual([true, ['Home:top']]);
  });

  test('an exit that fails is reported and the stack goes on', async () => {
    const onError = vi.fn();
    const stack = renderStack({ initial: probe('Bad', { exit: () => Promise.reject(new Error('boom')) }), onError });
    await turn(() => stack.replace(A));
    expect([onError.mock.calls.length, layers()]).toEqual([1, ['A:top']]);
  });

  test('dispose resolves when onEmpty calls it', async () => {
    const disposed = vi.fn();
    const stack = renderStack({ initial: <A />, onEmpty: () => void stack.dispose().then(disposed) });
    await turn(() => stack.reset());
    expect(disposed).toHaveBeenCalledOnce();
  });

  test.each(['pop', 'dispose'] as const)('with no view, the signal has aborted when %s resolves', async (leave) => {
    const stack = createScreenStack();
    let signal!: AbortSignal;
    await stack.push(probe('Level', { enter: (_, tools) => (signal = tools.signal) })).shown;
    await stack[leave]();
    expect(signal.aborted).toBe(true);
  });

  test('a long line of async exits is not published once for each', async () => {
    const [stack, listener, exit] = [createScreenStack(), vi.fn(), vi.fn(async () => {})];
    const Level = probe('Level', { exit });
    await Promise.all(Array.from({ length: 100 }, () => stack.push(Level).shown));
    stack.subscribe(listener);
    await stack.reset();
    expect([exit.mock.calls.length, listener.mock.calls.length]).toEqual([100, 2]);
  });

  test('dispose exits every screen top down and resolves after the last', async () => {
    const [gate, log] = [deferred(), [] as string[]];
    const stack = renderStack();
    await turn(() => ['A', 'B'].map((name) => stack.push(probe(name, { exit: () => (log.push(name), gate.promise) }))));
    const [disposed] = await turn(stack.dispose);
    expect([await peek(disposed), layers()]).toEqual(['pending', []]);
    await turn(gate.resolve);
    await disposed;
    expect(log).toEqual(['B', 'A']);
  });
});

describe('waiting and cancelling', () => {
  test('a plain push waits for the screens entering before it', async () => {
    const [first, second] = [slow('First'), slow('Second')];
    const stack = renderStack({ initial: <Home /> });
    await turn(() => [stack.push(first.Screen), stack.push(second.Screen), stack.push(A)]);
    expect(second.enter).not.toHaveBeenCalled();
    await turn(() => first.resolve(1));
    expect(headings()).toEqual(['Home', 'First']);
    await turn(() => second.resolve(2));
    expect(layers()).toEqual(['Home:hidden', 'First:hidden', 'Second:hidden', 'A:top']);
  });

  test('another operation aborts an entering screen without waiting, and a waiting one never enters', async () => {
    const [first, second] = [slow('First'), slow('Second')];
    const stack = renderStack({ initial: <Home /> });
    const [opened] = await turn(() => [stack.push(first.Screen), stack.push(second.Screen)]);
    await turn(() => stack.reset([Home.handles.screen.id, A]));
    expect(layers()).toEqual(['Home:hidden', 'A:top']);
    expect([first.tools().signal.aborted, second.enter.mock.calls]).toEqual([true, []]);
    expect(await Promise.all(opened.map(({ shown }) => shown))).toEqual([false, false]);
    await turn(() => first.resolve('late'));
    expect(first.exit).toHaveBeenCalledExactlyOnceWith('late');
    expect(second.exit).not.toHaveBeenCalled();
  });

  test('a reset that is cancelled in its own turn resolves false, but not one that is only covered', async () => {
    const stack = renderStack({ initial: <Home /> });
    const [outcomes] = await turn(() => [stack.reset(A), stack.reset(B), stack.push(A).shown]);
    expect(await Promise.all(outcomes)).toEqual([false, true, true]);
  });

  test('a reset that a later request cancels resolves false', async () => {
    const stack = renderStack({ initial: <Home /> });
    const [cancelled] = await turn(() => stack.reset(slow('Slow').Screen));
    const [winner] = await turn(() => stack.reset(A));
    expect([await cancelled, await winner]).toEqual([false, true]);
  });

  test.each(['Escape', 'Back'])('%s cancels a load, and the abort is no error', async (way) => {
    const [load, onError] = [slow('Slow'), vi.fn()];
    const stack = renderStack({ initial: <Home />, onError });
    const [opened] = await turn(() => stack.push(load.Screen));
    await turn(() => (way === 'Back' ? stack.back() : fireEvent.keyDown(document.body, { key: 'Escape' })));
    await turn(() => load.reject(load.tools().signal.reason));
    expect([await opened, layers(), onError.mock.calls]).toEqual([undefined, ['Home:top'], []]);
  });
});

describe('the order of the queue', () => {
  test('a page waits for a load that lies beneath a screen which has not been needed yet', async () => {
    const load = slow('Slow');
    const stack = renderStack({ initial: <Home /> });
    const [{ id }] = await turn(() => stack.push(load.Screen));
    await turn(() => stack.reset([id, A, B]));
    expect(headings()).toEqual(['Home']);
    await turn(() => load.resolve(1));
    expect(layers()).toEqual(['Slow:hidden', 'B:top']);
  });

  test('a prompt that an exit awaits may lead to a page, and exits without waiting', async () => {
    const exit = vi.fn();
    const stack: ScreenStack = renderStack({ initial: probe('Editor', { exit: () => new Promise(() => {}) }) });
    await turn(() => [stack.reset(), stack.push(probe('Prompt', { presentation: 'dialog', exit }))]);
    const [page] = await turn(() => stack.push(A));
    expect(await peek(page.shown)).toBe(true);
    await turn(() => stack.reset());
    expect(exit).toHaveBeenCalledOnce();
  });

  test('a dialog that has overtaken a load waits its turn again once that has ended', async () => {
    const [load, exit] = [slow('Slow'), deferred()];
    const stack = renderStack({ initial: <Home /> });
    await turn(() => [
      stack.push(load.Screen),
      stack.push(probe('Saving', { presentation: 'dialog', exit: () => exit.promise })),
    ]);
    await turn(() => load.resolve(1));
    const [popped] = await turn(() => stack.pop());
    expect([await peek(popped), layers().at(-1)]).toEqual(['pending', 'Saving:leaving']);
    await turn(() => exit.resolve());
    expect(await popped).toBe(true);
  });

  test('a dialog closes at once though a hidden page is loading', async () => {
    const stack = renderStack({ initial: <Home /> });
    for (const next of [A, B, Ask]) await turn(() => stack.push(next));
    await turn(() => A.handles.screens.replace(slow('Slow', { loadingView: null }).Screen));
    await turn(() => stack.pop());
    expect(layers().at(-1)).toBe('B:top');
  });

  test('two pops past a screen that has never been needed both count', async () => {
    const stack = renderStack({ initial: [Home, A, B] });
    const [outcomes] = await turn(() => [stack.pop(), stack.pop()]);
    expect([await Promise.all(outcomes), layers()]).toEqual([[true, true], ['Home:top']]);
  });

  test('a hidden screen that leaves stays hidden while the page waits for its exit', async () => {
    const stack = renderStack({ initial: probe('Editor', { exit: () => new Promise(() => {}) }) });
    await turn(() => stack.push(A));
    await turn(() => stack.reset(A.handles.screen.id));
    await turn(() => stack.reset(Ask));
    await turn(() => stack.push(probe('Glass', { transparent: true })));
    expect(layers()).not.toContain('Editor:leaving');
  });

  test('any number of pages may line up behind a load', async () => {
    const [stack, load] = [createScreenStack(), slow('Slow')];
    for (let count = 0; count < 250; count++) await Promise.resolve(void stack.push(count ? A : load.Screen));
    expect(names(stack)).toHaveLength(250);
  });
});

describe('the loading view', () => {
  test('is that of the load, and not of a page that waits for it', async () => {
    const stack = renderStack({ initial: <Home /> });
    await turn(() => [stack.push(slow('Slow').Screen), stack.push(A)]);
    await wait(150);
    expect(document.querySelectorAll('[role=status]')).toHaveLength(1);
  });

  test('shows at once beneath a prompt, if there is nothing else to show', async () => {
    const stack = renderStack();
    await turn(() => [stack.push(slow('Quiet').Screen, {}, { loadingView: null }), stack.push(Ask)]);
    await turn(() => stack.push(slow('Loud').Screen));
    expect(screen.getByRole('status')).toBeInTheDocument();
  });

  test('appears after the delay, shows progress, and stays its minimum time', async () => {
    const load = slow('Slow');
    const stack = renderStack({ initial: <Home /> });
    await turn(() => stack.replace(load.Screen));
    await wait(149);
    expect(screen.queryByRole('status')).toBeNull();
    await wait(1);
    expect(layers()).toEqual(['Slow:top']);
    await turn(() => load.tools().setProgress(0.4));
    expect(screen.getByRole('progressbar')).toHaveAttribute('value', '0.4');
    await turn(() => load.resolve(1));
    await wait(299);
    expect(headings()).toEqual([]);
    await wait(1);
    expect([headings(), screen.queryByRole('status')]).toEqual([['Slow'], null]);
  });

  test('null means none, and a call may bring its own', async () => {
    const Percent = () => <p>at {useLoadingProgress()}</p>;
    const [quiet, loud] = [slow('Quiet'), slow('Loud')];
    const stack = renderStack({ initial: <Home /> }, { loadingView: null, loadingDelay: 10 });
    await turn(() => stack.replace(quiet.Screen));
    await wait(1000);
    expect(headings()).toEqual(['Home']);
    await turn(() => stack.replace(loud.Screen, {}, { loadingView: <Percent /> }));
    await turn(() => loud.tools().setProgress(7));
    await wait(10);
    expect(screen.getByText('at 1')).toBeInTheDocument();
  });

  test('shows at once when there is nothing else to show', () => {
    renderStack({ initial: slow('First').Screen });
    expect(screen.getByRole('status')).toHaveTextContent('Loading');
  });

  test('a dialog that suspends does not wait for a page that suspends beneath it', async () => {
    const module = deferred<{ default: () => ReactElement }>();
    const [Stuck, SignIn] = [lazy(() => new Promise<never>(() => {})), lazy(() => module.promise)];
    const stack = renderStack({ initial: <Home /> });
    await turn(() => stack.push(<Stuck />));
    await turn(() => stack.push(<SignIn />, { presentation: 'dialog' }));
    await turn(() => module.resolve({ default: () => <h1>Sign in</h1> }));
    expect(headings()).toEqual(['Home', 'Sign in']);
  });

  test('shows once for a first screen that suspends', () => {
    const Stuck = lazy(() => new Promise<never>(() => {}));
    renderStack({ initial: <Stuck /> });
    expect(screen.getAllByRole('status')).toHaveLength(1);
  });

  test('a screen that suspends shows while a form action awaits its answer', async () => {
    const module = deferred<{ default: () => ReactElement }>();
    const Lazy = lazy(() => module.promise);
    const stack = renderStack({ initial: <Home /> });
    await turn(() =>
      startTransition(async () => {
        await stack.push(<Lazy />);
      }),
    );
    await turn(() => module.resolve({ default: () => <h1>Lazy</h1> }));
    const shown = headings();
    await turn(stack.pop);
    expect(shown).toEqual(['Home', 'Lazy']);
  });

  test('a screen that suspends counts as entering, and shows as soon as it is ready', async () => {
    const module = deferred<{ default: () => ReactElement }>();
    const Lazy = lazy(() => module.promise);
    const stack = renderStack({ initial: <Home /> });
    const [opened] = await turn(() => stack.replace(<Lazy />));
    expect([headings(), screen.queryByRole('status'), await peek(opened.shown)]).toEqual([['Home'], null, 'pending']);
    await wait(150);
    expect(screen.getByRole('status')).toBeInTheDocument();
    await turn(() => module.resolve({ default: () => <h1>Lazy</h1> }));
    expect([headings(), screen.queryByRole('status'), await opened.shown]).toEqual([['Lazy'], null, true]);
  });
});

describe('a load that fails', () => {
  const error = new Error('offline');
  const Failing = probe('Failing', { enter: () => Promise.reject(error) });

  test('is no error if it redirected before it threw, even at once', async () => {
    const onEnterError = vi.fn();
    const stack = renderStack({ initial: <Home />, onEnterError });
    const enter = (_: {}, { screens }: EnterTools) => {
      void screens.replace(A);
      throw error;
    };
    await turn(() => stack.push(probe('Private', { enter })));
    expect([names(stack), onEnterError.mock.calls]).toEqual([['Home', 'A'], []]);
  });

  test('is removed, rejects, and gives back the screen below', async () => {
    const [onError, onResult] = [vi.fn(), vi.fn()];
    const stack = renderStack({ initial: <Home />, onError });
    await turn(() => stack.push(slow('Cancelled').Screen));
    const [opened] = await turn(() => stack.replace(Failing, {}, { onResult }));
    await expect(opened).rejects.toBe(error);
    expect([await opened.shown, layers()]).toEqual([false, ['Home:top']]);
    expect([onResult.mock.calls, onError.mock.calls]).toEqual([[[undefined, 'failed']], [[error]]]);
  });

  test('is stood in for by the screen that onEnterError returns', async () => {
    const onEnterError = vi.fn(() => <Ask />);
    const stack = renderStack({ initial: <Home />, onEnterError });
    const [opened] = await turn(() => stack.push(Failing));
    expect(layers()).toEqual(['Home:covered', 'Ask:top']);
    expect(onEnterError).toHaveBeenCalledWith(error, expect.objectContaining({ name: 'Failing' }));
    await turn(() => Ask.handles.screen.close('instead'));
    expect(await opened).toBe('instead');
  });

  test.each(['enter', 'gate'])(
    'in the only page’s %s, has a dialog from onEnterError lie over the error view',
    async (hook) => {
      const beforeEnter = hook === 'gate' ? () => Promise.reject(error) : undefined;
      await turn(() => renderStack({ initial: Failing, beforeEnter, onEnterError: () => <Ask /> }));
      expect(layers()).toEqual(['Failing:covered', 'Ask:top']);
      await turn(() => Ask.handles.screen.close());
      expect(layers()).toEqual(['Failing:top']);
      expect(screen.getByRole('alert')).toHaveTextContent('Try again');
    },
  );

  test('rejects if its fallback fails too', async () => {
    const onEnterError = vi.fn(() => <Failing />);
    const stack = renderStack({ initial: <Home />, onEnterError, onError() {} });
    const [opened] = await turn(() => stack.push(Failing));
    await expect(opened).rejects.toBe(error);
    expect(onEnterError).toHaveBeenCalledOnce();
  });

  test('shows the error view beneath an alert that onError opens, and lets the alert close', async () => {
    const stack = renderStack({ initial: <Home />, onError: () => void stack.push(Ask) });
    await turn(() => stack.replace(Failing));
    expect(layers()).toEqual(['Failing:covered', 'Ask:top']);
    await turn(() => Ask.handles.screen.close());
    expect([layers(), screen.getByRole('alert').textContent]).toEqual([
      ['Failing:top'],
      expect.stringContaining('Try again'),
    ]);
  });

  test('gives way to the next screen in a stack that may be empty', async () => {
    const stack = renderStack({ onError() {} });
    await turn(() => stack.push(Failing));
    expect(layers()).toEqual(['Failing:top']);
    await turn(() => stack.push(Ask));
    expect(layers()).toEqual(['Ask:top']);
  });

  test('shows the error view if nothing else is left, and can be tried again', async () => {
    const enter = vi.fn().mockRejectedValueOnce(error);
    const stack = renderStack({ initial: <Home />, onError() {} });
    await turn(() => stack.replace(probe('Flaky', { enter })));
    await turn(() => fireEvent.click(screen.getByRole('button', { name: 'Try again' })));
    expect([layers(), headings()]).toEqual([['Flaky:top'], ['Flaky']]);
  });
});

describe('prompts during a load', () => {
  test('a dialog shows at once above a load, and leaves without waiting for it', async () => {
    const load = slow('Slow');
    const stack = renderStack({ initial: <Home /> }, { loadingView: null });
    await turn(() => [stack.push(load.Screen), stack.push(Ask)]);
    expect(screen.getByRole('dialog', { name: 'Ask' })).toBeInTheDocument();
    const [popped] = await turn(() => Ask.handles.screen.close());
    expect(headings()).toEqual(['Home']);
    expect(await peek(popped)).toBe(true);
  });

  test('enter may await a sign-in page, and the pages that it leads to', async () => {
    const Private = probe('Private', { enter: async (_, { screens }) => await screens.push(A) });
    const stack = renderStack({ initial: <Home /> });
    await turn(() => stack.push(Private));
    await turn(() => A.handles.screens.replace(B, {}, { forwardResult: true }));
    expect(screen.getByRole('heading')).toHaveTextContent('B');
    await turn(() => B.handles.screen.close('token'));
    expect([layers(), Private.handles.screen.data]).toEqual([['Home:hidden', 'Private:top'], 'token']);
  });

  test.each(['sheet', 'overlay', 'card'])(
    'a load may await a sign-in with the presentation %s',
    async (presentation) => {
      const Private = probe('Private', { enter: () => stack.push(A, {}, { presentation }) });
      const stack: ScreenStack = renderStack({ initial: <Home /> });
      await turn(() => stack.push(Private));
      expect(screen.getByRole('dialog')).toHaveTextContent('A');
      await turn(() => A.handles.screen.close('token'));
      expect(Private.handles.screen.data).toBe('token');
    },
  );

  test('enter may await a keyed page that was already waiting for it', async () => {
    const load = slow('Private');
    const stack = renderStack({ initial: <Home /> });
    await turn(() => [stack.push(load.Screen), stack.push(A, {}, { key: 'sign-in' })]);
    await turn(() => load.tools().screens.push(A, {}, { key: 'sign-in' }));
    expect([names(stack), screen.getByRole('heading').textContent]).toEqual([['Home', 'Private', 'A'], 'A']);
  });

  test('exit may await a dialog', async () => {
    const stack = renderStack({ initial: probe('Editor', { exit: () => stack.push(Ask) }) });
    await turn(() => stack.replace(A));
    await turn(() => Ask.handles.screen.close());
    expect(layers()).toEqual(['A:top']);
  });

  test.each([false, true])(
    'through enter’s screens, replace redirects and pop gives up (async: %s)',
    async (isAsync) => {
      const running = (action: (tools: EnterTools) => unknown) =>
        probe('Private', {
          enter: (_, tools) => (isAsync ? Promise.resolve().then(() => void action(tools)) : void action(tools)),
        });
      const Redirects = running(({ screens }) => screens.replace(A));
      const GivesUp = running(({ screens }) => screens.pop());
      const stack = renderStack({ initial: <Home /> });
      await turn(() => stack.push(Redirects));
      await turn(() => [stack.push(GivesUp), stack.push(Ask)]);
      expect(names(stack)).toEqual(['Home', 'A', 'Ask']);
      await turn(() => stack.reset(GivesUp));
      expect(screen.getByRole('alert')).toBeInTheDocument();
      expect([Redirects.handles.renders, GivesUp.handles.renders]).toEqual([0, 0]);
    },
  );

  test('enter may await its own redirect, and a cancelled one closes nothing', async () => {
    const load = deferred();
    const Late = probe('Late', { enter: (_, { screens }) => load.promise.then(() => screens.pop()) });
    const stack = renderStack({ initial: <Home /> });
    await turn(() => stack.push(probe('Old', { enter: (_, { screens }) => screens.replace(A) })));
    await turn(() => stack.push(Late));
    await turn(() => stack.back());
    await turn(load.resolve);
    expect(layers()).toEqual(['Home:hidden', 'A:top']);
  });

  test('in development, a hook that holds the queue for 10 s is named', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const stack = renderStack();
    await turn(() => stack.push(slow('Stuck').Screen));
    await wait(10_000);
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('enter of Stuck'));
  });
});

test('a load works on a page that has no bundler, and so no process', async () => {
  const load = slow('Slow');
  const stack = createScreenStack();
  const { shown } = stack.push(load.Screen);
  vi.stubGlobal('process', undefined);
  applyPending(stack);
  vi.unstubAllGlobals();
  load.resolve('data');
  expect(await shown).toBe(true);
});
