import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { expectLayers, onTop } from '../shared/play.ts';
import { App } from './picker.tsx';
import source from './picker.tsx?raw';

export default { title: 'Panels and popovers/Popover or sheet', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {};

export const PickSomeone: StoryObj = {
  async play({ canvas, userEvent }) {
    const assign = canvas.getByRole('button', { name: 'Assign…' });
    await userEvent.click(assign);
    await onTop('PickPerson');
    await userEvent.keyboard('mei');
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expectLayers([]);
    await expect(canvas.getByText('Mei Tanaka')).toBeVisible();
    await expect(assign).toHaveFocus();
  },
};

const openIn = (viewport: string): StoryObj => ({
  globals: { viewport: { value: viewport } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Assign…' }));
    await onTop('PickPerson');
    const dialog = canvas.getByRole('dialog', { name: 'Assign the task' });
    await expect(dialog).toHaveAccessibleDescription('Type to narrow the list.');
    // A story that is opened on its own has the window's width, whatever its viewport.
    const presentation = innerWidth < 640 ? 'sheet' : 'popover';
    await expect(dialog.closest('[data-screen]')).toHaveAttribute('data-presentation', presentation);
  },
});

export const OnADesktop: StoryObj = openIn('desktop');

export const OnAPhone: StoryObj = openIn('mobile1');
