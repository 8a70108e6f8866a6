import type { Meta, StoryObj } from '@storybook/react-vite';
import { Alert } from 'react-screen-stack/dialogs';
import { withScreenStack } from 'react-screen-stack/storybook';
import { screenStack } from './setup.ts';

// The decorator opens `component` with the story's args, and shows its answer.
export default {
  title: 'Ready-made dialogs/Alert',
  component: Alert,
  decorators: [withScreenStack],
  parameters: { screenStack },
} satisfies Meta<typeof Alert>;

export const Plain: StoryObj<typeof Alert> = {
  args: { title: 'Export finished', message: 'The file is in your downloads.' },
};
