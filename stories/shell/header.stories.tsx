import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { expectLayers, onTop } from '../shared/play.ts';
import { App } from './header.tsx';
import source from './header.tsx?raw';

export default { title: 'App shell/Header', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {};

export const TheBackButtonNamesWhereItLeads: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Settings')).getByRole('button', { name: 'General' }));
    await userEvent.click((await onTop('Section')).getByRole('button', { name: 'Language and region' }));
    await expectLayers(['Settings:hidden', 'Section:hidden', 'Section:top']);
    await userEvent.click((await onTop('Section')).getByRole('button', { name: 'Back to General' }));
    await expectLayers(['Settings:hidden', 'Section:top']);
    await expect((await onTop('Section')).getByRole('button', { name: 'Back to Settings' })).toBeVisible();
  },
};

export const RightToLeft: StoryObj<typeof App> = {
  args: { texts: { back: 'رجوع', backTo: 'رجوع إلى {title}' } },
  globals: { direction: 'rtl' },
  async play({ userEvent }) {
    await userEvent.click((await onTop('Settings')).getByRole('button', { name: 'Privacy and security' }));
    await expect((await onTop('Section')).getByRole('button', { name: 'رجوع إلى Settings' })).toBeVisible();
  },
};
