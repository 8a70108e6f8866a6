import { expect, test } from 'vitest';
import { eventually, type User } from '../user.ts';

export function focusRules(user: User): void {
  async function tabThrough(count: number, step = () => user.press('Tab')): Promise<string[]> {
    const stops: string[] = [];
    while (stops.length < count) stops.push(await step().then(user.focused));
    return stops;
  }

  test('a first page takes no focus; later a page gives it to its heading and a dialog to its first control', async () => {
    await user.visit();
    expect(await user.focused()).toBe('body');
    await user.click('Home page');
    await user.isOn('Page1 heading');
    await user.press('Tab');
    await user.isOn('Page1 first');
    await user.click('Page1 dialog');
    await user.isOn('Dialog2 first');
    await user.open('Form', 3);
    await user.isOn('Form auto');
  });

  test.each([
    ['a page', []],
    ['a host page', ['host']],
  ] as const)('focus returns to each opener in turn, down to %s', async (_, features) => {
    await user.visit([...features]);
    await user.click('Home dialog');
    await user.click('Dialog1 page');
    await user.click('Page2 dialog');
    await user.click('Dialog3 close');
    await user.isOn('Page2 dialog');
    await user.click('Page2 close');
    await user.isOn('Dialog1 page');
    await user.press('Escape');
    await user.isOn('Home dialog');
    await user.click('Home page');
    await user.click('Page1 close');
    await user.isOn('Home page');
  });

  test('focus moves to the layer when the focused control is removed, and Tab goes on from there', async () => {
    await user.visit();
    await user.open('Form', 1);
    await user.click('Form vanish');
    await user.isOn('Form layer');
    await user.press('Tab');
    await user.isOn('Form first');
  });

  test.each(['dialog', 'sheet', 'overlay'] as const)(
    'Tab wraps through the %s and the hud, both ways',
    async (presentation) => {
      await user.visit(['host', 'shell']);
      await user.open('Dialog', 1, { presentation });
      await user.isOn('Dialog1 first');
      const ring = ['Dialog1 field', 'Dialog1 page', 'Dialog1 dialog', 'Dialog1 close', 'Hud'];
      expect(await tabThrough(6)).toEqual([...ring, 'Dialog1 first']);
      expect(await tabThrough(6, user.shiftTab)).toEqual([...ring.toReversed(), 'Dialog1 first']);
    },
  );

  test("Tab leaves a page for the app's shell, past the pages beneath", async () => {
    await user.visit(['shell']);
    await user.click('Home page');
    await user.isOn('Page1 heading');
    await user.sees('Home Page1');
    expect(await tabThrough(1, user.shiftTab)).toEqual(['Shell']);
  });

  test.each(['Dialog', 'Page'] as const)('a script cannot focus what a %s covers, at once or later', async (name) => {
    await user.visit();
    const isStolen = await user.evaluate(async (screen) => {
      await engineFixture.open(screen, 1);
      engineFixture.find('Home field').focus();
      return document.activeElement === engineFixture.find('Home field');
    }, name);
    expect(isStolen).toBe(false);
    await eventually(() => user.evaluate(() => !!engineFixture.find('Home field').closest('[inert]'))).toBe(true);
    await user.evaluate(() => engineFixture.find('Home field').focus());
    expect(await user.focused()).toMatch(`${name}1`);
  });

  test('under a dialog, the page and the shell take no clicks, and the hud does', async () => {
    await user.visit(['shell']);
    const covered = [await user.pointOf('Shell'), await user.pointOf('Home first')];
    await user.open('Dialog', 1, { presentation: 'sheet', dismissOn: [] });
    for (const point of covered) await user.clickAt(point);
    expect(await user.focused()).toMatch('Dialog');
    await user.click('Hud');
    await user.click('Dialog1 close');
    await user.click('Shell');
    await user.click('Home first');
    await eventually(user.log).toEqual(['Hud', 'Shell', 'Home first']);
  });

  test('a dialog that a page uncovers stays out of the top layer, where it would be drawn over that page', async () => {
    await user.visit();
    await user.click('Home dialog');
    await user.click('Dialog1 page');
    await user.click('Page2 close');
    await user.isOn('Dialog1 page');
    expect(await user.evaluate(() => document.querySelectorAll(':popover-open').length)).toBe(0);
  });

  test("a press where the locked page's scrollbar was leaves focus in the dialog", async () => {
    await user.visit(['host']);
    await user.open('Dialog', 1, { dismissOn: [] });
    await user.sees('Home Dialog1');
    await user.frames();
    const x = await user.evaluate(() => innerWidth - 4);
    await user.perform([{ type: 'click', at: { x, y: 300 }, count: 1 }]);
    expect(await user.focused()).toMatch('Dialog');
  });

  test('typed text waits under other screens, and typing goes on where it stopped', async () => {
    await user.visit();
    await user.click('Home field');
    await user.press('a');
    await user.open('Page', 1);
    await user.press('b');
    await user.open('Dialog', 2);
    await user.press('b');
    await user.evaluate(() => engineFixture.stack.pop(undefined, { count: 2 }));
    await user.press('a', 'b');
    await eventually(() => user.valueOf('Home field')).toBe('aab');
  });
}
