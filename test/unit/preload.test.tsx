import { act, fireEvent, screen as page } from '@testing-library/react';
import * as React from 'react';
import { useEffect, useLayoutEffect, useState } from 'react';
import {
  createScreenStack,
  defineScreen,
  lazyScreen,
  ScreenStackProvider,
  ScreenStackView,
  useCurrentScreen,
  useLeaveGuard,
  useScreenStatus,
  type EnterTools,
  type ScreenOptions,
  type ScreenProps,
} from 'react-screen-stack';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { deferred, layers, names, probe, renderStack, turn } from './support.tsx';

const canPrerender = 'Activity' in React;
const Home = probe('Home');
const Ask = probe('Ask', { presentation: 'dialog', label: 'Ask', gate: false });

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A page whose data is the number of its load. It keeps the first data that it rendered with, as a form does. */
function counted(options: ScreenOptions<{ id: unknown }, string> = {}) {
  const signals: AbortSignal[] = [];
  const enter = vi.fn(({ id }: { id: unknown }, { signal }: EnterTools) => {
    signals.push(signal);
    return Promise.resolve(`${JSON.stringify(id)} load ${signals.length}`);
  });
  const exit = vi.fn();
  const rendered = vi.fn();
  const effect = vi.fn();
  const Order = defineScreen(
    ({ screen }: ScreenProps<{ id: unknown }, void, string>) => {
      const [first] = useState(screen.data);
      rendered();
      useEffect(() => void effect(), []);
      useLayoutEffect(() => void effect(), []);
      return <h1>{first}</h1>;
    },
    { name: 'Order', preload: 'data', enter, exit, ...options },
  );
  return { Order, enter, exit, signals, rendered, effect };
}

const heading = () => page.getByRole('heading').textContent;

describe('lazyScreen', () => {
  const Body = ({ screen }: ScreenProps<{}, void, unknown>) => <h1>Lazy {String(screen.data)}</h1>;

  test('its code and its enter load side by side, and the page before stays until both are there', async () => {
    const code = deferred<{ default: typeof Body }>();
    const data = deferred<string>();
    const load = vi.fn(() => code.promise);
    const enter = vi.fn(() => data.promise);
    const Lazy = lazyScreen(load, { name: 'Lazy', enter });
    const stack = renderStack({ initial: Home });
    expect(load).not.toHaveBeenCalled();
    await turn(() => stack.push(Lazy));
    expect([load.mock.calls.length, enter.mock.calls.length]).toEqual([1, 1]);
    await turn(() => data.resolve('data'));
    expect(page.getByText('Home')).toBeVisible();
    await turn(() => code.resolve({ default: Body }));
    expect(await page.findByText('Lazy data')).toBeVisible();
    expect(load).toHaveBeenCalledOnce();
  });

  test('"Try again" fetches a failed chunk again, as often as it takes', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const load = vi.fn(() =>
      load.mock.calls.length < 3 ? Promise.reject(new Error('offline')) : Promise.resolve(Body),
    );
    const stack = renderStack({ initial: Home });
    await turn(() => stack.push(lazyScreen(load, { name: 'Lazy' })));
    for (const calls of [1, 2]) {
      const retry = await page.findByText('Try again');
      expect(load).toHaveBeenCalledTimes(calls);
      await turn(() => fireEvent.click(retry));
    }
    expect(await page.findByText('Lazy undefined')).toBeVisible();
  });

  test('a preload fetches its code and no more by default, and keeps quiet about a failure', async () => {
    const onError = vi.fn();
    const enter = vi.fn(() => 'data');
    const load = vi.fn(() =>
      load.mock.calls.length < 2 ? Promise.reject(new Error('offline')) : Promise.resolve(Body),
    );
    const Lazy = lazyScreen(load, { name: 'Lazy', enter });
    const stack = renderStack({ initial: Home, onError });
    await turn(() => stack.preload(Lazy));
    await turn(() => stack.preload(<Lazy />));
    expect([load.mock.calls.length, enter.mock.calls.length, onError.mock.calls.length]).toEqual([2, 0, 0]);
    act(() => void stack.push(Lazy));
    expect(page.getByText('Lazy data')).toBeVisible();
  });

  test.each([
    ['a screen', { default: Home }, /Lazy loads a screen/],
    ['no component', { Named: Body }, /Lazy loads no component/],
  ])('a module with %s gets an error that says so', async (_name, module, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const onError = vi.fn();
    const stack = renderStack({ initial: Home, onError });
    await turn(() => stack.push(lazyScreen(() => Promise.resolve(module as never), { name: 'Lazy' })));
    await page.findByText('Try again');
    expect(onError.mock.calls[0]![0].message).toMatch(message);
  });
});

