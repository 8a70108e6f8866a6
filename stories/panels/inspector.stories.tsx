import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, expectLayers, onTop } from '../shared/play.ts';
import { App } from './inspector.tsx';
import source from './inspector.tsx?raw';

export default { title: 'Panels and popovers/Inspector', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {};

export const FollowsTheSelectedRow: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Amara Obi' }));
    const panel = await onTop('Inspector');
    await expect(panel.getByRole('button', { name: 'Close' })).toHaveFocus();
    const next = canvas.getByRole('button', { name: 'Mei Tanaka' });
    await expect(next.closest('[inert]')).toBeNull();
    await userEvent.click(next);
    await panel.findByRole('heading', { name: 'Order 1043' });
    await expectLayers(['Inspector:top']);
  },
};

export const FocusReturnsToTheLatestRow: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Amara Obi' }));
    const panel = await onTop('Inspector');
    const latest = canvas.getByRole('button', { name: 'Lena Holm' });
    await userEvent.click(latest);
    await userEvent.click(panel.getByRole('button', { name: 'Close' }));
    await expectLayers([]);
    await expect(latest).toHaveFocus();
    await expect(latest).toHaveAttribute('aria-current', 'false');
  },
};

export const ADialogCoversBoth: StoryObj = {
  async play({ canvas, userEvent }) {
    const row = canvas.getByRole('button', { name: 'Amara Obi' });
    await userEvent.click(row);
    const refund = (await onTop('Inspector')).getByRole('button', { name: 'Refund…' });
    await userEvent.click(refund);
    const confirm = await onTop('Confirm');
    await eventually(() => expect([row, refund].every((button) => button.closest('[inert]'))).toBe(true));
    await userEvent.click(confirm.getByRole('button', { name: 'Refund' }));
    await expect((await onTop('Inspector')).getByText('Refunded')).toBeVisible();
    await expect(row.closest('tr')).toHaveTextContent('Refunded');
    await expect(row.closest('[inert]')).toBeNull();
  },
};

export const RightToLeft: StoryObj = { ...FollowsTheSelectedRow, globals: { direction: 'rtl' } };
