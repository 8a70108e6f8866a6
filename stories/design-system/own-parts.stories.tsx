import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { onTop } from '../shared/play.ts';
import { App } from './own-parts.tsx';
import source from './own-parts.tsx?raw';

export default { title: 'Design systems/Your own parts', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Project');
  },
};

export const PromptWithAnError: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Project')).getByRole('button', { name: 'Rename' }));
    const prompt = await onTop('Prompt');
    await userEvent.clear(prompt.getByLabelText('Name'));
    await userEvent.keyboard('{Enter}');
    await expect(prompt.getByRole('alert')).toHaveClass('danger');
    await expect(prompt.getByRole('button', { name: 'OK' })).toHaveClass('ink-primary');
  },
};

export const LongMessage: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Project')).getByRole('button', { name: 'Delete all files' }));
    const confirm = await onTop('Confirm');
    await expect(confirm.getByRole('button', { name: 'Cancel' })).toHaveFocus();
    const body = document.querySelector('.ink-body')!;
    await expect(body.scrollHeight).toBeGreaterThan(body.clientHeight);
  },
};
