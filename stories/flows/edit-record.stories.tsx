import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, expectLayers, onTop } from '../shared/play.ts';
import { App } from './edit-record.tsx';
import source from './edit-record.tsx?raw';

export default { title: 'Flows/Edit a record', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Plants');
  },
};

export const PickAndSave: StoryObj = {
  async play({ userEvent }) {
    const list = await onTop('Plants');
    await userEvent.click(list.getByRole('button', { name: 'Fern Bathroom' }));
    const editor = await onTop('EditPlant');
    await userEvent.type(editor.getByLabelText('Name'), ' (tall)');
    await userEvent.click(editor.getByRole('button', { name: 'Move…' }));
    const picker = await onTop('PickRoom');
    await expectLayers(['Plants:covered', 'EditPlant:covered', 'PickRoom:top']);
    await userEvent.click(picker.getByRole('button', { name: 'Balcony' }));

    await onTop('EditPlant');
    await expect(editor.getByText('Room: Balcony')).toBeVisible();
    await expect(editor.getByRole('button', { name: 'Move…' })).toHaveFocus();
    await userEvent.click(editor.getByRole('button', { name: 'Save' }));
    await onTop('Plants');
    await expect(list.getByRole('button', { name: 'Fern (tall) Balcony' })).toHaveFocus();
  },
};

export const ConfirmADelete: StoryObj = {
  async play({ userEvent }) {
    const list = await onTop('Plants');
    await userEvent.click(list.getByRole('button', { name: 'Basil Kitchen' }));
    await userEvent.click((await onTop('EditPlant')).getByRole('button', { name: 'Delete…' }));
    await onTop('Confirm');
    await userEvent.keyboard('{Escape}');

    await userEvent.click((await onTop('EditPlant')).getByRole('button', { name: 'Delete…' }));
    await userEvent.click((await onTop('Confirm')).getByRole('button', { name: 'Delete' }));
    await expectLayers(['Plants:top']);
    await eventually(() => expect(list.queryByText('Basil')).toBeNull());

    await userEvent.click(list.getByRole('button', { name: 'Cactus Study' }));
    await onTop('EditPlant');
  },
};

export const SpacesAreNoName: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Plants')).getByRole('button', { name: 'Fern Bathroom' }));
    const name = (await onTop('EditPlant')).getByLabelText('Name');
    await userEvent.clear(name);
    await userEvent.type(name, '   ');
    await expect(name).toBeInvalid();
  },
};
