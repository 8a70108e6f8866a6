import { defineScreen, type CallOptions, type PresentationProps, type ScreenStackViewProps } from 'react-screen-stack';
import { describe, expect, test } from 'vitest';
import { addStyle } from '../input.tsx';
import { layer, layers, mountStack } from '../support.tsx';
import { backdrop, box, finish, frame, opacity, panel, reduceMotion, rightToLeft, seek, slowDown } from './support.tsx';

const Home = () => <h1>Home</h1>;
const Next = () => <h1>Next</h1>;
const Other = () => <h1>Other</h1>;
// oxlint-disable-next-line jsx-a11y/no-autofocus
const Form = () => <input aria-label="Name" autoFocus style={{ margin: 100 }} />;

function mountSlow(view: ScreenStackViewProps = {}, around?: Parameters<typeof mountStack>[2]) {
  slowDown();
  return mountStack({ initial: <Home /> }, { transitions: true, ...view }, around);
}

function propertiesOf({ effect }: Animation) {
  const keys = Object.keys((effect as KeyframeEffect).getKeyframes()[0]!);
  return keys.filter((key) => !['offset', 'computedOffset', 'easing', 'composite'].includes(key));
}

const transformed = () =>
  [...document.querySelectorAll('.rss-view *')].flatMap((element) => {
    const { transform, translate, filter } = getComputedStyle(element);
    return [transform, translate, filter].filter((value) => value !== 'none');
  });

describe('pages', () => {
  test('a first render does not animate', async () => {
    mountStack({ initial: [<Home key="a" />, <Next key="b" />] }, { transitions: true });
    expect(document.getAnimations()).toEqual([]);
    await frame();
    expect(document.getAnimations()).toEqual([]);
  });

  test('a pushed page slides in from the end, and out again over a page that is already there', async () => {
    const stack = mountSlow();
    await stack.push(<Next />).shown;
    await seek(0.25);
    expect([box(layer('Next')).left, opacity(layer('Next'))]).toEqual([768, 1]);
    await finish();
    expect(layers()).toEqual(['Home:hidden', 'Next:top']);
    await stack.pop();
    await seek(0.25);
    expect([box(layer('Next')).left, box(layer('Home')).left, opacity(layer('Home'))]).toEqual([256, 0, 1]);
    await finish();
    expect(layers()).toEqual(['Home:top']);
  });

  test('right to left, a page comes from the left', async () => {
    rightToLeft();
    await mountSlow().push(<Next />).shown;
    await seek(0.25);
    expect(box(layer('Next')).left).toBe(-768);
  });

  test('a replacement fades in over the page that it replaces', async () => {
    await mountSlow().replace(<Next />).shown;
    await seek(0.5);
    expect([box(layer('Next')).left, opacity(layer('Next')), opacity(layer('Home'))]).toEqual([0, 0.5, 1]);
    await finish();
    expect(layers()).toEqual(['Next:top']);
  });

  test('a pop in mid-push turns the page round where it is', async () => {
    const stack = mountSlow();
    await stack.push(<Next />).shown;
    await seek(0.5);
    await stack.pop();
    await seek(0);
    expect(box(layer('Next')).left).toBe(512);
    await seek(0.5);
    expect(box(layer('Next')).left).toBe(768);
    await finish();
    expect(layers()).toEqual(['Home:top']);
  });

  test('a leaving page keeps its course when something else opens', async () => {
    const stack = mountSlow();
    await stack.push(<Next />).shown;
    await finish();
    await stack.pop();
    await seek(0.5);
    await stack.push(<Other />, { presentation: 'dialog' }).shown;
    expect(box(layer('Next')).left).toBe(512);
  });

  test('a page that is first drawn by a pop is there at once', async () => {
    const stack = mountSlow();
    await stack.reset([<Other key="a" />, <Next key="b" />], { transition: 'none' });
    await stack.pop();
    await seek(0.1);
    expect([box(layer('Other')).left, opacity(layer('Other'))]).toEqual([0, 1]);
  });
});

