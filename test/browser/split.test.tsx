import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreenKeys,
  useScreens,
  useScreenStatus,
  type ScreenStackViewProps,
  type StackOptions,
} from 'react-screen-stack';
import { ScreenHeader } from 'react-screen-stack/header';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { focused, layer, layers, mountStack } from './support.tsx';

const WIDE = '(min-width: 700px)';
const size = [innerWidth, innerHeight] as const;
const keys: string[] = [];
const guard = vi.fn<() => boolean | Promise<boolean>>();
beforeEach(async () => {
  keys.length = 0;
  guard.mockReturnValue(true);
  await page.viewport(1000, 600);
});
afterEach(() => page.viewport(...size));

function List() {
  const { push, replace, pop } = useScreens();
  useScreenKeys({ x: () => keys.push('list') });
  return (
    <div style={{ height: 3000 }}>
      <h1>Mail</h1>
      {useScreenStatus().isPaused && <p>Paused</p>}
      {['A', 'B'].map((id) => (
        <button key={id} onClick={() => push(<Detail id={id} />)}>
          Open {id}
        </button>
      ))}
      <button onClick={() => push(<Ask />, { presentation: 'dialog', label: 'Ask' })}>Ask</button>
      <button onClick={pop}>Deselect</button>
      <button onClick={() => replace(<Archive />)}>Archive</button>
    </div>
  );
}

function Detail({ id }: { id: string }) {
  const { push, pop } = useScreens();
  useScreenKeys({ x: () => keys.push('detail') });
  useLeaveGuard(guard);
  return (
    <div style={{ height: 3000 }}>
      <h1>Message {id}</h1>
      {useScreenStatus().canGoBack && <button onClick={pop}>Back from {id}</button>}
      <input aria-label="Reply" />
      <button onClick={() => push(<Detail id={`${id}2`} />)}>More of {id}</button>
    </div>
  );
}

const Ask = () => <button>Yes</button>;
const Archive = () => <h1>Old mail</h1>;

const mountSplit = (options?: StackOptions, view?: ScreenStackViewProps) =>
  mountStack({ initial: <List />, ...options }, { split: WIDE, emptyDetail: <button>Compose</button>, ...view });
const press = (name: string) => userEvent.click(page.getByRole('button', { name, exact: true }));
const expectLayers = (...expected: string[]) => expect.poll(layers).toEqual(expected);
const sidesOf = (element: Element) => [element.getBoundingClientRect().left, element.getBoundingClientRect().right];

test.each([
  ['ltr', [0, 360], [360, 1000]],
  ['rtl', [640, 1000], [0, 640]],
])('the list stands at the start, beside the empty pane or a detail (%s)', async (dir, list, detail) => {
  mountSplit({}, { dir });
  await expect.element(page.getByText('Compose')).toBeVisible();
  expect(sidesOf(document.querySelector('.rss-empty-detail')!)).toEqual(detail);
  await press('Open A');
  await expectLayers('List:top', 'Detail:top');
  expect([sidesOf(layer('List')), sidesOf(layer('Detail'))]).toEqual([list, detail]);
  expect(document.body.textContent).not.toMatch(/Compose|Paused|Back from/);
});

test.each([false, true])('a page from the list replaces the details (transitions: %s)', async (transitions) => {
  const stack = mountSplit({}, { transitions });
  await press('Open A');
  await press('More of A');
  await expectLayers('List:top', 'Detail:hidden', 'Detail:top');
  await expect.element(page.getByText('Back from A2')).toBeVisible();
  await press('Open B');
  await expectLayers('List:top', 'Detail:top');
  expect([stack.getState().top!.props.id, focused()]).toEqual(['B', 'Open B']);
  await press('Archive');
  await expectLayers('Archive:top');
});

test('the guard of a detail is asked before the list replaces it, and the last choice wins', async () => {
  const stack = mountSplit();
  await press('Open A');
  guard.mockReturnValue(false);
  await press('Open B');
  expect(stack.getState().top!.props.id).toBe('A');
  let allow!: (answer: boolean) => void;
  guard.mockReturnValue(new Promise((resolve) => (allow = resolve)));
  await press('Open A');
  await press('Open B');
  allow(true);
  await expect.poll(() => stack.getState().entries.map(({ props }) => props.id)).toEqual([undefined, 'B']);
});

test('a dialog covers both panes, and gives focus back to the list', async () => {
  const stack = mountSplit();
  await press('Ask');
  await expect.poll(() => page.getByText('Compose').element().closest('[inert]')).not.toBeNull();
  await userEvent.keyboard('{Escape}');
  await press('Open A');
  await press('Ask');
  await expectLayers('List:covered', 'Detail:covered', 'Ask:top');
  await expect.poll(() => [layer('List').inert, layer('Detail').inert]).toEqual([true, true]);
  expect(document.elementFromPoint(5, 5)!.closest('.rss-layer')).toBe(layer('Ask'));
  void stack.push(<Archive />);
  await expectLayers('List:hidden', 'Detail:hidden', 'Ask:hidden', 'Archive:top');
  expect(sidesOf(layer('Archive'))).toEqual([0, 1000]);
  await stack.pop();
  await userEvent.keyboard('{Escape}');
  await expect.poll(focused).toBe('Ask');
  await expectLayers('List:top', 'Detail:top');
});

