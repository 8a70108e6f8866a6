// @vitest-environment node
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { type } from 'arktype';
import { renderToStaticMarkup } from 'react-dom/server';
import { createScreenStack, ScreenStackProvider, type ScreenOptions } from 'react-screen-stack';
import { createScreen } from 'react-screen-stack/core';
import { browserHistory, persist, ScreenLink } from 'react-screen-stack/history';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';

type Props = Record<string, unknown>;

/** One screen, and each way in which its props leave the app and come back. */
function route(path: string, schema?: StandardSchemaV1) {
  const Page = createScreen<Props>({ name: 'Page', path, schema: schema as ScreenOptions<Props>['schema'] });
  const screens = [Page];
  const launch = (storage: { text?: string }) =>
    createScreenStack({
      plugins: [
        persist({ screens, storage: { getItem: () => storage.text, setItem: (_, text) => (storage.text = text) } }),
      ],
    });
  return {
    read: (url: string) => createScreenStack({ plugins: [browserHistory({ screens, url })] }).getState().top?.props,
    link(props: Props) {
      const html = renderToStaticMarkup(
        <ScreenStackProvider>
          <ScreenLink to={Page} props={props} />
        </ScreenStackProvider>,
      );
      return /href="(.*?)"/.exec(html)![1]!.replaceAll('&amp;', '&');
    },
    async save(props: Props): Promise<unknown> {
      const storage = { text: '' };
      await launch(storage).push(Page, props).shown;
      return JSON.parse(storage.text).screens[0].props;
    },
    restore: (props: Props) =>
      launch({ text: JSON.stringify({ version: 1, screens: [{ name: 'Page', props }] }) }).getState().top?.props,
  };
}

describe.each<[string, StandardSchemaV1]>([
  ['Zod', z.object({ id: z.number(), note: z.unknown().optional() })],
  ['a loose Zod object', z.looseObject({ id: z.number(), note: z.unknown().optional() })],
  ['a loose Zod transform', z.looseObject({ id: z.number(), note: z.any().optional() }).transform((props) => props)],
  ['Valibot', v.object({ id: v.number(), note: v.optional(v.unknown()) })],
  ['a loose Valibot object', v.looseObject({ id: v.number(), note: v.optional(v.unknown()) })],
  ['ArkType', type({ id: 'number', 'note?': 'unknown' })],
  ['an ArkType morph', type({ id: 'number', 'note?': 'unknown' }).pipe((props) => props)],
])('with %s', (_, schema) => {
  const { read, link, save } = route('/orders/:id', schema);

  test('an undeclared prop reaches neither a URL nor storage', async () => {
    expect(link({ id: 7, token: 'secret' })).toBe('/orders/7');
    expect(await save({ id: 7, token: 'secret' })).toEqual({ id: 7 });
  });

  test('an undeclared query key is no prop', () => {
    expect(read('/orders/7?isAdmin=true')).toEqual({ id: 7 });
  });

  test('a declared key that takes anything is kept', async () => {
    expect(read(link({ id: 7, note: [1], token: 'secret' }))).toEqual({ id: 7, note: [1] });
    expect(await save({ id: 7, note: [1] })).toEqual({ id: 7, note: [1] });
  });
});

test.each<[string, StandardSchemaV1]>([
  ['a Zod record', z.record(z.string(), z.unknown())],
  ['a Zod catchall', z.object({}).catchall(z.json())],
  ['a Valibot record', v.record(v.string(), v.unknown())],
  ['an ArkType index signature', type({ '[string]': 'string | number' })],
])('%s declares every key', (_, schema) => {
  const { read, link } = route('/find', schema);
  expect(read(link({ color: 'red', size: 9 }))).toEqual({ color: 'red', size: 9 });
});

test.each([
  ['Zod', z.object({ users: z.array(z.object({ name: z.string() })), note: z.unknown() })],
  ['Valibot', v.object({ users: v.array(v.object({ name: v.string() })), note: v.unknown() })],
  ['ArkType', type({ users: type({ name: 'string' }).array(), note: 'unknown' })],
])('with %s, an undeclared key inside a prop reaches neither a URL nor storage', async (_, schema) => {
  const { read, link, save } = route('/team', schema);
  const props = { users: [{ name: 'Ada', token: 'secret' }], note: { any: 1 } };
  const declared = { users: [{ name: 'Ada' }], note: { any: 1 } };
  expect(link(props)).not.toContain('secret');
  expect([read(link(props)), await save(props)]).toEqual([declared, declared]);
  expect(props.users[0]).toHaveProperty('token');
});

