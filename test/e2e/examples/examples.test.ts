import type { Page } from 'playwright';
import { beforeAll, describe, expect, test } from 'vitest';
import { eventually, launchChromium } from '../history/driver.ts';
import { serve, serveVite } from './serve.ts';

const openPage = launchChromium();

function shows(page: Page, path: string, heading: string) {
  const top = page.locator('[data-state=top] :is(h1, h2):not([data-state=hidden] *)').last();
  const read = async () => [page.url().replace(/^.*?:\d+/, ''), await top.textContent()];
  return eventually(read).toEqual([path, heading]);
}

const press = (page: Page, name: string) =>
  page.locator('[data-state=top]').getByText(name, { exact: true }).last().click();
const goBack = (page: Page) => page.evaluate(() => History.prototype.back.call(history));
const atEntry = (page: Page, index: number) =>
  eventually(() => page.evaluate(() => navigation.currentEntry!.index)).toBe(index);

describe('Vite, with URLs that the stack owns', () => {
  let origin: string;
  beforeAll(async () => void (origin = await serveVite('vite')));

  test('links, query props, a reload, a guard and Back work in a production build', async () => {
    const page = await openPage();
    await page.goto(origin);
    await press(page, 'Your orders');
    await press(page, 'Next page');
    await shows(page, '/orders?page=2', 'Orders, page 2');
    await press(page, 'Order 5');
    await page.reload();
    await shows(page, '/orders/5', 'Order 5');
    expect(await page.title()).toBe('Order 5');

    await page.getByLabel('Note for the courier').fill('Ring twice');
    await goBack(page);
    await shows(page, '/orders/5', 'Discard your note?');
    await press(page, 'Discard');
    await shows(page, '/orders?page=2', 'Orders, page 2');
    await goBack(page);
    await shows(page, '/', 'Shop');
  });

  test('hovering a link fetches its chunk, and "Try again" recovers one that has failed', async () => {
    const page = await openPage();
    await page.route('**/order-page-*.js', (route) => route.abort());
    // React logs the failure, which would fail the test.
    await page.addInitScript(() => (console.error = console.info));
    await page.goto(`${origin}/orders`);
    const failed = page.waitForEvent('requestfailed');
    await page.getByText('Order 2').hover();
    await failed;
    await shows(page, '/orders', 'Orders, page 1');
    await press(page, 'Order 2');
    await page.getByText('Try again').waitFor();
    await page.unrouteAll();
    await press(page, 'Try again');
    await shows(page, '/orders/2', 'Order 2');
    await page.getByText('It arrives in 4 days.').waitFor();
  });

  test('a deep link has its parents beneath it, and a wrong one says so', async () => {
    const page = await openPage();
    await page.goto(`${origin}/orders/12`);
    await press(page, 'Back');
    await shows(page, '/orders', 'Orders, page 1');
    await page.goto(`${origin}/orders/-1`);
    await shows(page, '/orders/-1', 'Nothing is at /orders/-1');
  });
});

describe('React Router, with dialogs only', () => {
  let origin: string;
  beforeAll(async () => void (origin = await serveVite('react-router')));

  test('Back closes a dialog, and an answer leads to a route', async () => {
    const page = await openPage();
    await page.goto(origin);
    await press(page, 'New note');
    await shows(page, '/', 'Name the note');
    await goBack(page);
    await shows(page, '/', 'Notes');

    await press(page, 'New note');
    await page.locator('[data-state=top] input').fill('Plans');
    await page.keyboard.press('Enter');
    await shows(page, '/notes/2', 'Plans');
    await atEntry(page, 1);
    await page.goto(`${origin}/nowhere`);
    await shows(page, '/nowhere', 'Nothing is here');
  });

  test.each([
    ['Groceries', '/notes/'],
    ['Edit Groceries', '/?edit='],
  ])(
    'the editor that "%s" opens keeps its text through a reload, and asks before a link or Back',
    async (link, url) => {
      const page = await openPage();
      await page.goto(origin);
      await press(page, link);
      await page.getByLabel('Text').fill('Eggs');
      await page.reload();
      await eventually(() => page.getByLabel('Text').inputValue()).toBe('Eggs');
      await press(page, 'Next note');
      await shows(page, `${url}0`, 'Discard your changes?');
      await press(page, 'Discard');
      await shows(page, `${url}1`, 'Trip');

      await page.getByLabel('Text').fill('Unsaved');
      await goBack(page);
      await shows(page, `${url}1`, 'Discard your changes?');
      await press(page, 'Discard');
      await shows(page, `${url}0`, 'Groceries');
      await page.getByLabel('Text').fill('Tea');
      await press(page, 'Save');
      await shows(page, '/', 'Notes');
      expect(await page.getByRole('listitem').first().textContent()).toContain('Tea');
    },
  );
});

