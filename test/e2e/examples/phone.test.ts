import axe from 'axe-core';
import type { Locator, Page } from 'playwright';
import { beforeAll, describe, expect, test } from 'vitest';
import { eventually, launchChromium } from '../history/driver.ts';
import { serveVite } from './serve.ts';

const PHONE = { width: 390, height: 800 };
const TABLET = { width: 1080, height: 780 };

const openPage = launchChromium();
let origin: string;
beforeAll(async () => void (origin = await serveVite('phone')));

type Point = [x: number, y: number];

/** Opens the app on a touch screen. */
async function visit(path: string, { size = PHONE, isSignedIn = false } = {}) {
  const page = await openPage();
  const cdp = await page.context().newCDPSession(page);
  await page.setViewportSize(size);
  await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  if (isSignedIn) await page.addInitScript(() => sessionStorage.setItem('lumen:account', '"ada@example.com"'));
  const views: string[] = [];
  page.on('console', (message) => message.text().startsWith('Viewed') && views.push(message.text()));
  await page.goto(origin + path);

  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  const lift = () => touch('touchEnd');

  async function tap(target: Locator) {
    // A trial waits until the target is still and nothing covers it.
    await target.click({ trial: true });
    const { x, y, width, height } = (await target.boundingBox())!;
    await touch('touchStart', [x + width / 2, y + height / 2]);
    await lift();
  }

  /** Puts a finger down and moves it. It stays down until `lift`. */
  async function drag([x, y]: Point, [toX, toY]: Point) {
    await touch('touchStart', [x, y]);
    for (let step = 1; step <= 8; step++) {
      await touch('touchMove', [x + ((toX - x) * step) / 8, y + ((toY - y) * step) / 8]);
    }
  }

  return { page, views, tap, drag, lift };
}

const layer = (page: Page, name: string) => page.locator(`[data-screen=${name}]:not([data-state=hidden] *)`);
const panel = (page: Page, name: string) => layer(page, name).locator('> [data-screen-panel]');
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last();
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).last();
const tab = (page: Page, name: string) => page.getByRole('navigation').getByRole('button', { name });
const card = (page: Page, id: number) => page.locator(`.card[href$="/${id}"]`);
const boxOf = async (target: Locator) => (await target.boundingBox())!;
const goBack = (page: Page) => page.evaluate(() => History.prototype.back.call(history));
const feedScroll = (page: Page) => page.locator('.grid').evaluate((grid) => grid.scrollTop);

/** Waits until the URL and the screens in sight are these, and nothing moves or loads. */
function shows(page: Page, url: string, screens: string) {
  const read = () =>
    page.evaluate(() => {
      const layers = [...document.querySelectorAll<HTMLElement>('[data-screen]:not([data-screen=Main])')];
      const inSight = layers.filter((element) => !element.closest('[data-state=hidden]'));
      return [
        location.pathname + location.search,
        inSight.map(({ dataset }) => dataset.screen).join(' '),
        document.getAnimations().length + inSight.filter(({ dataset }) => dataset.phase !== 'shown').length,
      ];
    });
  return eventually(read).toEqual([url, screens, 0]);
}

/** Set SCREENSHOTS to a folder to keep the pictures. */
async function photograph(page: Page, name: string) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

