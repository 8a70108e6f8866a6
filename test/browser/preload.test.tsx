import * as React from 'react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import {
  defineScreen,
  lazyScreen,
  type EnterTools,
  type ScreenOptions,
  type ScreenProps,
  type ScreenStack,
} from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { ScreenHeader } from 'react-screen-stack/header';
import { ScreenLink } from 'react-screen-stack/history';
import { popovers } from 'react-screen-stack/popovers';
import { defineTabs } from 'react-screen-stack/tabs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { connect, mountControls } from './controls/support.tsx';
import { expectFocus, frames, get, isInert, isOnTop } from './input.tsx';
import { focused, layer, layers, mountStack } from './support.tsx';

const canPrerender = 'Activity' in React;

function order(options: ScreenOptions<{ id: string }> = {}, body?: ReactNode) {
  const signals: AbortSignal[] = [];
  const enter = vi.fn((_props: { id: string }, { signal }: EnterTools) => void signals.push(signal));
  const exit = vi.fn();
  const Order = defineScreen(
    ({ id }: ScreenProps<{ id: string }>) => (
      <>
        <ScreenHeader title={`Order ${id}`} />
        {body}
      </>
    ),
    { name: 'Order', path: '/orders/:id', preload: 'render', enter, exit, ...options },
  );
  const List = defineScreen(
    ({ count = 2 }: ScreenProps<{ count?: number }>) => (
      <>
        <button>Filter</button>
        {Array.from({ length: count }, (_, id) => (
          <ScreenLink key={id} to={Order} props={{ id: `${id}` }} style={{ display: 'block' }}>
            Link {id}
          </ScreenLink>
        ))}
      </>
    ),
    { name: 'List', path: '/' },
  );
  /** Waits until the preload has done all that it will. */
  const ready = async () => {
    await expect.poll(() => enter).toHaveBeenCalled();
    if (canPrerender) await expect.poll(() => layer('Order')?.querySelector('h1')).toBeTruthy();
    await frames();
  };
  return { Order, List, enter, exit, signals, ready };
}

function point(name: string, type: string, pointerType: string, relatedTarget?: Element) {
  get(name).dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType, relatedTarget }));
}

test('hovering a link gets its page ready unseen, and the click shows those very elements', async () => {
  const title = document.title;
  const extras = (
    <>
      {canPrerender && <title>Unseen</title>}
      {createPortal(<p>Portalled</p>, document.body)}
    </>
  );
  const { List, enter, ready } = order({}, extras);
  mountStack({ initial: List }, { transitions: true });
  get('Filter').focus();
  await userEvent.hover(get('Link 1'));
  await ready();
  const heading = layer('Order')?.querySelector('h1');
  const shown = [...document.querySelectorAll('h1, p')].filter((element) => element.checkVisibility());
  expect([shown, focused(), isInert('Filter'), document.title]).toEqual([[], 'Filter', false, title]);

  const moved = vi.fn();
  document.addEventListener('transitionrun', moved, { once: true });
  await userEvent.click(get('Link 1'));
  await expect.poll(layers).toEqual(['List:hidden', 'Order:top']);
  await expectFocus('Order 1');
  expect(document.activeElement === heading).toBe(canPrerender);
  expect(isOnTop(get('Order 1'))).toBe(true);
  expect([enter.mock.calls.length, moved.mock.calls.length]).toEqual([1, 1]);
  await userEvent.click(layer('Order').querySelector('button')!);
  await expectFocus('Link 1');
});

test('keyboard focus preloads, and moving on drops the work', async () => {
  const { List, signals, ready } = order();
  mountStack({ initial: List });
  await userEvent.hover(get('Filter'));
  get('Filter').focus();
  await userEvent.tab();
  await ready();
  await userEvent.tab({ shift: true });
  expect(signals.at(-1)!.aborted).toBe(true);
  await expect.poll(layers).toEqual(['List:top']);
});

