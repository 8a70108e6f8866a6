import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, expectLayers, onTop } from '../shared/play.ts';
import { App } from './announcements.tsx';
import source from './announcements.tsx?raw';

export default { title: 'Panels and popovers/Queued announcements', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play({ canvas }) {
    await onTop('Announcement');
    await expect(canvas.getByRole('dialog')).toHaveAccessibleDescription('Add a card to keep your projects.');
  },
};

export const OneAfterAnother: StoryObj = {
  async play({ canvas, userEvent }) {
    for (const name of ['Your trial ends on Friday', 'Boards have arrived', 'Upkeep on Sunday']) {
      await eventually(() => canvas.getByRole('dialog', { name }));
      const dialog = await onTop('Announcement');
      await expectLayers(['Announcement:top']);
      await expect(dialog.getByRole('button', { name: 'Got it' })).toHaveFocus();
      await userEvent.keyboard('{Enter}');
    }
    await expectLayers([]);
    await expect(canvas.getByRole('button', { name: 'Show service news' })).toHaveFocus();
  },
};