describe.each(['data', 'render'] as const)("preload: '%s'", (preload) => {
  test('it shows nothing and runs no effect, and a push with equal props shows at once with its data', async () => {
    const { Order, enter, exit, effect, signals } = counted({ preload });
    const onChange = vi.fn();
    const stack = renderStack({ initial: Home, onChange });
    await turn(() => [stack.preload(Order, { id: { a: [1] } }), stack.preload(Order, { id: { a: [1] } })]);
    expect([names(stack), heading(), effect.mock.calls, onChange.mock.calls]).toEqual([['Home'], 'Home', [], []]);
    act(() => void stack.push(Order, { id: { a: [1] } }));
    expect(page.getByText('{"a":[1]} load 1')).toBeVisible();
    expect(effect).toHaveBeenCalled();
    expect(enter).toHaveBeenCalledOnce();
    expect(signals[0]!.aborted).toBe(false);
    await turn(() => stack.pop());
    await vi.waitFor(() => expect(signals[0]!.aborted).toBe(true));
    expect(exit.mock.calls).toEqual([['{"a":[1]} load 1']]);
  });

  test('a push with other props, or a second push, loads for itself', async () => {
    const { Order } = counted({ preload });
    const stack = renderStack({ initial: Home });
    await turn(() => stack.preload(Order, { id: 1 }));
    await turn(() => stack.push(Order, { id: 2 }));
    expect(page.getByText('2 load 2')).toBeVisible();
    await turn(() => stack.preload(Order, { id: 3 }));
    await turn(() => [stack.push(Order, { id: 3 }), stack.push(Order, { id: 3 })]);
    expect(page.getByText('3 load 4')).toBeVisible();
  });

  test('a push joins a load that is under way, with its progress, and Back aborts it', async () => {
    const data = deferred<string>();
    const enter = vi.fn((_props: unknown, { setProgress }: EnterTools) => (setProgress(0.5), data.promise));
    const { Order, exit } = counted({ preload, enter });
    const stack = renderStack({ initial: Home }, { loadingDelay: 0 });
    const [cancel] = await turn(() => stack.preload(Order, { id: 1 }));
    await turn(() => stack.push(Order, { id: 1 }));
    cancel();
    expect(await page.findByRole('progressbar')).toHaveAttribute('value', '0.5');
    const { signal } = enter.mock.calls[0]![1];
    expect(signal.aborted).toBe(false);
    await turn(() => stack.back());
    expect(signal.aborted).toBe(true);
    await turn(() => data.resolve('late'));
    expect([enter.mock.calls.length, exit.mock.calls]).toEqual([1, [['late']]]);
  });

  type Stack = ReturnType<typeof renderStack>;
  test.each<[string, (stack: Stack, cancel: () => void) => unknown]>([
    ['it is cancelled', (_stack, cancel) => cancel()],
    ['preloads are cleared', (stack) => stack.clearPreloads()],
    ['ten seconds pass', () => vi.advanceTimersByTime(10_000)],
    ['a dialog opens', (stack) => stack.push(Ask)],
    ['the provider’s stack is disposed', (stack) => stack.dispose()],
  ])('unused work is aborted and gets its exit when %s', async (_name, action) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { Order, exit, signals } = counted({ preload });
    const stack = renderStack({ initial: Home });
    const [cancel] = await turn(() => stack.preload(Order, { id: 1 }));
    expect(exit).not.toHaveBeenCalled();
    await turn(() => action(stack, cancel));
    expect([signals[0]!.aborted, exit.mock.calls]).toEqual([true, [['1 load 1']]]);
    expect(document.querySelector('[data-screen="Order"]')).toBeNull();
  });

  test('one caller’s cancel leaves the work to another', async () => {
    const { Order } = counted({ preload });
    const stack = renderStack({ initial: Home });
    const [[cancel]] = await turn(() => [stack.preload(Order, { id: 1 }), stack.preload(Order, { id: 1 })] as const);
    await turn(() => [cancel(), cancel()]);
    await turn(() => stack.push(Order, { id: 1 }));
    expect(page.getByText('1 load 1')).toBeVisible();
  });

  test('the last four are kept, and a burst starts no others', async () => {
    const { Order, enter, exit } = counted({ preload });
    const stack = renderStack({ initial: Home });
    await turn(() => Array.from({ length: 10_000 }, (_, id) => stack.preload(Order, { id })));
    expect(enter.mock.calls.map(([{ id }]) => id)).toEqual([9996, 9997, 9998, 9999]);
    await turn(() => stack.preload(Order, { id: 0 }));
    expect(exit.mock.calls).toEqual([['9996 load 1']]);
    expect(layers()).toHaveLength(preload === 'render' && canPrerender ? 5 : 1);
  });

  describe('stale data is not shown', () => {
    async function expectFresh(stack: Stack, { Order, exit }: ReturnType<typeof counted>, open: () => unknown) {
      await turn(() => stack.preload(Order, { id: 1 }));
      await open();
      expect(await page.findByText('1 load 2')).toBeVisible();
      expect(page.queryByText('1 load 1')).toBeNull();
      expect(exit.mock.calls).toEqual([['1 load 1']]);
    }

    test('after the device has slept', async () => {
      vi.useFakeTimers({ toFake: ['Date'] });
      const { Order } = counted({ preload });
      const stack = renderStack({ initial: Home });
      await turn(() => stack.preload(Order, { id: 1 }));
      vi.setSystemTime(Date.now() + 60_000);
      await turn(() => stack.push(Order, { id: 1 }));
      expect(page.getByText('1 load 2')).toBeVisible();
    });

    test('after the context has changed', async () => {
      const { Order } = counted({ preload });
      let signOut!: () => void;
      const Shell = probe('Shell', {}, function useNested() {
        const [user, setUser] = useState('ada');
        signOut = () => setUser('');
        return (
          <ScreenStackProvider stack={inner} context={{ user }} initial={Home}>
            <ScreenStackView />
          </ScreenStackProvider>
        );
      });
      const inner = createScreenStack();
      renderStack({ initial: Shell });
      await turn(() => inner.preload(Order, { id: 1 }));
      act(signOut);
      await turn(() => inner.push(Order, { id: 1 }));
      expect(page.getByText('1 load 2')).toBeVisible();
    });

    test('after a dialog whose result opens the page', async () => {
      const order = counted({ preload });
      const stack = renderStack({ initial: Home });
      await expectFresh(stack, order, async () => {
        const [ask] = await turn(() => stack.push(Ask, {}, { onResult: () => stack.push(order.Order, { id: 1 }) }));
        await turn(() => ask.close());
      });
    });

    test('after the exit of the page that it replaces', async () => {
      const order = counted({ preload });
      const stack = renderStack({ initial: probe('Editor', { exit() {} }) });
      await expectFresh(stack, order, () => turn(() => stack.replace(order.Order, { id: 1 })));
    });

    test('after a leave guard that had to be waited for', async () => {
      const order = counted({ preload });
      const stack = renderStack({ initial: probe('Editor', {}, () => useLeaveGuard(() => Promise.resolve(true))) });
      await expectFresh(stack, order, () => turn(() => stack.replace(order.Order, { id: 1 })));
    });

    test('after a prompt of the gate', async () => {
      const order = counted({ preload });
      const stack = renderStack({
        initial: Home,
        beforeEnter: ({ name }, { isPreload, screens }) => name !== 'Order' || isPreload || screens.push(Ask),
      });
      await expectFresh(stack, order, async () => {
        await turn(() => stack.push(order.Order, { id: 1 }));
        await turn(() => Ask.handles.screen.close(true));
      });
    });

    test('after its props were updated on the way', async () => {
      const { Order } = counted({ preload });
      const stack = renderStack({ initial: Home });
      await turn(() => stack.preload(Order, { id: 1 }));
      await turn(() => stack.push(Order, { id: 1 }).update({ id: 2 }));
      expect(page.getByText('2 load 2')).toBeVisible();
    });
  });

  test('a replace uses it, and so does a push past a gate that takes time', async () => {
    const { Order, enter } = counted({ preload, exit: undefined });
    const stack = renderStack({ initial: Home, beforeEnter: () => Promise.resolve(true) });
    await page.findByText('Home');
    await turn(() => stack.preload(Order, { id: 1 }));
    await turn(() => stack.replace(Order, { id: 1 }));
    expect(page.getByText('1 load 1')).toBeVisible();
    expect(enter).toHaveBeenCalledOnce();
  });

  test('nothing loads or renders for a screen that the gate would keep out', async () => {
    const { Order, enter, rendered } = counted({ preload });
    const stack = renderStack({
      initial: Home,
      beforeEnter: ({ name, props }, { screens }) =>
        name === 'Home' ||
        (props.id === 0
          ? null
          : props.id === 1
            ? false
            : props.id === 2
              ? screens.push(Ask)
              : void screens.replace(Ask)),
    });
    await turn(() => [0, 1, 2, 3].map((id) => stack.preload(Order, { id })));
    expect([names(stack), enter.mock.calls, rendered.mock.calls]).toEqual([['Home'], [], []]);
  });

  test.each<[string, (tools: EnterTools, stack: Stack) => unknown]>([
    ['throws', () => Promise.reject(new Error('offline'))],
    ['awaits a prompt', ({ screens }) => screens.push(Ask)],
    ['redirects', ({ screens }) => void screens.root.replace(Ask)],
    ['gives up', ({ screens }) => void screens.pop()],
    ['pushes through the stack itself', (_tools, stack) => void stack.push(Ask)],
  ])('an enter that %s is dropped in silence, and runs afresh on the push', async (_name, act) => {
    const enter = async (_props: unknown, tools: EnterTools) => {
      if (tools.isPreload) await act(tools, stack);
      return tools.isPreload ? 'ahead' : 'afresh';
    };
    const { Order } = counted({ preload, enter });
    const [onError, onEnterError] = [vi.fn(), vi.fn()];
    const stack = renderStack({ initial: Home, onError, onEnterError });
    await turn(() => stack.preload(Order, { id: 1 }));
    expect([names(stack), onError.mock.calls, onEnterError.mock.calls]).toEqual([['Home'], [], []]);
    await turn(() => stack.push(Order, { id: 1 }));
    expect(page.getByText('afresh')).toBeVisible();
  });

  test('an enter that wants a prompt after the push has joined it runs afresh, and gets its prompt', async () => {
    const response = deferred();
    const { Order } = counted({
      preload,
      enter: (_props, { screens }) => response.promise.then(() => screens.push(Ask) as Promise<string>),
    });
    const stack = renderStack({ initial: Home });
    await turn(() => stack.preload(Order, { id: 1 }));
    await turn(() => stack.push(Order, { id: 1 }));
    await turn(() => response.resolve());
    expect(names(stack)).toEqual(['Home', 'Order', 'Ask']);
    await turn(() => Ask.handles.screen.close('signed in'));
    expect(await page.findByText('signed in')).toBeVisible();
  });

  test('an enter may preload the next step', async () => {
    const { Order, enter } = counted({ preload });
    const Basket = probe('Basket', { enter: (_, { screens }) => void screens.preload(Order, { id: 1 }) });
    const stack = renderStack({ initial: Home });
    await turn(() => stack.push(Basket));
    expect(enter).toHaveBeenCalledOnce();
    await turn(() => stack.push(Order, { id: 1 }));
    expect(heading()).toBe('1 load 1');
  });

  test('an enter that preloads the page after its own stays one page ahead', async () => {
    const loaded: number[] = [];
    const { Order } = counted({
      preload,
      enter({ id }, { screens }) {
        if (loaded.push(id as number) < 20) screens.preload(Order, { id: (id as number) + 1 });
        return `page ${String(id)}`;
      },
    });
    const stack = renderStack({ initial: Home });
    await turn(() => stack.push(Order, { id: 1 }));
    expect(loaded).toEqual([1, 2]);
    await turn(() => stack.push(Order, { id: 2 }));
    expect([loaded, heading()]).toEqual([[1, 2, 3], 'page 2']);
  });

  test('what enter has set up can change the stack once the screen is open', async () => {
    let onMessage!: () => void;
    const { Order } = counted({
      preload,
      enter: (_props, { screens }) => ((onMessage = () => void screens.pop()), ''),
    });
    const stack = renderStack({ initial: Home });
    await turn(() => stack.preload(Order, { id: 1 }));
    await turn(() => stack.push(Order, { id: 1 }));
    await turn(onMessage);
    expect(names(stack)).toEqual(['Home']);
  });

  test.each([
    ['aborted', { signal: AbortSignal.abort() }, undefined],
    ['refused', {}, 1],
  ])('a push that is %s leaves nothing behind', async (reason, options, maxDepth) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { Order, exit } = counted({ preload });
    const onResult = vi.fn();
    const stack = renderStack({ initial: Home, maxDepth });
    await turn(() => stack.preload(Order, { id: 1 }));
    await turn(() => stack.push(Order, { id: 1 }, { ...options, onResult }));
    expect([onResult.mock.calls, layers()]).toEqual([[[undefined, reason]], ['Home:top']]);
    await turn(() => vi.advanceTimersByTime(10_000));
    expect(exit).toHaveBeenCalledOnce();
  });
});

