import type { GamepadButton } from 'react-screen-stack/controls';
import { expect, test } from 'vitest';
import type { User } from '../user.ts';

export function controlRules(user: User): void {
  const pressOnPad = (...buttons: GamepadButton[]) =>
    user.evaluate((...given) => engineFixture.pad!.press(...given), ...buttons);

  test('arrow keys and a pad move focus, press and go back, with a ring even after a click', async () => {
    await user.visit(['controls']);
    await user.click('Home first');
    await user.press('ArrowRight');
    await user.isOn('Home field');
    await user.press('ArrowRight');
    await user.isOn('Home page');

    await user.click('Home first');
    await pressOnPad('right', 'right', 'right', 'a');
    await user.sees('Home Dialog1');
    await user.isOn('Dialog1 first');
    expect(await user.evaluate(() => getComputedStyle(document.activeElement!).outline)).toMatch(
      /solid.*3px|3px.*solid/,
    );
    await pressOnPad('a', 'b');
    await user.isOn('Home dialog');
    expect(await user.log()).toEqual(['Home first', 'Home first', 'Dialog1 first']);
  });
}
