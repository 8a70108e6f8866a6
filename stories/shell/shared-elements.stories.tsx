import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, onTop } from '../shared/play.ts';
import { App } from './shared-elements.tsx';
import source from './shared-elements.tsx?raw';

export default { title: 'App shell/Shared elements', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {};

export const IntoAPageAndALightbox: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Trails')).getByRole('button', { name: 'Ember Pass' }));
    await userEvent.click((await onTop('TrailPage')).getByRole('button', { name: 'Enlarge' }));
    await userEvent.click((await onTop('Lightbox')).getByRole('button', { name: 'Close' }));
    await userEvent.click((await onTop('TrailPage')).getByRole('button', { name: 'Back to Trails' }));
    const thumbnail = (await onTop('Trails')).getByRole('button', { name: 'Ember Pass' });
    await eventually(() => expect(thumbnail.querySelector('img')).toBeVisible());
    await expect(thumbnail).toHaveFocus();
  },
};
