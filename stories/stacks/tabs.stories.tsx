import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { expectLayers, onTop } from '../shared/play.ts';
import { App } from './tabs.tsx';
import source from './tabs.tsx?raw';

export default { title: 'Several stacks/Tabs', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Tabs');
  },
};

export const EachKeepsItsStack: StoryObj = {
  async play({ canvas, userEvent }) {
    async function goTo(name: string) {
      await userEvent.click(canvas.getByRole('button', { name }));
      return canvas.getByRole('region', { name });
    }

    const soups = await goTo('Soups');
    await userEvent.click((await onTop('Recipes', soups)).getByRole('button', { name: 'Red lentil' }));
    const recipe = await onTop('Recipe', soups);
    await userEvent.type(recipe.getByLabelText('Your notes'), 'More cumin');

    const breads = await goTo('Breads');
    await userEvent.click((await onTop('Recipes', breads)).getByRole('button', { name: 'Rye' }));
    await onTop('Recipe', breads);
    await goTo('Soups');
    await expect(recipe.getByRole('textbox')).toHaveValue('More cumin');

    await userEvent.click(recipe.getByRole('button', { name: 'Finish cooking…' }));
    const confirm = await onTop('Confirm');
    await expect(canvas.queryByRole('navigation')).toBeNull();
    await userEvent.click(confirm.getByRole('button', { name: 'Finished' }));
    await onTop('Tabs');
    await expectLayers(['Recipes:top'], soups);
    await expectLayers(['Recipes:hidden', 'Recipe:top'], breads);
  },
};
