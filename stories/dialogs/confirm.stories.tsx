import type { Meta, StoryObj } from '@storybook/react-vite';
import { Confirm } from 'react-screen-stack/dialogs';
import { withScreenStack, type ScreenSetup } from 'react-screen-stack/storybook';
import { expect, waitFor } from 'storybook/test';
import { screenStack } from './setup.ts';

// The decorator opens `component` with the story's args, and shows its answer.
export default {
  title: 'Ready-made dialogs/Confirm',
  component: Confirm,
  decorators: [withScreenStack],
  parameters: { screenStack },
} satisfies Meta<typeof Confirm>;

export const Destructive: StoryObj<typeof Confirm> = {
  args: {
    title: 'Delete this project?',
    message: 'Its 14 files go with it. This cannot be undone.',
    confirmLabel: 'Delete',
    destructive: true,
    action: () => new Promise((resolve) => setTimeout(resolve, 400)),
  },
  async play({ canvas, userEvent }) {
    await waitFor(() => expect(canvas.getByRole('button', { name: 'Cancel' })).toHaveFocus());
    await userEvent.click(canvas.getByRole('button', { name: 'Delete' }));
    await canvas.findByText('Confirm → true (closed)', {}, { timeout: 10_000 });
    await userEvent.click(await canvas.findByRole('button', { name: 'Open again' }));
    await canvas.findByRole('alertdialog', { name: 'Delete this project?' });
  },
};

export const Translated: StoryObj<typeof Confirm> = {
  args: { title: 'Nachricht senden?', message: 'Sie geht an 3 Personen.' },
  parameters: { screenStack: { view: { lang: 'de', texts: { ok: 'Ja', cancel: 'Abbrechen' } } } satisfies ScreenSetup },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Abbrechen' })).toBeVisible();
  },
};
