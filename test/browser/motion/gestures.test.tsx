import { Profiler, useState, type ReactNode } from 'react';
import {
  createScreenStack,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  type CallOptions,
  type LeaveGuard,
  type ScreenStackViewProps,
} from 'react-screen-stack';
import { gestures, type GestureOptions } from 'react-screen-stack/gestures';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { addStyle } from '../input.tsx';
import { focused, layer, layers, mountStack } from '../support.tsx';
import { atRest, backdrop, box, drag, frame, panel, press, rightToLeft } from './support.tsx';

const Home = () => <h1>Home</h1>;

function Sheet({ children, guard = () => true }: { children?: ReactNode; guard?: LeaveGuard }) {
  useLeaveGuard(guard);
  return <div style={{ minHeight: 352 }}>{children}</div>;
}

function Page({ children, guard = () => true }: { children?: ReactNode; guard?: LeaveGuard }) {
  useLeaveGuard(guard);
  return <div style={{ height: 2000 }}>{children}</div>;
}

const long = <div style={{ height: 3000 }} />;

async function open(
  screen: React.JSX.Element,
  options: CallOptions = {},
  { view, plugin }: { view?: ScreenStackViewProps; plugin?: GestureOptions } = {},
) {
  const onResult = vi.fn();
  const stack = mountStack({ initial: <Home />, plugins: [gestures(plugin)] }, { transitions: true, ...view });
  const presentation = screen.type === Sheet ? 'sheet' : 'page';
  // Coming in is not what these tests are about.
  await stack.push(screen, { presentation, label: 'Test', onResult, ...options }).shown;
  await frame();
  for (const animation of document.getAnimations()) animation.finish();
  await atRest();
  return { stack, onResult };
}

const sheet = () => box(panel('Sheet'));
const closed = () => expect.poll(layers, { timeout: 5000 }).toEqual(['Home:top']);

async function expectSheetAt(top: number) {
  await atRest();
  expect(sheet()).toMatchObject({ top, bottom: 768 });
  expect(getComputedStyle(panel('Sheet'))).toMatchObject({ transform: 'none', translate: 'none', overflowY: 'auto' });
}

