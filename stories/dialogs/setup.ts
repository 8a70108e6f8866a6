import type { ScreenSetup } from 'react-screen-stack/storybook';

/** A dialog inherits its font and color scheme from the app, so the view stands in for one. */
export const screenStack: ScreenSetup = {
  view: {
    transitions: false,
    style: {
      height: '100dvh',
      colorScheme: 'light dark',
      background: 'Canvas',
      color: 'CanvasText',
      fontFamily: 'system-ui, sans-serif',
    },
  },
};
