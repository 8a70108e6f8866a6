import { expect, test } from 'vitest';
import { eventually, type User } from '../user.ts';

export function historyRules(user: User): void {
  async function shows(titles: string, path: string) {
    await user.sees(titles);
    await user.isAt(path);
  }

  test('Back closes the top screen and returns focus, Forward reopens a page and bounces off a dialog', async () => {
    await user.visit(['history']);
    await user.click('Home page');
    await user.click('Page1 dialog');
    await shows('Home Page1 Dialog2', '/page/1');
    await user.navigate('back');
    await shows('Home Page1', '/page/1');
    await user.isOn('Page1 dialog');
    await user.navigate('back');
    await shows('Home', '/');
    await user.isOn('Home page');
    await user.navigate('forward');
    await shows('Home Page1', '/page/1');
    await user.isOn('Page1 heading');
    const position = await user.historyState();
    await user.navigate('forward');
    await eventually(user.historyState).toEqual(position);
    await shows('Home Page1', '/page/1');
    await user.navigate('back');
    await shows('Home', '/');
  });

  test('after a close from code, the next Back acts on the new top', async () => {
    await user.visit(['history']);
    await user.click('Home page');
    await user.click('Page1 page');
    await user.click('Page2 close');
    await shows('Home Page1', '/page/1');
    await user.navigate('back');
    await shows('Home', '/');
  });

  test('the URL and the stack agree after a burst of operations', async () => {
    await user.visit(['history']);
    await user.click('Home page');
    await user.evaluate(async () => {
      const { open, stack } = engineFixture;
      for (const level of [2, 3, 4]) await open('Page', level);
      await stack.pop();
      await stack.pop(undefined, { count: 2 });
      await open('Page', 5);
    });
    await shows('Home Page1 Page5', '/page/5');
    await user.navigate('back');
    await shows('Home Page1', '/page/1');
  });

  test("Back asks a leave guard, and a refusal keeps the screen's URL", async () => {
    await user.visit(['history']);
    await user.click('Home first');
    await user.open('Guarded', 1);
    await shows('Home Guarded', '/guarded/1');
    await user.navigate('back');
    await user.click('Confirm stay');
    await shows('Home Guarded', '/guarded/1');
    await user.navigate('back');
    await user.click('Confirm leave');
    await shows('Home', '/');
  });

  test('a deep link has its parent beneath it, and a reload restores the stack', async () => {
    await user.visit(['history'], '/page/7');
    await user.click('Page7 page');
    await user.isAt('/page/8');
    await user.navigate('refresh');
    await user.pointOf('Page8 first');
    expect(await user.evaluate(() => engineFixture.stack.getState().entries.length)).toBe(3);
    await user.navigate('back');
    await user.isAt('/page/7');
    await user.click('Page7 close');
    await shows('Home', '/');
  });

  test('a page that is closed stays closed after a reload on its answer', async ({ skip }) => {
    await user.visit(['history']);
    skip(await user.evaluate(() => !('navigation' in window)), 'Only the Navigation API can postpone a reload.');
    await user.click('Home page');
    await user.click('Page1 page');
    await user.isAt('/page/2');
    const loadedAt = await user.evaluate(() => {
      setTimeout(() => void engineFixture.stack.pop().then(() => location.reload()), 50);
      return performance.timeOrigin;
    });
    await eventually(() => user.evaluate(() => performance.timeOrigin).catch(() => 0)).toBeGreaterThan(loadedAt + 50);
    await user.isAt('/page/1');
    await user.pointOf('Page1 first');
    await user.navigate('back');
    await user.isAt('/');
  });

  test('Forward returns to a page that was loaded from an open dialog', async () => {
    // A driver's own Back waits for one load, and these presses end in a second traversal.
    const press = (delta: number) =>
      user.evaluate((by) => void setTimeout(() => History.prototype.go.call(history, by), 50), delta);
    await user.visit(['history']);
    await user.click('Home dialog');
    await user.sees('Home Dialog1');
    await user.evaluate(() => void setTimeout(() => location.assign(`${engineFixture.base}/page/7`), 50));
    await user.isAt('/page/7');
    await user.pointOf('Page7 first');
    await press(-1);
    await user.isAt('/');
    await eventually(() => user.evaluate(() => engineFixture.stack.getState().entries.length)).toBeGreaterThan(0);
    // A browser that has kept the document shows the dialog again.
    await user.evaluate(() => engineFixture.stack.reset(engineFixture.stack.getState().entries[0]!.id));
    await eventually(() => user.evaluate(() => history.state.screenStack.top - history.state.screenStack.base)).toBe(0);
    await press(1);
    await user.isAt('/page/7');
  });

  test('Back closes the screens of a nested stack first', async () => {
    await user.visit(['history']);
    // WebKit's Back passes over entries that were added with no user gesture.
    await user.click('Home first');
    await user.open('Nested', 1);
    await user.click('Page10 page');
    await user.sees('Home Page10 Page11');
    await user.navigate('back');
    await user.sees('Home Page10');
    await user.navigate('back');
    await user.sees('Home');
  });

  test.each(['page', 'dialog'])("Back from a %s keeps a host page's scroll", async (kind) => {
    await user.visit(['history', 'host']);
    await user.evaluate(() => scrollTo(0, 800));
    await user.click(`Home ${kind}`);
    await user.sees(kind === 'page' ? 'Home Page1' : 'Home Dialog1');
    await user.navigate('back');
    await user.sees('Home');
    await user.isOn(`Home ${kind}`);
    await user.frames();
    expect(await user.evaluate(() => scrollY)).toBe(800);
  });
}
