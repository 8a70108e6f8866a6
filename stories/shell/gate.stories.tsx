import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { expectLayers, onTop } from '../shared/play.ts';
import { App } from './gate.tsx';
import source from './gate.tsx?raw';

export default { title: 'App shell/Sign-in gate', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Home');
  },
};

export const ALinkWaitsForTheSignIn: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click((await onTop('Home')).getByRole('button', { name: 'Follow a link to the orders' }));
    await userEvent.type((await onTop('SignIn')).getByLabelText('Name'), 'Ada');
    await expect(canvas.queryByText('Your orders')).toBeNull();
    await userEvent.keyboard('{Enter}');
    await userEvent.click((await onTop('Orders')).getByRole('button', { name: 'Back' }));
    await expect((await onTop('Account')).getByText('Hello, Ada')).toBeVisible();
    await expect(await canvas.findByText('Page views: Home, Orders, Account')).toBeVisible();
  },
};

export const CancelTurnsAway: StoryObj = {
  async play({ userEvent }) {
    const account = (await onTop('Home')).getByRole('button', { name: 'Account' });
    await userEvent.click(account);
    await userEvent.click((await onTop('SignIn')).getByRole('button', { name: 'Cancel' }));
    await expectLayers(['Home:top']);
    await expect(account).toHaveFocus();
  },
};
