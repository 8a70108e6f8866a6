import { expect, test } from 'vitest';
import { eventually, serveApp } from './driver.ts';

const openApp = serveApp('tabs-app.tsx');

async function open(url = '/', scenario = 'first') {
  const { page, traverse } = await openApp(scenario, url);
  const read = () =>
    page
      .evaluate(() => {
        const heading = [...document.querySelectorAll('h1')].findLast((one) => one.checkVisibility());
        return [topName(), heading?.textContent?.replace('Not f', 'NotF'), location.pathname, entryIndex()];
      })
      .catch(String);
  return {
    page,
    traverse,
    shows: (name: string, path: string, position: number) => eventually(read).toEqual([name, name, path, position]),
    tap: (name: string) => page.getByRole('button', { name }).click(),
    follow: (name: string) =>
      page
        .getByRole('link', { name: `To ${name}` })
        .last()
        .click(),
  };
}

test('Back pops within a tab, then goes to the first tab as it was left, and Forward undoes it', async () => {
  const { shows, tap, follow, traverse } = await open();
  await shows('Feed', '/feed', 0);
  await follow('item');
  await tap('profile');
  await shows('Profile', '/me', 2);
  await tap('inbox');
  await follow('thread');
  const trail = [
    ['Feed', '/feed'],
    ['Item1', '/feed/1'],
    ['Inbox', '/inbox'],
    ['Thread5', '/inbox/thread/5'],
  ] as const;
  await shows(...trail[3], 3);
  for (const position of [2, 1, 0])
    await traverse(-1).then(() => shows(trail[position]![0], trail[position]![1], position));
  for (const position of [1, 2, 3])
    await traverse(1).then(() => shows(trail[position]![0], trail[position]![1], position));
  await traverse(-3);
  await shows('Feed', '/feed', 0);
});

test("with back: 'history', Back goes to the tab before", async () => {
  const { shows, tap, traverse } = await open('/', 'history');
  await tap('profile');
  await tap('inbox');
  await shows('Inbox', '/inbox', 2);
  await traverse(-1);
  await shows('Profile', '/me', 1);
  await traverse(-1);
  await shows('Feed', '/feed', 0);
});

test('onScreenView hears each page once, with its URL, before history has caught up', async () => {
  const { page, shows, tap, follow } = await open();
  await follow('item');
  await tap('inbox');
  await follow('checkout');
  await page.evaluate(() => stack.pop());
  await shows('Inbox', '/inbox', 2);
  await tap('feed');
  await eventually(() => page.evaluate(() => views)).toEqual([
    'Feed /feed',
    'Item /feed/1',
    'Inbox /inbox',
    'Checkout /checkout',
    'Inbox /inbox',
    'Item /feed/1',
  ]);
});

test('with backButton() alone, Back and links work and the URL stays', async () => {
  const { shows, follow, traverse } = await open('/', 'no URLs');
  await follow('thread');
  await shows('Thread5', '/', 2);
  await traverse(-1);
  await shows('Inbox', '/', 1);
  await traverse(-1);
  await shows('Feed', '/', 0);
});

test('a deep link opens its tab over that root, and no other tab enters', async () => {
  const { page, shows } = await open('/Inbox/thread/9/');
  await shows('Thread9', '/Inbox/thread/9/', 0);
  expect(await page.evaluate(() => log)).toEqual([]);
  await page.evaluate(() => stack.back());
  await shows('Inbox', '/inbox', 0);
  await page.evaluate(() => stack.back());
  await shows('Feed', '/feed', 0);
});

test.each([
  ['/?utm=mail#top', '/feed?utm=mail#top'],
  ['/inbox/thread/5?utm=mail#top', '/inbox/thread/5?utm=mail#top'],
])("%s keeps others' query and its fragment, also when the tabs load slowly", async (typed, url) => {
  for (const scenario of ['first', 'slow']) {
    const { page, shows } = await open(typed, scenario);
    await shows(url.startsWith('/feed') ? 'Feed' : 'Thread5', url.replace(/\?.*/, ''), 0);
    expect(page.url().replace(/^.*?:\d+/, '')).toBe(url);
  }
});

test("a tab whose base is / reads neither another tab's URL nor the outer stack's", async () => {
  for (const url of ['/inbox', '/checkout']) {
    const { page, shows } = await open(url, 'at the root');
    await shows(url === '/inbox' ? 'Inbox' : 'Checkout', url, 0);
    await page.evaluate(() => stack.back());
    await shows('Feed', '/', 0);
  }
});

test('a reload restores every tab, and the way back', async () => {
  const { page, shows, tap, follow, traverse } = await open();
  await follow('item');
  await follow('thread');
  await tap('profile');
  await shows('Profile', '/me', 2);
  await page.reload();
  await shows('Profile', '/me', 2);
  await tap('inbox');
  await shows('Thread5', '/inbox/thread/5', 3);
  await traverse(-1);
  await shows('Inbox', '/inbox', 2);
  await traverse(-1);
  await shows('Item1', '/feed/1', 1);
});

test.each(['Back', 'a pop'])(
  'after reloads under a page that covers the bar, %s finds the tabs as they were',
  async (way) => {
    const { page, shows, follow, traverse } = await open();
    await follow('item');
    await follow('thread');
    await follow('checkout');
    for (let reloads = 0; reloads < 2; reloads++) await shows('Checkout', '/checkout', 4).then(() => page.reload());
    await shows('Checkout', '/checkout', 4);
    await (way === 'Back' ? traverse(-1) : page.evaluate(() => stack.pop()));
    await shows('Thread5', '/inbox/thread/5', 3);
    await traverse(-1);
    await shows('Inbox', '/inbox', 2);
    await traverse(-1);
    await shows('Item1', '/feed/1', 1);
  },
);

