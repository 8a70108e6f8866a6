import axe from 'axe-core';
import type { Page } from 'playwright';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { launchFirefox } from '../engines/drivers/firefox.ts';
import { launchWebKit } from '../engines/drivers/webkit.ts';
import { eventually, launchChromium } from '../history/driver.ts';
import { serveVite } from './serve.ts';

const openPage = launchChromium();
let origin: string;
beforeAll(async () => void (origin = await serveVite('admin')));

async function visit(path: string, width = 1280) {
  const page = await openPage();
  await page.setViewportSize({ width, height: 740 });
  await page.goto(origin + path);
  await page.locator('tbody').waitFor();
  return page;
}

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).and(page.locator(':not([inert] *)')).last();
const select = (page: Page, name: string) => button(page, new RegExp(`^${name}: `));
const row = (page: Page, id: number) => page.locator(`#order-${id}`);
const layer = (page: Page, name: string) => page.locator(`[data-screen=${name}]`);
const panel = (page: Page, name: string) => layer(page, name).locator('> [data-screen-panel]');
const goBack = (page: Page) => page.evaluate(() => History.prototype.back.call(history));
const isFocused = (page: Page, selector: string) => page.locator(selector).and(page.locator(':focus')).waitFor();

/** Waits until the URL and the screens are these, and nothing moves or loads. */
function shows(page: Page, path: string, screens = '') {
  const read = () =>
    page.evaluate(() => [
      location.pathname,
      [...document.querySelectorAll<HTMLElement>('[data-screen]')].map(({ dataset }) => dataset.screen).join(' '),
      document.getAnimations().length +
        document.querySelectorAll('[data-phase]:not([data-phase=shown]), progress').length,
    ]);
  return eventually(read).toEqual([path, screens, 0]);
}

