import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, expectLayers, onTop } from '../shared/play.ts';
import { App } from './map.tsx';
import source from './map.tsx?raw';

export default { title: 'Panels and popovers/Sheet over a map', component: App, ...demo(source) } satisfies Meta;

function expectSheetToCover(part: number) {
  const top = () => document.querySelector('[data-screen-panel]')!.getBoundingClientRect().top;
  return eventually(() => expect(1 - top() / innerHeight).toBeCloseTo(part));
}

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Places');
    await expectSheetToCover(0.2);
  },
};

export const APinRaisesTheSheet: StoryObj = {
  async play({ canvas, userEvent }) {
    const sheet = await onTop('Places');
    const pin = canvas.getByRole('button', { name: 'Old Mill on the map' });
    await userEvent.click(pin);
    await expectSheetToCover(0.5);
    await expect(sheet.getByRole('heading', { name: 'Old Mill' })).toBeVisible();
    // The map has heard of the new height, and has moved its pins out from under the sheet.
    await eventually(() => {
      const { x, y, width, height } = pin.getBoundingClientRect();
      return expect(document.elementFromPoint(x + width / 2, y + height / 2)).toBe(pin);
    });
  },
};

export const TheKeyboardResizesIt: StoryObj = {
  async play({ userEvent }) {
    (await onTop('Places')).getByRole('slider').focus();
    await userEvent.keyboard('{End}');
    await expectSheetToCover(0.9);
    await userEvent.keyboard('{Escape}');
    await expectLayers(['Places:top']);
  },
};
