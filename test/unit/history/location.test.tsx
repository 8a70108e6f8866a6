import { act, fireEvent, render, screen as page, waitFor } from '@testing-library/react';
import { useEffect, type ReactNode } from 'react';
import {
  createScreenStack,
  defineScreen,
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  type ScreenProps,
} from 'react-screen-stack';
import { browserHistory, useScreenUrls, type BrowserHistoryOptions, type ScreenUrls } from 'react-screen-stack/history';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { deferred, names, probe, turn } from '../support.tsx';
import { App, Home, Order, Picker, screens } from './screens.tsx';

const address = () => location.pathname + location.search + location.hash;

function launch(options?: BrowserHistoryOptions, hud?: ReactNode) {
  const app = Object.assign(createScreenStack(), { urls: {} as ScreenUrls, onError: vi.fn() });
  const expose = (urls: ScreenUrls) => void (app.urls = urls);
  function Urls() {
    const urls = useScreenUrls();
    useEffect(() => expose(urls), [urls]);
    return hud;
  }
  render(
    <App stack={app} history={options} onError={app.onError}>
      <Urls />
    </App>,
  );
  onTestFinished(() => act(() => app.dispose()));
  return app;
}

// A push, so that no test has entries ahead of it.
beforeEach(() => history.pushState(null, '', '/'));

test('screen.update replaces the URL in place, and the field keeps its focus', async () => {
  const Search = defineScreen(
    ({ q = '', screen }: ScreenProps<{ q?: string }>) => (
      <input value={q} onChange={(event) => screen.update({ q: event.target.value })} />
    ),
    { name: 'Search', path: '/search', schema: z.object({ q: z.string().optional() }) },
  );
  const app = launch({ screens: [Home, Search] });
  await turn(() => app.push(Search));
  const field = page.getByRole('textbox');
  const { length } = history;
  field.focus();
  await turn(() => fireEvent.change(field, { target: { value: 'red' } }));
  expect([address(), history.length]).toEqual(['/search?q=red', length]);
  expect(field).toHaveFocus();
  expect(field).toHaveValue('red');
});

test('an undeclared prop stays out of history.state', async () => {
  const Account = defineScreen((_props: ScreenProps<{ tab: string; token: string }>) => null, {
    name: 'Account',
    path: '/account',
    schema: z.looseObject({ tab: z.string() }),
  });
  const app = launch({ screens: [Home, Account] });
  await turn(() => app.push(Account, { tab: 'bills', token: 'secret' }));
  expect(address()).toBe('/account?tab=bills');
  expect(JSON.stringify(history.state)).toContain('bills');
  expect(JSON.stringify(history.state)).not.toContain('secret');
});

test('a title that takes data waits for enter', async () => {
  const load = deferred<string>();
  const Customer = defineScreen((_props: ScreenProps<{ id: string }, unknown, string>) => null, {
    name: 'Customer',
    path: '/customers/:id',
    enter: () => load.promise,
    title: ({ id }, name) => `${name.toUpperCase()} (${id})`,
  });
  document.title = 'Shop';
  const app = launch({ screens: [Home, Customer] });
  await turn(() => app.push(Customer, { id: '7' }));
  expect(document.title).toBe('Shop');
  await turn(() => load.resolve('Ada'));
  await waitFor(() => expect(document.title).toBe('ADA (7)'));
  expect(app.onError).not.toHaveBeenCalled();
});

