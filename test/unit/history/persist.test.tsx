import { act, fireEvent, render, screen as page } from '@testing-library/react';
import fc from 'fast-check';
import {
  createScreenStack,
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreenResult,
  type ScreenProps,
} from 'react-screen-stack';
import { persist, type StackStorage } from 'react-screen-stack/history';
import { StrictMode } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import fixture from './stored-stack.v1.json';
import { anyValue } from './values.ts';

const KEY = 'react-screen-stack';
const onPicked = vi.fn();
const Menu = () => <h1>Menu</h1>;
const Picker = defineScreen(
  ({ screen }: ScreenProps<{ onHover?: () => void; color?: string }, string>) => (
    <button onClick={() => screen.close('teal')}>Teal</button>
  ),
  { name: 'Picker', presentation: 'dialog' },
);
const Level = defineScreen(
  function Level(_props: ScreenProps<{ number: number; password?: string; onWin?: () => void }>) {
    useScreenResult(Picker, onPicked);
    return <h1>Level</h1>;
  },
  { name: 'Level', schema: z.object({ number: z.number() }) },
);
const Bag = defineScreen((_props: ScreenProps<{ value?: unknown }>) => <h1>Bag</h1>, {
  name: 'Bag',
  schema: z.object({ value: z.unknown().optional() }),
});
const Unlisted = defineScreen(() => <h1>Unlisted</h1>, { name: 'Unlisted' });
const screens = [Level, Bag, Picker];

/** Starts the app with no view. Pushing on it starts its plugins. */
function launch(storage?: StackStorage | (() => StackStorage)) {
  const errors: string[] = [];
  const stack = createScreenStack({
    initial: <Menu />,
    plugins: [persist({ screens, storage })],
    onError: (error) => errors.push((error as Error).message),
  });
  return Object.assign(stack, { errors, names: () => stack.getState().entries.map(({ name }) => name) });
}

function launchFrom(stored: unknown) {
  const text = typeof stored === 'string' ? stored : JSON.stringify({ version: 1, screens: stored });
  return launch({ getItem: () => text, setItem() {} });
}

beforeEach(() => localStorage.clear());

test('format 1 is read and written exactly as in its fixture', async () => {
  const value = {
    since: new Date('2020-02-03T04:05:06Z'),
    gold: 12n,
    range: Infinity,
    keys: new Set(['red']),
    stock: new Map([['rope', 2]]),
    slots: [undefined, null],
    $price: 'Zoë',
  };
  const { entries } = launchFrom(JSON.stringify(fixture)).getState();
  expect(entries.map(({ name, props }) => [name, props])).toEqual([
    ['Menu', {}],
    ['Level', { number: 3 }],
    ['Bag', { value }],
    ['Picker', {}],
  ]);

  const app = launch();
  app.push(Level, { number: 3 });
  app.push(Bag, { value });
  app.push(Picker);
  await app.push(<p />).shown;
  expect(localStorage.getItem(KEY)).toBe(JSON.stringify(fixture));
});

test("a restored picker's answer reaches the screen below it", () => {
  localStorage.setItem(KEY, '{"version":1,"screens":[{"name":"Level","props":{"number":1}},{"name":"Picker"}]}');
  render(
    <StrictMode>
      <ScreenStackProvider initial={<Menu />} plugins={[persist({ screens })]}>
        <ScreenStackView transitions={false} />
      </ScreenStackProvider>
    </StrictMode>,
  );
  fireEvent.click(page.getByText('Teal'));
  expect(onPicked.mock.calls).toEqual([['teal', 'closed']]);
  expect(localStorage.getItem(KEY)).not.toContain('Picker');
});

test('only what the schema lets through is stored', async () => {
  await launch().push(Level, { number: 1, password: 'hunter2' }).shown;
  expect(localStorage.getItem(KEY)).not.toContain('hunter2');
  expect(launch().getState().top!.props).toEqual({ number: 1 });
});

const circle: unknown[] = [];
circle.push(circle);

test.each([
  ['JSX', <p key="p" />],
  ['a screen that is not listed', <Unlisted key="u" />],
  ['a function prop', <Level key="l" number={2} onWin={() => {}} />],
  ['a prop with no schema', <Picker key="p" color="red" />],
  ['props that fail the schema', <Level key="l" number={NaN} />],
  ['JSX in a prop', <Bag key="b" value={[<p key="p" />]} />],
  ['an instance of a class', <Bag key="b" value={new URL('https://shop.example')} />],
  ['a circular value', <Bag key="b" value={circle} />],
  ['a value past the size limit', <Bag key="b" value={'x'.repeat(1_000_000)} />],
])('%s ends the restored stack at the screen before it', async (_, target) => {
  const app = launch();
  app.push(Level, { number: 1 });
  app.push(target);
  await app.push(Picker).shown;
  expect(launch().names()).toEqual(['Menu', 'Level']);
  expect(app.errors).toEqual([]);
});

