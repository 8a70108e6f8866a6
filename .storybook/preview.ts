import type { Preview } from '@storybook/react-vite';
import 'react-screen-stack/styles.css';

export default {
  parameters: {
    layout: 'fullscreen',
    options: { storySort: { order: ['Playground', '*'] } },
    // A violation that axe finds fails the story's test.
    a11y: { test: 'error' },
  },
} satisfies Preview;
