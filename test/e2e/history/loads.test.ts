import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { eventually, serveApp } from './driver.ts';

const open = serveApp('shop-app.tsx');

declare global {
  var answer: Promise<unknown>;
}

/** Opens a stack that a deep link would not give, so that a lost one shows. */
async function openOrders(options?: { hasNavigationApi: boolean }) {
  const tab = await open('urls', '/', options);
  await tab.page.evaluate(async () => {
    await stack.push(shop.Order, { id: 1 }).shown;
    globalThis.answer = stack.push(shop.Order, { id: 2 });
  });
  await tab.shows('Home Order1 Order2', '/orders/2', 2);
  return tab;
}

async function loadBy(page: Page, action: () => unknown) {
  await Promise.all([page.waitForEvent('load', { timeout: 20_000 }), page.evaluate(action)]);
}

/** Starts a load, and closes the top screen while the server has yet to answer. */
async function closeWhileLoading(page: Page, load: () => void) {
  await page.route('**/*', async (route) => {
    if (route.request().isNavigationRequest()) await new Promise((resolve) => setTimeout(resolve, 1000));
    await route.continue();
  });
  await page.evaluate(() => addEventListener('beforeunload', () => setTimeout(() => stack.pop(), 100)));
  await loadBy(page, load);
}

test.each([
  ['on its answer', () => void (answer.then(() => location.reload()), stack.pop('saved'))],
  ['in the same turn', () => (void stack.pop(), location.reload())],
  ['a task later', () => void (stack.pop(), setTimeout(() => location.reload()))],
  ['by history.go(0)', () => (void stack.pop(), history.go(0))],
])('a page that is closed stays closed after a reload %s', async (_, closeAndReload) => {
  const { page, shows, traverse } = await openOrders();
  await loadBy(page, closeAndReload);
  await shows('Home Order1', '/orders/1', 1);
  await traverse(-1);
  await shows('Home', '/', 0);
});

test('a reload in the turn of a push restores the new page', async () => {
  const { page, shows } = await openOrders();
  await loadBy(page, () => (void stack.push(shop.Orders), location.reload()));
  await shows('Home Order1 Order2 Orders', '/orders', 3);
});

test.each([
  ['a pop', () => (location.reload(), void stack.pop())],
  ['a push', () => (location.reload(), void stack.push(shop.Orders))],
])('a reload restores the stack that it began with, though %s follows', async (_, reloadAndChange) => {
  const { page, shows } = await openOrders();
  await loadBy(page, reloadAndChange);
  await shows('Home Order1 Order2', '/orders/2', 2);
});

test('a reload does not wait for a guard to be answered', async () => {
  const { page, shows } = await open('urls', '/edit');
  page.on('dialog', (dialog) => void dialog.accept());
  await shows('Home Editor', '/edit', 0);
  await loadBy(page, () => ((leaving = 'ask'), void stack.pop(), location.reload()));
  await shows('Home Editor', '/edit');
});

test('closing a screen does not cancel a slow reload', async () => {
  const { page, shows } = await openOrders();
  await closeWhileLoading(page, () => location.reload());
  await shows('Home Order1 Order2', '/orders/2', 2);
});

test.each([true, false])('closing a screen does not cancel a slow load (Navigation API: %s)', async (has) => {
  const { page, shows } = await openOrders({ hasNavigationApi: has });
  await closeWhileLoading(page, () => location.assign('/login'));
  await shows('Home Login', '/login', 3);
});

async function closeAfterDownload() {
  const tab = await openOrders();
  await tab.page.route('**/invoice', (route) => route.fulfill({ headers: { 'content-disposition': 'attachment' } }));
  await Promise.all([tab.page.waitForEvent('download'), tab.page.evaluate(() => location.assign('/invoice'))]);
  await tab.page.evaluate(() => stack.pop());
  return tab;
}

test('after a load that was a download, history catches up when the user goes on', async () => {
  const { page } = await closeAfterDownload();
  await page.keyboard.press('Shift');
  await expect.poll(() => page.evaluate(() => location.pathname), { timeout: 5000 }).toBe('/orders/1');
});

test('after a load that was a download, history catches up by itself', async () => {
  const { shows } = await closeAfterDownload();
  await shows('Home Order1', '/orders/1', 1);
});

test('after a reload that the user calls off, screens get their entries at once', async () => {
  const { page } = await open('urls', '/edit');
  page.on('dialog', (dialog) => void dialog.dismiss());
  await page.getByRole('heading', { name: 'Editor' }).click();
  await Promise.all([page.waitForEvent('dialog'), page.evaluate(() => ((leaving = 'refuse'), location.reload()))]);
  await page.getByRole('heading', { name: 'Editor' }).click();
  await page.evaluate(() => stack.push(shop.Orders).shown);
  expect(await page.evaluate(() => location.pathname)).toBe('/orders');
});

test('a reload that a router intercepts is heard once, and holds nothing up', async () => {
  const { page } = await openOrders();
  await page.evaluate(() => {
    navigation.addEventListener('navigate', (event) => {
      if (event.navigationType === 'reload') event.intercept({ handler: async () => void log.push(location.pathname) });
    });
    void stack.pop();
    location.reload();
  });
  await eventually(() => page.evaluate(() => log.filter((line) => typeof line === 'string'))).toEqual(['/orders/1']);
  await page.evaluate(() => stack.push(shop.Orders).shown);
  await expect.poll(() => page.evaluate(() => location.pathname), { timeout: 5000 }).toBe('/orders');
});
