import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, onTop } from '../shared/play.ts';
import { App } from './resume.tsx';
import source from './resume.tsx?raw';

export default { title: 'Flows/Resume after a restart', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Menu');
  },
};

export const RestoredDialogStillAnswers: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click((await onTop('Menu')).getByRole('button', { name: 'Tea' }));
    await userEvent.click((await onTop('Drink')).getByRole('button', { name: 'Pick a size' }));
    const before = (await onTop('PickSize')).getByRole('heading');
    await userEvent.click(canvas.getByRole('button', { name: 'Restart the app' }));
    await eventually(() => expect(before).not.toBeInTheDocument());

    await userEvent.click((await onTop('PickSize')).getByRole('button', { name: 'Large' }));
    await expect((await onTop('Drink')).getByText('Size: Large')).toBeVisible();
  },
};
