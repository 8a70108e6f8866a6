import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { memo, StrictMode, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import {
  createScreenStack,
  ScreenStackProvider,
  ScreenStackView,
  type ScreenOptions,
  type ScreenStack,
  type ScreenStackProviderProps,
  type StackOptions,
} from 'react-screen-stack';
import { revealBelow } from 'react-screen-stack/core';
import { browserHistory, persist } from 'react-screen-stack/history';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { deferred, layers, names, peek, probe, renderStack, turn } from './support.tsx';

type Gate = NonNullable<StackOptions['beforeEnter']>;

const Home = probe('Home');
const Login = probe('Login');
const SignIn = probe('SignIn', { presentation: 'dialog', label: 'Sign in' });

const refusing =
  (name: string): Gate =>
  (entry) =>
    entry.name !== name;

function nested(options: ScreenStackProviderProps): ReactNode {
  return (
    <ScreenStackProvider {...options}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}

describe('the gate', () => {
  test('is asked once for each entry, before its enter, with the context', async () => {
    const log: string[] = [];
    const Order = probe('Order', { enter: () => void log.push('enter') });
    const stack = renderStack({
      initial: Home,
      context: 'Ada',
      beforeEnter: ({ name }, { context }) => void log.push(`${name} for ${String(context)}`),
    });
    await turn(() => stack.push(Order));
    await turn(() => stack.pop());
    expect(log).toEqual(['Home for Ada', 'Order for Ada', 'enter']);
  });

  test('costs no loading view and no wait if it answers at once', () => {
    const Loading = vi.fn<() => null>(() => null);
    const First = probe('First', {}, () => <button onClick={() => stack.push(Home)}>Open</button>);
    const stack = renderStack({ initial: First, beforeEnter: () => true }, { loadingView: <Loading /> });
    fireEvent.click(screen.getByText('Open'));
    expect(screen.getByText('Home')).toBeInTheDocument();
    expect(Loading).not.toHaveBeenCalled();
  });

  test.each<[string, Gate, string[]]>([
    ['returns false', () => false, ['Home']],
    ['resolves false', async () => false, ['Home']],
    ['returns null, as for a missing user', () => null, ['Home']],
    ['pops', (_, { screens }) => void screens.pop(), ['Home']],
    ['redirects', (_, { screens }) => void screens.replace(Login), ['Home', 'Login']],
    ['redirects and throws', (_, { screens }) => (screens.replace(Login), JSON.parse('')), ['Home', 'Login']],
    ['resets', (_, { screens }) => void screens.reset(Login), ['Login']],
    ['clears the stack', (_, { screens }) => void screens.push(Login, {}, { clearStack: true }), ['Login']],
    ['asks for something that comes to nothing', (_, { screens }) => void screens.popTo(Login), ['Home']],
  ])('keeps a screen from entering and rendering if it %s', async (_, beforeEnter, expected) => {
    const enter = vi.fn<() => void>();
    const Account = probe('Account', { enter });
    const stack = renderStack({ initial: probe('Home', { gate: false }), beforeEnter });
    const [opened] = await turn(() => stack.push(Account));
    expect([await opened.shown, await opened, names(stack)]).toEqual([false, undefined, expected]);
    expect([enter.mock.calls.length, Account.handles.renders]).toEqual([0, 0]);
  });

  test('fails the screen if it throws, and lets the fallback in', async () => {
    const Account = probe('Account');
    const stack = renderStack({
      initial: [Account, probe('Orders')],
      beforeEnter: () => Promise.reject(new Error('offline')),
      onEnterError: (_error, { name }) => <h1>No {name}</h1>,
    });
    expect(await screen.findByText('No Account')).toBeInTheDocument();
    expect([names(stack), Account.handles.renders]).toEqual([['h1'], 0]);
  });

  test.each([SignIn, Login])('may await a prompt, which it is not asked about', async (Prompt) => {
    const Account = probe('Account');
    const stack = renderStack({
      initial: Account,
      beforeEnter: async (_, { screens }) => (await screens.push(Prompt)) === true,
    });
    await turn(() => {});
    expect([names(stack), Account.handles.renders]).toEqual([['Account', Prompt.screenOptions.name], 0]);
    await turn(() => Prompt.handles.screen.close(true));
    expect(await screen.findByText('Account')).toBeInTheDocument();
  });

  describe.each<[string, Gate]>([
    ['returns', (_, { screens }) => screens.push(SignIn)],
    ['only awaits', (_, { screens }) => screens.push(SignIn).then(() => {})],
  ])('that %s its prompt', (_, beforeEnter) => {
    test.each<[string, (stack: ScreenStack) => unknown, string[]]>([
      ['is dismissed', (stack) => stack.back(), ['Home']],
      ['closes with no answer', () => SignIn.handles.screen.close(), ['Home']],
      ['answers no', () => SignIn.handles.screen.close(false), ['Home']],
      ['answers with a user', () => SignIn.handles.screen.close({ name: 'Ada' }), ['Home', 'Account']],
    ])('lets the screen in only on a yes: the prompt %s', async (_name, answer, expected) => {
      const stack = renderStack({ initial: probe('Home', { gate: false }), beforeEnter });
      await turn(() => stack.push(probe('Account')));
      await turn(() => answer(stack));
      expect(names(stack)).toEqual(expected);
    });
  });

  test('lets the screen in after a dismissed notice if it returns true, and leaves the next gate its own say', async () => {
    const Holder = probe('Holder', { gate: false }, () => nested({ initial: Home, beforeEnter() {} }));
    const stack = renderStack({
      initial: Holder,
      beforeEnter: (_, { screens }) => screens.push(SignIn).then(() => true),
    });
    await screen.findByText('SignIn');
    await turn(() => void stack.back());
    expect(await screen.findByText('Home')).toBeInTheDocument();
  });

  test('lets in the steps inside its prompt, but not those inside a screen that it redirects to', async () => {
    const asked: string[] = [];
    const Wizard = probe('Wizard', { presentation: 'dialog', label: 'Sign in' }, () => nested({ initial: Login }));
    const Tabs = probe('Tabs', {}, () => nested({ initial: Home }));
    renderStack({
      initial: probe('Account'),
      async beforeEnter({ name }, { screens }) {
        asked.push(name);
        if (name === 'Account' && !(await screens.push(Wizard))) void screens.replace(Tabs);
      },
    });
    await screen.findByText('Login');
    await turn(() => Wizard.handles.screen.close());
    await screen.findByText('Home');
    expect(asked).toEqual(['Account', 'Home']);
  });

  test('gets an error if it redirects a step to the screen that holds it', async () => {
    const onError = vi.fn<(error: unknown) => void>();
    const Wizard = probe('Wizard', {}, () => nested({ initial: Login, onError }));
    await turn(() => renderStack({ initial: Home, beforeEnter: (_, { screens }) => void screens.replace(Wizard) }));
    expect(onError.mock.calls).toEqual([
      [new Error('beforeEnter redirects Login to Wizard, which holds it. Give Login gate: false.')],
    ]);
  });

  test('applies to a stack that persist() restores', async () => {
    const Account = probe('Account');
    onTestFinished(() => sessionStorage.clear());
    const load = (beforeEnter?: Gate) =>
      renderStack({
        initial: Home,
        plugins: [persist({ screens: [Home, Account], storage: () => sessionStorage })],
        beforeEnter,
      });
    const before = load();
    await turn(() => before.push(Account));
    await waitFor(() => expect(sessionStorage.getItem(sessionStorage.key(0)!)).toContain('Account'));
    await turn(() => before.unmount());
    const { renders } = Account.handles;
    const beforeEnter = vi.fn<Gate>(refusing('Account'));
    await turn(() => load(beforeEnter));
    expect(beforeEnter.mock.calls.map(([{ name }]) => name)).toEqual(['Home', 'Account']);
    expect([layers(), Account.handles.renders]).toEqual([['Home:top'], renders]);
  });

  test('holds the loading view back while its prompt is open, and no longer', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const stack = renderStack(
      {
        initial: Home,
        beforeEnter: ({ name }, { screens }) => name === 'Home' || screens.push(SignIn).then(() => deferred().promise),
      },
      { transitions: false },
    );
    await turn(() => stack.push(probe('Account')));
    await turn(() => vi.advanceTimersByTime(1000));
    expect([layers()[0], document.querySelector('progress')]).toEqual(['Home:covered', null]);
    await turn(() => SignIn.handles.screen.close(true));
    await turn(() => vi.advanceTimersByTime(1000));
    expect(screen.getByRole('progressbar')).toBeInTheDocument();
  });

  test.each<[number, string, Gate]>([
    [1, 'never answers', () => deferred().promise],
    [0, 'waits for the user to sign in', (_, { screens }) => screens.push(SignIn)],
  ])('is warned about %i times if it %s', async (count, _, beforeEnter) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    onTestFinished(() => warn.mockRestore());
    await turn(() => renderStack({ initial: Home, beforeEnter }));
    await turn(() => vi.advanceTimersByTime(60_000));
    expect(warn).toHaveBeenCalledTimes(count);
  });

  test('has no say once the user has gone back', async () => {
    const answer = deferred();
    const Account = probe('Account');
    const stack = renderStack({
      initial: Home,
      beforeEnter: ({ name }, { screens }) => name !== 'Account' || answer.promise.then(() => screens.pop()),
    });
    await turn(() => stack.push(Account));
    await turn(() => stack.back());
    await turn(() => stack.push(Login));
    await turn(() => answer.resolve());
    expect([names(stack), Account.handles.renders]).toEqual([['Home', 'Login'], 0]);
  });

  test('sees the definition inside a wrapper before that renders', async () => {
    const Account = probe('Account', { path: '/account' });
    const Wrapped = memo(Account);
    const stack = renderStack({ initial: Home, beforeEnter: ({ options }) => options.path !== '/account' });
    await turn(() => stack.push(<Wrapped />));
    expect([names(stack), Account.handles.renders]).toEqual([['Home'], 0]);
  });

  test('applies to the first screens of a stack that was made without it', async () => {
    const Account = probe('Account');
    const stack = createScreenStack({ initial: [Home, Account] });
    await turn(() => render(nested({ stack, beforeEnter: refusing('Account') })));
    expect([layers(), Account.handles.renders]).toEqual([['Home:top'], 0]);
  });

  test('keeps a screen off the server’s page, unless that has gate: false', async () => {
    const beforeEnter = vi.fn<Gate>();
    const app = (options: ScreenOptions<{}>) => nested({ initial: probe('Prices', options), beforeEnter });
    expect(renderToString(app({ gate: false }))).toContain('<h1>Prices');
    const gated = app({});
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(gated);
    expect([container.textContent, beforeEnter.mock.calls]).toEqual([expect.stringMatching(/^Loading/), []]);
    const onRecoverableError = vi.fn<() => void>();
    await turn(() => render(gated, { container, hydrate: true, onRecoverableError }));
    expect([container.textContent, onRecoverableError.mock.calls]).toEqual(['Prices', []]);
  });
});

