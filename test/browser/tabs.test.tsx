import axe from 'axe-core';
import { createContext, useContext, useEffect } from 'react';
import {
  defineScreen,
  InlineScreen,
  useLeaveGuard,
  useScreens,
  type EnterTools,
  type StackOptions,
} from 'react-screen-stack';
import { ScreenLink } from 'react-screen-stack/history';
import { defineTabs, useTabs, type TabsOptions } from 'react-screen-stack/tabs';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { Feed as VirtualFeed } from './kits/virtual-feed.tsx';
import { frames, get } from './input.tsx';
import { afterPaint, focused, layer, mountStack } from './support.tsx';

const Theme = createContext('none');

function mountTabs(options?: Partial<TabsOptions>) {
  const [entered, mounted, exited] = [vi.fn(), vi.fn(), vi.fn()];
  const Thread = defineScreen(() => <h1>Thread</h1>, { name: 'Thread', path: '/thread' });
  const Sheet = defineScreen(() => <ScreenLink to={Thread}>Reply</ScreenLink>, {
    name: 'Sheet',
    presentation: 'sheet',
    label: 'Sheet',
  });
  const Feed = defineScreen(
    function Feed() {
      const { push, parent } = useScreens();
      return (
        <>
          <h1>Feed</h1>
          <input aria-label="Search" />
          <button onClick={() => push(<h1>Item</h1>)}>Open</button>
          <button onClick={() => push(Sheet)}>Comments</button>
          <button onClick={() => parent!.push(<h1>Checkout</h1>)}>Buy</button>
          <VirtualFeed />
        </>
      );
    },
    { name: 'Feed' },
  );
  const Inbox = defineScreen(
    function Inbox() {
      useEffect(() => void mounted(), []);
      return <h1>Inbox, {useContext(Theme)}</h1>;
    },
    { name: 'Inbox', enter: (_, { context }: EnterTools) => entered(context), exit: exited },
  );
  const Main = defineTabs(
    { feed: { label: 'Home', icon: '⌂', screens: [Feed] }, inbox: { label: 'Mail', screens: [Inbox, Thread] } },
    { name: 'Main', ...options },
  );
  const stack = mountStack({ initial: <Main />, context: 'session' }, {}, (view) => (
    <Theme.Provider value="dark">{view}</Theme.Provider>
  ));
  return { stack, entered, mounted, exited };
}

const tap = (name: string) => page.getByRole('button', { name }).click();
const sees = (heading: string) =>
  expect
    .poll(() => [...document.querySelectorAll('h1')].findLast((one) => one.checkVisibility())?.textContent)
    .toBe(heading);

test("a tab enters and mounts when it is first shown, with the provider's context, and exits with the tabs", async () => {
  const { stack, entered, mounted, exited } = mountTabs();
  await afterPaint();
  expect([entered.mock.calls, mounted.mock.calls]).toEqual([[], []]);
  await tap('Mail');
  await sees('Inbox, dark');
  await tap('Home');
  await tap('Mail');
  expect(entered.mock.calls).toEqual([['session']]);
  await stack.reset(<h1>Signed out</h1>);
  expect(exited).toHaveBeenCalledOnce();
});

test('a hidden tab keeps its text and the place of a virtual list, and takes no focus', async () => {
  mountTabs();
  await page.getByLabelText('Search').fill('lamps');
  get('Feed').scrollTop = 9000;
  await new Promise((resolve) => setTimeout(resolve, 300));
  const rows = () =>
    [...get('Feed').querySelectorAll('[data-index]')].map((row) => [row.textContent, row.getBoundingClientRect().top]);
  const before = rows();
  await tap('Mail');
  await sees('Inbox, dark');
  document.querySelector('input')!.focus();
  expect(focused()).not.toBe('Search');
  await frames();
  await tap('Home');
  await frames();
  expect(rows()).toEqual(before);
  await expect.element(page.getByLabelText('Search')).toHaveValue('lamps');
});

test('selecting the current tab pops it to its root, and then scrolls it to the top', async () => {
  mountTabs();
  get('Feed').scrollTop = 60_000;
  await tap('Open');
  await sees('Item');
  await tap('Home');
  await sees('Feed');
  expect(get('Feed').scrollTop).toBeGreaterThan(0);
  await tap('Home');
  await expect.poll(() => get('Feed').scrollTop, { timeout: 5000 }).toBe(0);
});

test('a link in a sheet closes it and goes to the other tab, and back() leads home with focus on the page', async () => {
  const { stack } = mountTabs();
  await tap('Comments');
  await page.getByRole('link', { name: 'Reply' }).click();
  await sees('Thread');
  await expect.poll(focused).toBe('Thread');
  await stack.back();
  await sees('Inbox, dark');
  await stack.back();
  await sees('Feed');
  expect(layer('Sheet')).toBeNull();
  await expect.poll(focused).toBe('Comments');
  expect(await stack.back()).toBe(false);
});

test("a tab's sheet and the outer stack's page cover the bar", async () => {
  mountTabs();
  const { x, y } = document.querySelector('nav button')!.getBoundingClientRect();
  const isBarOnTop = () => !!document.elementFromPoint(x + 5, y + 5)?.closest('nav');
  expect([isBarOnTop(), Math.round(document.querySelector('nav')!.getBoundingClientRect().bottom)]).toEqual([
    true,
    innerHeight,
  ]);
  await tap('Comments');
  await expect.poll(isBarOnTop).toBe(false);
  await userEvent.keyboard('{Escape}');
  await tap('Buy');
  await sees('Checkout');
  expect(isBarOnTop()).toBe(false);
});