describe('useScreenUrls', () => {
  test('hrefOf follows the base, and throws for a screen with no path', () => {
    const { urls } = launch({ base: '/shop' });
    expect(urls.hrefOf(Order, { id: 'a b' })).toBe('/shop/orders/a%20b');
    expect(() => urls.hrefOf(Picker)).toThrow('hrefOf() cannot link to Picker');
  });

  test('open acts as a deep link, and Back undoes it', async () => {
    const app = launch();
    expect(await turn(() => app.urls.open(new URL('/orders/7#items', location.href)))).toEqual([true]);
    expect([names(app), address()]).toEqual([['Home', 'Order'], '/orders/7#items']);
    history.back();
    await waitFor(() => expect([names(app), address()]).toEqual([['Home'], '/']));
  });

  test('open asks the guards', async () => {
    const Form = probe('Form', {}, function useGuard() {
      useLeaveGuard(() => false);
    });
    const app = launch();
    await turn(() => app.push(Form));
    await turn(() => app.urls.open('/orders/7'));
    await waitFor(() => expect([names(app), address()]).toEqual([['Home', 'Form'], '/']));
  });

  test.each(['https://other.example/shop/orders/7', '/blog', 'mailto:a@shop.example', 'http://['])(
    'open leaves %s alone',
    async (url) => {
      history.replaceState(null, '', '/shop');
      const app = launch({ base: '/shop' });
      expect(await turn(() => app.urls.open(url))).toEqual([false]);
      expect([names(app), address()]).toEqual([['Home'], '/shop']);
    },
  );
});

test("the not-found screen's url spells out letters, and is still the same URL", () => {
  history.replaceState(null, '', '/книги/100%25%5C');
  launch();
  expect(page.getByText('No /книги/100%25%5C')).toBeVisible();
});

test("an unknown path under a nested stack shows the outer stack's notFound", async () => {
  const Inbox = probe('Inbox', { path: '/' });
  const Mail = probe('Mail', { path: '/mail/*' }, () => (
    <ScreenStackProvider initial={Inbox} plugins={[browserHistory({ screens: [Inbox], base: '/mail' })]}>
      <ScreenStackView transitions={false} />
    </ScreenStackProvider>
  ));
  history.replaceState(null, '', '/mail/nowhere');
  launch({ screens: [...screens, Mail] });
  expect(await page.findByText('No /mail/nowhere')).toBeVisible();
  expect(address()).toBe('/mail/nowhere');
});

describe('beside a router', () => {
  test('history={false} adds no entry, and outlasts a navigation', async () => {
    const onClose = vi.fn();
    const { length } = history;
    launch(
      { screens: [] },
      <InlineScreen open history={false} onClose={onClose} label="Customer">
        Ada
      </InlineScreen>,
    );
    await page.findByText('Ada');
    expect(history.length).toBe(length);
    await turn(() => history.pushState(null, '', '/customers/8'));
    expect([address(), history.length, onClose.mock.calls]).toEqual(['/customers/8', length + 1, []]);
    await turn(() => fireEvent.keyDown(document.body, { key: 'Escape' }));
    expect([address(), onClose.mock.calls]).toEqual(['/customers/8', [[undefined, 'dismissed', 'escape']]]);
  });

  test.each([
    ['back', () => history.back()],
    ['navigation', () => history.pushState(null, '', '/elsewhere')],
  ])('guards and callers hear the trigger %s', async (trigger, leave) => {
    const [guard, onResult] = [vi.fn(() => true), vi.fn()];
    const Form = probe('Form', { presentation: 'dialog' }, function useGuard() {
      useLeaveGuard(guard);
    });
    const app = launch({ screens: [] });
    await turn(() => app.push(Form, {}, { onResult }));
    await turn(leave);
    await waitFor(() => expect(onResult.mock.calls).toEqual([[undefined, 'dismissed', trigger]]));
    expect(guard.mock.calls).toEqual([[{ reason: 'dismissed', trigger }]]);
    await waitFor(() => expect(history.state.screenStack.top).toBe(history.state.screenStack.base));
  });
});

test('a write that is refused as WebKit does it, with a fresh copy of the old state, is made again', async () => {
  const app = launch();
  const { length } = history;
  const refusal = vi.spyOn(History.prototype, 'pushState').mockImplementation(() => {
    History.prototype.replaceState.call(history, structuredClone(history.state), '');
    throw new DOMException('Too many calls', 'SecurityError');
  });
  await turn(() => app.push(Picker));
  expect([history.length, app.onError.mock.calls.length]).toEqual([length, 1]);
  refusal.mockRestore();
  await waitFor(() => expect(history.length).toBe(length + 1), { timeout: 3000 });
});
