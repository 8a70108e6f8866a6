import type { Meta, StoryObj } from '@storybook/react-vite';
import { demo } from '../shared/demo.tsx';
import { expectLayers, onTop } from '../shared/play.ts';
import { App } from './split.tsx';
import source from './split.tsx?raw';

export default { title: 'App shell/Split view', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Notes');
  },
};

export const TheListReplacesTheDetail: StoryObj = {
  args: { split: 'all' },
  async play({ userEvent }) {
    const list = await onTop('Notes');
    await userEvent.click(list.getByRole('button', { name: 'Groceries' }));
    await userEvent.click((await onTop('Note')).getByRole('button', { name: 'Earlier versions' }));
    await expectLayers(['Notes:top', 'Note:hidden', 'Versions:top']);
    await userEvent.click(list.getByRole('button', { name: 'Books to read' }));
    await expectLayers(['Notes:top', 'Note:top']);
    await onTop('Note');
  },
};

export const RightToLeft: StoryObj = { ...TheListReplacesTheDetail, args: { split: 'all', dir: 'rtl' } };
