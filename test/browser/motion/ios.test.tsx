import { Profiler, type ReactNode } from 'react';
import { defineScreen, type ScreenStackViewProps, type StackOptions } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { ScreenHeader } from 'react-screen-stack/header';
import { describe, expect, test } from 'vitest';
import { addStyle, Filler } from '../input.tsx';
import { layer, layers, mountStack } from '../support.tsx';
import { atRest, box, finish, frame, opacity, press, reduceMotion, rightToLeft, seek, slowDown } from './support.tsx';
import { mostRestyled } from './trace.ts';

function page(name: string, whenHidden?: 'unmount') {
  const Page = ({ size = 0 }: { size?: number }) => (
    <>
      <ScreenHeader />
      <p data-screen-progress="" />
      <Filler size={size} />
    </>
  );
  return defineScreen(Page, { name, title: name, transition: 'ios', whenHidden });
}
const [Home, Next] = [page('Home'), page('Next')];

function mountSlow(
  options: StackOptions = {},
  view: ScreenStackViewProps = {},
  around?: (view: ReactNode) => ReactNode,
) {
  slowDown();
  return mountStack({ initial: <Home />, plugins: [gestures()], ...options }, { transitions: true, ...view }, around);
}

async function openNext(...settings: Parameters<typeof mountSlow>) {
  const stack = mountSlow(...settings);
  await stack.push(Next).shown;
  await finish();
  return stack;
}

const progressOf = (element: Element) => Number(getComputedStyle(element).getPropertyValue('--screen-progress'));
const lefts = () => [box(layer('Home')).left, box(layer('Next')).left];
const part = (name: string, selector: string) => layer(name).querySelector(selector)!;

describe("transition: 'ios'", () => {
  test('the page beneath gives way by a part of its width, and comes back on a pop', async () => {
    const stack = mountSlow();
    await stack.push(Next).shown;
    await seek(0.25);
    expect(lefts()).toEqual([-77, 768]);
    await finish();
    expect([lefts(), layers()]).toEqual([
      [0, 0],
      ['Home:hidden', 'Next:top'],
    ]);
    await stack.pop();
    await seek(0.25);
    expect(lefts()).toEqual([-230, 256]);
    await finish();
    expect([getComputedStyle(layer('Home')).translate, layer('Home').hasAttribute('data-beneath')]).toEqual([
      'none',
      false,
    ]);
  });

  test('right to left, both go the other way', async () => {
    rightToLeft();
    await mountSlow().push(Next).shown;
    await seek(0.25);
    expect(lefts()).toEqual([77, -768]);
  });

  test('a pop in mid-push turns both pages round where they are', async () => {
    const stack = mountSlow();
    await stack.push(Next).shown;
    await seek(0.5);
    await stack.pop();
    await seek(0);
    expect(lefts()).toEqual([-154, 512]);
    await seek(0.5);
    expect(lefts()).toEqual([-77, 768]);
  });

  test('a panel over the page beneath goes along with it', async () => {
    const stack = mountSlow();
    await stack.push(<p>Tools</p>, { presentation: 'sheet', modal: false }).shown;
    await finish();
    await stack.push(Next).shown;
    await seek(0.25);
    expect([box(layer('Home')).left, box(layer('p')).left]).toEqual([-77, -77]);
  });

  test('in a split view the list stays put while details come', async () => {
    const stack = await openNext({}, { split: '(min-width: 600px)' });
    const detailAtRest = box(layer('Next')).left;
    await stack.push(page('Third')).shown;
    await seek(0.5);
    expect(lefts()).toEqual([0, expect.closeTo(detailAtRest - 0.15 * (1024 - detailAtRest), -1)]);
  });

  test('a replacement fades in over a page that stays put', async () => {
    await mountSlow().replace(Next).shown;
    await seek(0.5);
    expect([lefts(), opacity(layer('Next'))]).toEqual([[0, 0], 0.5]);
  });

  test('under reduced motion it only fades', async () => {
    await reduceMotion();
    await mountSlow().push(Next).shown;
    await seek(0.5);
    expect([lefts(), opacity(layer('Next')), opacity(part('Next', 'h1'))]).toEqual([[0, 0], 0.5, 1]);
  });
});

