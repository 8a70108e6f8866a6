import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreens,
  type CallOptions,
  type ScreenProps,
} from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { expect } from 'storybook/test';
import { onTop } from '../shared/play.ts';
import './gallery.css';

const SAMPLES: Record<string, Record<string, CallOptions>> = {
  Transitions: {
    Slide: {},
    Fade: { transition: 'fade' },
    Zoom: { transition: 'zoom' },
    Instant: { transition: 'none' },
    Dialog: { presentation: 'dialog' },
  },
  Sheets: {
    Bottom: { presentation: 'sheet' },
    Top: { presentation: 'sheet', side: 'top' },
    Start: { presentation: 'sheet', side: 'start' },
    End: { presentation: 'sheet', side: 'end' },
    'Snap points': { presentation: 'sheet', snapPoints: [0.5, 0.25, 0.9] },
  },
};

const Sample = defineScreen(function Sample({
  title,
  options,
  screen,
}: ScreenProps<{ title: string; options: CallOptions }>) {
  return (
    <div className={options.presentation ? undefined : 'gallery'}>
      <h1>{title}</h1>
      <p>
        <code dir="ltr">{JSON.stringify(options, null, 1)}</code>
      </p>
      <button className="rss-button" data-variant="primary" onClick={screen.close}>
        Done
      </button>
      {options.snapPoints && Array.from({ length: 30 }, (_, row) => <p key={row}>Row {row + 1}</p>)}
    </div>
  );
});

function Menu() {
  const { push } = useScreens();
  return (
    <div className="gallery">
      <h1>Sheets and transitions</h1>
      <p>These are the default looks. Drag a sheet, or swipe a page back from its edge.</p>
      {Object.entries(SAMPLES).flatMap(([group, samples]) => [
        <h2 key={group}>{group}</h2>,
        <div key={`${group} buttons`}>
          {Object.entries(samples).map(([title, options]) => (
            <button key={title} className="rss-button" onClick={() => push(Sample, { title, options }, options)}>
              {title}
            </button>
          ))}
        </div>,
      ])}
    </div>
  );
}

function Gallery({ dir }: { dir: 'ltr' | 'rtl' }) {
  return (
    <ScreenStackProvider initial={<Menu />} plugins={[gestures({ mouseSwipe: true })]}>
      <ScreenStackView dir={dir} />
    </ScreenStackProvider>
  );
}

export default {
  title: 'Looks/Sheets and transitions',
  component: Gallery,
  args: { dir: 'ltr' },
} satisfies Meta<typeof Gallery>;

type Story = StoryObj<typeof Gallery>;

export const Defaults: Story = {};

const tour = (group: string): Story => ({
  async play({ canvas, userEvent }) {
    for (const name of Object.keys(SAMPLES[group]!)) {
      await userEvent.click(canvas.getByRole('button', { name }));
      const sample = await onTop('Sample');
      await expect(sample.getByRole('heading', { name })).toBeVisible();
      await userEvent.click(sample.getByRole('button', { name: 'Done' }));
      await onTop('Menu');
    }
  },
});

export const EveryTransition: Story = tour('Transitions');

export const EverySheet: Story = tour('Sheets');

export const RightToLeft: Story = {
  args: { dir: 'rtl' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'End' }));
    await onTop('Sample');
    await expect(document.querySelector('[data-screen-panel]')!.getBoundingClientRect().left).toBe(0);
  },
};
