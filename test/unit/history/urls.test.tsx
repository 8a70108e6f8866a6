// @vitest-environment node
import type { StandardSchemaV1 } from '@standard-schema/spec';
import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { createScreenStack, ScreenStackProvider, type Screen, type ScreenOptions } from 'react-screen-stack';
import { createScreen } from 'react-screen-stack/core';
import { browserHistory, ScreenLink, type BrowserHistoryOptions } from 'react-screen-stack/history';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { anyValue } from './values.ts';

type Props = Record<string, unknown>;
const page = (name: string, path?: string, schema?: StandardSchemaV1, rest?: ScreenOptions<Props>) =>
  createScreen<Props>({ name, path, schema: schema as ScreenOptions<Props>['schema'], ...rest });

const Start = page('Start');
const NotFound = page('NotFound');
const Home = page('Home', '/');
const Orders = page(
  'Orders',
  '/orders',
  z.object({ page: z.number().default(1), tags: z.string().array().optional() }),
);
const Order = page(
  'Order',
  '/orders/:id',
  z.object({ id: z.int(), q: z.string().optional(), gift: z.boolean().optional() }),
);
const NewOrder = page('NewOrder', '/orders/new');
const Cafe = page('Cafe', '/café/:name');
const File = page('File', '/files/*path');
const Strict = page('Strict', '/strict', z.strictObject({ n: z.number().optional() }));
const Anything = page('Anything', '/anything', z.record(z.string(), z.unknown()));
const screens = [Order, File, Home, Orders, NewOrder, Cafe, Strict, Anything];

function entriesAt(url: string, options?: BrowserHistoryOptions) {
  const plugins = [browserHistory({ screens, notFound: NotFound, url, ...options })];
  return createScreenStack({ initial: Start, plugins }).getState().entries;
}
const namesAt = (...args: Parameters<typeof entriesAt>) => entriesAt(...args).map(({ name }) => name);
const propsAt = (...args: Parameters<typeof entriesAt>) => entriesAt(...args).at(-1)!.props;

/** The link to a screen, as a browser would resolve it. */
function hrefOf(screen: Screen<Props>, props: Props, options?: BrowserHistoryOptions): string {
  const html = renderToStaticMarkup(
    <ScreenStackProvider plugins={[browserHistory({ screens, url: '/', ...options })]}>
      <ScreenLink to={screen} props={props} />
    </ScreenStackProvider>,
  );
  const href = /href="(.*?)"/.exec(html)![1]!.replaceAll('&amp;', '&').replaceAll('&#x27;', "'");
  return new URL(href, 'https://shop.example').href.replace('https://shop.example', '');
}

test('a deep link replaces initial, with the screens whose paths are its prefixes beneath it', () => {
  expect(entriesAt('/orders/7?page=2').map(({ name, props }) => [name, props])).toEqual([
    ['Home', {}],
    ['Orders', { page: 2 }],
    ['Order', { id: 7 }],
  ]);
});

test("a query that only a parent rejects does not lose the link's screen or the parent", () => {
  expect(namesAt('/orders/7?page=last')).toEqual(['Home', 'Orders', 'Order']);
});

test('parents may be listed, or worked out from the props', () => {
  const Bare = page('Bare', '/orders/bare', undefined, { parents: [] });
  const Item = page('Item', '/items/:id', undefined, { parents: ({ id }) => [{ type: Cafe, props: { name: id } }] });
  const options = { screens: [...screens, Bare, Item] };
  expect(namesAt('/orders/bare', options)).toEqual(['Bare']);
  expect(entriesAt('/items/x', options)[0]).toMatchObject({ name: 'Cafe', props: { name: 'x' } });
});

test('a link to a dialog with no parents opens it over initial', () => {
  const Photo = page('Photo', '/photos/:id', undefined, { presentation: 'dialog' });
  expect(namesAt('/photos/1', { screens: [Photo] })).toEqual(['Start', 'Photo']);
});

test('fixed text wins over a param, whatever the order of the list', () => {
  const Slug = page('Slug', '/:slug');
  const options = { screens: [Slug, ...screens] };
  expect(namesAt('/orders/new', options)).toEqual(['Home', 'Orders', 'NewOrder']);
  expect(namesAt('/about', options)).toEqual(['Home', 'Slug']);
  expect(namesAt('/orders?page=last', options)).toEqual(['Start', 'NotFound']);
});