describe('a swipe', () => {
  test('the titles, the back button and the page beneath follow the finger, both ways', async () => {
    await openNext();
    const fades = () => [part('Next', 'h1'), part('Next', '.rss-header-start'), part('Home', 'h1')].map(opacity);
    const titleAtRest = box(part('Next', 'h1')).left;
    const finger = await press([10, 300]);
    await finger.move(768, 0);
    expect([lefts(), fades()]).toEqual([
      [-77, 768],
      [0.25, 0.25, 0.75],
    ]);
    await finger.move(-512, 0);
    expect([lefts(), fades()]).toEqual([
      [-230, 256],
      [0.75, 0.75, 0.25],
    ]);
    expect(box(part('Next', 'h1')).left - titleAtRest).toBeCloseTo(256 - 51, -1);
    await finger.lift();
    await atRest();
    expect([lefts(), fades(), layers()]).toEqual([
      [0, 0],
      [1, 1, 1],
      ['Home:hidden', 'Next:top'],
    ]);
  });

  test('a long title never runs into the back button', async () => {
    await openNext({}, { style: { width: 200 } });
    await (await press([10, 300])).move(160, 0);
    expect(box(part('Next', '.rss-header-back')).right).toBeLessThanOrEqual(box(part('Next', 'h1')).left);
  });

  test('once let go, both pages go on from there in step', async () => {
    await openNext();
    const finger = await press([10, 300]);
    await finger.move(768, 0);
    const seen: number[][] = [];
    const watching = (async () => {
      for (; layer('Next'); await frame()) seen.push(lefts());
    })();
    await finger.lift();
    await watching;
    for (const [home, next] of seen) {
      expect(next).toBeGreaterThanOrEqual(768);
      expect(Math.abs(home! + 0.3 * (1024 - next!))).toBeLessThan(1.5);
    }
    await atRest();
  });

  test('a page that is mounted again by the swipe joins in', async () => {
    await openNext({ initial: page('Home', 'unmount') });
    await (await press([10, 300])).move(512, 0);
    await expect.poll(() => [lefts(), opacity(part('Home', 'h1'))]).toEqual([[-154, 512], 0.5]);
  });

  test('a page that a deep link has put beneath joins in', async () => {
    mountSlow({ initial: [<Home key="a" />, <Next key="b" />] });
    await (await press([10, 300])).move(512, 0);
    await expect.poll(() => [lefts(), opacity(layer('Home'))]).toEqual([[-154, 512], 1]);
  });

  test('it catches a page that is still moving in', async () => {
    await mountSlow().push(Next).shown;
    await seek(0.75);
    const finger = await press([266, 300]);
    await finger.move(256, 0);
    expect(lefts()).toEqual([-154, 512]);
    await finger.move(-400, 0);
    await finger.lift();
    await atRest();
    expect(layers()).toEqual(['Home:hidden', 'Next:top']);
  });

  test('a pop from code takes the page from under the finger', async () => {
    const stack = await openNext();
    const finger = await press([10, 300]);
    await finger.move(200, 0);
    await stack.pop();
    await finger.move(-100, 0);
    await atRest();
    expect([layers(), box(layer('Home')).left]).toEqual([['Home:top'], 0]);
  });
});

describe('--screen-progress', () => {
  const values = () => ['Home', 'Next'].flatMap((name) => [layer(name), part(name, 'p')].map(progressOf));

  test.each(['ios', 'fade'])(
    'both layers and what asks for it have it, and other content does not (%s)',
    async (transition) => {
      const stack = mountSlow();
      await stack.push(Next, {}, { transition }).shown;
      await seek(0.25);
      expect(values()).toEqual([0.25, 0.25, 0.25, 0.25]);
      expect([progressOf(part('Next', 'h1')), layer('Home').hasAttribute('data-beneath')]).toEqual([1, true]);
      await finish();
      expect(values()).toEqual([1, 1, 1, 1]);
      await (await press([10, 300])).move(256, 0);
      expect(values()).toEqual([0.75, 0.75, 0.75, 0.75]);
    },
  );

  test('it restyles none of the content of either page, and renders nothing', async () => {
    // Chromium counts an element that inherits a variable only if it uses one.
    addStyle('.rss-layer, i { outline-offset: calc(var(--screen-progress) * var(--inherited, 0) * 1px) }');
    let commits = 0;
    const stack = mountSlow({ initial: <Home size={3000} /> }, {}, (view) => (
      <Profiler id="view" onRender={() => commits++}>
        {view}
      </Profiler>
    ));
    await stack.push(Next, { size: 3000 }).shown;
    await seek(0.1);
    commits = 0;
    expect(
      await mostRestyled(() =>
        seek(0.4)
          .then(() => seek(0.7))
          .then(frame),
      ),
    ).toBeLessThan(100);
    expect(commits).toBe(0);
    await finish();

    const finger = await press([10, 300]);
    await finger.move(100, 0);
    await expect.poll(() => layer('Home').inert).toBe(true);
    await frame();
    commits = 0;
    expect(await mostRestyled(() => finger.move(300, 0))).toBeLessThan(100);
    expect(commits).toBe(0);
    // The count does notice a variable that is inherited.
    const inherit = async () => layer('Next').style.setProperty('--inherited', '1');
    expect(await mostRestyled(() => inherit().then(frame).then(frame))).toBeGreaterThan(2000);
  });
});
