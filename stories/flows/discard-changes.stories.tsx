import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { onTop } from '../shared/play.ts';
import { App } from './discard-changes.tsx';
import source from './discard-changes.tsx?raw';

export default { title: 'Flows/Ask before discarding', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Note');
  },
};

export const KeepThenDiscard: StoryObj = {
  async play({ userEvent }) {
    const note = await onTop('Note');
    await userEvent.click(note.getByRole('button', { name: 'Edit' }));
    const form = await onTop('EditNote');
    await userEvent.type(form.getByLabelText('Note'), ' Ring twice.');
    await userEvent.keyboard('{Escape}');
    await userEvent.click((await onTop('Confirm')).getByRole('button', { name: 'Keep editing' }));
    await onTop('EditNote');
    await expect(form.getByLabelText('Note')).toHaveValue('Leave the parcel by the shed. Ring twice.');

    await userEvent.click(form.getByRole('button', { name: 'Back' }));
    await userEvent.click((await onTop('Confirm')).getByRole('button', { name: 'Discard' }));
    await onTop('Note');
    await expect(note.getByText('Leave the parcel by the shed.')).toBeVisible();
  },
};

export const NothingToLose: StoryObj = {
  async play({ userEvent }) {
    const note = await onTop('Note');
    await userEvent.click(note.getByRole('button', { name: 'Edit' }));
    await userEvent.click((await onTop('EditNote')).getByRole('button', { name: 'Back' }));

    await userEvent.click((await onTop('Note')).getByRole('button', { name: 'Edit' }));
    const form = await onTop('EditNote');
    await userEvent.type(form.getByLabelText('Note'), ' Thanks!');
    await userEvent.click(form.getByRole('button', { name: 'Save' }));
    await onTop('Note');
    await expect(note.getByText('Leave the parcel by the shed. Thanks!')).toBeVisible();
  },
};