describe('every presentation', () => {
  const kinds: [string, CallOptions][] = [
    ['page', {}],
    ['overlay', { presentation: 'overlay' }],
    ['dialog', { presentation: 'dialog' }],
    ['bottom sheet', { presentation: 'sheet' }],
    ['end sheet', { presentation: 'sheet', side: 'end' }],
  ];

  test.each(kinds)('%s: only transform and opacity animate, and none is left at rest', async (_, options) => {
    await mountSlow().push(<Next />, options).shown;
    await frame();
    const properties = document
      .getAnimations()
      .flatMap(propertiesOf)
      .filter((name) => name !== '--screen-progress');
    expect(properties).not.toEqual([]);
    expect(properties.filter((name) => name !== 'transform' && name !== 'opacity')).toEqual([]);
    await finish();
    expect(transformed()).toEqual([]);
  });

  test.each(kinds)('%s: with reduced motion it fades in place', async (_, options) => {
    await reduceMotion();
    await mountSlow().push(<Next />, options).shown;
    await seek(0.5);
    expect(transformed()).toEqual([]);
    expect(opacity(panel('Next') ?? layer('Next'))).toBe(0.5);
  });

  test.each(kinds)('%s: moving in with a focused field scrolls nothing', async (_, options) => {
    const stack = mountSlow({ contained: true, style: { width: 600, height: 600 } }, (view) => (
      <div style={{ width: 3000, height: 3000, padding: '100px 400px' }}>{view}</div>
    ));
    await stack.push(<Form />, options).shown;
    await seek(0.1);
    expect(document.activeElement!.ariaLabel).toBe('Name');
    const scrolled = [...document.querySelectorAll('*')].filter((element) => element.scrollLeft || element.scrollTop);
    expect(scrolled.map(({ tagName }) => tagName)).toEqual([]);
  });

  test.each(kinds)('%s: moving in causes no scrollbar', async (_, options) => {
    await mountSlow().push(<Form />, options).shown;
    await seek(0.1);
    const { scrollWidth, scrollHeight } = document.documentElement;
    expect([scrollWidth, scrollHeight]).toEqual([1024, 768]);
  });

  test.each([true, false])('a screen that is waiting draws nothing (transitions: %s)', async (transitions) => {
    const stack = mountSlow({ transitions, loadingView: null });
    const load = new AbortController();
    const enter = () => new Promise((resolve) => load.signal.addEventListener('abort', resolve));
    const Slow = defineScreen(() => <h1>Slow</h1>, { name: 'Slow', enter });
    const opened = stack.push(<Slow />);
    await expect.poll(() => layer('Slow')?.dataset.phase).toBe('waiting');
    expect(getComputedStyle(layer('Slow')).filter).toBe('opacity(0)');
    load.abort();
    await opened.shown;
    await seek(0.5);
    expect([box(layer('Slow')).left, opacity(layer('Slow'))]).toEqual([transitions ? 512 : 0, 1]);
  });

  test("'fade' only fades, and 'none' does not animate", async () => {
    const stack = mountSlow();
    await stack.push(<Next />, { transition: 'fade' }).shown;
    await seek(0.5);
    expect([box(layer('Next')).left, opacity(layer('Next'))]).toEqual([0, 0.5]);
    await finish();
    const opened = stack.push(<Other />, { presentation: 'sheet', transition: 'none' });
    await opened.shown;
    expect(document.getAnimations()).toEqual([]);
    opened.close();
    await opened.gone;
  });

  test("an app's CSS alone makes a transition of its own", async () => {
    addStyle(`
      [data-transition='rise'][data-phase='out'] { transform: translateY(100px) }
      @starting-style { [data-transition='rise'][data-moving] { transform: translateY(100px) } }`);
    await mountSlow().push(<Next />, { transition: 'rise' }).shown;
    await seek(0.5);
    expect(box(layer('Next'))).toMatchObject({ left: 0, top: 50 });
  });

  test.each([
    ['removed', '* { transition: none !important }'],
    ['never ends', '[data-phase=out] { animation: spin 1s infinite } @keyframes spin { to { rotate: 1turn } }'],
    ['paused', '[data-phase=out] { animation: spin 50ms paused } @keyframes spin { to { rotate: 1turn } }'],
  ])('a screen whose animation is %s still goes away', async (_, css) => {
    addStyle(css);
    const opened = mountStack({ initial: <Home /> }, { transitions: true }).push(<Next />, { presentation: 'dialog' });
    await opened.shown;
    opened.close();
    await opened.gone;
    expect(layers()).toEqual(['Home:top']);
  });
});

describe('sheets', () => {
  test.each([
    ['bottom', 'ltr', { bottom: 768 }, [0, 1]],
    ['top', 'ltr', { top: 0 }, [0, -1]],
    ['left', 'rtl', { left: 0, height: 768 }, [-1, 0]],
    ['right', 'rtl', { right: 1024, height: 768 }, [1, 0]],
    ['start', 'ltr', { left: 0 }, [-1, 0]],
    ['end', 'ltr', { right: 1024 }, [1, 0]],
    ['start', 'rtl', { right: 1024 }, [1, 0]],
    ['end', 'rtl', { left: 0 }, [-1, 0]],
  ] as const)('a %s sheet (%s) comes from its edge and rests on it', async (side, direction, edge, way) => {
    if (direction === 'rtl') rightToLeft();
    await mountSlow().push(<Next />, { presentation: 'sheet', side }).shown;
    await seek(0.5);
    const halfway = box(panel('Next'));
    expect([opacity(panel('Next')), opacity(backdrop('Next'))]).toEqual([1, 0.5]);
    await finish();
    const resting = box(panel('Next'));
    expect(resting).toMatchObject(edge);
    expect([Math.sign(halfway.left - resting.left), Math.sign(halfway.top - resting.top)]).toEqual(way);
  });

  test('a tall sheet scrolls inside, and leaves some backdrop to press', async () => {
    const Tall = () => <div style={{ height: 3000 }} />;
    await mountStack({ initial: <Home /> }).push(<Tall />, { presentation: 'sheet' }).shown;
    expect(box(panel('Tall'))).toMatchObject({ top: 32, bottom: 768 });
    expect(panel('Tall').scrollHeight).toBeGreaterThan(3000);
  });
});

test("a team's own chrome gets the default motion", async () => {
  const Own = ({ children }: PresentationProps) => (
    <>
      <div data-screen-backdrop="" />
      <div data-screen-panel="" style={{ width: '100%', height: 200, marginTop: 'auto' }}>
        {children}
      </div>
    </>
  );
  await mountSlow({ presentations: { sheet: Own } }).push(<Next />, { presentation: 'sheet' }).shown;
  await seek(0.5);
  expect([box(panel('Next')).top, opacity(backdrop('Next'))]).toEqual([668, 0.5]);
});
