import type { Preview } from '@storybook/react-vite';
import 'react-screen-stack/styles.css';

export default {
  parameters: {
    layout: 'fullscreen',
    options: { storySort: { order: ['Playground', '*'] } },
    // A violation that axe finds fails the story's test.
    a11y: { test: 'error' },
  },
  globalTypes: {
    direction: {
      description: 'The direction of the page',
      toolbar: {
        icon: 'transfer',
        items: [
          { value: 'ltr', title: 'Left to right' },
          { value: 'rtl', title: 'Right to left' },
        ],
      },
    },
  },
  initialGlobals: { direction: 'ltr' },
  decorators: [
    (story, { globals }) => {
      document.documentElement.dir = globals.direction;
      return story();
    },
  ],
} satisfies Preview;
