import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';

export default {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // The stories' screens are named after their components, which the minifier would rename.
  viteFinal: (config) => mergeConfig(config, { build: { rolldownOptions: { output: { keepNames: true } } } }),
} satisfies StorybookConfig;
