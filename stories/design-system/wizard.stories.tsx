import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, onTop } from '../shared/play.ts';
import { App } from './wizard.tsx';
import source from './wizard.tsx?raw';

export default { title: 'Design systems/A wizard in one dialog', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Restaurant');
  },
};

export const ThreeSteps: StoryObj = {
  async play({ userEvent }) {
    const height = () => document.querySelector<HTMLElement>('[data-screen-panel]')!.offsetHeight;
    await userEvent.click((await onTop('Restaurant')).getByRole('button', { name: 'Book a table' }));
    const day = await onTop('Day');
    const first = height();
    await userEvent.click(day.getByRole('button', { name: 'Friday' }));
    const time = await onTop('Time');
    await eventually(() => expect(height()).toBeGreaterThan(first));
    await userEvent.click(time.getByRole('button', { name: '19:00' }));
    const summary = await onTop('Summary');
    await eventually(() => expect(height()).toBeLessThan(first));
    await userEvent.click(summary.getByRole('button', { name: 'Book it' }));
    await expect((await onTop('Restaurant')).getByText('See you on Friday at 19:00.')).toBeVisible();
  },
};