describe('on a phone', () => {
  test('the feed keeps its place under a page and behind another tab, and its own tab leads back to the top', async () => {
    const { page, views, tap } = await visit('/');
    await shows(page, '/feed', 'Feed');
    await page.locator('.grid').evaluate((grid) => grid.scrollTo(0, 200_000));
    await card(page, 1).waitFor({ state: 'detached' });
    expect(await page.locator('.card').count()).toBeLessThan(30);
    const url = (await page.locator('.card').nth(6).getAttribute('href'))!;
    const chosen = page.locator(`.card[href="${url}"]`);
    await chosen.click({ trial: true });
    const place = await boxOf(chosen);

    await tap(chosen);
    await shows(page, url, 'Photo');
    await tap(tab(page, 'Nearby'));
    await shows(page, '/nearby', 'Nearby Prints');
    await goBack(page);
    await shows(page, url, 'Photo');
    await tap(tab(page, 'Discover'));
    await shows(page, '/feed', 'Feed');
    expect(await boxOf(chosen)).toEqual(place);
    await tap(tab(page, 'Discover'));
    await eventually(() => feedScroll(page)).toBe(0);
    expect(views).toEqual([
      'Viewed Feed at /feed',
      `Viewed Photo at ${url}`,
      'Viewed Nearby at /nearby',
      `Viewed Photo at ${url}`,
      'Viewed Feed at /feed',
    ]);
  });

  test('a search is in the URL, and a reload on another tab keeps it', async () => {
    const { page, tap } = await visit('/feed');
    await tap(page.getByRole('searchbox'));
    await page.keyboard.type('dunes');
    await shows(page, '/feed?q=dunes', 'Feed');
    await tap(tab(page, 'Nearby'));
    await shows(page, '/nearby', 'Nearby Prints');
    await page.reload();
    await tap(tab(page, 'Discover'));
    await shows(page, '/feed?q=dunes', 'Feed');
    expect(await page.getByRole('searchbox').inputValue()).toBe('dunes');
    await page.locator('.card').first().waitFor();
    expect(await page.locator('.card', { hasNotText: 'Dunes' }).count()).toBe(0);
  });

  test('a swipe back shrinks the photo towards its thumbnail', async () => {
    const { page, tap, drag, lift } = await visit('/feed');
    const thumbnail = await boxOf(card(page, 4).locator('img'));
    const source = await card(page, 4).locator('img').getAttribute('src');
    await tap(card(page, 4));
    await shows(page, '/feed/photos/4', 'Photo');
    await drag([4, 600], [250, 600]);
    const widthsInSight = () =>
      page
        .locator(`img[src="${source}"]`)
        .evaluateAll((images) =>
          images
            .filter((image) => image.checkVisibility({ opacityProperty: true }))
            .map((image) => image.getBoundingClientRect().width),
        );
    const isBetween = (width: number) => width > thumbnail.width + 20 && width < PHONE.width - 20;
    await eventually(async () => [...new Set((await widthsInSight()).map(isBetween))]).toEqual([true]);
    await photograph(page, 'swipe');
    await lift();
    await shows(page, '/feed', 'Feed');
    await eventually(widthsInSight).toEqual([thumbnail.width]);
  });

  test('a deep link has the feed beneath it, and its comments open in a sheet that a drag dismisses', async () => {
    const { page, tap, drag, lift } = await visit('/feed/photos/9');
    await tap(button(page, '8 comments'));
    await shows(page, '/feed/photos/9', 'Photo Comments');
    await tap(page.getByLabel('Add a comment'));
    await page.keyboard.type('Lovely\n');
    await page.getByRole('listitem').filter({ hasText: 'YouLovely' }).waitFor();
    await panel(page, 'Comments').evaluate((element) => element.scrollTo(0, 0));
    await drag([200, (await boxOf(panel(page, 'Comments'))).y + 30], [200, 790]);
    await lift();
    await shows(page, '/feed/photos/9', 'Photo');
    await button(page, '9 comments').waitFor();
    await tap(button(page, 'Back to Discover'));
    await shows(page, '/feed', 'Feed');
  });

  test('the map and the tab bar stay usable beside the peeking sheet', async () => {
    const { page, tap, drag, lift } = await visit('/nearby');
    await shows(page, '/nearby', 'Nearby Prints');
    const peek = await boxOf(panel(page, 'Prints'));
    expect(peek.y + peek.height).toBeCloseTo((await boxOf(page.getByRole('navigation'))).y, 0);
    await tap(button(page, 'North Light'));
    await page.getByRole('dialog', { name: 'North Light' }).waitFor();
    await drag([200, peek.y + 30], [200, 70]);
    await lift();
    await eventually(() => panel(page, 'Prints').getAttribute('data-snap')).toBe('0.9');
    await tap(panel(page, 'Prints').getByRole('link').first());
    await shows(page, '/nearby/photos/41', 'Photo');
    await goBack(page);
    await shows(page, '/nearby', 'Nearby Prints');
    await page.getByRole('dialog', { name: 'North Light' }).waitFor();
  });

  test('the inbox asks for sign-in when it is first shown, and a refusal leads back', async () => {
    const { page, tap } = await visit('/feed');
    await shows(page, '/feed', 'Feed');
    await tap(tab(page, 'Inbox'));
    await tap(button(page, 'Not now'));
    await shows(page, '/feed', 'Feed');
    await tap(tab(page, 'Inbox'));
    await page.getByLabel('Email').fill('ada@example.com');
    await tap(button(page, 'Continue'));
    await shows(page, '/inbox', 'Inbox');
  });

  test('a deep link into the inbox shows nothing of it before sign-in', async () => {
    const { page, tap } = await visit('/inbox/2');
    await page.getByLabel('Email').fill('ada@example.com');
    expect(await page.getByText('Kenji Mori').count()).toBe(0);
    await tap(button(page, 'Continue'));
    await shows(page, '/inbox/2', 'Thread');
    await tap(button(page, 'Back to Inbox'));
    await shows(page, '/inbox', 'Inbox');
  });

  test('links lead into another tab and over the tab bar', async () => {
    const { page, tap } = await visit('/feed/photos/9', { isSignedIn: true });
    const thread = (await link(page, 'Message').getAttribute('href'))!;
    await tap(link(page, 'Message'));
    await shows(page, thread, 'Thread');
    await tap(tab(page, 'Discover'));
    await tap(link(page, 'Buy'));
    await shows(page, '/checkout/9', 'Checkout');
    expect(await page.getByRole('navigation').count()).toBe(0);
    await tap(button(page, 'Place order'));
    await tap(button(page, 'OK'));
    await shows(page, '/feed/photos/9', 'Photo');
  });

  test('an id that no photo has shows the not-found screen', async () => {
    const { page } = await visit('/feed/photos/5001');
    await shows(page, '/feed/photos/5001', 'NotFound');
  });
});

