import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { StrictMode, useState, type ReactNode } from 'react';
import {
  createScreenStack,
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreens,
} from 'react-screen-stack';
import { describeStack, ScreenStackInspector, type ScreenStackInspectorProps } from 'react-screen-stack/devtools';
import { expect, test, vi } from 'vitest';

const Home = defineScreen(() => null, { name: 'Home' });
const Page = defineScreen<{ value?: unknown }>(() => null, { name: 'Page' });
const Ask = defineScreen(() => null, { name: 'Ask', presentation: 'dialog' });

function Step() {
  const { push } = useScreens();
  return <button onClick={() => push(Page)}>Next step</button>;
}

function Wizard() {
  return (
    <ScreenStackProvider initial={<Step />}>
      <ScreenStackView transitions={false} />
    </ScreenStackProvider>
  );
}

async function setUp(props?: ScreenStackInspectorProps, host?: ReactNode) {
  const stack = createScreenStack({ initial: <Home /> });
  render(
    <StrictMode>
      <ScreenStackProvider stack={stack}>
        <ScreenStackView transitions={false}>{host}</ScreenStackView>
        <ScreenStackInspector {...props} />
      </ScreenStackProvider>
    </StrictMode>,
  );
  await turn(() => {});
  return stack;
}

const turn = (operations: () => unknown) => act(async () => void operations());
const rows = (name: string) => [...screen.getByRole('list', { name }).children].map((row) => row.textContent);
const plates = () => rows('Screens, top first');
const log = () => rows('Turns, newest first');
const press = (name: string | RegExp) => fireEvent.click(screen.getByRole('button', { name }));

test('plates tell the top, covered, undrawn and paused screens apart, and show props', async () => {
  const stack = await setUp();
  await turn(() => [stack.push(Page, { value: 7 }), stack.push(Ask)]);
  expect(plates()).toEqual(['Ask dialog top', 'Page page paused covered{ value: 7 }', 'Home page paused undrawn']);
  expect(describeStack(stack).split('\n')).toEqual([
    'Ask (dialog, top)',
    'Page (page, covered, paused) { value: 7 }',
    'Home (page, undrawn, paused)',
  ]);
});

test('a screen is marked as loading until its enter has ended', async () => {
  let finish!: () => void;
  const enter = () => new Promise<void>((resolve) => (finish = resolve));
  const stack = await setUp();
  await turn(() => stack.push(defineScreen(() => null, { name: 'Slow', enter, loadingView: null })));
  expect(plates()[0]).toBe('Slow page loading top');
  await turn(finish);
  expect(plates()[0]).toBe('Slow page top');
});

test('a change that waits for a guard is pending, and is logged if refused', async () => {
  let decide!: (allowed: boolean) => void;
  function Editor() {
    useLeaveGuard(() => new Promise((resolve) => (decide = resolve)));
    return null;
  }
  const stack = await setUp();
  await turn(() => stack.push(<Editor />));
  await turn(() => stack.popTo(Home));
  expect(rows('Pending changes')).toEqual(['pending: popTo Home']);
  expect(describeStack(stack)).toContain('\npending: popTo Home');
  await turn(() => decide(false));
  expect(screen.queryByRole('list', { name: 'Pending changes' })).toBeNull();
  expect(log()[0]).toBe('2 popTo Home (refused)');
});

test('the log groups operations and results by turn', async () => {
  const stack = await setUp();
  await turn(() => stack.push(Page).update({ value: 1 }));
  await turn(() => [stack.replace(Ask), stack.pop('yes')]);
  await turn(() => stack.reset());
  expect(log()).toEqual([
    '3 reset [] Home → undefined (removed)',
    '2 replace with Ask Page → undefined (replaced) pop Ask → "yes" (closed)',
    '1 push Page update Page { value: 1 }',
    '0 start',
  ]);
  expect(describeStack(stack)).toBe('(empty)');
});

