import { expect, test } from 'vitest';
import { eventually, serveApp } from './driver.ts';

const open = serveApp('shop-app.tsx');

test('a deep link has its parents beneath it, adds no entries, and stays as it was typed', async () => {
  const { page, shows } = await open('urls', '/Orders/3/?utm_source=mail#items');
  await shows('Home Orders Order3', '/Orders/3/?utm_source=mail#items', 0);
  expect(await page.title()).toBe('Order 3');
  await page.evaluate(() => stack.pop());
  await shows('Home Orders', '/orders', 0);
  expect(await page.title()).toBe('Shop');
});

test('an unknown URL keeps its address under the not-found screen, through a reload too', async () => {
  const { page, shows } = await open('urls', '/orders/abc');
  await shows('Home NotFound', '/orders/abc', 0);
  await page.reload();
  await shows('Home NotFound', '/orders/abc', 0);
  await page.evaluate(() => stack.pop());
  await shows('Home', '/', 0);
});

test('a redirect on load replaces the entry', async () => {
  const { shows } = await open('urls', '/private');
  await shows('Home Login', '/login', 0);
});

test('a plain click on a link pushes, and a middle click opens its URL in another tab', async () => {
  const { page, shows } = await open('urls');
  const link = page.getByRole('link', { name: 'Order 7' });
  const [other] = await Promise.all([page.context().waitForEvent('page'), link.click({ button: 'middle' })]);
  await other.getByRole('heading', { name: 'Order 7' }).waitFor();
  await shows('Home', '/', 0);
  await link.click();
  await shows('Home Order7', '/orders/7?note=a+b', 1);
});

test('updating props updates the URL and the title in place', async () => {
  const { page, shows } = await open('urls');
  await page.evaluate(async () => {
    const order = stack.push(shop.Order, { id: 1 });
    await order.shown;
    order.update({ id: 2 });
  });
  await shows('Home Order2', '/orders/2', 1);
  expect(await page.title()).toBe('Order 2');
});

test('a reload restores the stack, its answers, and Back and Forward through it', async () => {
  const { page, traverse, shows } = await open('urls');
  await page.evaluate(() => {
    stack.push(shop.Slow);
    stack.push(shop.Order, { id: 1 });
    stack.push(shop.Picker);
  });
  await shows('Home Slow Order1 Picker', '/orders/1', 3);
  await page.reload();
  await shows('Home Slow Order1 Picker', '/orders/1', 3);
  await page.evaluate(() => stack.pop('teal'));
  await shows('Home Slow Order1', '/orders/1', 2);
  expect(await page.evaluate(() => log)).toEqual(['teal']);
  await traverse(-1);
  await shows('Home Slow', '/slow', 1);
  await page.reload();
  await shows('Home Slow', '/slow', 1);
  await traverse(1);
  await shows('Home Slow Order1', '/orders/1', 2);
});

test('a reload drops what cannot be restored, but never the screen in the URL or the way back', async () => {
  const { page, traverse, shows } = await open('urls');
  await page.evaluate(() => {
    stack.push(shop.Slow);
    stack.push(shop.preview);
    stack.push(shop.Picker);
  });
  await shows('Home Slow Preview Picker', '/slow', 3);
  await page.reload();
  await shows('Home Slow', '/slow', 1);

  await page.evaluate(() => {
    stack.replace(shop.Orders);
    stack.push(shop.preview);
    stack.push(shop.Order, { id: 4 });
  });
  await shows('Home Orders Preview Order4', '/orders/4', 3);
  await page.reload();
  await shows('Home Orders Order4', '/orders/4', 3);
  await traverse(-1);
  await shows('Home Orders', '/orders', 1);
  await traverse(-1);
  await shows('Home', '/', 0);
});

test('a jump to a fragment closes nothing, and a pop goes back past it', async () => {
  const { page, traverse, shows } = await open('urls');
  await page.evaluate(() => void stack.push(shop.Order, { id: 1 }));
  await page.getByRole('link', { name: 'Items' }).click();
  await shows('Home Order1', '/orders/1#items', 2);
  await page.getByRole('link', { name: 'Items' }).click();
  await traverse(-1);
  await shows('Home Order1', '/orders/1', 1);
  await traverse(1);
  await shows('Home Order1', '/orders/1#items', 2);
  await page.evaluate(() => stack.pop());
  await shows('Home', '/', 0);
});

