import type { Preview } from '@storybook/react-vite';
import 'react-screen-stack/styles.css';

export default {
  parameters: {
    layout: 'fullscreen',
    // A violation that axe finds fails the story's test.
    a11y: { test: 'error' },
  },
} satisfies Preview;