describe('TanStack Router, with a dialog in its query', () => {
  let origin: string;
  beforeAll(async () => void (origin = await serveVite('tanstack-router')));

  test('a dirty editor asks before a link or Back, and the list keeps its scroll', async () => {
    const page = await openPage();
    await page.goto(origin);
    await press(page, 'Task 150');
    await page.getByLabel('Title').fill('Unsaved');
    const top = await page.evaluate(() => scrollY);
    await press(page, 'Next task');
    await press(page, 'Discard');
    await shows(page, '/?edit=151', 'Edit task 151');
    await page.getByLabel('Title').fill('Unsaved');
    await goBack(page);
    await press(page, 'Discard');
    await shows(page, '/?edit=150', 'Edit task 150');
    await page.getByLabel('Title').fill('Saved');
    await press(page, 'Save');
    await shows(page, '/', 'Tasks');
    await page.getByRole('link', { name: 'Saved' }).waitFor();
    expect([top > 0, await page.evaluate(() => scrollY)]).toEqual([true, top]);
  });
});

describe('the Next.js App Router', () => {
  let origin: string;
  beforeAll(async () => {
    origin = await serve('next', 'node_modules/next/dist/bin/next', 'start', '--hostname=127.0.0.1', '--port=0');
  });

  /** Opens a page, waits until it has hydrated, and counts every load after that. */
  async function open(path: string) {
    const page = await openPage();
    await page.goto(origin + path);
    await page.waitForFunction(() => history.state?.screenStack && history.state.__NA);
    const loads: unknown[] = [];
    page.on('load', () => loads.push(page.url()));
    return { page, loads };
  }

  test.each(['Archive all', 'See the archive'])(
    '"%s" in a dialog ends on the slow page, with no reload',
    async (name) => {
      const { page, loads } = await open('/');
      await press(page, 'Actions');
      await atEntry(page, 1);
      await goBack(page);
      await shows(page, '/', 'Inbox');
      await press(page, 'Actions');
      await press(page, name);
      await shows(page, '/archive', 'Archive');
      await atEntry(page, 1);
      await goBack(page);
      await shows(page, '/', 'Inbox');
      expect(loads).toEqual([]);
    },
  );

  test('a link that calls useLeaveCheck asks a dirty dialog first, and once', async () => {
    const { page } = await open('/');
    await press(page, 'Actions');
    await page.getByLabel('Note').fill('Later');
    await press(page, 'Leave with care');
    await shows(page, '/', 'Discard your note?');
    await press(page, 'Discard');
    await shows(page, '/archive', 'Archive');
    await atEntry(page, 1);
  });

  test('a screen that a Server Component has written as JSX keeps its options, and its enter runs', async () => {
    const { page } = await open('/');
    await press(page, 'Terms');
    await shows(page, '/', 'Terms, version 3');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog', { name: 'Terms, version 3' }).getByText('Accept').click();
    await shows(page, '/', 'Inbox');
  });

  test("a stack's first screen is in the server's HTML, hydrates with no error, and follows Back", async () => {
    expect(await (await fetch(`${origin}/setup`)).text()).toMatch(/<h1>Step (<!-- -->)?1<\/h1>/);
    const { page, loads } = await open('/setup');
    await press(page, 'Next');
    await shows(page, '/setup', 'Step 2');
    await goBack(page);
    await shows(page, '/setup', 'Step 1');
    expect(loads).toEqual([]);
  });
});
