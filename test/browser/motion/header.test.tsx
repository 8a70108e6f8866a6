import type { ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  createScreenStack,
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
} from 'react-screen-stack';
import { ScreenHeader, type ScreenHeaderProps } from 'react-screen-stack/header';
import { defineTabs } from 'react-screen-stack/tabs';
import styles from '../../../src/view/styles.css?inline';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { button, expectFocus } from '../input.tsx';
import { layer, layers, mountStack } from '../support.tsx';
import { box, finish, rightToLeft, send, slowDown } from './support.tsx';

const Inbox = defineScreen(() => <ScreenHeader />, { name: 'Inbox', title: 'All mail' });
const Mail = defineScreen((props: ScreenHeaderProps) => <ScreenHeader {...props} />, {
  name: 'Mail',
  label: 'A letter',
});
const Plain = () => <p>No name</p>;

const backIn = (name: string) => layer(name).querySelector<HTMLElement>('.rss-header-back');
const backOf = (name: string) => backIn(name) && [backIn(name)!.textContent, backIn(name)!.ariaLabel];

async function openMail(props: ScreenHeaderProps = {}, ...settings: Parameters<typeof mountStack>) {
  const stack = mountStack({ initial: <Inbox />, ...settings[0] }, settings[1]);
  await stack.push(Mail, props).shown;
  return stack;
}

describe('the back button', () => {
  test('it names the page beneath and leads there, and the first page has none', async () => {
    await openMail();
    await expectFocus('A letter');
    expect([backOf('Inbox'), backOf('Mail')]).toEqual([null, ['All mail', 'Back to All mail']]);
    await button('Back to All mail').click();
    await expect.poll(layers).toEqual(['Inbox:top']);
  });

  test('the name follows the props and data of the page beneath', async () => {
    const Order = defineScreen(({ id }: { id: number }) => <ScreenHeader key={id} />, {
      name: 'Order',
      enter: async () => 'Ada',
      title: ({ id }, who) => `${String(who)}, ${id}`,
    });
    const stack = mountStack({ initial: <Inbox /> });
    const order = stack.push(Order, { id: 1 });
    await stack.push(Mail).shown;
    expect(backOf('Mail')![0]).toBe('Ada, 1');
    order.update({ id: 2 });
    await expect.poll(() => backOf('Mail')![0]).toBe('Ada, 2');
  });

  test.each<[string, ReactNode, string[]]>([
    ['the title in its header', <ScreenHeader key="a" title="Drafts" />, ['Drafts', 'Back to Drafts']],
    ['nothing', <Plain key="a" />, ['Back', 'Back']],
  ])('a page with no title or label goes by %s', async (_, content, expected) => {
    await openMail({}, { initial: <div>{content}</div> });
    expect(backOf('Mail')).toEqual(expected);
  });

  test('over a screen that holds stacks, it names the page that shows in there', async () => {
    const root = (title: string) => defineScreen(() => <ScreenHeader />, { name: title, title });
    const Tabs = defineTabs(
      { feed: { label: 'Feed', screens: [root('Latest')] }, saved: { label: 'Saved', screens: [root('Favourites')] } },
      { name: 'Tabs', title: 'Shop' },
    );
    const stack = mountStack({ initial: <Tabs /> });
    await button('Saved').click();
    await stack.push(Mail).shown;
    expect([backOf('Tabs'), backOf('Mail')![0]]).toEqual([null, 'Favourites']);
  });

  test('in a nested stack it goes back in there, and from its first page closes the page that holds it', async () => {
    const inner = createScreenStack();
    const First = defineScreen(() => <ScreenHeader />, { name: 'First', title: 'Step 1' });
    const stack = mountStack({ initial: <Inbox /> });
    await stack.push(
      <ScreenStackProvider stack={inner} initial={<First />}>
        <ScreenStackView transitions={false} />
      </ScreenStackProvider>,
    ).shown;
    await inner.push(Mail).shown;
    await button('Back to Step 1').click();
    await button('Back to All mail').click();
    await expect.poll(layers).toEqual(['Inbox:top']);
  });

  test('it asks the guards, and a page that Back may not close has none', async () => {
    const guard = vi.fn(() => false);
    function Draft() {
      useLeaveGuard(guard);
      return <ScreenHeader title="Draft" />;
    }
    const stack = mountStack({ initial: <Inbox /> });
    await stack.push(<Draft />).shown;
    await button('Back to All mail').click();
    await expect.poll(() => guard.mock.calls).toMatchObject([[{ trigger: 'back' }]]);
    await stack.push(Mail, {}, { dismissOn: [] }).shown;
    expect([layers().at(-2), backOf('Mail')]).toEqual(['Draft:hidden', null]);
  });

  test('a dialog has none', async () => {
    await mountStack({ initial: <Inbox /> }).push(Mail, {}, { presentation: 'dialog' }).shown;
    expect(backOf('Mail')).toBeNull();
  });

  test('it keeps its text while its page slides out', async () => {
    slowDown();
    const stack = await openMail({}, {}, { transitions: true });
    await finish();
    await stack.pop();
    expect([layers()[1], backOf('Mail')![0]]).toEqual(['Mail:leaving', 'All mail']);
  });

  test.each([
    [{ back: 'Zurück', backTo: 'Zurück zu {title}' }, {}, ['All mail', 'Zurück zu All mail']],
    [{ back: 'Zurück' }, {}, ['All mail', 'Zurück, All mail']],
    [{}, { backLabel: 'Mail' }, ['Mail', 'Back to Mail']],
    [{}, { backLabel: '' }, ['', 'Back to All mail']],
    [{}, { back: null }, null],
  ])('the texts %j and the props %j give %j', async (texts, props, expected) => {
    await openMail(props, {}, { texts });
    expect(backOf('Mail')).toEqual(expected);
  });
});