test.each([
  ['an unknown name', { name: 'Removed' }],
  ['a name that objects inherit', { name: 'constructor' }],
  ['props of the wrong type', { name: 'Level', props: { number: '3' } }],
  ['props that are no object', { name: 'Bag', props: [1] }],
  ['a __proto__ key', JSON.parse('{"name":"Bag","props":{"value":{"__proto__":{"admin":true}}}}')],
  ['a misspelled number', { name: 'Bag', props: { value: { $number: 'infinity' } } }],
  ['a date that is not ISO 8601', { name: 'Bag', props: { value: { $date: '01/02/2024' } } }],
  ['an unknown tag', { name: 'Bag', props: { value: { $regexp: 'a' } } }],
  ['a value nested too deeply', { name: 'Bag', props: { value: JSON.parse('['.repeat(33) + ']'.repeat(33)) } }],
  ['an initial screen that is there no more', { initial: true }],
  ['null', null],
])('%s in stored data gives a shorter stack', (_, damaged) => {
  expect(launchFrom([{ initial: true }, { name: 'Bag' }, damaged, { name: 'Picker' }]).names()).toEqual([
    'Menu',
    'Bag',
  ]);
});

test.each([
  ['{"version":1,"screens":[{"na', 'it is not a JSON object'],
  ['{"version":2,"screens":[{"name":"Bag"}]}', 'its format version is not 1'],
  ['{"version":1}', 'it has no list of screens'],
  ['['.repeat(1_000_001), 'it is over 1000000 characters long'],
])(
  'data that cannot be read starts from initial, says why, and is kept until the stack changes (%#)',
  async (text, why) => {
    localStorage.setItem(KEY, text);
    const app = launch();
    await act(async () => void render(<ScreenStackProvider stack={app} />));
    expect(app.names()).toEqual(['Menu']);
    expect(app.errors).toEqual([`The stack stored as "${KEY}" was not restored: ${why}.`]);
    expect(localStorage.getItem(KEY)).toBe(text);
  },
);

test('data of a newer version stays until a screen that can be restored opens', async () => {
  const text = '{"version":2,"screens":[{"name":"Bag"}]}';
  localStorage.setItem(KEY, text);
  const app = launch();
  await app.push(<p />, { presentation: 'dialog' }).shown;
  await app.pop();
  await app.replace(Unlisted).shown;
  expect(localStorage.getItem(KEY)).toBe(text);
  await app.reset(Bag);
  expect(launch().names()).toEqual(['Bag']);
});

test('a save file with a byte order mark and Windows line ends is read', () => {
  const text = `\ufeff${JSON.stringify(fixture, null, '\t').replaceAll('\n', '\r\n')}`;
  expect(launchFrom(text).names()).toEqual(['Menu', 'Level', 'Bag', 'Picker']);
});

test('a save file that is still empty is a first start', async () => {
  const app = launchFrom('');
  await app.push(Bag).shown;
  expect([app.names(), app.errors]).toEqual([['Menu', 'Bag'], []]);
});

test('no more than 2,000 screens are restored', () => {
  expect(launchFrom(Array.from({ length: 20_000 }, () => ({ name: 'Bag' }))).names()).toHaveLength(2000);
});

test('full storage is reported once, the app goes on, and saving resumes when there is room', async () => {
  let isFull = true;
  const app = launch({
    getItem: () => null,
    setItem(key, text) {
      if (isFull) throw new DOMException('Full', 'QuotaExceededError');
      localStorage.setItem(key, text);
    },
  });
  await app.push(Bag).shown;
  await app.push(Bag).shown;
  expect(app.errors).toEqual([expect.stringContaining('full or blocked')]);
  isFull = false;
  await app.push(Picker).shown;
  expect(launch().names()).toEqual(['Menu', 'Bag', 'Bag', 'Picker']);
});

test('blocked storage is reported and the app goes on', async () => {
  const app = launch(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  expect(await app.push(Bag).shown).toBe(true);
  expect(app.errors[0]).toContain('storage is blocked');
});

test('disposing of the stack leaves what was stored', async () => {
  const app = launch();
  await app.push(Bag).shown;
  await app.dispose();
  expect(launch().names()).toEqual(['Menu', 'Bag']);
});

test('any data survives storage', async () => {
  const survives = fc.asyncProperty(anyValue, async (value) => {
    localStorage.clear();
    await launch().push(Bag, { value }).shown;
    expect(launch().getState().top!.props).toEqual({ value });
  });
  await fc.assert(survives, { seed: 21, numRuns: 200 });
});

test('no damage to stored data throws or restores props that the schema rejects', () => {
  const text = JSON.stringify(fixture);
  const patch = fc.oneof(
    fc.constantFrom('', '"__proto__"', '{}', '[]', 'null', '"$map"', ',', '"'),
    fc.json({ maxDepth: 2 }),
  );
  const tokens = text.match(/"[^"]*"|\w+|./g)!;
  const edits = fc.array(fc.tuple(fc.nat(tokens.length - 1), patch), { minLength: 1, maxLength: 2 });
  const isSafe = fc.property(edits, (changes) => {
    const { entries } = launchFrom(
      changes.reduce((all, [at, to]) => all.with(at, to), [...tokens]).join(''),
    ).getState();
    expect(entries.length).toBeGreaterThan(0);
    for (const { name, props } of entries) expect(name !== 'Level' || typeof props.number === 'number').toBe(true);
  });
  fc.assert(isSafe, { seed: 22, numRuns: 1500 });
});