// The plain sheet is 400 px tall, so its top is at 368.
describe('dragging a sheet', () => {
  test.each(['touch', 'mouse', 'pen'] as const)(
    'it follows the %s, and past halfway it is dismissed',
    async (device) => {
      const { onResult } = await open(<Sheet />);
      const pointer = await press([500, 420], device);
      await pointer.move(0, 120);
      expect(sheet().top).toBe(488);
      await pointer.move(0, 120);
      await pointer.lift();
      await closed();
      expect(onResult.mock.calls).toEqual([[undefined, 'dismissed', 'drag']]);
    },
  );

  test('a dismissed sheet leaves from where it was let go', async () => {
    await open(<Sheet />);
    const finger = await press([500, 420]);
    await finger.move(0, 240);
    const element = panel('Sheet');
    const tops: number[] = [];
    const watching = (async () => {
      for (; element.isConnected; await frame()) tops.push(box(element).top);
    })();
    await finger.lift();
    await watching;
    expect(Math.min(...tops)).toBe(608);
  });

  test('the backdrop fades with the drag from its own opacity, and gets that back', async () => {
    addStyle('.rss-backdrop { opacity: 0.8 }');
    await open(<Sheet />);
    const opacity = () => Number(getComputedStyle(backdrop('Sheet')).opacity);
    const finger = await press([500, 420]);
    await finger.move(0, 100);
    expect(opacity()).toBeCloseTo(0.6);
    await finger.lift();
    await atRest();
    expect([opacity(), backdrop('Sheet').style.opacity]).toEqual([0.8, '']);
  });

  test('a short slow drag springs back, and a short flick dismisses', async () => {
    await open(<Sheet />);
    await drag([500, 420], 0, 100);
    await expectSheetAt(368);
    await drag([500, 420], 0, 100, { stepTime: 16 });
    await closed();
  });

  test.each([
    ['top', 'ltr', [500, 380], 0, -300],
    ['left', 'ltr', [350, 200], -300, 0],
    ['end', 'ltr', [680, 200], 300, 0],
    ['end', 'rtl', [350, 200], -300, 0],
    ['start', 'rtl', [680, 200], 300, 0],
  ] as const)('a %s sheet (%s) is dragged towards its own edge', async (side, direction, [x, y], dx, dy) => {
    if (direction === 'rtl') rightToLeft();
    await open(<Sheet />, { side });
    await drag([x, y], dx, dy);
    await closed();
  });

  test('moves cause no React render', async () => {
    const onRender = vi.fn();
    const stack = mountStack({ initial: <Home />, plugins: [gestures()] }, {}, (view) => (
      <Profiler id="view" onRender={onRender}>
        {view}
      </Profiler>
    ));
    await stack.push(<Sheet />, { presentation: 'sheet', snapPoints: [0.5, 1] }).shown;
    const finger = await press([500, 420]);
    onRender.mockClear();
    await finger.move(0, -200);
    await finger.move(0, 300);
    expect([sheet().top, onRender.mock.calls.length]).toEqual([484, 0]);
  });

  test('a refusing guard springs it back', async () => {
    const guard = vi.fn(() => false);
    await open(<Sheet guard={guard} />);
    await drag([500, 420], 0, 300);
    await expectSheetAt(368);
    expect(guard.mock.calls).toEqual([[{ reason: 'dismissed', trigger: 'drag' }]]);
  });

  test('it goes back in place while a guard asks, and leaves once allowed', async () => {
    let allow!: (isAllowed: boolean) => void;
    await open(<Sheet guard={() => new Promise((resolve) => (allow = resolve))} />);
    await drag([500, 420], 0, 300);
    await expectSheetAt(368);
    allow(true);
    await closed();
  });

  test('without drag in dismissOn it neither moves nor has a handle', async () => {
    await open(<Sheet />, { dismissOn: ['escape'] });
    await (await press([500, 420])).move(0, 300);
    expect([sheet().top, document.querySelector('[data-screen-handle]')]).toEqual([368, null]);
  });

  test('a cancelled touch, a second finger or a screen on top springs it back', async () => {
    const { stack } = await open(<Sheet />);
    let finger = await press([500, 420]);
    await finger.move(0, 300);
    await finger.lift('touchCancel');
    await expectSheetAt(368);
    finger = await press([500, 420]);
    await finger.move(0, 300);
    await finger.addFinger([600, 750]);
    await finger.lift();
    await expectSheetAt(368);
    finger = await press([500, 420]);
    await finger.move(0, 300);
    await stack.push(<Page />, { presentation: 'dialog' }).shown;
    await finger.lift();
    await expectSheetAt(368);
    expect(layers()).toEqual(['Home:covered', 'Sheet:covered', 'Page:top']);
  });

  test('a drag outlives the element on which it began', async () => {
    function Row() {
      const [isGone, setIsGone] = useState(false);
      return !isGone && <div style={{ height: 200 }} onTouchMove={() => setIsGone(true)} />;
    }
    await open(<Sheet>{<Row />}</Sheet>);
    await drag([500, 420], 0, 300);
    await closed();
  });

  test.each([
    ['data-screen-no-drag', <div key="a" data-screen-no-drag="" style={{ height: 200 }} />],
    ['touch-action: none', <div key="b" style={{ height: 200, touchAction: 'none' }} />],
  ])('content with %s keeps its drags', async (_, content) => {
    await open(<Sheet>{content}</Sheet>);
    await (await press([500, 420])).move(0, 300);
    expect(sheet().top).toBe(368);
  });

  test('a dialog of a nested stack keeps the sheet around it still', async () => {
    const inner = createScreenStack();
    await open(
      <Sheet>
        <ScreenStackProvider stack={inner}>
          <ScreenStackView contained transitions={false} style={{ height: 352 }} />
        </ScreenStackProvider>
      </Sheet>,
    );
    await inner.push(<Page />, { presentation: 'dialog' }).shown;
    await (await press([500, 450])).move(0, 200);
    expect(sheet().top).toBe(368);
  });

  test('a tap presses a button, and a drag that begins on it does not', async () => {
    const onClick = vi.fn();
    await open(
      <Sheet>
        <button style={{ width: '100%', height: 200 }} onClick={onClick}>
          Buy
        </button>
      </Sheet>,
    );
    await drag([500, 420], 0, 80);
    await expectSheetAt(368);
    expect(onClick).not.toHaveBeenCalled();
    await (await press([500, 420])).lift();
    await expect.poll(() => onClick.mock.calls.length).toBe(1);
  });

  test.each<[string, React.ComponentProps<'div'>]>([
    ['says so with its cursor', { style: { cursor: 'grab' } }],
    ['moves', { onPointerMove: ({ buttons, currentTarget }) => buttons && currentTarget.classList.add('moved') }],
  ])('a mouse drag of a sortable item that %s leaves the sheet in place', async (_, props) => {
    await open(<Sheet>{<div {...props} style={{ height: 100, ...props.style }} />}</Sheet>);
    const mouse = await press([500, 420], 'mouse');
    await mouse.move(0, 20);
    await mouse.move(0, 280);
    await expectSheetAt(368);
    await mouse.lift();
    await expectSheetAt(368);
  });

  test('a mouse on text selects it, and a mouse drag of the handle is no click', async () => {
    await open(<Sheet>{'Some words to select. '.repeat(30)}</Sheet>);
    await drag([500, 400], 0, 80, { device: 'mouse' });
    expect([sheet().top, getSelection()!.isCollapsed]).toEqual([368, false]);
    await drag([512, 380], 0, 80, { device: 'mouse' });
    await expectSheetAt(368);
    expect(layers()).toEqual(['Home:covered', 'Sheet:top']);
  });

  test('the handle closes the sheet from the keyboard, and comes after its content', async () => {
    await open(<Sheet>{<button>First</button>}</Sheet>, { dismissOn: ['drag'] });
    expect(focused()).toBe('First');
    await userEvent.keyboard('{Tab}');
    expect(focused()).toBe('Close');
    await userEvent.keyboard('{Enter}');
    await closed();
  });
});

