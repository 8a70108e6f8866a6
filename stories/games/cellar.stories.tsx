import type { Meta, StoryObj } from '@storybook/react-vite';
import type { GamepadButton } from 'react-screen-stack/controls';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { withPad } from '../shared/pad.ts';
import { eventually, expectLayers, onTop } from '../shared/play.ts';
import { App } from './cellar.tsx';
import source from './cellar.tsx?raw';

export default { title: 'Games/A turn-based game', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Title');
  },
};

export const Playthrough: StoryObj = {
  async play({ canvas, userEvent }) {
    const expectLife = (life: number) => eventually(() => expect(canvas.getByText(`${life} of 10`)).toBeVisible());
    async function press(keys: string, top: string) {
      await userEvent.keyboard(keys);
      return onTop(top);
    }

    await onTop('Title');
    const map = await press('s', 'CellarMap');
    await expectLayers(['CellarMap:top']);
    await press('i', 'Inventory');
    await expectLayers(['CellarMap:covered', 'Inventory:top']);
    await press('{ArrowDown}i', 'CellarMap');
    await press('m', 'Menu');
    await press('{Escape}', 'CellarMap');
    await expect(map.getByRole('img')).toHaveAccessibleName('You are at 1, 1');

    const battle = await press('{ArrowRight}{ArrowRight}', 'Battle');
    await userEvent.keyboard('ww');
    await expectLife(6);

    // A turn spent in the inventory does not hurt, because the battle is not on top.
    await press('i', 'Inventory');
    await expectLayers(['CellarMap:hidden', 'Battle:covered', 'Inventory:top']);
    await press('di', 'Battle');
    await expectLife(10);

    await press('p', 'Pause');
    await expectLayers(['CellarMap:hidden', 'Battle:hidden', 'Pause:top']);
    await press('wp', 'Battle');
    await expectLife(10);

    await press('a', 'PickTarget');
    await press('{Tab}{Enter}', 'Battle');
    await expect(battle.getByRole('list', { name: 'Foes' })).toHaveTextContent(/^Rat$/);
    await expectLife(8);
    await press('a', 'PickTarget');
    await press('{Enter}', 'CellarMap');
    await expect(map.getByRole('img')).toHaveAccessibleName('You are at 3, 1');
  },
};

export const PlayedByPad: StoryObj = {
  play: () =>
    withPad(async (pad) => {
      async function press(buttons: GamepadButton[], top: string) {
        await pad.press(...buttons);
        return onTop(top);
      }

      await onTop('Title');
      const map = await press(['start'], 'CellarMap');
      await press(['start'], 'Pause');
      await press(['a'], 'CellarMap');
      await press(['y'], 'Inventory');
      await press(['b'], 'CellarMap');
      const battle = await press(['right', 'right'], 'Battle');
      await press(['a'], 'PickTarget');
      await press(['down', 'a'], 'Battle');
      await expect(battle.getByRole('list', { name: 'Foes' })).toHaveTextContent(/^Rat$/);
      await press(['a'], 'PickTarget');
      await press(['a'], 'CellarMap');
      await expect(map.getByRole('img')).toHaveAccessibleName('You are at 3, 1');
    }),
};

export const Defeat: StoryObj = {
  async play({ userEvent }) {
    await onTop('Title');
    await userEvent.keyboard('s');
    await onTop('CellarMap');
    await userEvent.keyboard('{ArrowRight}{ArrowRight}');
    await onTop('Battle');
    await userEvent.keyboard('wwwww');
    await expect((await onTop('Title')).getByText(/sore head/)).toBeVisible();
    await expectLayers(['Title:top']);
  },
};

export const QuitEmptiesTheStack: StoryObj = {
  async play({ canvas, userEvent }) {
    await onTop('Title');
    await userEvent.keyboard('s');
    await onTop('CellarMap');
    await userEvent.keyboard('{ArrowRight}{ArrowRight}');
    await onTop('Battle');
    await userEvent.keyboard('m');
    await onTop('Menu');
    await userEvent.keyboard('q');
    await expectLayers([]);
    await expect(canvas.getByRole('heading', { name: 'Thanks for playing' })).toBeVisible();
    await expect(canvas.queryByRole('meter')).toBeNull();
  },
};