describe("preload: 'render'", () => {
  test('the push renders the screen no more, except on React 18, where it renders only then', async () => {
    const { Order, rendered } = counted({ preload: 'render' });
    const stack = renderStack({ initial: Home });
    await turn(() => stack.preload(Order, { id: 1 }));
    const ahead = rendered.mock.calls.length;
    await turn(() => stack.push(Order, { id: 1 }));
    expect([ahead > 0, rendered.mock.calls.length > ahead]).toEqual([canPrerender, !canPrerender]);
  });

  test('hooks work in the unseen screen, its nested stack loads nothing, and its guard is not asked', async () => {
    const [enter, guard] = [vi.fn(), vi.fn(() => false)];
    const Step = probe('Step', { enter });
    const Wizard: ReturnType<typeof probe> = probe('Wizard', { preload: 'render' }, function useBody() {
      useLeaveGuard(guard);
      useCurrentScreen(Wizard);
      return (
        <ScreenStackProvider initial={Step}>
          {useScreenStatus().isTop && 'on top'}
          <ScreenStackView />
        </ScreenStackProvider>
      );
    });
    const stack = renderStack({ initial: Home });
    await turn(() => stack.preload(Wizard));
    expect([enter.mock.calls, page.queryByText('on top')]).toEqual([[], null]);
    await turn(() => stack.reset(Home));
    await turn(() => stack.preload(Wizard));
    await turn(() => stack.push(Wizard));
    expect(page.getByText('Step')).toBeVisible();
    expect(page.getByText(/on top/)).toBeVisible();
    expect([enter.mock.calls.length, guard.mock.calls.length]).toEqual([1, 0]);
    expect((await turn(() => stack.pop()), names(stack))).toEqual(['Home', 'Wizard']);
  });

  test.each([
    ['an error', new Error('not ready')],
    ['a router’s redirect', Object.assign(new Error('redirect'), { digest: 'NEXT_REDIRECT' })],
  ])('%s from the unseen render goes unreported, and the push renders afresh', async (_name, error) => {
    const logged = vi.spyOn(console, 'error');
    let isReady = false;
    const Page = probe('Page', { preload: 'render' }, () => {
      if (!isReady) throw error;
    });
    const onError = vi.fn();
    const stack = renderStack({ initial: Home, onError });
    await turn(() => stack.preload(Page));
    isReady = true;
    await turn(() => stack.push(Page));
    expect(page.getByText('Page')).toBeVisible();
    expect([onError.mock.calls, logged.mock.calls]).toEqual([[], []]);
  });

  test('a screen with no enter keeps its state once it is open, whatever becomes of the preload', async () => {
    const Form = probe('Form', { preload: 'render' }, () => <input aria-label="Name" />);
    const stack = renderStack({ initial: Home });
    await turn(() => stack.preload(Form));
    await turn(() => stack.push(Form));
    const input = page.getByLabelText('Name');
    await turn(() => stack.push(Ask));
    expect(input).toBeInTheDocument();
  });
});

test('a level that does not exist gets an error that names those that do', () => {
  const Page = probe('Page', { preload: true as never });
  expect(() => createScreenStack().preload(Page)).toThrow("Page has preload: true. Use 'code', 'data' or 'render'.");
});