test('the default bar marks the current tab, works by keyboard and passes axe', async () => {
  mountTabs({ barLabel: 'Sections' });
  const mail = page.getByRole('navigation', { name: 'Sections' }).getByRole('button', { name: 'Mail' });
  (mail.element() as HTMLElement).focus();
  await userEvent.keyboard('{Enter}');
  await expect.element(mail).toHaveAttribute('aria-current', 'page');
  expect((await axe.run('nav')).violations).toEqual([]);
});

test('a bar of your own reads and selects tabs, and an unknown key is named', async () => {
  const failed = vi.fn();
  function Bar() {
    const { current, select, tabs } = useTabs();
    function selectUnknown() {
      try {
        select('maps');
      } catch (error) {
        failed((error as Error).message);
      }
    }
    return (
      <footer>
        <button onClick={() => select(tabs[1]!.key)}>From {current}</button>
        <button onClick={selectUnknown}>Maps</button>
      </footer>
    );
  }
  mountTabs({ bar: <Bar /> });
  await tap('From feed');
  await expect.element(page.getByText('From inbox')).toBeVisible();
  await tap('Maps');
  expect(failed.mock.calls).toEqual([['Main has no tab maps. Its tabs are feed, inbox.']]);
});

function mountWith(Second: Parameters<typeof defineTabs>[0][string]['screens'][0], options?: StackOptions) {
  const First = defineScreen(() => <h1>First</h1>, { name: 'First' });
  const Main = defineTabs({ first: { screens: [First] }, second: { screens: [Second] } }, { name: 'Main' });
  return mountStack({ initial: <Main />, ...options });
}

test.each(['enter', 'the gate'])(
  'when %s turns the user away, the tab before shows, and the next tap tries again',
  async (who) => {
    let isSignedIn = false;
    const asked = vi.fn();
    const enter = (_: unknown, { screens }: EnterTools) => void (asked(), isSignedIn || screens.pop());
    const Second = defineScreen(() => <h1>Second</h1>, { name: 'Second', enter: who === 'enter' ? enter : undefined });
    mountWith(Second, who === 'enter' ? {} : { beforeEnter: ({ name }) => name !== 'Second' || (asked(), isSignedIn) });
    await tap('second');
    await expect.poll(() => asked.mock.calls.length).toBe(1);
    await sees('First');
    isSignedIn = true;
    await tap('second');
    await sees('Second');
    expect(asked).toHaveBeenCalledTimes(2);
  },
);

test('a tab that is refused gives way to the one before, which need not be the first', async () => {
  const tab = (name: string) => ({ screens: [defineScreen(() => <h1>{name}</h1>, { name })] as const });
  const Main = defineTabs({ first: tab('First'), second: tab('Second'), third: tab('Third') }, { name: 'Main' });
  const refuse = vi.fn(() => false);
  const stack = mountStack({ initial: <Main />, beforeEnter: ({ name }) => name !== 'Third' || refuse() });
  await tap('second');
  await tap('third');
  await expect.poll(() => refuse.mock.calls.length).toBe(1);
  await afterPaint();
  await sees('Second');
  await stack.back();
  await sees('First');
});

test.each([['second'], ['first', 'second']])(
  'selecting a tab tries its root again in place of a fallback (%s)',
  async (...taps) => {
    const enter = vi.fn().mockRejectedValueOnce(new Error('offline'));
    mountWith(
      defineScreen(() => <h1>Second</h1>, { name: 'Second', enter }),
      { onEnterError: () => <h1>Offline</h1> },
    );
    await tap('second');
    await sees('Offline');
    for (const name of taps) await tap(name);
    await sees('Second');
  },
);

test("a change of tab waits for a dialog's guard, and leaves a panel above the bar", async () => {
  let answer = false;
  const Form = defineScreen(
    function Form() {
      const { select } = useTabs();
      useLeaveGuard(async () => answer);
      return <button onClick={() => select('first')}>Leave</button>;
    },
    { name: 'Form', presentation: 'dialog', label: 'Form' },
  );
  const Second = defineScreen(function Second() {
    const { push } = useScreens();
    return (
      <>
        <h1>Second</h1>
        <button onClick={() => push(Form)}>Edit</button>
        <InlineScreen open modal={false} presentation="sheet" name="Peek" label="Peek">
          Nearby
        </InlineScreen>
      </>
    );
  });
  mountWith(Second);
  await tap('second');
  await tap('Edit');
  await tap('Leave');
  await afterPaint();
  await sees('Second');
  answer = true;
  await tap('Leave');
  await sees('First');
  await tap('second');
  expect(layer('Peek').getBoundingClientRect().bottom).toBe(document.querySelector('nav')!.getBoundingClientRect().top);
});

test("a link's screen does not take the place of a root that gave up", async () => {
  const entered = vi.fn();
  const Thread = defineScreen(() => <h1>Thread</h1>, { name: 'Thread', path: '/thread' });
  const Inbox = defineScreen(() => <h1>Inbox</h1>, {
    enter: async (_, { screens }) => void (await entered(), screens.pop()),
  });
  const First = defineScreen(() => (
    <h1>
      <ScreenLink to={Thread}>First</ScreenLink>
    </h1>
  ));
  const Main = defineTabs({ first: { screens: [First] }, inbox: { screens: [Inbox, Thread] } }, { name: 'Main' });
  mountStack({ initial: <Main /> });
  await page.getByRole('link').click();
  await expect.poll(() => entered.mock.calls.length).toBe(1);
  await afterPaint();
  await sees('First');
  expect(layer('Thread')).toBeNull();
});
