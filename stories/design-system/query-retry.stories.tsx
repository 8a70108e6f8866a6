import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, onTop } from '../shared/play.ts';
import { App } from './query-retry.tsx';
import source from './query-retry.tsx?raw';

export default { title: 'Design systems/Retrying a query', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Products');
  },
};

export const FailThenFetchAgain: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click((await onTop('Products')).getByRole('button', { name: 'Kettle' }));
    await eventually(() => canvas.getByRole('button', { name: 'Try again' }));
    await userEvent.click((await onTop('Stock')).getByRole('button', { name: 'Try again' }));
    await eventually(() => expect(canvas.getByText('42 in stock')).toBeVisible());
  },
};