test("a pad's focus preloads after a mouse click too, also when Back returns it to a link", async () => {
  const { List, enter } = order();
  mountControls(<List />);
  const pad = connect();
  await userEvent.click(get('Filter'));
  enter.mockClear();
  await pad.press('down');
  await expect.poll(() => enter).toHaveBeenCalledTimes(1);
  await pad.press('a');
  await expectFocus('Order 0');
  await pad.press('b');
  await expectFocus('Link 0');
  await expect.poll(() => enter).toHaveBeenCalledTimes(2);
});

test('a held direction loads none of the links that it passes', async () => {
  const { List, enter } = order({ preload: 'data' });
  mountControls(<List count={3} />);
  const pad = connect();
  await userEvent.click(get('Filter'));
  enter.mockClear();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  for (let step = 0; step < 3; step++) {
    await pad.press('down');
    // The time between two repeats.
    await vi.advanceTimersByTimeAsync(100);
  }
  await vi.advanceTimersByTimeAsync(100);
  expect(enter.mock.calls.map(([{ id }]) => id)).toEqual(['2']);
});

test('typing elsewhere drops the work of the link that the mouse lies on', async () => {
  const { List, enter, ready } = order();
  mountStack({ initial: List });
  get('Filter').focus();
  await userEvent.hover(get('Link 1'));
  await ready();
  await userEvent.keyboard('{Enter}');
  await userEvent.click(get('Link 1'));
  await expectFocus('Order 1');
  expect(enter).toHaveBeenCalledTimes(2);
});

test('a finger preloads as it lands and keeps that as it lifts, but not if it scrolls', async () => {
  const { List, enter, signals } = order();
  mountStack({ initial: List });
  await userEvent.hover(get('Filter'));
  enter.mockClear();
  point('Link 0', 'pointerdown', 'touch');
  await frames();
  point('Link 0', 'pointercancel', 'touch');
  expect(signals.at(-1)!.aborted).toBe(true);
  point('Link 1', 'pointerdown', 'touch');
  await frames();
  point('Link 1', 'pointerout', 'touch');
  get('Link 1').click();
  await expectFocus('Order 1');
  expect(enter.mock.calls.map(([{ id }]) => id)).toEqual(['0', '1']);
});

test('a mouse swept over 1,000 links loads only where it rests, and leaves nothing behind', async () => {
  const { List, enter, exit, signals } = order();
  mountStack({ initial: <List count={1000} /> });
  await userEvent.hover(get('Filter'));
  await frames();
  for (const mock of [enter, exit]) mock.mockClear();
  const elements = document.querySelectorAll('*').length;
  const path = [get('Filter'), ...document.querySelectorAll('a'), get('Filter')];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  try {
    for (const [index, from] of path.slice(0, -1).entries()) {
      const relatedTarget = path[index + 1];
      from.dispatchEvent(new PointerEvent('pointerout', { bubbles: true, pointerType: 'mouse', relatedTarget }));
      // Five frames on each link, and a rest on every 250th.
      for (let frame = 0; frame < 5; frame++) {
        relatedTarget!.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, clientY: frame * 4 }));
        vi.advanceTimersByTime(16);
      }
      if (index % 250 === 100) await vi.advanceTimersByTimeAsync(300);
    }
    expect(vi.getTimerCount()).toBe(0);
  } finally {
    vi.useRealTimers();
  }
  expect(enter.mock.calls.map(([{ id }]) => id)).toEqual(['100', '350', '600', '850']);
  expect([exit.mock.calls.length, signals.every(({ aborted }) => aborted)]).toEqual([4, true]);
  await expect.poll(() => document.querySelectorAll('*').length).toBe(elements);
});