test('a link on a page over the bar leads into a tab, also when the tabs have not mounted', async () => {
  const { shows, follow } = await open('/checkout');
  await shows('Checkout', '/checkout', 0);
  await follow('thread');
  await shows('Thread5', '/inbox/thread/5', 2);
});

test.each(['/nowhere', '/inbox/nowhere'])('%s shows the not-found screen', async (url) => {
  const { shows } = await open(url);
  await shows('NotFound', url, 0);
});

test('a guard keeps its screen on Back, and is not asked by a change of tab', async () => {
  const { page, shows, tap, follow, traverse } = await open();
  await follow('thread');
  await page.evaluate(() => (leaving = 'refuse'));
  await traverse(-2);
  await shows('Thread5', '/inbox/thread/5', 2);
  await tap('feed');
  await shows('Feed', '/feed', 0);
});

test('a URL into a hidden tab asks its guard where the user can see it', async () => {
  const { page, shows, follow, tap } = await open();
  await follow('thread');
  await tap('feed');
  await shows('Feed', '/feed', 0);
  await page.evaluate(() => ((leaving = 'ask'), history.pushState(null, '', '/inbox/thread/6')));
  await tap('OK');
  await shows('Thread6', '/inbox/thread/6', 1);
});

test('a URL that the app opens goes to its tab, and Back returns', async () => {
  const { page, shows, follow, traverse } = await open();
  await follow('item');
  await page.evaluate(() => history.pushState(null, '', '/inbox/thread/7'));
  await shows('Thread7', '/inbox/thread/7', 2);
  await traverse(-1);
  await shows('Item1', '/feed/1', 1);
});

test("open('/') adds an entry only if it leads somewhere else", async () => {
  const { shows, tap, follow } = await open();
  await tap('Start');
  await follow('thread');
  await shows('Thread5', '/inbox/thread/5', 2);
  await tap('Start');
  await shows('Feed', '/feed', 3);
});

test("a URL of another tab closes this tab's dialog, once its guard agrees", async () => {
  const { page, shows, tap } = await open();
  await tap('Write');
  await shows('Note', '/feed', 1);
  await page.evaluate(() => ((leaving = 'ask'), history.pushState(null, '', '/me')));
  await tap('Cancel');
  await shows('Note', '/feed', 1);
  await page.evaluate(() => history.pushState(null, '', '/me'));
  await tap('OK');
  await shows('Profile', '/me', 2);
  expect(await page.evaluate(() => names())).not.toContain('Note');
});

test('after a deep link and a tap on another tab, Back goes to the first tab', async () => {
  const { shows, tap, traverse } = await open('/inbox/thread/9');
  await tap('profile');
  await shows('Profile', '/me', 1);
  await traverse(-1);
  await shows('Feed', '/feed', 0);
  await traverse(1);
  await shows('Profile', '/me', 1);
});

test('after a URL that the app opens and a tap on another tab, one Back leads to where the user was', async () => {
  const { page, shows, tap, traverse } = await open();
  await shows('Feed', '/feed', 0);
  await page.evaluate(() => history.pushState(null, '', '/inbox/thread/7'));
  await shows('Thread7', '/inbox/thread/7', 1);
  await tap('profile');
  await shows('Profile', '/me', 1);
  await traverse(-1);
  await shows('Feed', '/feed', 0);
});

test.each([1, 2, 3, 4])(
  'after random taps, links, presses and reloads, the URL is that of what shows (seed %i)',
  async (seed) => {
    const { page, tap, follow, traverse } = await open('/', seed % 2 ? 'first' : 'history');
    const paths = {
      Feed: '/feed',
      Item1: '/feed/1',
      Inbox: '/inbox',
      Thread5: '/inbox/thread/5',
      Profile: '/me',
      Checkout: '/checkout',
    };
    const top = () => page.evaluate(() => topName());
    const settle = () =>
      eventually(() =>
        page
          .evaluate(
            (all) =>
              all[topName() as 'Feed'] === location.pathname &&
              !navigation.transition &&
              history.state.screenStack.position === entryIndex() + 1,
            paths,
          )
          .catch(String),
      ).toBe(true);
    const press = async (delta: number) => {
      if (await page.evaluate((by) => !!navigation.entries()[entryIndex() + by], delta)) await traverse(delta);
    };
    const tapIfShown = async (name: string) => (await top()) !== 'Checkout' && tap(name);
    const actions = [
      ...['feed', 'inbox', 'profile'].map((name) => () => tapIfShown(name)),
      ...['item', 'thread', 'checkout'].map((name) => () => follow(name)),
      ...[-1, -1, 1, -2, 2].map((delta) => () => press(delta)),
      () => page.reload(),
    ];
    for (let step = 0, random = seed; step < 25; step++) {
      random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
      await actions[Math.floor((random / 2 ** 32) * actions.length)]!();
      await settle();
    }
    for (let index; (index = await page.evaluate(() => entryIndex())) > 0;) {
      await traverse(-1);
      await settle();
      expect(await page.evaluate(() => entryIndex())).toBe(index - 1);
    }
  },
);
