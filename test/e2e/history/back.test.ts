import { describe, expect, test } from 'vitest';
import { eventually, serveApp } from './driver.ts';

const openApp = serveApp('shop-app.tsx', { limitsWrites: true });

describe.each([true, false])('with the Navigation API: %s', (hasNavigationApi) => {
  const open = (scenario: string, url?: string) => openApp(scenario, url, { hasNavigationApi });

  test('Back closes the top screen as dismissed, and with no screens listed the URL never changes', async () => {
    const { page, traverse, shows } = await open('dialogs', '/any?x=1');
    await page.evaluate(() => {
      stack.push(shop.Order, { id: 1 });
      stack.push(shop.Dialog, {}, { onResult: (_, reason) => void log.push(reason) });
    });
    await shows('Order1 Dialog', '/any?x=1', 2);
    await traverse(-1);
    await shows('Order1', '/any?x=1', 1);
    expect(await page.evaluate(() => log)).toContain('dismissed');
    await traverse(-1);
    await shows('', '/any?x=1', 0);
  });

  test('Forward reopens a page, JSX too, and bounces off a closed dialog', async () => {
    const { page, traverse, shows } = await open('urls');
    await page.evaluate(() => {
      stack.push(shop.Order, { id: 1 });
      stack.push(shop.preview);
      stack.push(shop.Picker);
    });
    await shows('Home Order1 Preview Picker', '/orders/1', 3);
    await traverse(-3);
    await shows('Home', '/', 0);
    await traverse(1);
    await shows('Home Order1', '/orders/1', 1);
    await traverse(2);
    await shows('Home Order1 Preview', '/orders/1', 2);
  });

  test('two pops and a replace in one handler leave history in step, and the next Back acts on the new top', async () => {
    const { page, traverse, shows } = await open('urls');
    await page.evaluate(() => [1, 2, 3, 4].forEach((id) => void stack.push(shop.Order, { id })));
    await shows('Home Order1 Order2 Order3 Order4', '/orders/4', 4);
    await page.evaluate(() => {
      stack.pop();
      stack.pop();
      stack.replace(shop.Order, { id: 9 });
    });
    await shows('Home Order1 Order9', '/orders/9', 2);
    await traverse(-1);
    await shows('Home Order1', '/orders/1', 1);
  });

  test('a push that follows a close before the browser has gone back ends on the pushed screen', async () => {
    const { page, shows } = await open('urls');
    await page.evaluate(async () => {
      await stack.push(shop.Dialog).shown;
      await stack.pop();
      stack.push(shop.Orders);
    });
    await shows('Home Orders', '/orders', 1);
  });

  test('a guard refuses the Back button, and the URL comes back with no new entry', async () => {
    const { page, traverse, shows } = await open('urls');
    await page.evaluate(() => {
      leaving = 'refuse';
      stack.push(shop.Editor);
    });
    await page.getByText('Editor').waitFor();
    const length = await page.evaluate(() => history.length);
    await traverse(-1);
    await shows('Home Editor', '/edit', 1);
    expect(await page.evaluate(() => history.length)).toBe(length);
  });

  test('a stack deeper than the browser remembers unwinds without leaving the app', async () => {
    const { page, shows } = await open('urls');
    await page.evaluate(async () => {
      for (let id = 1; id <= 60; id++) await stack.push(shop.Order, { id }).shown;
      await stack.popTo(shop.Home);
    });
    await shows('Home', '/', 0);
    await page.evaluate(() => void stack.push(shop.Orders));
    await shows('Home Orders', '/orders', 1);
  });
});

test('rapid Back from four deep ends on the first screen, drawn', async () => {
  const { page, shows } = await openApp('animated');
  await page.evaluate(async () => {
    for (const id of [1, 2, 3, 4]) await stack.push(shop.Order, { id }).shown;
    for (let press = 0; press < 4; press++) {
      History.prototype.back.call(history);
      await nextEntry();
    }
  });
  await shows('Home', '/', 0);
  await eventually(() => page.locator('[data-screen]').count()).toBe(1);
  expect(await page.getByRole('heading', { name: 'Home' }).isVisible()).toBe(true);
});