test('a stack that 0.1.0 saved with undeclared props opens whole', () => {
  expect(route('/find', z.looseObject({})).restore({ color: 'red' })).toEqual({ color: 'red' });
});

test('props that fit two branches of a union still fit one when the undeclared are gone', () => {
  const { read, link } = route('/find', type({ q: 'string' }).or({ id: 'number' }));
  expect(read(link({ q: 'a', id: 1, token: 'secret' }))).toEqual({ id: 1 });
});

test('a loose schema with a step that throws on odd values causes no warning', () => {
  const warn = vi.spyOn(console, 'warn');
  const schema = z.looseObject({ n: z.preprocess(Number, z.number()) }).or(z.never());
  expect(route('/find', schema).read('/find?n=2&x=1')).toEqual({ n: 2 });
  expect(warn).not.toHaveBeenCalled();
});

test('thousands of unknown keys cost a loose schema only a few checks', () => {
  const standard = z.looseObject({ n: z.number() })['~standard'];
  const validate = vi.fn(standard.validate);
  const query = Array.from({ length: 2000 }, (_, index) => `k${index}=1`).join('&');
  expect(route('/find', { '~standard': { ...standard, validate } }).read(`/find?n=1&${query}`)).toEqual({ n: 1 });
  expect(validate.mock.calls.length).toBeLessThan(100);
});

describe.each<[string, StandardSchemaV1]>([
  ['Zod', z.object({ n: z.number().catch(1), q: z.string().catch(''), zip: z.string().optional().catch(undefined) })],
  [
    'Valibot',
    v.object({
      n: v.fallback(v.number(), 1),
      q: v.fallback(v.string(), ''),
      zip: v.fallback(v.optional(v.string()), undefined),
    }),
  ],
])('a fallback in %s', (_, schema) => {
  test.each([
    ['/page/3', { n: 3, q: '' }],
    ['/page/3?q=123', { n: 3, q: '123' }],
    ['/page/3?zip=90210', { n: 3, q: '', zip: '90210' }],
    ['/page/last', { n: 1, q: '' }],
  ])('stands in only for what no reading of %s fits', (url, props) => {
    expect(route('/page/:n', schema).read(url)).toEqual(props);
  });
});

test.each<[string, StandardSchemaV1]>([
  ['Zod', z.union([z.object({ id: z.number(), page: z.number() }), z.object({ id: z.number(), q: z.string() })])],
  ['Valibot', v.union([v.object({ id: v.number(), page: v.number() }), v.object({ id: v.number(), q: v.string() })])],
  ['ArkType', type({ id: 'number', page: 'number' }).or({ id: 'number', q: 'string' })],
])('a union in %s reads its own links', (_, schema) => {
  const { read, link } = route('/items/:id', schema);
  expect(read(link({ id: 7, page: 2 }))).toEqual({ id: 7, page: 2 });
  expect(read(link({ id: 7, q: '2' }))).toEqual({ id: 7, q: '2' });
  expect(read('/items/seven?page=2')).toBeUndefined();
});

test.each([
  ['/find/all?q="red shoes"', { in: 'all', q: '"red shoes"' }],
  ['/find/all?q="\\"red shoes\\""', { in: 'all', q: '"red shoes"' }],
  ['/find/all?q="2"', { in: 'all', q: '2' }],
  ['/find/"all"', { in: '"all"' }],
  ['/find/all?sort="new"', { in: 'all', sort: 'new' }],
])("quotes in %s are the user's own, unless we wrote them or the schema refuses them", (url, props) => {
  const schema = z.object({ in: z.string(), q: z.string().optional(), sort: z.enum(['new']).optional() });
  expect(route('/find/:in', schema).read(url)).toEqual(props);
});

test.each([
  ['/caf%C3%A9/:id', '/caf%C3%A9/1'],
  ['/my%20shop/:id', '/my%20shop/1'],
  ['/a%2Fb%3F/:id', '/a%2Fb%3F/1'],
  ['/100%/:id', '/100%25/1'],
])('the path %s reads its own link', (path, href) => {
  const { read, link } = route(path);
  expect([link({ id: '1' }), read(href)]).toEqual([href, { id: '1' }]);
});