test('stepping shows the stack as each turn left it, and changes nothing', async () => {
  const stack = await setUp();
  await turn(() => stack.push(Page));
  await turn(() => stack.push(Ask));
  press('Earlier');
  expect(plates()).toEqual(['Page page top', 'Home page paused undrawn']);
  expect(stack.getState().top?.name).toBe('Ask');
  press(/start/);
  press('Earlier');
  await turn(() => stack.push(Ask));
  expect(plates()).toEqual(['Home page top']);
  press('Later');
  expect(plates()).toHaveLength(2);
  press('Live');
  expect(plates()).toHaveLength(4);
});

test('a nested stack is drawn inside its screen, and its operations are logged', async () => {
  const stack = await setUp();
  await turn(() => stack.push(<Wizard />));
  press('Next step');
  const [wizard] = screen.getByRole('list', { name: 'Screens, top first' }).children;
  expect(within(wizard as HTMLElement).getByRole('list', { name: 'Nested stack' })).toHaveTextContent('Page page top');
  expect(log()[0]).toBe('2 nested: push Page');
  await turn(() => stack.push(Ask));
  expect(describeStack(stack).split('\n')).toEqual([
    'Ask (dialog, top)',
    'Wizard (page, covered, paused)',
    '  nested stack:',
    '    Page (page, covered, paused)',
    '    Step (page, undrawn, paused)',
    'Home (page, undrawn, paused)',
  ]);
});

test('a stack in the host page is shown too', async () => {
  const stack = await setUp({}, <Wizard />);
  await turn(() => stack.reset());
  expect(rows('Nested stack')).toEqual(['Step page top']);
});

test('the log, a turn and the plates are all bounded', async () => {
  const stack = await setUp({ maxTurns: 3 });
  press(/start/);
  for (let count = 0; count < 5; count++) await turn(() => stack.push(Page));
  expect(log()).toEqual(['5 push Page', '4 push Page', '3 push Page']);
  expect(screen.getByText('after turn 3')).toBeVisible();
  press('Live');
  await turn(() => Array.from({ length: 60 }, () => stack.push(Page)));
  expect(log()[0]).toMatch(/… 10 more$/);
  expect(plates().at(-1)).toBe('16 more below');
});

test('props of any kind are shown as short text, and no getter runs', async () => {
  const getter = vi.fn();
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const cases: [unknown, string][] = [
    [cycle, '{ self: {…} }'],
    ['x'.repeat(1000), `"${'x'.repeat(60)}…"`],
    [Array.from({ length: 10 }, () => 0), '[0, 0, 0, 0, 0, 0, 0, 0, … 2 more]'],
    [[10n, Symbol('s'), null, function save() {}], '[10, Symbol(s), null, ƒ save]'],
    [[new Date(NaN), new Map([[1, 2]]), new TypeError('No')], '[Invalid Date, Map(1), TypeError: No]'],
    [<Home key="home" />, '<Home />'],
    [document.body, 'HTMLBodyElement'],
    [Object.defineProperty({}, 'lazy', { get: getter, enumerable: true }), '{ lazy: (getter) }'],
    [revoked.proxy, '(unreadable)'],
  ];
  const stack = createScreenStack();
  for (const [value, text] of cases) {
    await stack.push(Page, { value }).shown;
    expect(describeStack(stack).split('\n')[0]).toBe(`Page (page, top) { value: ${text} }`);
  }
  expect(getter).not.toHaveBeenCalled();
});

test('given a stack, it needs no provider, and it starts afresh for another', async () => {
  const [first, second] = [createScreenStack(), createScreenStack()];
  const { rerender } = render(<ScreenStackInspector stack={first} />);
  await turn(() => first.push(Page));
  expect(plates()).toEqual(['Page page top']);
  rerender(<ScreenStackInspector stack={second} />);
  await turn(() => first.push(Page));
  expect([plates(), log()]).toEqual([['No screens'], ['0 start']]);
});

test('a nested stack that mounts later than its screen is picked up', async () => {
  function Tabs() {
    const [isOpen, setIsOpen] = useState(false);
    return isOpen ? <Wizard /> : <button onClick={() => setIsOpen(true)}>Open the tab</button>;
  }
  const stack = await setUp();
  await turn(() => stack.push(<Tabs />));
  press('Open the tab');
  expect(rows('Nested stack')).toEqual(['Step page top']);
});