test('a mandatory screen stops Back, and a long jump too', async () => {
  const { page, traverse, shows } = await openApp('urls');
  await page.evaluate(() => {
    stack.push(shop.Orders);
    stack.push(shop.Terms);
    stack.push(shop.Dialog);
  });
  await page.getByText('Dialog').waitFor();
  await traverse(-3);
  await shows('Home Orders Terms', '/orders', 2);
  await traverse(-1);
  await shows('Home Orders Terms', '/orders', 2);
});

test('a guard may ask with a dialog: Back on it keeps the screen, and a yes finishes the jump', async () => {
  const { page, traverse, shows } = await openApp('urls');
  await page.evaluate(() => {
    leaving = 'ask';
    stack.push(shop.Orders);
    stack.push(shop.Editor);
  });
  await page.getByText('Editor').waitFor();
  await traverse(-1);
  await shows('Home Orders Editor Confirm', '/edit', 3);
  await traverse(-1);
  await shows('Home Orders Editor', '/edit', 2);
  await traverse(-2);
  await page.getByRole('button', { name: 'OK' }).click();
  await shows('Home', '/', 0);
});

test('the tab asks before closing only while a guard would refuse', async () => {
  const { page, shows } = await openApp('urls', '/edit');
  const asked: string[] = [];
  page.on('dialog', (dialog) => void (asked.push(dialog.type()), dialog.accept()));
  await page.getByText('Editor').click();
  await page.reload();
  expect(asked).toEqual([]);
  await page.getByText('Editor').click();
  await page.evaluate(() => (leaving = 'ask'));
  await page.reload();
  expect(asked).toEqual(['beforeunload']);
  await shows('Home Editor', '/edit', 0);
});

test('Back closes screens of the showing tab before their host', async () => {
  const { page, traverse, shows } = await openApp('urls');
  await page.evaluate(() => void stack.push(shop.Tabs));
  await page.getByRole('button', { name: 'After a' }).click();
  await shows('Home Tabs Stepa Stepa+', '/tabs', 2);
  await page.getByRole('button', { name: 'Tab b' }).click();
  await shows('Home Tabs Stepb', '/tabs', 1);
  await page.getByRole('button', { name: 'Tab a' }).click();
  await shows('Home Tabs Stepa Stepa+', '/tabs', 2);
  await traverse(-1);
  await shows('Home Tabs Stepa', '/tabs', 1);
  await traverse(-1);
  await shows('Home', '/', 0);
});

test('Forward brings back neither a page from before a reset nor an inline screen that its owner closed', async () => {
  const { page, traverse, shows } = await openApp('urls');
  await page.getByRole('button', { name: 'Inline' }).click();
  await shows('Home InlineScreen', '/', 1);
  await traverse(-1);
  await shows('Home', '/', 0);
  await traverse(1);
  await shows('Home', '/', 0);

  await page.evaluate(async () => {
    await stack.push(shop.Orders).shown;
    await stack.reset(shop.Login);
  });
  await shows('Login', '/login', 0);
  await traverse(1);
  await shows('Login', '/login', 0);
});

test('Forward does not reopen a page that has answered, since nobody would hear it again', async () => {
  const { page, traverse, shows } = await openApp('urls');
  await page.evaluate(() => stack.push(shop.Orders).shown);
  await shows('Home Orders', '/orders', 1);
  await page.evaluate(() => stack.pop('done'));
  await shows('Home', '/', 0);
  await traverse(1);
  await shows('Home', '/', 0);
});