test.each([
  '/orders/7/',
  '/ORDERS/7',
  '//orders//7',
  '/%6Frders/%37',
  '/orders/007',
  '/orders/7?',
  '/orders/7?utm_source=mail&fbclid=%E0%A4&&=',
  '/orders/7?id=8',
  '/orders/7#items',
  '/files/../orders/./7',
  ' /orders/7\r\n',
  'HTTPS://shop.example:8443/orders/7',
])('%j works like the clean URL', (url) => {
  expect(entriesAt(url).at(-1)).toMatchObject({ name: 'Order', props: { id: 7 } });
});

test.each(['/café/Zoë B', '/CAF%C3%89/Zo%c3%ab%20B'])(
  '%s matches a path with accents, and keeps the case of its param',
  (url) => {
    expect(propsAt(url)).toEqual({ name: 'Zoë B' });
  },
);

test.each([
  ['/orders/7?q=123', { id: 7, q: '123' }],
  ['/orders/7?q=true&gift=TRUE', { id: 7, q: 'true', gift: true }],
  ['/orders/7?q=a+b%20c', { id: 7, q: 'a b c' }],
  ['/orders?page=02', { page: 2 }],
  ['/orders?page=2&page=2', { page: 2 }],
  ['/orders?page=', { page: 1 }],
  ['/orders?tags=a', { page: 1, tags: ['a'] }],
  ['/orders?tags=a&tags=2', { page: 1, tags: ['a', '2'] }],
  ['/strict?n=1&utm_source=mail', { n: 1 }],
])('the schema settles the types of %s', (url, props) => {
  expect(propsAt(url)).toEqual(props);
});

test.each(['/nowhere', '/orders/seven', '/orders/7/more', '/café/%E0%A4%A', '/strict?n=x', '/orders/9007199254740993'])(
  '%s shows the not-found screen over initial',
  (url) => {
    expect(namesAt(url)).toEqual(['Start', 'NotFound']);
  },
);

test('the not-found screen is told the URL; with none listed, initial shows alone', () => {
  expect(propsAt('https://shop.example/nowhere?a=1')).toEqual({ url: '/nowhere?a=1' });
  expect(namesAt('/nowhere', { notFound: undefined })).toEqual(['Start']);
});

test('the base itself and what lies outside it show initial', () => {
  const options = { screens: [Orders], base: 'my shop/' };
  expect(['/my%20shop', '/my%20shopping/orders', '/My shop/orders'].map((url) => namesAt(url, options))).toEqual([
    ['Start'],
    ['Start'],
    ['Orders'],
  ]);
});

test('a URL holds the params and what the schema lets through, and no other prop', () => {
  expect(hrefOf(Order, { id: 7, q: 'a b', token: 'secret' })).toBe('/orders/7?q=a+b');
  expect(hrefOf(Cafe, { name: 'x', token: 'secret' })).toBe('/caf%C3%A9/x');
  expect(hrefOf(Orders, {})).toBe('/orders');
  expect(propsAt('/café/x?token=1')).toEqual({ name: 'x' });
});

test.each([
  [Cafe, { name: '..' }, '/caf%C3%A9/%22..%22'],
  [Cafe, { name: 'a/b%' }, '/caf%C3%A9/a%2Fb%25'],
  [File, { path: 'docs/a b.txt' }, '/files/docs/a%20b.txt'],
  [Anything, { a: '1', b: 1, c: [null] }, '/anything?a=%221%22&b=1&c=%5Bnull%5D'],
  [Anything, { on: new Date(0) }, '/anything?on=%7B%22%24date%22%3A%221970-01-01T00%3A00%3A00.000Z%22%7D'],
])('links that people have saved keep their spelling and their meaning (%#)', (screen, props, href) => {
  expect(hrefOf(screen, props)).toBe(href);
  expect(propsAt(href)).toEqual(props);
});

