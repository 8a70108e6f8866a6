import { describe, expect, test } from 'vitest';
import { eventually, serveApp } from './driver.ts';

const openApp = serveApp('shop-app.tsx');

describe.each([true, false])('with the Navigation API: %s', (hasNavigationApi) => {
  async function open(scenario: string, url?: string) {
    const tab = await openApp(scenario, url, { hasNavigationApi });
    const { page } = tab;
    return {
      ...tab,
      /** A press that may load another document. */
      press: (delta: number) =>
        page.evaluate((by) => void setTimeout(() => History.prototype.go.call(history, by)), delta),
      scrollTop: () => page.locator('[data-state=top]').evaluate((layer) => Math.round(layer.scrollTop)),
      scrollBy: (top: number) =>
        page.locator('[data-state=top]').evaluate((layer, by) => {
          layer.scrollBy(0, by);
          return new Promise((resolve) => layer.addEventListener('scroll', () => resolve(undefined)));
        }, top),
    };
  }

  test('a refused Back from a page that a hash link opened keeps every entry, and a yes goes on', async () => {
    const { page, traverse, shows } = await open('hash');
    await page.evaluate(() => void stack.push(shop.Orders));
    await shows('Home Orders', '/#/orders', 1);
    await page.evaluate(() => ((location.hash = '/edit'), (leaving = 'refuse')));
    await page.getByText('Editor').waitFor();
    await traverse(-1);
    await shows('Home Editor', '/#/edit', 2);
    await page.evaluate(() => (leaving = 'ask'));
    await traverse(-1);
    await page.getByRole('button', { name: 'OK' }).click();
    await shows('Home Orders', '/#/orders', 1);
    await traverse(1);
    await shows('Home Editor', '/#/edit', 2);
  });

  test.each(['urls', 'dialogs'])(
    'Forward returns to a page that was loaded from an open dialog (%s)',
    async (scenario) => {
      const { page, press, shows } = await open(scenario);
      const [first, next] = scenario === 'urls' ? ['Home', 'Home Login'] : ['', ''];
      await page.evaluate(() => stack.push(shop.Dialog).shown);
      await page.evaluate(() => location.assign('/login'));
      await shows(next, '/login', 2);
      await press(-1);
      await shows(first, '/', 0);
      await press(1);
      await shows(next, '/login', 2);
    },
  );

  test('after a deep link, Back undoes Forward', async () => {
    const { page, traverse, shows } = await open('urls', '/orders/3');
    await page.evaluate(() => stack.push(shop.Login).shown);
    await traverse(-1);
    await page.evaluate(() => stack.pop());
    await shows('Home Orders', '/orders', 0);
    await traverse(1);
    await shows('Home Orders Order3 Login', '/login', 1);
    await traverse(-1);
    await shows('Home Orders', '/orders', 0);
  });

  test('Forward opens no page in a hidden tab, and a long jump brings back the pages of a nested stack', async () => {
    const { page, traverse, shows } = await open('urls');
    await page.evaluate(() => void stack.push(shop.Tabs));
    await page.getByRole('button', { name: 'After a' }).click();
    await shows('Home Tabs Stepa Stepa+', '/tabs', 2);
    await traverse(-2);
    await eventually(() => page.locator('[data-screen=Tabs]').count()).toBe(0);
    await traverse(2);
    await shows('Home Tabs Stepa Stepa+', '/tabs', 2);

    await traverse(-1);
    await page.getByRole('button', { name: 'Tab b' }).click();
    await traverse(1);
    await shows('Home Tabs Stepb', '/tabs', 1);
    await page.getByRole('button', { name: 'Tab a' }).click();
    await shows('Home Tabs Stepa', '/tabs', 1);
  });

  test("a page's scroll comes back after a reload, on Forward, and on Back from a fragment", async () => {
    const { page, traverse, shows, scrollTop, scrollBy } = await open('urls');
    await page.evaluate(() => stack.push(shop.Order, { id: 1 }).shown);
    await scrollBy(700);
    await page.reload();
    await eventually(scrollTop).toBe(700);
    await traverse(-1);
    await shows('Home', '/', 0);
    await traverse(1);
    await eventually(scrollTop).toBe(700);

    await page.evaluate(() => (location.hash = 'items'));
    await eventually(scrollTop).toBeGreaterThan(1900);
    await traverse(-1);
    await eventually(scrollTop).toBe(700);

    await page.evaluate(() => stack.replace(shop.Order, { id: 1 }).shown);
    expect(await scrollTop()).toBe(0);
  });

  test.each([
    ['urls', '/orders/1', 'Home Orders Order1'],
    ['dialogs', '/', ''],
  ])('a link that closes its sheet keeps its fragment (%s)', async (scenario, url, screens) => {
    const { page, traverse, shows } = await open(scenario, url);
    await page.evaluate(() => stack.push(shop.Contents).shown);
    await page.getByRole('link', { name: 'Jump' }).click();
    await shows(screens, `${url}#items`, 1);
    await eventually(() =>
      page.locator('#items').evaluate((target) => Math.abs(target.getBoundingClientRect().top)),
    ).toBeLessThan(5);
    await traverse(-1);
    await shows(screens, url, 0);
  });

  test("a router's link in a dialog opens the next route at its top", async () => {
    const { page, shows } = await open('dialogs');
    await page.evaluate(async () => {
      scrollTo(0, 900);
      await stack.push(shop.Dialog).shown;
      history.pushState({}, '', '/next');
      scrollTo(0, 0);
    });
    await shows('', '/next', 1);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test('a router that listened before the library was loaded ends on the URL of a link in a dialog', async () => {
  const { page, shows } = await openApp('dialogs');
  await page.addInitScript(() => addEventListener('popstate', () => log.push(location.pathname)));
  await page.reload();
  await shows('', '/', 0);
  await page.evaluate(async () => {
    await stack.push(shop.Dialog).shown;
    history.pushState({ key: 'next' }, '', '/next');
  });
  await shows('', '/next', 1);
  await eventually(() => page.evaluate(() => log.at(-1))).toBe('/next');
});
