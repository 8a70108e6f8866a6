import { describe, expect, test } from 'vitest';
import { eventually, serveApp } from './driver.ts';

const openApp = serveApp('bridges-app.tsx');

declare global {
  var openBook: () => void;
}

describe.each(['React Router', 'TanStack Router'])('beside %s', (router) => {
  async function open(url = '/customers', variant = 'bridge') {
    const tab = await openApp(`${router}, ${variant}`, url);
    const { page } = tab;
    return {
      ...tab,
      async shows(screens: string, path: string, position: number) {
        await tab.shows(screens, path, position);
        await eventually(() => page.locator('h1').textContent()).toBe(path);
      },
      follow: (name: string) => page.getByRole('link', { name }).click(),
      answer: (name: string) => page.locator('[data-state=top]').getByRole('button', { name }).click(),
      name: page.getByLabel('Name'),
      questions: () => page.evaluate(() => log),
    };
  }

  describe.each([
    ['By path', '/customers/'],
    ['By query', '/customers?edit='],
  ])('a dialog that a URL opens (%s)', (link, prefix) => {
    test('has one entry, leads to the next record, and follows reload, Back and Forward', async () => {
      const { page, shows, follow, traverse } = await open();
      await follow(link);
      await shows('Editor', `${prefix}7`, 1);
      await follow('Next');
      await shows('Editor', `${prefix}8`, 2);
      await page.reload();
      await shows('Editor', `${prefix}8`, 2);
      await traverse(-1);
      await shows('Editor', `${prefix}7`, 1);
      await traverse(-1);
      await shows('', '/customers', 0);
      await traverse(1);
      await shows('Editor', `${prefix}7`, 1);
    });

    test('asks once before a link or Escape loses its text', async () => {
      const { page, shows, follow, answer, name, questions } = await open();
      await follow(link);
      await name.fill('Ada');
      await follow('Next');
      await answer('Cancel');
      await shows('Editor', `${prefix}7`, 1);
      expect(await name.inputValue()).toBe('Ada');
      await follow('Next');
      await answer('OK');
      await shows('Editor', `${prefix}8`, 2);
      await name.fill('Grace');
      await page.keyboard.press('Escape');
      await answer('OK');
      await shows('', '/customers', 3);
      expect(await questions()).toEqual([`ask ${prefix}8`, `ask ${prefix}8`, 'ask undefined']);
    });

    test.each(['bridge', 'no bridge'])('asks once on Back, and Back closes that question (%s)', async (variant) => {
      const { shows, follow, traverse, answer, name, questions } = await open('/customers', variant);
      await follow(link);
      await follow('Next');
      await traverse(-1);
      await shows('Editor', `${prefix}7`, 1);
      await name.fill('Ada');
      await traverse(-1);
      await shows('Editor Confirm', `${prefix}7`, 1);
      await traverse(-1);
      await shows('Editor', `${prefix}7`, 1);
      expect(await name.inputValue()).toBe('Ada');
      await traverse(-1);
      await answer('OK');
      await shows('', '/customers', 0);
      expect(await questions()).toEqual(['ask /customers', 'ask /customers']);
      await traverse(2);
      await shows('Editor', `${prefix}8`, 2);
    });
  });

  test('a query that only gains a key asks nobody', async () => {
    const { page, shows, name } = await open('/customers?edit=7');
    await name.fill('Ada');
    await page.evaluate(() => navigate('/customers?edit=7&tab=notes'));
    await shows('Editor', '/customers?edit=7&tab=notes', 1);
  });

  test('a link in a pushed dialog asks first and once, and leaves no entry of the dialog', async () => {
    const { page, shows, follow, answer, name, questions, traverse } = await open();
    await page.evaluate(() => openForm());
    await name.fill('Ada');
    await follow('Next');
    await shows('Form Confirm', '/customers', 2);
    await answer('Cancel');
    await shows('Form', '/customers', 1);
    await follow('Next');
    await answer('OK');
    await shows('', '/about', 1);
    expect(await questions()).toEqual(['ask /about', 'ask /about']);
    await traverse(-1);
    await shows('', '/customers', 0);
  });

  test('a dialog that saves and navigates in one turn is not asked', async () => {
    const { page, shows, name, questions } = await open();
    await page.evaluate(() => openForm());
    await name.fill('Ada');
    await page.evaluate(() => (void stack.pop('saved', { force: true }), navigate('/about')));
    await shows('', '/about', 1);
    expect(await questions()).toEqual([]);
  });

  test("a guard in the router's own page stops a navigation too", async () => {
    const { page, shows, follow, answer } = await open('/notes');
    await page.getByLabel('Note').fill('Milk');
    await follow('By path');
    await answer('Cancel');
    await shows('', '/notes', 0);
    await follow('By path');
    await answer('OK');
    await shows('Editor', '/customers/7', 1);
  });

  test('navigate(-1) closes a dialog, and resolves', async () => {
    const { page, shows } = await open();
    await page.evaluate(() => openForm());
    await shows('Form', '/customers', 1);
    await page.evaluate(() => navigate(-1));
    await shows('', '/customers', 0);
  });

  test('the router hears the URLs that screens write', async () => {
    const { page, shows, traverse } = await open('/shop', 'paths');
    await page.evaluate(() => openBook());
    await shows('Shelf Book', '/shop/book', 1);
    await page.evaluate(() => stack.pop());
    await shows('Shelf', '/shop', 0);
    await traverse(1);
    await shows('Shelf Book', '/shop/book', 1);
    await page.evaluate(() => navigate('/shop'));
    await shows('Shelf', '/shop', 2);
  });
});
