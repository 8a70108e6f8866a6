import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { expectLayers, onTop } from '../shared/play.ts';
import { Shop } from './shop.tsx';

export default { title: 'Apps/Shop', component: Shop } satisfies Meta<typeof Shop>;

type Story = StoryObj<typeof Shop>;

/** Swipe a page back from its edge, or drag the filter sheet by its handle. */
export const Browse: Story = {};

export const Filtering: Story = {
  async play({ canvas }) {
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

async function press(screen: string, name: string) {
  await userEvent.click((await onTop(screen)).getByRole('button', { name }));
}

async function giveAddress(name: string) {
  await press('Catalog', 'Morning mug €24');
  await press('Detail', 'Buy for €24');
  const address = await onTop('AddressStep');
  await userEvent.type(address.getByLabelText('Full name'), name);
  await userEvent.type(address.getByLabelText('Street'), '1 Kiln Lane');
  await userEvent.type(address.getByLabelText('City'), 'Delft');
  await press('AddressStep', 'Continue');
}

async function swipeBack(screen: string) {
  const target = (await onTop(screen)).getByRole('heading').closest('form')!;
  const { left, top, width, height } = target.getBoundingClientRect();
  const at = (part: number) => ({ target, coords: { clientX: left + part * width, clientY: top + 0.7 * height } });
  await userEvent.pointer([{ keys: '[MouseLeft>]', ...at(0.01) }, at(0.1), at(0.5), at(0.9), '[/MouseLeft]']);
}

/** The product page awaits one promise, and the wizard's last step answers it. */
export const Checkout: Story = {
  async play() {
    await giveAddress('A. Buyer');
    await userEvent.click((await onTop('DeliveryStep')).getByRole('radio', { name: /Express/ }));
    await press('DeliveryStep', 'Continue');
    await press('ReviewStep', 'Place order');
    const receipt = await onTop('Alert');
    await expect(receipt.getByText('Morning mug is on its way to Delft. Total: €36.')).toBeVisible();
    await expectLayers(['Catalog:hidden', 'Detail:covered', 'Alert:top']);
  },
};

export const SwipingBackKeepsTheAnswers: Story = {
  async play() {
    await giveAddress('A. Buyer');
    await userEvent.click((await onTop('DeliveryStep')).getByRole('radio', { name: /Express/ }));
    await swipeBack('DeliveryStep');
    await expect((await onTop('AddressStep')).getByLabelText('City')).toHaveValue('Delft');
    await swipeBack('AddressStep');
    await press('Detail', 'Buy for €24');
    await press('AddressStep', 'Continue');
    await expect((await onTop('DeliveryStep')).getByRole('radio', { name: /Express/ })).toBeChecked();
  },
};

export const SpacesAreNoName: Story = {
  async play() {
    await giveAddress('   ');
    await expect((await onTop('AddressStep')).getByLabelText('Full name')).toBeInvalid();
  },
};
