import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onTop } from '../shared/play.ts';
import { Shop } from './shop.tsx';

export default { title: 'Apps/Shop', component: Shop } satisfies Meta<typeof Shop>;

type Story = StoryObj<typeof Shop>;

/** Swipe a page back from its edge, or drag the filter sheet by its handle. */
export const Browse: Story = {};

export const Filtering: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Filter' }));
    const sheet = await onTop('FilterSheet');
    await userEvent.click(sheet.getByRole('button', { name: 'Vases' }));
    await userEvent.click(sheet.getByRole('button', { name: 'Show 2 pieces' }));
    const catalog = await onTop('Catalog');
    await expect(catalog.getByText('2 pieces, thrown by hand')).toBeVisible();
    await expect(catalog.queryByText('Morning mug')).toBeNull();
    await userEvent.click(catalog.getByRole('button', { name: 'Filter' }));
    const reopened = await onTop('FilterSheet');
    await expect(reopened.getByRole('button', { name: 'Vases', pressed: true })).toBeVisible();
  },
};

/** The product page awaits one promise, and the wizard's last step answers it. */
export const Checkout: Story = {
  async play({ userEvent }) {
    const press = async (screen: string, name: string) =>
      userEvent.click((await onTop(screen)).getByRole('button', { name }));

    await press('Catalog', 'Morning mug €24');
    await press('Detail', 'Buy for €24');
    const address = await onTop('AddressStep');
    await userEvent.type(address.getByLabelText('Full name'), 'A. Buyer');
    await userEvent.type(address.getByLabelText('Street'), '1 Kiln Lane');
    await userEvent.type(address.getByLabelText('City'), 'Delft');
    await press('AddressStep', 'Continue');
    await userEvent.click((await onTop('DeliveryStep')).getByRole('radio', { name: /Express/ }));
    await press('DeliveryStep', 'Continue');
    await press('ReviewStep', 'Place order');
    const receipt = await onTop('Alert');
    await expect(receipt.getByText('Morning mug is on its way to Delft. Total: €36.')).toBeVisible();
  },
};
