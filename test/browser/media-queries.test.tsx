import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreens,
  type CallOptions,
  type PresentationProps,
} from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { popovers } from 'react-screen-stack/popovers';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { button, expectFocus, frames, get, isInert } from './input.tsx';
import { focused, layer, mountStack } from './support.tsx';

const WIDE = '(min-width: 640px)';
const size = [innerWidth, innerHeight] as const;
afterEach(() => page.viewport(...size));

const Form = () => (
  <>
    <h2>Form</h2>
    <input aria-label="First" />
    <input aria-label="Second" />
  </>
);

function Home({ options }: { options: CallOptions }) {
  const { push } = useScreens();
  return (
    <>
      <button>Other</button>
      <button onClick={() => push(<Form />, options)}>Open</button>
    </>
  );
}

const Card = ({ children }: PresentationProps) => (
  <section data-screen-panel="" style={{ margin: 'auto' }}>
    {children}
  </section>
);
const presentations = { card: Card };
const box = () => layer('Form').querySelector('[data-screen-panel]')!.getBoundingClientRect();

async function resize(width: number, presentation: string) {
  await page.viewport(width, 700);
  await expect.poll(() => layer('Form').dataset.presentation).toBe(presentation);
  await frames();
}

test.each([
  ['sheet', 'popover', 400],
  ['sheet', 'popover', 900],
  ['sheet', 'dialog', 900],
  ['page', 'dialog', 400],
  ['page', 'popover', 900],
  ['sheet', 'card', 900],
])('a %s that is a %s when wide keeps its text and focus, opened at %d px', async (base, wide, start) => {
  await page.viewport(start, 700);
  const options = { presentation: { base, [WIDE]: wide } };
  mountStack({ initial: <Home options={options} />, plugins: [popovers(), gestures()] }, { presentations });
  await button('Open').click();
  await page.getByLabelText('Second').click();
  await userEvent.keyboard('typed');
  for (const width of [start, 1300 - start, start, 1300 - start]) {
    await resize(width, width > 640 ? wide : base);
    expect([focused(), (get('Second') as HTMLInputElement).value]).toEqual(['Second', 'typed']);
    await expect.poll(() => isInert('Other')).toBe(width < 640 || wide !== 'popover');
  }
  await userEvent.keyboard('!');
  expect(get('Second')).toHaveValue('typed!');
});

test.each([400, 900])(
  'opened at %d px, it is placed for each presentation, and focus returns to its opener',
  async (start) => {
    await page.viewport(start, 700);
    const options = { presentation: { base: 'sheet', [WIDE]: 'popover' }, snapPoints: [0.5] };
    mountStack({ plugins: [popovers(), gestures()] }, { children: <Home options={options} /> });
    await button('Open').click();
    for (const width of [1300 - start, start, 1300 - start]) {
      await resize(width, width > 640 ? 'popover' : 'sheet');
      expect(!!document.querySelector('[data-screen-lock]')).toBe(width < 640);
      if (width < 640) expect(box().toJSON()).toMatchObject({ left: 0, top: 350, bottom: 700 });
      else expect([box().top - get('Open').getBoundingClientRect().bottom, box().height < 200]).toEqual([6, true]);
    }
    await userEvent.keyboard('{Escape}');
    await expectFocus('Open');
  },
);

test('the last query that matches wins, and the entry has its traits from the start', async () => {
  await page.viewport(900, 700);
  const seen: unknown[] = [];
  const stack = mountStack({
    plugins: [popovers()],
    onChange: ({ top }) => seen.push([top?.id, top?.options.presentation, top?.traits.hasHistoryEntry]),
  });
  const { id, shown } = stack.push(<Form />, {
    presentation: { base: 'sheet', [WIDE]: 'dialog', '(min-width: 800px)': 'popover' },
  });
  await shown;
  await resize(700, 'dialog');
  expect(seen).toEqual([
    [id, 'popover', false],
    [id, 'dialog', true],
  ]);
});

test.each(['dialog', 'card'])('a server draws the base, and it hydrates into a %s with no mismatch', async (wide) => {
  await page.viewport(900, 700);
  const Screen = defineScreen(Form, { presentation: { base: 'sheet', [WIDE]: wide } });
  const app = (
    <ScreenStackProvider initial={Screen}>
      <ScreenStackView presentations={presentations} />
    </ScreenStackProvider>
  );
  const container = document.body.appendChild(document.createElement('div'));
  // React 18 warns of layout effects, which only a server that has a `document` meets.
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  container.innerHTML = renderToString(app);
  log.mockClear();
  expect([layer('Form').dataset.presentation, layer('Form').textContent]).toEqual(['sheet', 'Form']);
  const root = hydrateRoot(container, app);
  onTestFinished(() => (root.unmount(), container.remove(), log.mockRestore()));
  await expect.poll(() => layer('Form').dataset.presentation).toBe(wide);
  await expect.poll(() => layer('Form').contains(document.activeElement)).toBe(true);
  expect(log).not.toHaveBeenCalled();
});

test("in chrome that may change, a sheet's handle does not count as content for the first focus", async () => {
  const stack = mountStack({ plugins: [gestures()] }, { presentations });
  await stack.push(<p>No controls</p>, { presentation: { base: 'sheet', print: 'card' } }).shown;
  await expectFocus('[p]');
});
