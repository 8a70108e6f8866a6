import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, expectLayers, onTop } from '../shared/play.ts';
import { App } from './slow-load.tsx';
import source from './slow-load.tsx?raw';

export default { title: 'Loading/A slow load', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Reports');
  },
};

export const BackCancelsIt: StoryObj = {
  async play({ userEvent }) {
    const reports = await onTop('Reports');
    const century = reports.getByRole('button', { name: /This century/ });
    await userEvent.click(century);
    const loading = await onTop('Report', document, 'loading');
    await eventually(() => expect(loading.getByRole<HTMLProgressElement>('progressbar').value).toBeGreaterThan(0));
    await userEvent.click(loading.getByRole('button', { name: 'Back' }));

    await expectLayers(['Reports:top']);
    await expect(reports.getByRole('status')).toHaveTextContent('This century was cancelled.');
    await expect(century).toHaveFocus();
  },
};

export const LeftToFinish: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Reports')).getByRole('button', { name: /This month/ }));
    const report = await onTop('Report');
    await expect(report.getByText('1000 readings loaded.')).toBeVisible();
    await expect(report.getByRole('heading')).toHaveFocus();
  },
};
