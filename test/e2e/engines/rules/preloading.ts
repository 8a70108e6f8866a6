import { expect, test } from 'vitest';
import { eventually, type User } from '../user.ts';

export function preloadRules(user: User): void {
  test('a hovered link fetches, loads and renders its screen out of sight, and the click uses that work', async () => {
    await user.visit(['link']);
    await user.click('Home first');
    await user.perform([{ type: 'pointerMove', to: await user.pointOf('Home link') }]);
    await eventually(() => user.evaluate(() => engineFixture.find('Lazy heading')?.checkVisibility())).toBe(false);
    expect(await user.focused()).toBe('Home first');
    await user.evaluate(() => void (engineFixture.find('Lazy heading').dataset.name = 'prerendered heading'));

    await user.click('Home link');
    await user.isOn('prerendered heading');
    expect((await user.log()).toSorted()).toEqual(['Home first', 'code', 'data']);
  });
}