describe('snap points', () => {
  const snapPoints = [0.5, 0.25, 1];

  test('a sheet opens at the first one listed, and a drag ends at the nearest', async () => {
    await open(<Sheet />, { snapPoints });
    await expectSheetAt(384);
    await drag([400, 420], 0, -300);
    await expectSheetAt(0);
    await drag([400, 100], 0, 540);
    await expectSheetAt(576);
    expect(panel('Sheet').dataset.snap).toBe('0.25');
    await drag([400, 600], 0, 140);
    await closed();
  });

  test('a sheet that may not be dismissed stops at its lowest', async () => {
    await open(<Sheet />, { snapPoints, dismissOn: [] });
    await drag([400, 400], 0, 360, { stepTime: 16 });
    await expectSheetAt(576);
    (page.getByRole('slider').element() as HTMLElement).focus();
    await userEvent.keyboard('{ArrowDown}');
    await expectSheetAt(576);
  });

  test('a side sheet snaps by its width', async () => {
    await open(<Sheet />, { snapPoints: [0.25, 0.75], side: 'right' });
    await drag([900, 100], -400, 0);
    await atRest();
    expect(sheet()).toMatchObject({ left: 256, right: 1024 });
  });

  test('the handle is a slider with a translatable name, for keys and for single taps', async () => {
    await open(<Sheet />, { snapPoints }, { view: { texts: { resize: 'Größe' } } });
    const slider = page.getByRole('slider', { name: 'Größe' });
    await slider.click();
    await expectSheetAt(0);
    for (const [key, top, value] of [
      ['ArrowDown', 384, '50'],
      ['End', 0, '100'],
      ['Home', 576, '25'],
      ['ArrowUp', 384, '50'],
    ] as const) {
      await userEvent.keyboard(`{${key}}`);
      await expectSheetAt(top);
      expect(slider.element().ariaValueNow).toBe(value);
    }
    await userEvent.keyboard('{ArrowDown}{ArrowDown}');
    await closed();
  });

  test('points that are no fractions are named and ignored', async () => {
    const error = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => error.mockRestore());
    await open(<Sheet />, { snapPoints: [300, 0.25] });
    await expectSheetAt(576);
    expect(error.mock.calls[0]![0]).toMatch(/^Sheet has the snapPoints 300,0.25\. Use numbers above 0/);
  });
});