test('every URL begins with the base', async () => {
  const { page, shows } = await open('base', '/SHOP/orders');
  await shows('Home Orders', '/SHOP/orders', 0);
  await page.evaluate(() => stack.pop());
  await shows('Home', '/shop', 0);
  await page.getByRole('link', { name: 'Order 7' }).click();
  await shows('Home Order7', '/shop/orders/7?note=a+b', 1);
});

test('in hash mode a typed fragment opens its screen unless a guard refuses, and Back returns', async () => {
  const { page, traverse, shows } = await open('hash', '/index.html?v=2');
  await page.evaluate(() => void stack.push(shop.Editor));
  await shows('Home Editor', '/index.html?v=2#/edit', 1);
  await page.getByText('Editor').waitFor();
  await page.evaluate(() => {
    leaving = 'refuse';
    location.hash = '/orders/2';
  });
  await shows('Home Editor', '/index.html?v=2#/edit', 1);
  await page.evaluate(() => {
    leaving = 'allow';
    location.hash = '/orders/2';
  });
  await shows('Home Orders Order2', '/index.html?v=2#/orders/2', 2);
  await traverse(-1);
  await shows('Home Editor', '/index.html?v=2#/edit', 1);
  await traverse(-1);
  await shows('Home', '/index.html?v=2', 0);
});

test('a URL that the app pushes by itself opens its screen', async () => {
  const { page, traverse, shows } = await open('urls');
  await page.evaluate(() => history.pushState(null, '', '/orders/8'));
  await shows('Home Orders Order8', '/orders/8', 1);
  await traverse(-1);
  await shows('Home', '/', 0);
});

test('a nested stack with a base owns the rest of the URL, also through reloads under another page', async () => {
  const { page, traverse, shows } = await open('urls');
  await page.evaluate(() => void stack.push(shop.Mail));
  await page.getByRole('link', { name: 'Thread 5' }).click();
  await shows('Home Mail Inbox Thread5', '/mail/thread/5', 2);
  await page.reload();
  await shows('Home Mail Inbox Thread5', '/mail/thread/5', 2);
  await page.evaluate(() => void stack.push(shop.Orders));
  await shows('Home Mail Inbox Thread5 Orders', '/orders', 3);
  await page.reload();
  await shows('Home Mail Orders', '/orders', 3);
  await traverse(-1);
  await shows('Home Mail Inbox Thread5', '/mail/thread/5', 2);
  await traverse(-1);
  await shows('Home Mail Inbox', '/mail', 1);
  await traverse(-1);
  await shows('Home', '/', 0);
  await traverse(2);
  await shows('Home Mail Inbox Thread5', '/mail/thread/5', 2);
});

test('a deep link reaches into a nested stack whose host loads slowly', async () => {
  const { page, shows } = await open('urls', '/mail/thread/9');
  await shows('Home Mail Inbox Thread9', '/mail/thread/9', 0);
  await page.evaluate(() => stack.back());
  await shows('Home Mail Inbox', '/mail', 0);
});

test("a screen's title gives way to the document's own again", async () => {
  const { page } = await open('dialogs');
  await page.evaluate(() => stack.push(shop.Order, { id: 1 }).shown);
  expect(await page.title()).toBe('Order 1');
  await page.evaluate(() => stack.pop());
  await eventually(() => page.title()).toBe('Untitled');
});

test('of two outermost stacks, the active one has the URL, Back and the reload', async () => {
  const { page, shows } = await open('siblings', '/a');
  await page.evaluate(() => void stack.push(shop.Orders));
  await shows('Home Orders', '/a/orders', 1);
  await page.getByRole('button', { name: 'Show b' }).click();
  await shows('Home', '/b', 0);
  await page.getByRole('button', { name: 'Show a' }).click();
  await shows('Home Orders', '/a/orders', 1);
  await page.reload();
  await shows('Home Orders', '/a/orders', 1);
  await page.getByRole('button', { name: 'Show b' }).click();
  await shows('Home', '/b', 0);
});

test('a stack with no path in it sits at the base, and is restored there', async () => {
  const { page, shows } = await open('urls', '/orders');
  await page.evaluate(() => stack.reset(shop.Picker));
  await shows('Picker', '/', 0);
  await page.reload();
  await shows('Picker', '/', 0);
});
