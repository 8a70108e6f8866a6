import { describe, expect, test } from 'vitest';
import { BACKDROP, eventually, type User } from '../user.ts';

export function panelRules(user: User): void {
  /** Pixels between the popover and the side of its anchor that it faces. */
  const gapTo = (anchor: string) =>
    user.evaluate((name) => {
      const box = document.querySelector('[data-placement]')!.getBoundingClientRect();
      const { top, bottom } = engineFixture.find(name).getBoundingClientRect();
      return Math.max(box.top - bottom, top - box.bottom);
    }, anchor);

  describe.each([
    ['a page', ['panels']],
    ['a host page', ['panels', 'host']],
    ['a page in a transformed ancestor', ['panels', 'trapped']],
  ] as const)('panels and popovers over %s', (_, features) => {
    test('a panel takes focus, lets Tab and presses through, and Escape gives focus to its opener', async () => {
      await user.visit([...features]);
      await user.click('Home panel');
      await user.isOn('Panel first');
      await user.shiftTab();
      await user.isOn('Home close');
      await user.click('Home first');
      expect(await user.log()).toEqual(['Home first']);
      await user.click('Panel field');
      await user.press('Escape');
      await user.sees('Home');
      await user.isOn('Home panel');
    });

    test('a shortcut goes to the screen that holds focus, and a dialog covers both', async () => {
      await user.visit([...features]);
      await user.click('Home panel');
      await user.isOn('Panel first');
      await user.press('d');
      await user.isOn('Dialog2 first');
      await user.shiftTab();
      await user.isOn('Hud');
      await user.press('Escape');
      await user.isOn('Panel first');
      await user.shiftTab();
      await user.press('d');
      expect(await user.log()).toEqual(['Panel shortcut', 'Home shortcut']);
    });

    test('a popover stands by its opener, and Escape or a press on that closes it', async () => {
      await user.visit([...features]);
      for (const close of [() => user.press('Escape'), () => user.click('Home popover')]) {
        await user.click('Home popover');
        await user.isOn('Popover first');
        await eventually(async () => Math.abs((await gapTo('Home popover')) - 10)).toBeLessThanOrEqual(1);
        await close();
        await user.sees('Home');
        await user.isOn('Home popover');
      }
    });

    test('Tab leaves a popover for what follows its anchor, and Shift+Tab for the anchor', async () => {
      await user.visit([...features]);
      await user.click('Home popover');
      await user.isOn('Popover first');
      await user.shiftTab();
      await user.isOn('Home popover');
      await user.sees('Home');
      await user.press('Enter');
      await user.isOn('Popover first');
      await user.press('Tab', 'Tab');
      await user.isOn('Home close');
      await user.sees('Home');
    });

    test('in a dialog, Escape and the backdrop close the popover first', async () => {
      await user.visit([...features]);
      await user.click('Home dialog');
      for (const close of [() => user.press('Escape'), () => user.clickAt(BACKDROP)]) {
        await user.click('Dialog1 popover');
        await user.pointOf('Popover close');
        await close();
        await user.sees('Home Dialog1');
        await user.isOn('Dialog1 popover');
      }
      await user.press('Escape');
      await user.isOn('Home dialog');
    });
  });
}
