import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { expectLayers, onTop } from '../shared/play.ts';
import { App } from './failed-load.tsx';
import source from './failed-load.tsx?raw';

export default { title: 'Loading/A failed load', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Places');
  },
};

export const FallbackThenRetry: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Places')).getByRole('button', { name: 'Moor' }));
    const fallback = await onTop('CouldNotLoad');
    await expect(fallback.getByText('The weather station did not answer.')).toBeVisible();
    await expectLayers(['Places:hidden', 'CouldNotLoad:top']);

    await userEvent.click(fallback.getByRole('button', { name: 'Try again' }));
    const forecast = await onTop('Forecast');
    await expect(forecast.getByText(/light wind/)).toBeVisible();
    await userEvent.click(forecast.getByRole('button', { name: 'Back' }));

    await userEvent.click((await onTop('Places')).getByRole('button', { name: 'Summit' }));
    await expect((await onTop('CouldNotLoad')).getByRole('heading', { name: 'No forecast for Summit' })).toHaveFocus();
  },
};