test('shortcuts and scroll keys go to the pane that holds focus', async () => {
  mountSplit();
  await press('Open A');
  await userEvent.keyboard('x{PageDown}');
  await expect.poll(() => layer('List').scrollTop).toBeGreaterThan(0);
  await userEvent.click(page.getByText('Message A'));
  await userEvent.keyboard('x');
  expect([keys, layer('Detail').scrollTop]).toEqual([['list', 'detail'], 0]);
});

test('rotating keeps text, scroll and focus', async () => {
  mountSplit();
  await press('Open A');
  await userEvent.fill(page.getByLabelText('Reply'), 'Thanks');
  layer('List').scrollTop = 500;
  layer('Detail').scrollTop = 20;
  await page.viewport(500, 600);
  await expectLayers('List:hidden', 'Detail:top');
  expect([sidesOf(layer('Detail')), focused()]).toEqual([[0, 500], 'Reply']);
  await expect.element(page.getByText('Back from A')).toBeVisible();
  await page.viewport(1000, 600);
  await expectLayers('List:top', 'Detail:top');
  expect([layer('List').scrollTop, layer('List').inert, focused()]).toEqual([500, false, 'Reply']);
  expect(layer('Detail').scrollTop).toBeGreaterThan(0);
  await expect.element(page.getByLabelText('Reply')).toHaveValue('Thanks');
});

test('focus leaves a list that rotating hides, and returns to its row', async () => {
  mountSplit();
  await press('Open A');
  await press('Open B');
  await page.viewport(500, 600);
  await expect.poll(focused).toBe('Message B');
  await press('Back from B');
  await expect.poll(focused).toBe('Open B');
});

test('closing the detail gives focus back to the row that opened it', async () => {
  const stack = mountSplit();
  await press('Open A');
  await press('Open B');
  await userEvent.click(page.getByLabelText('Reply'));
  await stack.back();
  await expect.poll(focused).toBe('Open B');
});

test('the list beneath a deep link mounts once it has a pane', async () => {
  await page.viewport(500, 600);
  mountSplit({ initial: [<List key="list" />, <Detail key="detail" id="A" />] });
  await expectLayers('Detail:top');
  await page.viewport(1000, 600);
  await expectLayers('List:top', 'Detail:top');
});

test('a pop from the list closes the detail, whoever opened that', async () => {
  mountSplit({ initial: [<List key="list" />, <Detail key="detail" id="A" />] });
  await press('Deselect');
  await expectLayers('List:top');
});

test("in a page that can go back, only the list's header has a back button", async () => {
  const Folder = () => <ScreenHeader title="Folder" />;
  const Letter = () => <ScreenHeader title="Letter" />;
  const Mail = () => (
    <ScreenStackProvider initial={[<Folder key="list" />, <Letter key="detail" />]}>
      <ScreenStackView split={WIDE} />
    </ScreenStackProvider>
  );
  mountStack({ initial: [<Archive key="home" />, <Mail key="mail" />] });
  await expect.element(page.getByText('Folder', { exact: true })).toBeVisible();
  await expect
    .poll(() => ['Folder', 'Letter'].map((name) => !!layer(name).querySelector('button')))
    .toEqual([true, false]);
});

test.each(['then', 'onResult'])("a page that the list opens in a dialog's %s replaces the details too", async (way) => {
  function Picker() {
    const { push } = useScreens();
    const open = () => void push(<Archive />);
    const ask = () =>
      push(<Ask />, { presentation: 'dialog', label: 'Ask', onResult: way === 'then' ? undefined : open });
    return <button onClick={() => ask().then(way === 'then' ? open : undefined)}>Pick</button>;
  }
  mountSplit({ initial: [<Picker key="list" />, <Detail key="detail" id="A" />] }, { transitions: true });
  await press('Pick');
  await expect.poll(focused).toBe('Yes');
  await userEvent.keyboard('{Escape}');
  await expectLayers('Picker:top', 'Archive:top');
});

test('a server draws pages, which hydrate into panes', async () => {
  const app = (
    <ScreenStackProvider initial={[<List key="list" />, <Detail key="detail" id="A" />]}>
      <ScreenStackView split={WIDE} />
    </ScreenStackProvider>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(app);
  const field = container.querySelector('input')!;
  const onRecoverableError = vi.fn<() => void>();
  const root = hydrateRoot(container, app, { onRecoverableError });
  onTestFinished(() => (root.unmount(), container.remove()));
  await expectLayers('List:top', 'Detail:top');
  await expect.element(page.getByText('Back from A')).not.toBeInTheDocument();
  expect([field.isConnected, onRecoverableError.mock.calls, focused()]).toEqual([true, [], 'body']);
});

test('split with a host page is an error that names the fix', () => {
  const app = (
    <ScreenStackProvider>
      <ScreenStackView split={WIDE}>Host</ScreenStackView>
    </ScreenStackProvider>
  );
  expect(() => renderToString(app)).toThrow('Make the list the first screen of initial');
});
