import type { Meta, StoryObj } from '@storybook/react-vite';
import { Prompt } from 'react-screen-stack/dialogs';
import { withScreenStack } from 'react-screen-stack/storybook';
import { expect } from 'storybook/test';
import { screenStack } from './setup.ts';

// The decorator opens `component` with the story's args, and shows its answer.
export default {
  title: 'Ready-made dialogs/Prompt',
  component: Prompt,
  decorators: [withScreenStack],
  parameters: { screenStack },
} satisfies Meta<typeof Prompt>;

export const FailingAction: StoryObj<typeof Prompt> = {
  args: {
    title: 'Rename the project',
    label: 'Name',
    defaultValue: 'Atlas',
    confirmLabel: 'Rename',
    required: true,
    async action(name) {
      await new Promise((resolve) => setTimeout(resolve, 400));
      if (name === 'Orbit') throw new Error('You already have a project called Orbit.');
    },
  },
  async play({ canvas, userEvent }) {
    const field = await canvas.findByLabelText('Name');
    await userEvent.clear(field);
    await userEvent.type(field, 'Orbit{Enter}');
    await expect(await canvas.findByRole('alert', {}, { timeout: 10_000 })).toHaveTextContent('already have');
    await expect(field).toHaveValue('Orbit');
  },
};
