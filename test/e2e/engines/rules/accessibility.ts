import { expect, test } from 'vitest';
import { eventually, type User } from '../user.ts';

export function accessibilityRules(user: User): void {
  const tree = async () => ({
    dialog: await user.accessibleNames('dialog'),
    heading: await user.accessibleNames('heading'),
    textbox: await user.accessibleNames('textbox'),
    button: (await user.accessibleNames('button')).toSorted(),
  });

  const holdsOnly = (title: string, ...others: string[]) =>
    eventually(tree).toEqual({
      dialog: title.startsWith('Dialog') ? [title] : [],
      heading: [title],
      textbox: [`${title} field`],
      button: [...['first', 'page', 'dialog', 'close'].map((name) => `${title} ${name}`), 'Hud', ...others].toSorted(),
    });

  test("the accessibility tree holds the top screen and the hud alone, and beside a page the app's shell", async () => {
    await user.visit(['shell']);
    await holdsOnly('Home', 'Shell');
    await user.click('Home page');
    await holdsOnly('Page1', 'Shell');
    await user.click('Page1 dialog');
    await holdsOnly('Dialog2');
    await user.open('Dialog', 3, { presentation: 'sheet' });
    await holdsOnly('Dialog3');
    await user.press('Escape');
    await holdsOnly('Dialog2');
    await user.evaluate(() => engineFixture.stack.pop(undefined, { count: 2 }));
    await holdsOnly('Home', 'Shell');
  });

  test('a host page leaves the accessibility tree while it is covered, and returns', async () => {
    await user.visit(['host']);
    await user.click('Home dialog');
    await holdsOnly('Dialog1');
    await user.click('Dialog1 page');
    await user.sees('Home Dialog1 Page2');
    await eventually(tree).toMatchObject({ heading: ['Page2'], textbox: ['Page2 field'] });
    await user.evaluate(() => engineFixture.stack.reset());
    await holdsOnly('Home');
  });

  // A screen reader speaks what takes focus.
  test('a page change is announced: focus moves to a heading in the tree, and the title follows', async () => {
    await user.visit(['history']);
    await user.click('Home page');
    await user.isOn('Page1 heading');
    await eventually(() => user.accessibleNames('heading')).toEqual(['Page1']);
    expect(await user.evaluate(() => document.title)).toBe('Page1');
    await user.click('Page1 close');
    await user.isOn('Home page');
    await eventually(() => user.evaluate(() => document.title)).toBe('Home');
  });
}
