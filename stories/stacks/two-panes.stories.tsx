import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { expectLayers, onTop } from '../shared/play.ts';
import { App } from './two-panes.tsx';
import source from './two-panes.tsx?raw';

export default { title: 'Several stacks/Two panes', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Folder');
  },
};

export const KeysFollowFocus: StoryObj = {
  async play({ canvas, userEvent }) {
    const left = await canvas.findByRole('region', { name: 'Laptop' });
    const right = canvas.getByRole('region', { name: 'Backup' });
    await userEvent.click(canvas.getByRole('button', { name: 'Photos' }));
    await expectLayers(['Folder:hidden', 'Folder:top'], left);
    await userEvent.keyboard('n');
    const prompt = await onTop('Prompt', left);
    await userEvent.keyboard('Hills');

    // The dialog on the left leaves the right pane usable, and the keys move there with focus.
    await userEvent.click(canvas.getByRole('button', { name: 'Last year' }));
    await expectLayers(['Folder:hidden', 'Folder:top'], right);
    await userEvent.keyboard('{Escape}{Backspace}');
    await expectLayers(['Folder:top'], right);
    await expectLayers(['Folder:hidden', 'Folder:covered', 'Prompt:top'], left);

    await userEvent.click(prompt.getByRole('button', { name: 'Create' }));
    await expect((await onTop('Folder', left)).getByRole('button', { name: 'Hills' })).toBeVisible();
  },
};

export const ANewFolderStays: StoryObj = {
  async play({ canvas, userEvent }) {
    const left = await canvas.findByRole('region', { name: 'Laptop' });
    const press = async (name: string) => userEvent.click((await onTop('Folder', left)).getByRole('button', { name }));

    await press('Letters');
    await press('New folder…');
    const prompt = await onTop('Prompt', left);
    await userEvent.keyboard('  {Enter}');
    await expect(await prompt.findByText('Fill in this field.')).toBeVisible();
    await userEvent.keyboard('Photos{Enter}');
    await press('Back');
    await press('Letters');
    await press('Photos');
    // It shares only its name with the other Photos.
    await expect((await onTop('Folder', left)).queryByText('Coast')).toBeNull();
    await expectLayers(['Folder:hidden', 'Folder:hidden', 'Folder:top'], left);
  },
};