describe('a list of screens, as a deep link gives', () => {
  const linkTo = (...targets: ReturnType<typeof probe>[]) => [{ name: 'link', initial: () => targets }];

  test.each<ScreenOptions<{}>>([{}, { gate: false }, { presentation: 'dialog', label: 'Orders' }])(
    'does not walk past the gate of a screen beneath (%o)',
    async (options) => {
      const answer = deferred<boolean>();
      const Orders = probe('Orders', options);
      const stack = renderStack({
        plugins: linkTo(Home, probe('Account'), Orders),
        beforeEnter: ({ name }) => name !== 'Account' || answer.promise,
      });
      await turn(() => {});
      await turn(() => answer.resolve(false));
      expect([names(stack), Orders.handles.renders]).toEqual([['Home'], 0]);
    },
  );

  test('meets the gate bottom first, and loads only what is drawn', async () => {
    const asked: string[] = [];
    const enter = vi.fn<() => void>();
    const stack = renderStack({
      plugins: linkTo(Home, probe('Account', { enter }), probe('Orders')),
      beforeEnter: async ({ name }) => void asked.push(name),
    });
    await screen.findByText('Orders');
    expect(enter).not.toHaveBeenCalled();
    await turn(() => stack.pop());
    expect([asked, enter.mock.calls.length]).toEqual([['Home', 'Account', 'Orders'], 1]);
  });

  test('has the page beneath drawn for a swipe back, with no second question', async () => {
    const beforeEnter = vi.fn<Gate>();
    const stack = renderStack({ plugins: linkTo(Home, probe('Orders')), beforeEnter });
    await turn(() => revealBelow(stack, stack.getState().top!.id));
    expect([layers(), beforeEnter.mock.calls.length]).toEqual([['Home:covered', 'Orders:top'], 2]);
  });

  test('ends at the screen that the gate redirects to', async () => {
    const stack = renderStack({
      plugins: linkTo(Home, probe('Account'), probe('Orders')),
      beforeEnter: ({ name }, { screens }) => void (name === 'Account' && screens.replace(Login)),
    });
    await screen.findByText('Login');
    expect(names(stack)).toEqual(['Home', 'Login']);
  });

  test('falls back to initial if the gate leaves nothing of it', async () => {
    const onError = vi.fn<() => void>();
    const plugins = linkTo(probe('Account'), probe('Orders'));
    await turn(() => renderStack({ initial: Home, plugins, beforeEnter: refusing('Account'), onError }));
    expect([layers(), screen.queryByRole('alert'), onError.mock.calls]).toEqual([['Home:top'], null, []]);
  });
});