test('any text survives as a param', () => {
  const piece = fc.constantFrom(
    '',
    '.',
    '..',
    '/',
    '\\',
    '"',
    '%',
    '%2F',
    '%2e',
    '?',
    '#',
    ' ',
    '\n',
    '\ud800',
    '1',
    'é',
    '😀',
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(piece, { maxLength: 4 }).map((parts) => parts.join('')),
  );
  const survives = fc.property(text, (value) => {
    expect(propsAt(hrefOf(Cafe, { name: value }))).toEqual({ name: value });
    expect(propsAt(hrefOf(File, { path: value }))).toEqual({ path: value });
  });
  fc.assert(survives, { seed: 11, numRuns: 300 });
});

test('any data survives the query', () => {
  const survives = fc.property(anyValue, (value) => {
    expect(propsAt(hrefOf(Anything, { value }))).toEqual({ value });
  });
  fc.assert(survives, { seed: 12, numRuns: 300 });
});

test('no URL throws, pollutes a prototype, or makes a React element', () => {
  const piece = fc.constantFrom(
    '/',
    '/orders',
    '/anything?',
    '/files',
    '/strict?',
    '?',
    '&',
    '=',
    '#',
    '%',
    '%00',
    '%ED%A0%80',
    '..',
    '\ud800',
    '__proto__',
    'constructor',
    'ref',
    'key',
    '{"__proto__":{"polluted":1}}',
    '{"$$$typeof":1}',
    '{"$map":1}',
    '[',
  );
  const url = fc.array(fc.oneof(piece, piece, fc.string({ maxLength: 3 })), { maxLength: 9 });
  const onError = vi.spyOn(console, 'error');
  const isSafe = fc.property(fc.constantFrom('', '/anything?', '/anything?a='), url, (start, parts) => {
    const props = propsAt(start + parts.join(''));
    for (const value of [props, ...Object.values(props)]) {
      expect(Object.keys(Object(value)).filter((key) => /^(__proto__|\$\$typeof)$/.test(key))).toEqual([]);
    }
    expect([props.ref, props.key, props.polluted]).toEqual([undefined, undefined, undefined]);
  });
  fc.assert(isSafe, { seed: 13, numRuns: 1500 });
  expect(onError).not.toHaveBeenCalled();
});

test('a URL past the length limit is not found, before any schema sees it', () => {
  const seen = vi.fn((text: string) => text);
  const options = { screens: [page('Search', '/search', z.object({ q: z.string().transform(seen) }))] };
  const urlOfLength = (length: number) => '/search?q='.padEnd(length, 'x');
  expect(namesAt(urlOfLength(16_385), options)).toEqual(['Start', 'NotFound']);
  expect(seen).not.toHaveBeenCalled();
  expect(namesAt(urlOfLength(16_384), options)).toEqual(['Search']);
});

test('a value that nests too deeply is only text', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(propsAt(`/anything?a=${nested(32)}`).a).toBeInstanceOf(Array);
  expect(propsAt(`/anything?a=${nested(5000)}`).a).toBe(nested(5000));
});

test('thousands of unknown keys cost a strict schema only a few checks', () => {
  const schema = z.strictObject({});
  const validate = vi.fn(schema['~standard'].validate);
  const Counted = page('Counted', '/counted', { '~standard': { ...schema['~standard'], validate } });
  const query = Array.from({ length: 2000 }, (_, index) => `k${index}=1`).join('&');
  expect(namesAt(`/counted?${query}`, { screens: [Counted] })).toEqual(['Counted']);
  expect(validate.mock.calls.length).toBeLessThan(30);
});

test('a list of screens or a link that cannot work says why', () => {
  expect(() => browserHistory({ screens: [Home, page('Home', '/home')] })).toThrow('two screens named Home');
  expect(() => browserHistory({ screens: [(<p />) as never] })).toThrow(
    'screens[0] of browserHistory() is not a screen',
  );
  expect(() => browserHistory({ screens: [page('Old', '/a/:id?')] })).toThrow(
    'The path of Old, "/a/:id?", is not a pattern',
  );
  expect(() => browserHistory({ screens: [page('Setting', '/:key')] })).toThrow('a param named key');
  expect(() => hrefOf(Cafe, {})).toThrow('Cafe has no URL');
  expect(() => hrefOf(Start, {})).toThrow('cannot link to Start');
});