describe('a sheet that scrolls', () => {
  test('one drag opens it fully, scrolls on, scrolls back and lowers it again', async () => {
    await open(<Sheet>{long}</Sheet>, { snapPoints: [0.5, 0.75] });
    const finger = await press([400, 700]);
    await finger.move(0, -292);
    expect([sheet().top, panel('Sheet').scrollTop]).toEqual([192, 100]);
    await finger.move(0, 160);
    expect([sheet().top, panel('Sheet').scrollTop]).toEqual([252, 0]);
  });

  test('scrolled content scrolls back first, and then the same drag takes the sheet', async () => {
    await open(<Sheet>{long}</Sheet>);
    panel('Sheet').scrollTop = 150;
    const finger = await press([400, 100]);
    await finger.move(0, 100);
    await expect.poll(() => panel('Sheet').scrollTop).toBeLessThan(100);
    expect(sheet().top).toBe(32);
    await finger.move(0, 240, { steps: 12 });
    await expect.poll(() => sheet().top).toBeGreaterThan(100);
    const { top } = sheet();
    await finger.move(0, -40);
    await expect.poll(() => sheet().top).toBe(top - 40);
    expect(panel('Sheet').scrollTop).toBe(0);
    await finger.lift();
    await expectSheetAt(32);
  });

  test('the handle drags the sheet however far it has scrolled', async () => {
    const header = <div data-screen-handle="" style={{ position: 'sticky', top: 0, height: 100 }} />;
    await open(
      <Sheet>
        {header}
        {long}
      </Sheet>,
    );
    panel('Sheet').scrollTop = 500;
    await (await press([400, 100])).move(0, 200);
    expect([sheet().top, panel('Sheet').scrollTop]).toEqual([232, 500]);
  });

  test.each([
    [120, 100],
    [100, 120],
    [-120, 100],
    [-100, 120],
    [100, -120],
  ])('a diagonal swipe (%i, %i) never leaves it part-way', async (dx, dy) => {
    await open(
      <Sheet>{<div style={{ overflow: 'auto' }}>{<div style={{ width: 3000, height: 3000 }} />}</div>}</Sheet>,
    );
    const finger = await press([500, 300]);
    await finger.move(dx, dy);
    await finger.move(-dx, 60);
    await finger.lift();
    await expectSheetAt(32);
  });
});

describe('the on-screen keyboard', () => {
  // A desktop browser has no such keyboard, so this reports what a phone's does to the visual viewport.
  function showKeyboard(viewport: { height: number; offsetTop: number; scale?: number }) {
    for (const [name, value] of Object.entries(viewport)) {
      Object.defineProperty(visualViewport, name, { value, configurable: true });
      onTestFinished(() => void Reflect.deleteProperty(visualViewport!, name));
    }
    visualViewport!.dispatchEvent(new Event('resize'));
  }

  test.each([0, 200])('a sheet and its focused field stay in sight (panned by %i px)', async (offsetTop) => {
    await open(<Sheet>{<input aria-label="Note" style={{ marginTop: 600 }} />}</Sheet>);
    const { top } = sheet();
    showKeyboard({ height: 400, offsetTop });
    expect(sheet()).toMatchObject({ top: offsetTop + 32, bottom: offsetTop + 400 });
    expect(box(document.activeElement!).bottom).toBeLessThanOrEqual(offsetTop + 400);
    showKeyboard({ height: 768, offsetTop: 0 });
    await expectSheetAt(top);
  });

  test('a pinch zoom is not taken for it', async () => {
    await open(<Sheet />);
    showKeyboard({ height: 384, offsetTop: 0, scale: 2 });
    await expectSheetAt(368);
  });
});