describe('a nested stack', () => {
  test('meets the outer gate and then its own, and has the outer context', async () => {
    const log: unknown[] = [];
    const Step = probe('Step', { enter: (_, { context }) => void log.push(context) });
    const own: Gate = ({ name }) => void log.push(`inner ${name}`);
    const Holder = probe('Holder', {}, () => nested({ initial: Step, beforeEnter: own }));
    renderStack({ initial: Holder, context: 'Ada', beforeEnter: ({ name }) => void log.push(`outer ${name}`) });
    await screen.findByText('Step');
    expect(log).toEqual(['outer Holder', 'outer Step', 'inner Step', 'Ada']);
  });

  test('can have its prompt cover the outermost stack', async () => {
    const Inbox = probe('Inbox');
    const Holder = probe('Holder', { gate: false }, () => nested({ initial: Inbox }));
    const stack = renderStack({ initial: Holder, beforeEnter: (_, { screens }) => screens.root.push(SignIn) });
    await screen.findByText('SignIn');
    expect(names(stack)).toEqual(['Holder', 'SignIn']);
    await turn(() => SignIn.handles.screen.close(true));
    expect(await screen.findByText('Inbox')).toBeInTheDocument();
  });

  test('asks when it is first active, and offers another try if its own initial is turned away', async () => {
    const beforeEnter = vi.fn<Gate>(() => false);
    const initial = probe('Inbox');
    const app = (active: boolean) => (
      <StrictMode>
        <ScreenStackProvider beforeEnter={beforeEnter}>{nested({ initial, active })}</ScreenStackProvider>
      </StrictMode>
    );
    const { rerender } = render(app(false));
    expect(beforeEnter).not.toHaveBeenCalled();
    await turn(() => rerender(app(true)));
    expect(beforeEnter).toHaveBeenCalledTimes(1);
    beforeEnter.mockReturnValue(true);
    fireEvent.click(screen.getByText('Try again'));
    expect(screen.getByText('Inbox')).toBeInTheDocument();
  });
});

