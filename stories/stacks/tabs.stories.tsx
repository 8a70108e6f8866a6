import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { expectLayers, onTop } from '../shared/play.ts';
import { App } from './tabs.tsx';
import source from './tabs.tsx?raw';

export default { title: 'Several stacks/Tabs', component: App, ...demo(source) } satisfies Meta;

const tab = (key: string) => document.querySelector(`[data-tab=${key}]`)!;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Soups');
  },
};

export const EachKeepsItsStack: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click((await onTop('Soups')).getByRole('button', { name: 'Red lentil' }));
    const recipe = await onTop('Recipe', tab('soups'));
    await userEvent.type(recipe.getByLabelText('Your notes'), 'More cumin');

    await userEvent.click(recipe.getByRole('button', { name: 'Choose a bread' }));
    await userEvent.click((await onTop('Breads')).getByRole('button', { name: 'Rye' }));
    await onTop('Recipe', tab('breads'));
    await userEvent.click(canvas.getByRole('button', { name: 'Soups' }));
    await expect(recipe.getByRole('textbox')).toHaveValue('More cumin');

    await userEvent.click(recipe.getByRole('button', { name: 'Finish cooking…' }));
    const confirm = await onTop('Confirm');
    await expect(canvas.queryByRole('navigation')).toBeNull();
    await userEvent.click(confirm.getByRole('button', { name: 'Finished' }));
    await expectLayers(['Soups:top'], tab('soups'));
    await expectLayers(['Breads:hidden', 'Recipe:top'], tab('breads'));
  },
};

export const TheCurrentTabLeadsToItsRoot: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click((await onTop('Soups')).getByRole('button', { name: 'Tomato' }));
    await onTop('Recipe');
    await userEvent.click(canvas.getByRole('button', { name: 'Soups' }));
    await expectLayers(['Soups:top'], tab('soups'));
  },
};
