// @vitest-environment node
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { lazy, type ReactElement } from 'react';
import { renderToPipeableStream, renderToString } from 'react-dom/server';
import {
  createScreenStack,
  defineScreen,
  lazyScreen,
  ScreenStackProvider,
  ScreenStackView,
  type ScreenProps,
} from 'react-screen-stack';
import { browserHistory, persist } from 'react-screen-stack/history';
import { defineTabs } from 'react-screen-stack/tabs';
import { expect, test } from 'vitest';
import { App, Home, NotFound, Order, screens } from './screens.tsx';

function stream(app: ReactElement): Promise<{ html: Promise<string> }> {
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(app, {
      onShellReady: () => resolve({ html: text(pipe(new PassThrough())) }),
      onError: reject,
    });
  });
}

test("a request's URL renders its screen, and not the pages hidden beneath it", () => {
  const html = renderToString(<App history={{ url: new URL('https://shop.example/orders/3') }} />);
  expect(html).toContain('Order number 3');
  expect(html).not.toContain('Order 7');
});

test('links are anchors in the HTML, under the base', () => {
  expect(renderToString(<App history={{ url: '/shop', base: '/shop' }} />)).toContain('<a href="/shop/orders/7">');
  expect(renderToString(<App history={{ hash: true }} />)).toContain('<a href="#/orders/7">');
});

test('a screen with enter renders its loading view', () => {
  const html = renderToString(<App history={{ url: '/report' }} />);
  expect(html).toContain('Counting');
  expect(html).not.toContain('The report');
});

test('text from the URL stays text', () => {
  expect(renderToString(<App history={{ url: '/orders/%3Cimg%20src=x%3E' }} />)).toContain('number &lt;img src=x&gt;');
});

test('a screen from lazyScreen arrives in the stream', async () => {
  const Lazy = lazyScreen(() => Promise.resolve({ default: () => <h1>Split off</h1> }), { name: 'Lazy' });
  const { html } = await stream(
    <ScreenStackProvider initial={Lazy}>
      <ScreenStackView />
    </ScreenStackProvider>,
  );
  expect(await html).toContain('<h1>Split off</h1>');
});

test('streams that overlap share nothing, and a lazy screen arrives in its own', async () => {
  let release = (): void => {};
  const Slow = lazy(async () => {
    await new Promise<void>((resolve) => (release = resolve));
    return { default: ({ id }: ScreenProps<{ id: string }>) => <h1>{`Invoice ${id}`}</h1> };
  });
  const withInvoice = [...screens, defineScreen(Slow, { name: 'Invoice', path: '/invoices/:id' })];
  const requests = await Promise.all(
    ['/invoices/1', '/orders/2', '/invoices/3'].map((url) => stream(<App history={{ url, screens: withInvoice }} />)),
  );
  release();
  const pages = await Promise.all(requests.map(({ html }) => html));
  expect(pages.map((html) => html.match(/(Invoice|number) \d/g))).toEqual([['Invoice 1'], ['number 2'], ['Invoice 3']]);
});

test('a stack made for the request tells the server that the page is not found', () => {
  const stack = createScreenStack();
  expect(renderToString(<App stack={stack} history={{ url: '/nowhere' }} />)).toContain('No /nowhere');
  expect(stack.contains(NotFound)).toBe(true);
});

test("a nested stack reads the rest of the outer stack's request", () => {
  const Account = defineScreen(
    () => (
      <ScreenStackProvider initial={<Home />} plugins={[browserHistory({ screens: [Order], base: '/account' })]}>
        <ScreenStackView />
      </ScreenStackProvider>
    ),
    { name: 'Account', path: '/account/*' },
  );
  const history = { url: '/shop/account/orders/4', base: '/shop', screens: [Account] };
  expect(renderToString(<App history={history} />)).toContain('Order number 4');
});

test('a server with no URL is told to pass one, unless the stack has no use for it', () => {
  expect(() => renderToString(<App />)).toThrow("Pass the request's URL");
  expect(renderToString(<App plugins={[browserHistory(), persist({ screens })]} />)).toContain('Order 7');
});

test("a request's URL renders its tab alone, and marks it in the bar", () => {
  const Feed = defineScreen(() => <h1>The feed</h1>, { name: 'Feed' });
  const Main = defineTabs({ feed: { screens: [Feed] }, shop: { screens: [Home, Order] } }, { name: 'Main' });
  const html = renderToString(
    <ScreenStackProvider initial={<Main />} plugins={[browserHistory({ screens: [Main], url: '/shop/orders/3' })]}>
      <ScreenStackView />
    </ScreenStackProvider>,
  );
  expect(html).toContain('Order number 3');
  expect(html).toContain('aria-current="page"><span>shop');
  expect(html).not.toContain('The feed');
});

test.each([
  [{}, 'Main has no tabs'],
  [{ feed: { screens: [<Home key="home" />] } }, 'The feed tab of Main needs screens'],
  [{ feed: { screens: [Home] }, news: { base: '/Feed/', screens: [Home] } }, 'feed and news of Main have one base'],
])('defineTabs names what is wrong with its tabs (%#)', (tabs, message) => {
  expect(() => defineTabs(tabs as never, { name: 'Main' })).toThrow(message);
});