describe('under browserHistory()', () => {
  function openAt(url: string, isAllowed: () => boolean) {
    const [Start, Account, Orders] = [
      probe('Start', { path: '/' }),
      probe('Account', { path: '/account' }),
      probe('Orders', { path: '/account/orders' }),
    ];
    history.pushState(null, '', url);
    onTestFinished(() => history.pushState(null, '', '/'));
    const load = () =>
      renderStack({
        initial: Start,
        plugins: [browserHistory({ screens: [Start, Account, Orders] })],
        beforeEnter: async ({ name }) => name !== 'Account' || isAllowed(),
      });
    return { stack: load(), load, Account, Orders };
  }
  const expectAt = (stack: ScreenStack, path: string, ...expected: string[]) =>
    waitFor(() =>
      expect([location.pathname, names(stack), layers().at(-1)]).toEqual([path, expected, `${expected.at(-1)}:top`]),
    );

  test('a deep link that is turned away ends beneath the gated screen, with its URL', async () => {
    const { stack, Orders } = openAt('/account/orders', () => false);
    await expectAt(stack, '/', 'Start');
    expect(Orders.handles.renders).toBe(0);
  });

  test.each([1, 2])('Forward by %i meets the gate', async (steps) => {
    let isAllowed = true;
    let refusals = 0;
    const { stack, Account, Orders } = openAt('/', () => isAllowed || !++refusals);
    await turn(() => stack.push(Account));
    await expectAt(stack, '/account', 'Start', 'Account');
    await turn(() => stack.push(Orders));
    await expectAt(stack, '/account/orders', 'Start', 'Account', 'Orders');
    history.go(-2);
    await expectAt(stack, '/', 'Start');
    isAllowed = false;
    const renders = Account.handles.renders + Orders.handles.renders;
    history.go(steps);
    await waitFor(() => expect(refusals).toBe(1));
    await expectAt(stack, '/', 'Start');
    expect(Account.handles.renders + Orders.handles.renders).toBe(renders);
  });

  test('a reload meets the gate', async () => {
    let isAllowed = true;
    const { stack, load, Orders } = openAt('/account/orders', () => isAllowed);
    await screen.findByText('Orders');
    await turn(() => stack.unmount());
    isAllowed = false;
    const { renders } = Orders.handles;
    await expectAt(load(), '/', 'Start');
    expect(Orders.handles.renders).toBe(renders);
  });
});

test('pages that wait behind one that is turned away go with it', async () => {
  const stack = renderStack({ initial: Home, beforeEnter: refusing('Account') });
  const [orders] = await turn(() => (void stack.push(probe('Account')), stack.push(probe('Orders'))));
  expect([await peek(orders.shown), names(stack)]).toEqual([false, ['Home']]);
});
