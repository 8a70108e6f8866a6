import type { CSSProperties, ReactNode } from 'react';
import {
  createScreenStack,
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  type ScreenStackViewProps,
} from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { atRest, box, panel, reduceMotion } from './motion/support.tsx';
import { focused, layer, mountStack } from './support.tsx';

function Step({ height, children }: { height: number; children?: ReactNode }) {
  return (
    <div style={{ height, display: 'flow-root' }}>
      <h2>Step of {height}</h2>
      {children}
    </div>
  );
}

/** So long that the test alone decides how far an animation has come. */
const SLOW = { '--screen-duration': '100s', '--screen-easing': 'linear' } as CSSProperties;

async function openWizard(view: ScreenStackViewProps = {}, first = view.children ? undefined : <Step height={100} />) {
  const steps = createScreenStack();
  const Wizard = defineScreen(
    () => (
      <ScreenStackProvider stack={steps} initial={first}>
        <ScreenStackView fit {...view} />
      </ScreenStackProvider>
    ),
    { name: 'Wizard', presentation: 'dialog', label: 'Wizard' },
  );
  await mountStack({}, { children: <button>Host</button> }).push(Wizard).shown;
  return steps;
}

const view = () => layer('Wizard').querySelector('.rss-view')!;
const height = () => box(view()).height;
const finishAll = () => document.getAnimations().forEach((animation) => animation.finish());

async function seek(milliseconds: number) {
  await expect.poll(() => view().getAnimations()).toHaveLength(1);
  Object.assign(view().getAnimations()[0]!, { currentTime: milliseconds }).pause();
}

test('a view with fit is as tall as its top page, as pages come, go and grow', async () => {
  const steps = await openWizard({ transitions: false });
  expect([height(), box(panel('Wizard')).height]).toEqual([100, 148]);
  const tall = steps.push(<Step height={300} />);
  await tall.shown;
  expect(height()).toBe(300);
  tall.update({ height: 350 });
  await expect.poll(height).toBe(350);
  await steps.push(<Step height={80} />).shown;
  expect(height()).toBe(80);
  expect(panel('Wizard').scrollHeight).toBe(panel('Wizard').clientHeight);
  await steps.pop(undefined, { count: 2 });
  await expect.poll(height).toBe(100);
});

test('its height animates between pages, and turns round where it is', async () => {
  const steps = await openWizard({ style: SLOW });
  steps.push(<Step height={300} />);
  await seek(50_000);
  expect(height()).toBe(200);
  await steps.pop();
  await seek(50_000);
  expect(height()).toBe(150);
  finishAll();
  await atRest();
  expect(height()).toBe(100);
});

test('a page that waits or slides in gives a panel with no padding no scrollbars', async () => {
  const steps = await openWizard({ style: SLOW, loadingView: null });
  const scroller = panel('Wizard');
  scroller.style.padding = '0';
  const overflow = () => [scroller.scrollWidth - scroller.clientWidth, scroller.scrollHeight - scroller.clientHeight];
  let finish!: (data?: unknown) => void;
  steps.push(defineScreen(() => <Step height={300} />, { enter: () => new Promise((resolve) => (finish = resolve)) }));
  await expect.poll(() => view().querySelector('[data-phase=waiting]')).not.toBeNull();
  expect(overflow()).toEqual([0, 0]);
  finish();
  await seek(50_000);
  expect(overflow()).toEqual([0, 0]);
});

test('a shorter page covers all of the one that it slides over', async () => {
  const steps = await openWizard({ style: SLOW }, <Step height={300} />);
  steps.push(<Step height={100} />);
  await seek(50_000);
  expect(box(view().querySelector('[data-state=top]')!).height).toBe(200);
});

test.each([
  ['under reduced motion', reduceMotion, {}, {}],
  ['with transitions off', () => {}, { transitions: false }, {}],
  ["for transition: 'none'", () => {}, {}, { transition: 'none' }],
])('its height changes at once %s', async (_, prepare, props, options) => {
  await prepare();
  const steps = await openWizard({ style: SLOW, ...props });
  await steps.push(<Step height={300} />, options).shown;
  expect([height(), view().getAnimations()]).toEqual([300, []]);
});

test('it keeps its height while a page loads unseen, and under a dialog', async () => {
  const steps = await openWizard({ transitions: false, loadingView: null });
  let finish!: (data?: unknown) => void;
  const Slow = defineScreen(() => <Step height={250} />, { enter: () => new Promise((resolve) => (finish = resolve)) });
  steps.push(Slow);
  await expect.poll(() => finish).toBeDefined();
  expect(height()).toBe(100);
  finish();
  await expect.poll(height).toBe(250);
  await steps.push(Confirm, { title: 'Sure?' }).shown;
  expect([height(), box(layer('Confirm')).height]).toEqual([250, innerHeight]);
});

test('a page taller than the dialog scrolls in it with its sticky footer, and the next page starts at its top', async () => {
  const tall = (
    <>
      <Step height={3000} />
      <footer style={{ position: 'sticky', bottom: 0 }}>Footer</footer>
    </>
  );
  const steps = await openWizard({}, tall);
  expect(box(page.getByText('Footer').element()).bottom).toBeLessThan(box(panel('Wizard')).bottom);
  panel('Wizard').scrollTo(0, 1000);
  await steps.push(<Step height={2000} />).shown;
  await expect.poll(focused).toBe('Step of 2000');
  expect(box(document.activeElement!).top).toBeGreaterThanOrEqual(box(panel('Wizard')).top);
});

test.each([
  ['animated', {}],
  ['not animated', { transitions: false }],
])('coming back to a tall page shows the control that left it, %s', async (_, props) => {
  const tall = (
    <>
      <Step height={3000} />
      <button onClick={() => steps.push(<Step height={100} />)}>Next</button>
    </>
  );
  const steps = await openWizard(props, tall);
  await page.getByRole('button', { name: 'Next' }).click();
  await expect.poll(height).toBe(100);
  await steps.pop();
  await expect.poll(focused).toBe('Next');
  await atRest();
  await expect.element(page.getByRole('button', { name: 'Next' })).toBeInViewport();
});

test('with a host page and contained, it is as tall as the host page until a page covers that', async () => {
  const steps = await openWizard({ transitions: false, contained: true, children: <Step height={200} /> });
  expect(height()).toBe(200);
  await steps.push(<Step height={90} />).shown;
  expect(height()).toBe(90);
  await steps.pop();
  await expect.poll(height).toBe(200);
});