async function setSafeArea(insets: object) {
  await send('Emulation.setSafeAreaInsetsOverride', { insets });
  onTestFinished(async () => {
    await send('Emulation.setSafeAreaInsetsOverride', { insets: {} });
  });
}

describe('the bar', () => {
  const parts = () =>
    ['.rss-header-back', 'h1', '.rss-header-actions button'].map((selector) =>
      box(layer('Mail').querySelector(selector)!),
    );

  test('the title is centred between the back button and the actions, mirrored right to left', async () => {
    rightToLeft();
    await openMail({ actions: <button>Reply</button> });
    const [back, title, action] = parts();
    expect([back!.right, Math.round((title!.left + title!.right) / 4), action!.left]).toEqual([1016, 256, 8]);
    expect(getComputedStyle(backIn('Mail')!.querySelector('svg')!).scale).toBe('-1 1');
  });

  test('long names are cut short on a narrow screen, and nothing overlaps', async () => {
    const long = 'A very long title that cannot fit on any phone at all';
    await openMail(
      { title: long, backLabel: long, actions: <button>Reply to all</button> },
      {},
      { style: { width: 320 } },
    );
    const [back, title, action] = parts();
    expect(back!.width).toBeGreaterThanOrEqual(44);
    expect([back!.right <= title!.left, title!.right <= action!.left, action!.right]).toEqual([true, true, 312]);
  });

  test('it clears the safe area, and stays while the page scrolls', async () => {
    await setSafeArea({ top: 40, left: 30 });
    const stack = mountStack({ initial: <Inbox /> });
    await stack.push(
      <main style={{ height: 3000 }}>
        <ScreenHeader title="Long" />
      </main>,
    ).shown;
    layer('main').scrollTop = 500;
    await expect.poll(() => box(backIn('main')!)).toMatchObject({ top: 42, left: 38 });
  });

  test('in a split view it clears only the safe area at its own side', async () => {
    await setSafeArea({ left: 30, right: 30 });
    await openMail({}, {}, { split: '(min-width: 600px)' });
    const insets = (name: string) => {
      const [header, bar] = ['.rss-header', '.rss-header-bar'].map((selector) =>
        box(layer(name).querySelector(selector)!),
      );
      return [bar!.left - header!.left, header!.right - bar!.right];
    };
    await expect.poll(() => [...insets('Inbox'), ...insets('Mail')]).toEqual([30, 0, 0, 30]);
  });

  test('it brings its own rules, to a server-rendered page in a shadow root too', async () => {
    const app = (
      <ScreenStackProvider initial={[<Inbox key="a" />, <Mail key="b" />]}>
        <ScreenStackView />
      </ScreenStackProvider>
    );
    const host = document.body.appendChild(document.createElement('div'));
    const shadow = host.attachShadow({ mode: 'open' });
    shadow.innerHTML = `<style>${styles}</style><div>${renderToString(app)}</div>`;
    const position = () => getComputedStyle(shadow.querySelector('.rss-header')!).position;
    expect([position(), shadow.querySelector('.rss-header-back')!.textContent]).toEqual(['sticky', 'All mail']);
    const onRecoverableError = vi.fn();
    const root = hydrateRoot(shadow.lastElementChild!, app, { onRecoverableError });
    onTestFinished(() => {
      root.unmount();
      host.remove();
    });
    await expect.poll(() => shadow.querySelector('.rss-header style')).toBeNull();
    expect([position(), onRecoverableError.mock.calls]).toEqual(['sticky', []]);
  });
});