/** Types into the picker or the palette, and takes the first match. */
async function choose(page: Page, text: string) {
  await isFocused(page, 'input[role=combobox]');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function command(page: Page, text: string) {
  await page.keyboard.press('Control+k');
  await choose(page, text);
}

test('the inspector follows the selected row beside a usable table, and Escape returns to the latest row', async () => {
  const page = await visit('/');
  await row(page, 2200).click();
  await page.getByRole('dialog', { name: 'Order #2200' }).waitFor();
  await row(page, 2198).click();
  await page.getByRole('dialog', { name: 'Order #2198' }).waitFor();

  await select(page, 'Assignee').click();
  await choose(page, 'farid');
  await eventually(() => page.locator('tr', { has: row(page, 2198) }).textContent()).toContain('Farid Haddad');
  await shows(page, '/orders', 'Inspector');
  await page.keyboard.press('Escape');
  await shows(page, '/orders');
  await isFocused(page, '#order-2198');
});

test('Back closes the inspector, and stays on the page', async () => {
  const page = await visit('/orders');
  await row(page, 2200).click();
  await shows(page, '/orders', 'Inspector');
  await goBack(page);
  await shows(page, '/orders');
});

test('a delete that fails says so in its dialog, and one that works closes the inspector too', async () => {
  const page = await visit('/orders');
  await row(page, 2200).click();
  await button(page, 'Delete').click();
  await shows(page, '/orders', 'Inspector Confirm');
  await page.context().setOffline(true);
  await button(page, 'Delete').click();
  await page.getByRole('alert').getByText('You are offline').waitFor();
  await page.context().setOffline(false);
  await button(page, 'Delete').click();
  await shows(page, '/orders');
  expect(await row(page, 2200).count()).toBe(0);
});

test('a link opens the editor, which checks its fields, saves, and leads to the list', async () => {
  const page = await visit('/orders/2199');
  await shows(page, '/orders/2199', 'Editor');
  await page.getByLabel('Delivery address').fill('  ');
  await button(page, 'Save').click();
  await page.getByText('Enter an address.').waitFor();
  await page.getByLabel('Delivery address').fill('1 New Road');
  await select(page, 'Status').click();
  await choose(page, 'refund');
  await button(page, 'Save').click();
  await shows(page, '/orders');
  await isFocused(page, '#order-2199');
  expect(await page.locator('tr', { has: row(page, 2199) }).textContent()).toContain('Refunded');

  await page.goto(`${origin}/orders/7`);
  await page.getByRole('heading', { name: 'No such order' }).waitFor();
});

test.each([
  ['Escape', (page: Page) => page.keyboard.press('Escape'), '/orders'],
  ['its close button', (page: Page) => button(page, 'Close').click(), '/orders'],
  ['Back', goBack, '/orders'],
  ['a command', (page: Page) => command(page, 'go to customers'), '/customers'],
])('leaving an edited order by %s asks once', async (_, leave, destination) => {
  const page = await visit('/orders');
  await row(page, 2200).click();
  await button(page, 'Edit').click();
  await shows(page, '/orders/2200', 'Editor');
  await page.getByLabel('Note').fill('Ring twice');

  await leave(page);
  await button(page, 'Keep editing').click();
  await shows(page, '/orders/2200', 'Editor');
  expect(await page.getByLabel('Note').inputValue()).toBe('Ring twice');
  await leave(page);
  await button(page, 'Discard').click();
  await shows(page, destination);
});

test('"Try again" fetches an order that failed to load', async () => {
  const page = await visit('/orders');
  // React logs the error that the editor throws.
  await page.evaluate(() => void (console.error = () => {}));
  await page.context().setOffline(true);
  await command(page, '#2150');
  await button(page, 'Try again').waitFor();
  await page.context().setOffline(false);
  await button(page, 'Try again').click();
  await page.getByRole('heading', { name: 'Edit order #2150' }).waitFor();
  await isFocused(page, 'input[name=address]');
});

test('a picker is a popover by its button, becomes a sheet with its text and focus, and filters the table', async () => {
  const page = await visit('/orders');
  await select(page, 'Filter by status').click();
  await shows(page, '/orders', 'Picker');
  const anchor = (await select(page, 'Filter by status').boundingBox())!;
  expect((await panel(page, 'Picker').boundingBox())!.x).toBeCloseTo(anchor.x, 0);

  await page.keyboard.type('ship');
  await page.setViewportSize({ width: 360, height: 740 });
  await eventually(() => layer(page, 'Picker').getAttribute('data-presentation')).toBe('sheet');
  expect(await page.locator(':focus').inputValue()).toBe('ship');
  await page.keyboard.press('Enter');
  await shows(page, '/orders');
  expect(new Set(await page.locator('tbody .border').allTextContents())).toEqual(new Set(['Shipped']));
});

test('the wizard is as tall as its step, keeps its fields on Back, and answers with the order', async () => {
  const page = await visit('/orders');
  const height = async () => (await panel(page, 'NewOrder').boundingBox())!.height;
  const steps = () => layer(page, 'NewOrder').locator('[data-state=top] h3').textContent();
  await button(page, 'New order').click();
  await button(page, 'Next').click();
  await page.getByText('Choose a customer.').waitFor();
  await select(page, 'Customer').click();
  await choose(page, 'greta rossi');
  await page.getByText('Choose a customer.').waitFor({ state: 'detached' });
  const first = await height();

  await button(page, 'Next').click();
  await eventually(height).toBeGreaterThan(first);
  await page.getByLabel('Burr grinder').fill('2');
  await button(page, 'Next').click();
  await eventually(steps).toContain('Review');
  await goBack(page);
  await eventually(steps).toContain('Items');
  expect(await page.getByLabel('Burr grinder').inputValue()).toBe('2');

  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  await button(page, 'Next').click();
  await button(page, 'Place order').click();
  await page.getByRole('alertdialog', { name: 'Order #2201 is placed' }).waitFor();
  await button(page, 'OK').click();
  await shows(page, '/orders');
  expect(await page.locator('tbody tr').first().textContent()).toMatch(/#2201 Greta Rossi.*€298\.00/);
});

test.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('in %s, a picker reaches out of the wizard, which grows to fit its next step', async (_, launch) => {
  const driver = await launch();
  onTestFinished(() => driver.close());
  await driver.goto(`${origin}/orders`);

  /** Presses the last button or option with this text, once it is at rest and nothing hides it. */
  async function press(text: string) {
    const find = (wanted: string) => {
      const target = [...document.querySelectorAll('button, [role=option]')].findLast(
        ({ textContent }) => textContent.trim() === wanted,
      );
      if (!target || document.getAnimations().length) return null;
      const { left, top, width, height } = target.getBoundingClientRect();
      const at = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
      return target.contains(document.elementFromPoint(at.x, at.y)) ? at : null;
    };
    const at = await vi.waitUntil(() => driver.evaluate(find, text), 20_000);
    await driver.perform([{ type: 'click', at, count: 1 }]);
  }
  const heights = () =>
    driver.evaluate(() =>
      ['[data-fit]', '[data-fit] > [data-state=top] form'].map((box) => document.querySelector(box)!.clientHeight),
    );

  await press('New order');
  await press('Choose');
  await press('Ada Quinn');
  await eventually(() => driver.evaluate(() => document.querySelector('[data-screen=Picker]') === null)).toBe(true);
  const [first] = await heights();
  await press('Next');
  await eventually(() => heights().then(([view, step]) => view === step && view! > first!)).toBe(true);
});

test("the chrome's close button is refused while a prompt saves", async () => {
  const page = await visit('/customers');
  await button(page, 'Rename Ada Novak').click();
  await isFocused(page, 'input');
  await page.keyboard.type('Ada King');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Enter');
  await page.getByText('Working…').waitFor();
  await button(page, 'Close').dispatchEvent('click');
  expect(await layer(page, 'Prompt').getAttribute('data-state')).toBe('top');
  await page.clock.resume();
  await shows(page, '/customers');
  await page.getByRole('cell', { name: 'Ada King', exact: true }).waitFor();
});

describe.each([360, 1280])('at %i px', (width) => {
  test.each([
    ['light', 'ltr'],
    ['dark', 'ltr'],
    ['light', 'rtl'],
  ] as const)('every screen lies inside the window and passes axe: %s, %s', async (colorScheme, direction) => {
    const page = await visit('/orders', width);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(axe.source);
    if (direction === 'rtl') await command(page, 'writing direction');

    async function check(name: string, path: string, screens = '') {
      await shows(page, path, screens);
      // Set SCREENSHOTS to a folder to keep a picture of each.
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${width}-${colorScheme}-${direction}-${name}.png` });
      const faults = await page.evaluate(async () => {
        const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
        const { scrollWidth, clientWidth } = document.documentElement;
        const isOutside = (box: DOMRect) =>
          box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight + 1;
        const panels = [...document.querySelectorAll('[data-screen-panel]')];
        return [
          ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          ...(scrollWidth > clientWidth ? ['the page scrolls sideways'] : []),
          ...(panels.some((box) => isOutside(box.getBoundingClientRect())) ? ['a panel is cut off'] : []),
        ];
      });
      expect.soft(faults, name).toEqual([]);
    }

    await check('table', '/orders');
    expect(await page.evaluate(() => getComputedStyle(document.body).direction)).toBe(direction);
    await row(page, 2199).click();
    await check('inspector', '/orders', 'Inspector');
    await button(page, 'Delete').click();
    await check('confirm', '/orders', 'Inspector Confirm');
    await button(page, 'Cancel').click();
    await button(page, 'Edit').click();
    await check('editor', '/orders/2199', 'Editor');
    await isFocused(page, 'input[name=address]');
    await select(page, 'Status').click();
    await check('picker', '/orders/2199', 'Editor Picker');
    await page.keyboard.press('Escape');
    await button(page, 'Cancel').click();
    await shows(page, '/orders');

    await page.keyboard.press('Control+k');
    await check('palette', '/orders', 'Palette');
    await choose(page, 'new order');
    await select(page, 'Customer').click();
    await check('customer', '/orders', 'NewOrder Customer Picker');
    await choose(page, 'ada');
    await button(page, 'Next').click();
    await page.getByLabel('Glass carafe').fill('1');
    await check('items', '/orders', 'NewOrder Customer Items');
    await button(page, 'Next').click();
    await check('review', '/orders', 'NewOrder Customer Items Review');
    await page.keyboard.press('Escape');
    await button(page, 'Discard').click();

    await page.getByRole('link', { name: 'Customers' }).click();
    await button(page, 'Rename Ada Novak').click();
    await isFocused(page, 'input');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    await check('prompt', '/customers', 'Prompt');
  });
});
