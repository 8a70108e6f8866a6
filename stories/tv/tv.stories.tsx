import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { demo } from '../shared/demo.tsx';
import { withPad } from '../shared/pad.ts';
import { eventually, onTop } from '../shared/play.ts';
import { App } from './tv.tsx';
import source from './tv.tsx?raw';

export default { title: 'TV/Rows of posters', component: App, ...demo(source) } satisfies Meta;

const expectFocus = (text: string) => eventually(() => expect(document.activeElement!.textContent).toBe(text));

/** Yours to try: nothing is pressed for you. */
export const TryIt: StoryObj = {
  async play() {
    await onTop('Browse');
  },
};

export const ByRemote: StoryObj = {
  async play({ userEvent }) {
    await onTop('Browse');
    await userEvent.keyboard('{ArrowDown}{ArrowRight}{ArrowDown}{Enter}');
    await expect((await onTop('Detail')).getByRole('heading', { level: 1 })).toHaveTextContent('The Lost Cipher');
    await userEvent.keyboard('{BrowserBack}');
    await onTop('Browse');
    await expectFocus('The Lost Cipher');
  },
};

export const ByPad: StoryObj = {
  play: () =>
    withPad(async (pad) => {
      await onTop('Browse');
      await pad.press('down', 'a');
      await onTop('Detail');
      await pad.press('right', 'a', 'b');
      const browse = await onTop('Browse');
      await pad.press('up');
      await expect(browse.getByRole('region', { name: 'My list' })).toContainElement(
        document.activeElement as HTMLElement,
      );

      // The poster that had focus goes, and its whole row with it.
      await pad.press('a');
      await onTop('Detail');
      await pad.press('right', 'a');
      await onTop('Confirm');
      await pad.press('a');
      await onTop('Detail');
      await pad.press('b');
      await onTop('Browse');
      await expect(browse.queryByRole('region', { name: 'My list' })).toBeNull();
      await expectFocus('The Last Summit');
    }),
};