test('writes that the browser drops are made again', async () => {
  const { page, traverse, shows } = await openApp('urls');
  const wasDropped = await page.evaluate(async () => {
    await stack.push(shop.Orders).shown;
    const isTaken = () => {
      const before: unknown = history.state;
      History.prototype.replaceState.call(history, before, '');
      return history.state !== before;
    };
    const hasHitLimit = !Array.from({ length: 500 }).every(isTaken);
    stack.replace(shop.Order, { id: 1 });
    stack.push(shop.Login);
    return hasHitLimit;
  });
  expect(wasDropped).toBe(true);
  await shows('Home Order1 Login', '/login', 2);
  await traverse(-1);
  await shows('Home Order1', '/orders/1', 1);
});

test('a swipe that the browser has animated is not animated again', async () => {
  const { page, traverse } = await openApp('animated');
  await page.evaluate(() => {
    const watch = () => document.querySelector('[data-phase=out]') && log.push('animated');
    new MutationObserver(watch).observe(document.body, { subtree: true, attributes: true });
  });
  for (const hasUAVisualTransition of [true, false]) {
    await page.evaluate(async (value) => {
      Object.defineProperty(PopStateEvent.prototype, 'hasUAVisualTransition', { value, configurable: true });
      await stack.push(shop.Orders).shown;
    }, hasUAVisualTransition);
    await page.locator('[data-screen=Home][data-state=hidden]').waitFor({ state: 'attached' });
    await traverse(-1);
    await eventually(() => page.locator('[data-screen]').count()).toBe(1);
    expect(await page.evaluate(() => log.includes('animated'))).toBe(!hasUAVisualTransition);
  }
});

test('closing a screen keeps the scrolling that the app does next', async () => {
  const { page, shows } = await openApp('dialogs');
  await page.evaluate(async () => {
    await stack.push(shop.Dialog).shown;
    await stack.pop();
    scrollTo(0, 900);
  });
  await shows('', '/', 0);
  expect(await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(scrollY))))).toBe(900);
});

test('history.back() right after a close acts on the screen beneath', async () => {
  const { page, shows } = await openApp('urls');
  await page.evaluate(async () => {
    stack.push(shop.Orders);
    await stack.push(shop.Dialog).shown;
    stack.pop();
    history.back();
  });
  await shows('Home', '/', 0);
});

test("others' state is kept in every entry, even state that is no object", async () => {
  const { page, traverse, shows } = await openApp('dialogs');
  await page.evaluate(() => {
    history.replaceState({ theirs: 1 }, '');
    stack.push(shop.Dialog);
  });
  await shows('Dialog', '/', 1);
  expect(await page.evaluate(() => history.state)).toMatchObject({ theirs: 1 });
  await page.evaluate(() => history.pushState('text', '', '/next'));
  await shows('', '/next', 1);
  await page.evaluate(() => void stack.push(shop.Dialog));
  await shows('Dialog', '/next', 2);
  await traverse(-1);
  await shows('', '/next', 1);
  expect(await page.evaluate(() => history.state)).toBe('text');
});

test('a router that listened first, and undoes a traversal by a distance of zero, does not reload the page', async () => {
  const { page, traverse, shows } = await openApp('dialogs');
  await page.addInitScript(() => addEventListener('popstate', () => (log.push('heard'), history.go(0))));
  await page.reload();
  await shows('', '/', 0);
  await page.evaluate(() => stack.push(shop.Dialog).shown);
  await traverse(-1);
  await page.evaluate(() => stack.push(shop.Picker).shown);
  await shows('Picker', '/', 1);
  expect(await page.evaluate(() => log)).toEqual(['heard', 'heard']);
});

test('a provider that unmounts takes its entries and its wrappers with it', async () => {
  const { page } = await openApp('dialogs');
  await page.evaluate(async () => {
    await stack.push(shop.Dialog).shown;
    unmount();
  });
  await eventually(() => page.evaluate(() => [entryIndex(), Object.keys(history)])).toEqual([0, []]);
});
