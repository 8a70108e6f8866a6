import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { eventually, expectLayers, onTop } from '../shared/play.ts';
import { App } from './popovers.tsx';
import source from './popovers.tsx?raw';

export default { title: 'Panels and popovers/Popovers', component: App, ...demo(source) } satisfies Meta;

const popoverBox = () =>
  document.querySelector('[data-presentation=popover][data-state=top] [data-screen-panel]')!.getBoundingClientRect();

/** Waits until the popover hangs just under the button, and shares an edge with it. */
function expectUnder(button: HTMLElement, edge: 'left' | 'right') {
  return eventually(async () => {
    const [anchor, popover] = [button.getBoundingClientRect(), popoverBox()];
    await expect(popover.top - anchor.bottom).toBeGreaterThanOrEqual(0);
    await expect(popover.top - anchor.bottom).toBeLessThan(16);
    await expect(Math.abs(popover[edge] - anchor[edge])).toBeLessThan(1);
  });
}

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {};

export const FromAButton: StoryObj = {
  async play({ canvas, userEvent }) {
    const button = canvas.getByRole('button', { name: 'Budget: Blue' });
    await userEvent.click(button);
    await userEvent.click((await onTop('PickColor')).getByRole('button', { name: 'Green' }));
    await expectLayers([]);
    await expect(button).toHaveAccessibleName('Budget: Green');
    await expect(button).toHaveFocus();

    await userEvent.click(button);
    await expect((await onTop('PickColor')).getByRole('button', { name: 'Green' })).toHaveFocus();
    await expectUnder(button, 'right');
  },
};

export const APressOutsideOrOnItsButtonClosesIt: StoryObj = {
  async play({ canvas, userEvent }) {
    const button = canvas.getByRole('button', { name: 'Budget: Blue' });
    for (const pressed of [canvas.getByRole('heading'), button]) {
      await userEvent.click(button);
      await onTop('PickColor');
      await userEvent.click(pressed);
      await expectLayers([]);
    }
  },
};

export const FromARightClick: StoryObj = {
  async play({ canvas, userEvent }) {
    async function rightClick(file: string) {
      const target = canvas.getByText(file);
      const { left, width, top } = target.getBoundingClientRect();
      const coords = { clientX: left + width / 2, clientY: top + 8 };
      await userEvent.pointer({ keys: '[MouseRight]', target, coords });
      const actions = await onTop('FileActions');
      await expect(Math.abs(popoverBox().top - coords.clientY)).toBeLessThan(16);
      return actions;
    }

    await userEvent.click((await rightClick('Invoice')).getByRole('button', { name: 'Move to the top' }));
    await expectLayers([]);
    await expect(canvas.getAllByRole('listitem')[0]).toHaveTextContent('Invoice');
    await rightClick('Contract');
  },
};

export const InAScroller: StoryObj = {
  async play({ canvas, userEvent }) {
    const button = canvas.getByRole('button', { name: 'Floor plan: Blue' });
    await userEvent.click(button);
    await onTop('PickColor');
    canvas.getByRole('list', { name: 'Files' }).scrollTop = 70;
    await expectUnder(button, 'right');
  },
};

export const ScrollingItsButtonAwayClosesIt: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Budget: Blue' }));
    await onTop('PickColor');
    const list = canvas.getByRole('list', { name: 'Files' });
    list.scrollTop = 200;
    await expectLayers([]);
    await expect(list.scrollTop).toBe(200);
  },
};

export const InADialog: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Settings…' }));
    const button = (await onTop('Settings')).getByRole('button', { name: 'Folder: Blue' });
    await userEvent.click(button);
    await onTop('PickColor');
    await userEvent.keyboard('{Escape}');
    await expectLayers(['Settings:top']);
    await expect(button).toHaveFocus();

    await userEvent.click(button);
    await onTop('PickColor');
    await expectUnder(button, 'right');
  },
};

export const InlineWithAnArrow: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Storage' }));
    await onTop('Storage');
    await expect(canvas.getByRole('dialog', { name: 'Storage' }).closest('[data-tour=storage]')).not.toBeNull();
  },
};

export const RightToLeft: StoryObj = {
  globals: { direction: 'rtl' },
  async play({ canvas, userEvent }) {
    const button = canvas.getByRole('button', { name: 'Budget: Blue' });
    await userEvent.click(button);
    await onTop('PickColor');
    await expectUnder(button, 'left');
  },
};
