import { act, render, screen as page } from '@testing-library/react';
import fc from 'fast-check';
import type { ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { createScreenStack, defineScreen, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { browserHistory, persist } from 'react-screen-stack/history';
import { defineTabs } from 'react-screen-stack/tabs';
import { beforeEach, expect, test, vi } from 'vitest';
import { App, Home, Order, Picker, screens } from './screens.tsx';
import stamp from './stamp.v1.json';

/** Renders as a server would, then hydrates. Returns the server's elements, and fails on any complaint from React. */
async function hydrate(onServer: ReactElement, onClient = onServer) {
  const container = document.body.appendChild(document.createElement('div'));
  // With a DOM around, React 18 warns of layout effects in a server render.
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {});
  container.innerHTML = renderToString(onServer);
  complaints.mockClear();
  const served = [...container.querySelectorAll('*')];
  await act(async () => void render(onClient, { container, hydrate: true, onRecoverableError: console.error }));
  expect(complaints.mock.calls).toEqual([]);
  complaints.mockRestore();
  return served;
}

beforeEach(() => history.replaceState(null, '', '/'));

test.each([
  ['/orders/3', 'Order number 3'],
  ['/nowhere?a=é#top', 'No /nowhere?a=é'],
])("%s hydrates with no mismatch and keeps the server's elements", async (url, heading) => {
  history.replaceState(null, '', url);
  const served = await hydrate(<App history={{ url }} />, <App />);
  expect(served).toContain(page.getByText(heading));
});

test("a tab's deep link hydrates with no mismatch", async () => {
  const Main = defineTabs({ first: { screens: [Home] }, shop: { screens: [Home, Order] } }, { name: 'Main' });
  history.replaceState(null, '', '/shop/orders/3');
  const served = await hydrate(
    <ScreenStackProvider initial={<Main />} plugins={[browserHistory({ screens: [Main], url: '/shop/orders/3' })]}>
      <ScreenStackView />
    </ScreenStackProvider>,
  );
  expect(served).toContain(page.getByText('Order number 3'));
});

test('a dialog that is named by its heading hydrates with no mismatch', async () => {
  const Terms = defineScreen(() => <h2>Terms</h2>, { presentation: 'dialog' });
  await hydrate(<ScreenStackProvider initial={<Terms />}>{<ScreenStackView />}</ScreenStackProvider>);
  expect(page.getByRole('dialog')).toHaveAccessibleName('Terms');
});

test('a screen with enter hydrates its loading view, and then shows', async () => {
  history.replaceState(null, '', '/report');
  await hydrate(<App history={{ url: '/report' }} />, <App />);
  expect(await page.findByText('The report', {}, { timeout: 10_000 })).toBeInTheDocument();
});

test('what only the history entry knows is restored after hydration, in the format of the fixture', async () => {
  history.replaceState(stamp, '', '/orders/7');
  const served = await hydrate(<App history={{ url: '/orders/7' }} />, <App />);
  expect(served).toContain(page.getByText('Order number 7'));
  expect(page.getByText('Pick one')).toBeInTheDocument();
  expect(history.state).toMatchObject(stamp);
});

test('a history entry is written in the format of the fixture', async () => {
  const stack = createScreenStack({ initial: <Home />, plugins: [browserHistory({ screens })] });
  stack.push(Order, { id: '7' });
  await stack.push(Picker).shown;
  const { base, run } = history.state.screenStack;
  const shifted = JSON.stringify(stamp).replace(/(?<=(base|position|top|at\\)":)\d/g, (at) => base + Number(at));
  expect(history.state).toMatchObject(JSON.parse(shifted.replace('k3x9a1bq', run)));
  await stack.dispose();
});

test('a fragment, which no server sees, opens its screen after hydration', async () => {
  history.replaceState(null, '', '/#/orders/5');
  await hydrate(<App history={{ hash: true }} />);
  expect(page.getByText('Order number 5')).toBeInTheDocument();
});

test('a stored stack is restored after hydration', async () => {
  const storage = { getItem: () => stamp.screenStack.stack, setItem() {} };
  await hydrate(<App plugins={[persist({ screens, storage })]} />);
  expect(page.getByText('Pick one')).toBeInTheDocument();
});

test('no damage to a history entry loses the screen in the URL', () => {
  const number = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.maxSafeInteger(), fc.jsonValue({ maxDepth: 1 }));
  const screen = fc.record({
    name: fc.constantFrom('Home', 'Order', 'x'),
    props: fc.constantFrom({}, { id: '7' }, 1),
    at: number,
  });
  const text = fc.oneof(
    fc.json(),
    fc.array(screen, { maxLength: 3 }).map((list) => JSON.stringify({ version: 1, screens: list })),
  );
  const damage = fc.record(
    { version: number, base: number, position: number, top: number, stack: text },
    { requiredKeys: [] },
  );
  const survives = fc.property(damage, (fields) => {
    history.replaceState({ screenStack: { ...stamp.screenStack, ...fields } }, '', '/orders/7');
    const { entries } = createScreenStack({ initial: <Home />, plugins: [browserHistory({ screens })] }).getState();
    expect(entries.findLast(({ name }) => name !== 'Picker')).toMatchObject({ name: 'Order', props: { id: '7' } });
  });
  fc.assert(survives, { seed: 31, numRuns: 500 });
});

test('a browser that refuses a write is reported once, and the write is made again', async () => {
  const onError = vi.fn();
  const stack = createScreenStack({ initial: <Home />, plugins: [browserHistory({ screens })], onError });
  const refuse = () => {
    throw new DOMException('Too many writes', 'SecurityError');
  };
  const pushState = vi
    .spyOn(History.prototype, 'pushState')
    .mockImplementationOnce(refuse)
    .mockImplementationOnce(refuse);
  await stack.push(Order, { id: '8' }).shown;
  await vi.waitFor(() => expect(location.pathname).toBe('/orders/8'), { timeout: 10_000 });
  expect(onError).toHaveBeenCalledOnce();
  pushState.mockRestore();
  await stack.dispose();
}, 20_000);
