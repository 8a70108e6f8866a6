import { expect, test } from 'vitest';
import { BACKDROP, eventually, stroke, type User } from '../user.ts';

export function inputRules(user: User): void {
  test('one Escape closes one dialog, however fast they come, and none closes a page', async () => {
    await user.visit();
    await user.open('Page', 1);
    for (const level of [2, 3, 4]) await user.open('Dialog', level);
    await user.press('Escape', 'Escape');
    await user.sees('Home Page1 Dialog2');
    await user.press('Escape', 'Escape');
    await user.sees('Home Page1');
    await user.isOn('Page1 heading');
  });

  test('a held Escape closes one dialog', async (context) => {
    user.needs('key repeat', context);
    await user.visit();
    for (const level of [1, 2]) await user.open('Dialog', level);
    await user.perform([{ type: 'keyDown', key: 'Escape' }, { type: 'keyDown', key: 'Escape' }, ...stroke('Escape')]);
    await user.sees('Home Dialog1');
  });

  test('Escape closes an open popover first, and the dialog next', async () => {
    await user.visit();
    const isOpen = () => user.evaluate(() => !!document.querySelector('#menu:popover-open'));
    await user.open('Form', 1);
    await user.click('Form menu');
    await eventually(isOpen).toBe(true);
    await user.press('Escape');
    await eventually(isOpen).toBe(false);
    await user.sees('Home Form');
    await user.press('Escape');
    await user.sees('Home');
  });

  test('Escape and the backdrop leave a mandatory dialog open, and what is beneath it', async () => {
    await user.visit();
    await user.open('Dialog', 1);
    await user.open('Dialog', 2, { dismissOn: [] });
    await user.press('Escape', 'Escape', 'Escape');
    await user.clickAt(BACKDROP);
    await user.frames();
    await user.sees('Home Dialog1 Dialog2');
  });

  test('a loading screen holds focus, and Escape cancels it', async () => {
    await user.visit();
    await user.click('Home field');
    await user.evaluate(() => void engineFixture.open('Slow', 1));
    await user.isOn('Slow layer');
    await user.press('a', 'Escape');
    await user.isOn('Home field');
    expect(await user.valueOf('Home field')).toBe('');
  });

  test.each([
    ['Enter', 'Enter'],
    ['Space', ' '],
  ] as const)('%s acts on neither the dialog that it opens nor the opener that it returns to', async (_, key) => {
    await user.visit();
    await user.evaluate(() => engineFixture.find('Home dialog').focus());
    await user.press(key);
    await user.sees('Home Dialog1');
    await user.press('Tab', 'Tab', 'Tab', 'Tab', key);
    await user.isOn('Home dialog');
    await user.sees('Home');
    expect(await user.log()).toEqual([]);
  });

  test('a shortcut reaches the top screen alone, and is a plain letter in a field', async () => {
    await user.visit();
    await user.click('Home first');
    await user.press('d', 'd');
    await user.click('Dialog2 field');
    await user.press('d');
    await eventually(() => user.valueOf('Dialog2 field')).toBe('d');
    expect(await user.log()).toEqual(['Home first', 'Home shortcut', 'Dialog1 shortcut']);
  });

  test('the backdrop dismisses only for a press that begins and ends on it', async () => {
    await user.visit();
    await user.click('Home dialog');
    const inside = await user.pointOf('Dialog1 field');
    for (const [from, to] of [
      [inside, BACKDROP],
      [BACKDROP, inside],
    ] as const) {
      await user.perform([
        { type: 'pointerMove', to: from },
        { type: 'pointerDown' },
        { type: 'pointerMove', to },
        { type: 'pointerUp' },
      ]);
    }
    await user.frames();
    await user.sees('Home Dialog1');
    await user.clickAt({ ...BACKDROP, y: 400 });
    await user.sees('Home');
    await user.isOn('Home dialog');
  });

  test('the middle button on the backdrop dismisses nothing', async (context) => {
    user.needs('the middle button', context);
    await user.visit();
    await user.click('Home dialog');
    await user.sees('Home Dialog1');
    await user.perform([
      { type: 'pointerMove', to: BACKDROP },
      { type: 'pointerDown', button: 'middle' },
      { type: 'pointerUp', button: 'middle' },
    ]);
    await user.frames();
    await user.sees('Home Dialog1');
  });

  test('a double click opens a dialog once and leaves it open, and on Close it closes one', async () => {
    await user.visit();
    await user.click('Home dialog', 2);
    await user.sees('Home Dialog1');
    await user.isOn('Dialog1 first');
    await user.open('Dialog', 2);
    await user.click('Dialog2 close', 2);
    await user.sees('Home Dialog1');
  });

  test('Escape goes to the innermost stack that can use it', async () => {
    await user.visit();
    await user.open('Nested', 1, { presentation: 'overlay' });
    await user.click('Page10 dialog');
    await user.isOn('Dialog11 first');
    await user.press('Escape');
    await user.sees('Home Page10');
    await user.isOn('Page10 dialog');
    await user.press('Escape');
    await user.sees('Home');
  });
}
