import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { frames, withPad } from '../shared/pad.ts';
import { eventually, expectLayers, onTop } from '../shared/play.ts';
import { BOAT, WIDTH } from './starfall-world.ts';
import { App } from './starfall.tsx';
import source from './starfall.tsx?raw';

export default { title: 'Games/A real-time game', component: App, ...demo(source) } satisfies Meta;

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Menu');
  },
};

/** Whether `look` sees something else a few frames from now. */
async function changes(look: () => unknown) {
  await frames(2);
  const before = look();
  await frames(8);
  return look() !== before;
}

const picture = () => document.querySelector('canvas')!.toDataURL();

/** Where the boat's left end is drawn: the first bright green pixel on its row. */
function boatX() {
  const { data } = document
    .querySelector('canvas')!
    .getContext('2d')!
    .getImageData(0, BOAT.y + 6, WIDTH, 1);
  return data.findIndex((value, index) => index % 4 === 1 && value > 220 && data[index - 1]! < 120) >> 2;
}

export const PauseStopsTheWorldAndChatDoesNot: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Menu')).getByRole('button', { name: 'Play' }));
    await onTop('Level');
    await expect(await changes(picture)).toBe(true);

    await userEvent.keyboard('p');
    await onTop('Pause');
    await expect(await changes(picture)).toBe(false);
    await expect(boatX()).toBeGreaterThan(0);
    await userEvent.keyboard('p');
    await onTop('Level');

    await userEvent.keyboard('t');
    const chat = await onTop('Chat');
    await expect(await changes(picture)).toBe(true);
    await userEvent.keyboard('top{Enter}');
    await expect(chat.getByRole('log')).toHaveTextContent('You: top');
    await userEvent.keyboard('  ');
    await expect(chat.getByLabelText('Message')).toBeInvalid();
    await expectLayers(['Menu:hidden', 'Level:covered', 'Chat:top']);
  },
};

export const AHeldKeyDoesNotStick: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click((await onTop('Menu')).getByRole('button', { name: 'Play' }));
    await onTop('Level');
    await frames(2);
    const start = boatX();
    await userEvent.keyboard('{ArrowLeft>}');
    await eventually(() => expect(boatX()).toBeLessThan(start));

    await userEvent.keyboard('p');
    await onTop('Pause');
    await userEvent.keyboard('{/ArrowLeft}');
    await frames(2);
    const paused = boatX();
    await userEvent.keyboard('{Escape}');
    await onTop('Level');
    await expect(await changes(picture)).toBe(true);
    await expect(boatX()).toBe(paused);

    // A left arrow that had stuck would cancel this one out, even with the boat against the edge.
    await userEvent.keyboard('{ArrowRight>}');
    await eventually(() => expect(boatX()).toBeGreaterThan(paused));
    await userEvent.keyboard('{/ArrowRight}p');
    await userEvent.click((await onTop('Pause')).getByRole('button', { name: 'Quit to the menu' }));
    await expect((await onTop('Menu')).getByRole('status')).toHaveTextContent(/Stars caught: \d/);
  },
};

export const PlayedByPad: StoryObj = {
  play: () =>
    withPad(async (pad) => {
      await onTop('Menu');
      await pad.press('a');
      await onTop('Level');
      await frames(2);
      const start = boatX();
      await pad.tilt(-0.4, 0);
      await eventually(() => expect(boatX()).toBeLessThan(start));
      await pad.tilt(0, 0);
      const left = boatX();
      await pad.hold('right');
      await eventually(() => expect(boatX()).toBeGreaterThan(left));
      await pad.release('right');

      for (const resume of ['start', 'a', 'b'] as const) {
        await pad.press('start');
        await onTop('Pause');
        await pad.press(resume);
        await onTop('Level');
      }
      await pad.press('start');
      await onTop('Pause');
      await pad.press('right', 'a');
      await expect((await onTop('Menu')).getByRole('status')).toHaveTextContent(/Stars caught: \d/);
    }),
};

export const PlayedByTouch: StoryObj = {
  async play({ canvas, userEvent }) {
    const tap = (name: RegExp) => userEvent.pointer({ keys: '[TouchA]', target: canvas.getByRole('button', { name }) });
    await onTop('Menu');
    await tap(/Play/);
    await onTop('Level');
    await frames(2);
    const start = boatX();
    const sea = document.querySelector('.sea')!;
    await userEvent.pointer({ keys: '[TouchA>]', target: sea, coords: { clientX: sea.getBoundingClientRect().left } });
    await eventually(() => expect(boatX()).toBeLessThan(start));
    await userEvent.pointer('[/TouchA]');
    await expect(await changes(boatX)).toBe(false);

    await tap(/Pause/);
    await onTop('Pause');
    await tap(/Resume/);
    await onTop('Level');
  },
};