describe('swiping back', () => {
  async function expectPageAtRest() {
    await expect.poll(layers, { timeout: 5000 }).toEqual(['Home:hidden', 'Page:top']);
    expect(getComputedStyle(layer('Page')).translate).toBe('none');
  }

  test('the page follows a finger from its edge, uncovers the one below, and is dismissed', async () => {
    const { onResult } = await open(<Page />);
    const finger = await press([10, 300]);
    await finger.move(600, 40);
    expect([box(layer('Page')).left, layers()]).toEqual([600, ['Home:covered', 'Page:top']]);
    await finger.lift();
    await closed();
    expect(onResult.mock.calls).toEqual([[undefined, 'dismissed', 'drag']]);
  });

  test('a short swipe or a refusing guard puts everything back', async () => {
    const guard = vi.fn(() => false);
    await open(<Page guard={guard} />);
    await drag([10, 300], 200, 0);
    await expectPageAtRest();
    expect(guard).not.toHaveBeenCalled();
    await drag([10, 300], 700, 0);
    await expectPageAtRest();
    expect(guard).toHaveBeenCalledOnce();
  });

  test('a scroll along the edge is no swipe', async () => {
    await open(<Page />);
    await (await press([10, 500])).move(40, -300);
    await expect.poll(() => layer('Page').scrollTop).toBeGreaterThan(200);
    await expectPageAtRest();
  });

  test('a mouse swipes only when asked to', async () => {
    const { stack } = await open(<Page />);
    await drag([10, 300], 700, 0, { device: 'mouse' });
    await expectPageAtRest();
    stack.unmount();
    await open(<Page />, {}, { plugin: { mouseSwipe: true, edgeWidth: 50 } });
    await drag([60, 300], 700, 0, { device: 'mouse' });
    await expectPageAtRest();
    await drag([40, 300], 700, 0, { device: 'mouse' });
    await closed();
  });

  test('the first page and a mandatory one stay put', async () => {
    const { stack } = await open(<Page />, { dismissOn: [] }, { plugin: { mouseSwipe: true } });
    const mouse = await press([10, 300], 'mouse');
    await mouse.move(700, 0);
    expect(box(layer('Page')).left).toBe(0);
    await mouse.lift();
    await stack.pop();
    await closed();
    await (await press([10, 300], 'mouse')).move(700, 0);
    expect(box(layer('Home')).left).toBe(0);
  });

  test('right to left, it begins at the right edge', async () => {
    rightToLeft();
    await open(<Page />);
    await drag([1014, 300], -700, 0);
    await closed();
  });

  test('Alt and the back arrow do the same, except in a field', async () => {
    await open(<Page>{<input aria-label="Search" data-autofocus="" />}</Page>);
    await userEvent.keyboard('{Alt>}{ArrowLeft}{/Alt}');
    await expectPageAtRest();
    layer('Page').focus();
    await userEvent.keyboard('{Alt>}{ArrowLeft}{/Alt}');
    await closed();
  });

  test('the outer plugin covers a nested stack, whose pages go first', async () => {
    const inner = createScreenStack();
    const First = () => <h1>First</h1>;
    const Second = () => <h1>Second</h1>;
    await open(
      <Page>
        <ScreenStackProvider stack={inner} initial={<First />}>
          <ScreenStackView contained />
        </ScreenStackProvider>
      </Page>,
    );
    await inner.push(<Second />).shown;
    await atRest();
    await drag([10, 300], 700, 0);
    await expect.poll(layers, { timeout: 5000 }).toEqual(['Home:hidden', 'Page:top', 'First:top']);
    await drag([10, 300], 700, 0);
    await closed();
  });

  test("a nested stack's own plugin takes the place of the outer one", async () => {
    const Second = () => <h1>Second</h1>;
    await open(
      <Page>
        <ScreenStackProvider initial={[<Home key="a" />, <Second key="b" />]} plugins={[gestures({ edgeWidth: 200 })]}>
          <ScreenStackView contained />
        </ScreenStackProvider>
      </Page>,
    );
    await (await press([150, 300])).move(300, 0);
    expect([box(layer('Page')).left, box(layer('Second')).left]).toEqual([0, 300]);
  });

  test('an edge width that is no distance is refused by name', () => {
    expect(() => gestures({ edgeWidth: -1 })).toThrow(/edgeWidth of -1/);
  });
});
