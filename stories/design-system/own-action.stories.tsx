import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, onTop } from '../shared/play.ts';
import { App } from './own-action.tsx';
import source from './own-action.tsx?raw';

export default {
  title: 'Design systems/Your own dialog with an action',
  component: App,
  ...demo(source),
} satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Team');
  },
};

export const RefusedThenSent: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Team')).getByRole('button', { name: 'Invite' }));
    const invite = await onTop('Invite');
    await userEvent.keyboard('{Enter}');
    await expect(invite.getByRole('alert')).toHaveTextContent('Enter an email address.');
    await userEvent.keyboard('ada@example.com{Enter}');
    await eventually(() => expect(invite.getByRole('alert')).toHaveTextContent('is in the team already'));

    await userEvent.clear(invite.getByLabelText('Email'));
    await userEvent.keyboard('grace@example.com{Enter}');
    await expect((await onTop('Team')).getByText('grace@example.com')).toBeVisible();
  },
};