test('on a tablet the list stays beside its detail, and narrowing keeps the draft, the focus and the URL', async () => {
  const { page, tap } = await visit('/inbox', { size: TABLET, isSignedIn: true });
  await tap(link(page, 'Kenji Mori'));
  await shows(page, '/inbox/2', 'Inbox Thread');
  await tap(link(page, 'Amara Obi'));
  await shows(page, '/inbox/3', 'Inbox Thread');
  const list = await boxOf(layer(page, 'Inbox'));
  expect((await boxOf(layer(page, 'Thread'))).x).toBeGreaterThanOrEqual(list.x + list.width);

  await tap(page.getByLabel('Write a message'));
  await page.keyboard.type('Oak, ');
  await page.setViewportSize(PHONE);
  await shows(page, '/inbox/3', 'Thread');
  await page.keyboard.type('please\n');
  await page.setViewportSize(TABLET);
  await shows(page, '/inbox/3', 'Inbox Thread');
  await link(page, 'Amara Obi Oak, please').waitFor();
});

test.each([
  ['phone', 'light', PHONE],
  ['tablet', 'dark', TABLET],
] as const)('every screen passes axe on a %s in %s colours', async (device, colorScheme, size) => {
  const { page, tap } = await visit('/feed', { size });
  await page.emulateMedia({ colorScheme });
  await page.evaluate(axe.source);
  const beside = (list: string) => (size === TABLET ? `${list} ` : '');

  async function check(name: string, url: string, screens: string) {
    await shows(page, url, screens);
    await audit(name);
  }

  async function audit(name: string) {
    await photograph(page, `${device}-${colorScheme}-${name}`);
    const faults = await page.evaluate(async () => {
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
    });
    expect.soft(faults, name).toEqual([]);
  }

  await check('feed', '/feed', 'Feed');
  await tap(card(page, 2));
  await check('photo', '/feed/photos/2', `${beside('Feed')}Photo`);
  await tap(button(page, 'comments'));
  await check('comments', '/feed/photos/2', `${beside('Feed')}Photo Comments`);
  await goBack(page);
  await tap(link(page, 'Buy'));
  await page.getByLabel('Email').fill('ada@example.com');
  await eventually(() => layer(page, 'SignIn').getAttribute('data-moving')).toBeNull();
  await audit('sign-in');
  await tap(button(page, 'Continue'));
  await check('checkout', '/checkout/2', 'Checkout');
  await goBack(page);
  await tap(tab(page, 'Nearby'));
  await check('map', '/nearby', 'Nearby Prints');
  await tap(tab(page, 'Inbox'));
  await check('inbox', '/inbox', 'Inbox');
  await tap(link(page, 'Lars Holm'));
  await check('thread', '/inbox/4', `${beside('Inbox')}Thread`);
});