test.each([
  { presentation: 'dialog' },
  { presentation: 'sheet', snapPoints: [0.5, 1] },
  { presentation: 'sheet', modal: false },
  { presentation: 'popover', anchor: { x: 40, y: 90 } },
  { presentation: { base: 'sheet', '(min-width: 1px)': 'dialog' } },
] as const)('rendered ahead, %j opens where it would have, takes focus and gives it back', async (options) => {
  const { Order, List, enter, ready } = order(
    { ...options, label: 'Order' },
    <input aria-label="Note" data-autofocus />,
  );
  const stack = mountStack({ initial: List, plugins: [gestures(), popovers()] });
  await userEvent.click(get('Filter'));
  async function openAndClose() {
    await stack.push(Order, { id: '1' }).shown;
    await expectFocus('Note');
    await frames();
    const box = layer('Order').querySelector('[data-screen-panel]')!.getBoundingClientRect().toJSON();
    await userEvent.keyboard('{Escape}');
    await expect.poll(layers).toEqual(['List:top']);
    await expectFocus('Filter');
    return box;
  }
  const box = await openAndClose();
  enter.mockClear();
  stack.preload(Order, { id: '1' });
  await ready();
  expect([focused(), isInert('Filter'), isOnTop(get('Filter'))]).toEqual(['Filter', false, true]);
  expect(await openAndClose()).toEqual(box);
  expect(enter).toHaveBeenCalledOnce();
});

test('a page whose preload is dropped while its loading view shows still opens, with focus', async () => {
  let admit!: (isAdmitted: boolean) => void;
  const { Order, List, ready } = order();
  const stack = mountStack(
    {
      initial: List,
      beforeEnter: ({ name }, { isPreload }) => name === 'List' || isPreload || new Promise((done) => (admit = done)),
    },
    { loadingDelay: 0, loadingMinDuration: 0 },
  );
  stack.preload(Order, { id: '1' });
  await ready();
  const opened = stack.push(Order, { id: '1' });
  await expect.poll(() => document.querySelector('progress')).toBeTruthy();
  expect(layer('Order').querySelector('h1')?.checkVisibility() ?? false).toBe(false);
  opened.update({ id: '2' });
  await frames();
  admit(true);
  await expectFocus('Order 2');
  await expect.poll(layers).toEqual(['List:hidden', 'Order:top']);
});

test('a link to another tab preloads in that tab', async () => {
  const { Order, List, enter, ready } = order();
  const Inbox = defineScreen(() => <h1>Inbox</h1>, { name: 'Inbox', path: '/' });
  const Main = defineTabs({ list: { screens: [List] }, inbox: { screens: [Inbox, Order] } }, { name: 'Main' });
  mountStack({ initial: Main });
  await userEvent.hover(get('Link 1'));
  await expect.poll(() => enter).toHaveBeenCalled();
  await userEvent.click(get('Link 1'));
  await ready();
  await expect.poll(() => layer('Order').checkVisibility()).toBe(true);
  expect([layer('Order').closest<HTMLElement>('[data-tab]')!.dataset.tab, enter.mock.calls.length]).toEqual([
    'inbox',
    1,
  ]);
});

test.each(['the gate', 'enter', 'a suspended page'])('%s can await a prompt whose code is split off', async (asker) => {
  const later = <Value,>(value: Value) => new Promise<Value>((resolve) => setTimeout(resolve, 30, value));
  const SignIn = lazyScreen(
    () => later(({ screen }: ScreenProps<{}, boolean>) => <button onClick={() => screen.close(true)}>Sign in</button>),
    { name: 'SignIn', presentation: 'dialog', label: 'Sign in first' },
  );
  const Page = lazyScreen(
    () =>
      later(0)
        .then(() => asker === 'a suspended page' && stack.push(SignIn))
        .then(() => () => <h1>Private</h1>),
    { name: 'Page', enter: (_props, { screens }) => asker === 'enter' && screens.push(SignIn) },
  );
  const stack: ScreenStack = mountStack({
    initial: <h1>Home</h1>,
    beforeEnter: ({ name }, { screens }) => asker !== 'the gate' || name !== 'Page' || screens.push(SignIn),
  });
  stack.push(Page);
  await expectFocus('Sign in');
  await userEvent.keyboard('{Enter}');
  await expectFocus('Private');
});
