import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { expectLayers, onTop } from '../shared/play.ts';
import { App } from './expired-sign-in.tsx';
import source from './expired-sign-in.tsx?raw';

export default { title: 'Loading/An expired sign-in', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Account');
  },
};

export const ResumesAfterThePrompt: StoryObj = {
  async play({ userEvent, canvasElement }) {
    await userEvent.click((await onTop('Account')).getByRole('button', { name: 'Show usage' }));
    const prompt = await onTop('SignIn');
    await expectLayers(['Account:hidden', 'Usage:covered', 'SignIn:top']);
    await expect(canvasElement.querySelector('progress')?.value).toBe(0.5);
    await expect(prompt.getByLabelText('Passphrase')).toHaveFocus();
    await userEvent.keyboard('any{Enter}');
    await expect((await onTop('Usage')).getAllByRole('listitem')).toHaveLength(4);
  },
};

export const CancelGivesUp: StoryObj = {
  async play({ userEvent }) {
    const show = (await onTop('Account')).getByRole('button', { name: 'Show usage' });
    await userEvent.click(show);
    await userEvent.click((await onTop('SignIn')).getByRole('button', { name: 'Cancel' }));
    await expectLayers(['Account:top']);
    await expect(show).toHaveFocus();
  },
};
