import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { expectLayers, onTop } from '../shared/play.ts';
import { Playground as PlaygroundApp } from './playground.tsx';

const meta = { title: 'Playground', component: PlaygroundApp, args: { transitions: true } } satisfies Meta<
  typeof PlaygroundApp
>;
export default meta;

export const Playground: StoryObj<typeof meta> = {};

/** Presses every operation, and reads the outcome from the inspector. */
export const Tour: StoryObj<typeof meta> = {
  args: { transitions: false },
  async play({ canvas, userEvent }) {
    const operations = within(canvas.getByRole('region', { name: 'Operations' }));
    const plates = () =>
      [...canvas.getByRole('list', { name: 'Screens, top first' }).querySelectorAll('b')].map((b) => b.textContent);
    const log = canvas.getByRole('list', { name: 'Turns, newest first' });
    async function press(label: string, ...expected: string[]) {
      await userEvent.click(operations.getByText(label));
      await waitFor(() => expect(plates()).toEqual(expected));
    }

    await press('Pop', 'Home');
    await canvas.findByText(/Home is the last screen/);
    await press('Page', 'Page', 'Home');
    await press('Renumber', 'Page', 'Home');
    await canvas.findByRole('heading', { name: 'Page 2' });
    await press('Dialog', 'PickColor', 'Page', 'Home');
    await userEvent.click(canvas.getByRole('button', { name: 'teal' }));
    await waitFor(() => expect(log).toHaveTextContent('PickColor → "teal" (closed)'));
    await press('Sheet', 'PickColor', 'Page', 'Home');
    await press('Pop two', 'Home');
    await press('Overlay', 'Hint', 'Home');
    await press('Replace', 'Page', 'Home');
    await press('Slow page', 'Report', 'Page', 'Home');
    await press('Back', 'Page', 'Home');
    await press('Pop to Home', 'Home');
    await press('Page alone', 'Page');
    await press('Empty');
    await press('Start over', 'Home');
    await press('In one turn', 'Page', 'Home');
    await press('Nested stack', 'Wizard', 'Step', 'Page', 'Home');
    await press('Guarded page', 'Draft', 'Wizard', 'Step', 'Page', 'Home');
    await press('Pop', 'Confirm', 'Draft', 'Wizard', 'Step', 'Page', 'Home');
    await expect(canvas.getByRole('list', { name: 'Pending changes' })).toHaveTextContent('pop');
  },
};

export const AScreenOnAnEmptyStackCloses: StoryObj<typeof meta> = {
  args: { transitions: false },
  async play({ canvas, userEvent }) {
    const operations = within(canvas.getByRole('region', { name: 'Operations' }));
    await userEvent.click(operations.getByText('Empty'));
    await expectLayers([]);
    await userEvent.click(operations.getByText('Dialog'));
    await userEvent.click((await onTop('PickColor')).getByRole('button', { name: 'teal' }));
    await expectLayers([]);
    await userEvent.click(operations.getByText('Overlay'));
    await userEvent.click((await onTop('Hint')).getByRole('button', { name: 'Got it' }));
    await expectLayers([]);

    await userEvent.click(operations.getByText('Start over'));
    await onTop('Home');
    await userEvent.click(operations.getByText('Pop'));
    await canvas.findByText(/Home is the last screen/);
  },
};
