import { describe, expect, test } from 'vitest';
import { eventually, serveApp } from './driver.ts';

const openApp = serveApp('routers-app.tsx');

describe.each(['React Router', 'TanStack Router'])('beside %s', (router) => {
  /** Starts on the router's second page. */
  async function open() {
    const tab = await openApp(router, '/first');
    const shows = async (screens: string, url: string, position: number) => {
      await tab.shows(screens, url, position);
      await eventually(() => tab.page.locator('h1').textContent()).toBe(url);
    };
    await shows('', '/first', 0);
    await tab.page.evaluate(() => goTo('/second'));
    await shows('', '/second', 1);
    return { ...tab, shows };
  }

  test('the router keeps its state and hears nothing of a dialog, however it closes', async () => {
    const { page, traverse, shows } = await open();
    const { screenStack: _, ...state } = await page.evaluate(() => ((log = []), (leaving = 'refuse'), history.state));
    await page.evaluate(() => {
      openDialog();
      openDialog();
    });
    await shows('Dialog Dialog', '/second', 3);
    expect(await page.evaluate(() => history.state)).toMatchObject(state);
    await traverse(-1);
    await shows('Dialog', '/second', 2);
    await page.keyboard.press('Escape');
    await shows('', '/second', 1);
    expect(await page.evaluate(() => log)).toEqual([]);
  });

  test('a change of pathname closes the dialogs and leaves no entry of theirs behind', async () => {
    const { page, traverse, shows } = await open();
    await page.evaluate(() => {
      openDialog();
      openDialog();
    });
    await shows('Dialog Dialog', '/second', 3);
    await page.evaluate(() => goTo('/third'));
    await shows('', '/third', 2);
    await traverse(-1);
    await shows('', '/second', 1);
    await traverse(1);
    await shows('', '/third', 2);
    await page.evaluate(() => openDialog());
    await shows('Dialog', '/third', 3);
    await traverse(-3);
    await shows('', '/first', 0);
  });

  test.each([false, true])('a change of query keeps the dialog and outlasts it (replace: %s)', async (replace) => {
    const { page, traverse, shows } = await open();
    const base = replace ? 1 : 2;
    await page.evaluate(() => openDialog());
    await shows('Dialog', '/second', 2);
    await page.evaluate((isReplace) => goTo('/second?sort=price', isReplace), replace);
    await shows('Dialog', '/second?sort=price', base + 1);
    await traverse(-1);
    await shows('', '/second?sort=price', base);
  });

  test.each(['/third', '/slow'])('closing a dialog and then going to %s ends there', async (url) => {
    const { page, traverse, shows } = await open();
    for (const waits of [false, true]) {
      await page.evaluate(() => openDialog());
      await shows('Dialog', '/second', 2);
      await page.evaluate(
        async (step) => {
          const closing = stack.pop();
          if (step.waits) await closing;
          goTo(step.url);
        },
        { url, waits },
      );
      await shows('', url, 2);
      await traverse(-1);
      await shows('', '/second', 1);
    }
  });

  test('its blocker still refuses Back after a dialog has come and gone', async () => {
    const { page, traverse, shows } = await open();
    await page.evaluate(() => {
      leaving = 'refuse';
      log = [];
      openDialog();
    });
    await shows('Dialog', '/second', 2);
    await traverse(-1);
    await traverse(-1);
    await shows('', '/second', 1);
    expect(await page.evaluate(() => log)).toContain('blocker');
  });

  test('its blocker may ask with a dialog of the stack, on Back and on a link', async () => {
    const { page, traverse, shows } = await open();
    const answer = (name: string) => page.locator('[data-state=top]').getByRole('button', { name }).click();
    await page.evaluate(() => (leaving = 'ask'));
    await traverse(-1);
    await answer('Cancel');
    await shows('', '/second', 1);
    await traverse(-1);
    await answer('OK');
    await shows('', '/first', 0);
    await page.evaluate(() => goTo('/third'));
    await answer('OK');
    await shows('', '/third', 1);
  });

  test("Back closes its blocker's question, and Forward still leads on", async () => {
    const { page, traverse, shows } = await open();
    for (const url of ['/third', '/fourth'])
      await page.evaluate((to) => goTo(to), url).then(() => page.getByText(url).waitFor());
    await traverse(-1);
    await shows('', '/third', 2);
    await page.evaluate(() => (leaving = 'ask'));
    await traverse(-1);
    await page.getByText('Leave?').waitFor();
    // React Router goes back to its page before it asks, and TanStack Router only once it has the answer.
    await eventually(() => page.evaluate(() => entryIndex())).toBe(router === 'React Router' ? 2 : 1);
    await traverse(-1);
    await shows('', '/third', 2);
    await page.evaluate(() => (leaving = 'allow'));
    await traverse(1);
    await shows('', '/fourth', 3);
  });

  test('a reload with a dialog open leaves no entry to press Back through', async () => {
    const { page, traverse, shows } = await open();
    await page.evaluate(() => openDialog());
    await shows('Dialog', '/second', 2);
    await page.reload();
    await shows('', '/second', 1);
    await traverse(-1);
    await shows('', '/first', 0);
  });
});
