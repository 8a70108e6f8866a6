import * as Menu from '@radix-ui/react-dropdown-menu';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import {
  InlineScreen,
  useCurrentScreen,
  useLeaveGuard,
  useScreens,
  type CallOptions,
  type ScreenStackViewProps,
} from 'react-screen-stack';
import { popovers } from 'react-screen-stack/popovers';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { button, clickAt, dialog, expectFocus, frames, get, isOnTop, tabThrough } from './input.tsx';
import { focused, layer, layers, mountStack } from './support.tsx';

const popover = { presentation: 'popover' } as const;

function Colors({ children }: { children?: ReactNode }) {
  const { close } = useCurrentScreen();
  return (
    <div style={{ width: 200, minHeight: 100 }}>
      <button onClick={() => close('red')}>Red</button>
      <button>Blue</button>
      {children}
    </div>
  );
}

interface PickProps {
  name?: string;
  options?: CallOptions;
  style?: CSSProperties;
  children?: ReactNode;
}

function Pick({ name = 'Pick', options, style, children }: PickProps) {
  const { push } = useScreens();
  return (
    <button
      style={style}
      onClick={({ currentTarget }) =>
        push(<Colors>{children}</Colors>, { ...popover, anchor: currentTarget, ...options })
      }
    >
      {name}
    </button>
  );
}

const MIDDLE = { position: 'absolute', left: 500, top: 300, width: 100, height: 30 } as const;
const mountHost = (children: ReactNode, view?: ScreenStackViewProps) =>
  mountStack({ plugins: [popovers()] }, { children, ...view });
const boxOf = () => layer('Colors').querySelector<HTMLElement>('[data-screen-panel]')!;
const box = () => boxOf().getBoundingClientRect();
const gapBelow = (name = 'Pick') => Math.round(box().top - get(name).getBoundingClientRect().bottom);

test('a popover stands by its anchor, takes focus, and answers like any screen', async () => {
  const onResult = vi.fn();
  mountHost(<Pick style={MIDDLE} options={{ onResult }} />);
  await button('Pick').click();
  expect([gapBelow(), box().x + box().width / 2, focused()]).toEqual([6, 550, 'Red']);
  await userEvent.keyboard('{Enter}');
  await expectFocus('Pick');
  expect(onResult).toHaveBeenCalledExactlyOnceWith('red', 'closed');
});

test('it is in its place by the first frame', async () => {
  const stack = mountHost(<Pick style={MIDDLE} />);
  await frames();
  stack.push(<Colors />, { ...popover, anchor: get('Pick') });
  expect(await new Promise((resolve) => requestAnimationFrame(() => resolve(gapBelow())))).toBe(6);
});

test('with no anchor, it stands by the element that opened it', async () => {
  mountHost(<Pick style={MIDDLE} options={{ anchor: undefined }} />);
  await button('Pick').click();
  expect(gapBelow()).toBe(6);
});

test.each([
  ['ltr', 'bottom-start', { left: 500, top: 336 }],
  ['rtl', 'bottom-start', { right: 600, top: 336 }],
  ['ltr', 'end-start', { left: 606, top: 300 }],
  ['rtl', 'end-start', { right: 494, top: 300 }],
  ['rtl', 'right-end', { left: 606, bottom: 330 }],
  ['ltr', 'top-end', { right: 600, bottom: 294 }],
] as const)('in %s, the placement %s puts it at %o', async (dir, placement, expected) => {
  mountHost(<Pick style={MIDDLE} options={{ placement }} />, { dir });
  await button('Pick').click();
  expect(box().toJSON()).toMatchObject(expected);
});

test('it flips and shifts to stay in view, with its arrow on the anchor', async () => {
  mountHost(<Pick style={{ position: 'fixed', right: 10, bottom: 0, width: 60 }} options={{ arrow: true }} />);
  await button('Pick').click();
  const [anchor, arrow] = [get('Pick'), document.querySelector('.rss-arrow')!].map((one) =>
    one.getBoundingClientRect(),
  );
  expect([boxOf().dataset.placement, box().right]).toEqual(['top', innerWidth - 8]);
  expect(arrow!.x + arrow!.width / 2).toBeCloseTo(anchor!.x + 30, 0);
  expect(arrow!.y + arrow!.height / 2).toBeCloseTo(box().bottom, 0);
});

test('one that is too tall for either side scrolls inside, and keeps its scroll as it follows', async () => {
  mountHost(
    <Pick style={MIDDLE}>
      <div style={{ height: 2000 }} />
    </Pick>,
  );
  await button('Pick').click();
  expect([gapBelow(), box().bottom]).toEqual([6, innerHeight - 8]);
  boxOf().scrollTop = 1500;
  get('Pick').style.top = '280px';
  await expect.poll(gapBelow).toBe(6);
  expect(boxOf().scrollTop).toBe(1500);
});

test('it follows its anchor in a scroller inside a dialog, and is not clipped by either', async () => {
  const stack = mountHost(<p>Host</p>);
  const scroller = (
    <div aria-label="List" style={{ height: 80, overflow: 'auto' }}>
      <div style={{ padding: '50px 0 300px' }}>
        <Pick />
      </div>
    </div>
  );
  await stack.push(scroller, dialog).shown;
  await button('Pick').click();
  get('List').scrollTop += 30;
  await expect.poll(gapBelow).toBe(6);
  expect(isOnTop(boxOf())).toBe(true);
});

test('in a dialog, Escape and the backdrop each close the popover alone', async () => {
  const stack = mountHost(<p>Host</p>);
  await stack.push(<Pick />, dialog).shown;
  await button('Pick').click();
  await userEvent.keyboard('{Escape}');
  expect([layers(), focused()]).toEqual([['Pick:top'], 'Pick']);
  await userEvent.keyboard('{Enter}');
  await clickAt(5, 5);
  await frames();
  expect(layers()).toEqual(['Pick:top']);
  await clickAt(20, 20);
  expect(layers()).toEqual([]);
});

test('a press outside dismisses it, and still does its own work', async () => {
  const [onResult, onClick] = [vi.fn(), vi.fn()];
  mountHost(
    <>
      <Pick style={MIDDLE} options={{ onResult }} />
      <button onClick={onClick}>Other</button>
    </>,
  );
  await button('Pick').click();
  await button('Blue').click();
  expect(layers()).toEqual(['Colors:top']);
  await button('Other').click();
  expect(onResult).toHaveBeenCalledExactlyOnceWith(undefined, 'dismissed', 'backdrop');
  expect([onClick.mock.calls.length, focused()]).toEqual([1, 'Other']);
});

test('a press on its anchor closes it and does not reopen it, and the next opens it again', async () => {
  mountHost(<Pick style={MIDDLE} />);
  await button('Pick').click();
  await button('Pick').click();
  await frames();
  expect([layers(), focused()]).toEqual([[], 'Pick']);
  await button('Pick').click();
  expect(layers()).toEqual(['Colors:top']);
});

test('without "backdrop" in dismissOn, presses outside leave it open', async () => {
  mountHost(<Pick style={MIDDLE} options={{ dismissOn: ['escape'] }} />);
  await button('Pick').click();
  await clickAt(5, 5);
  await frames();
  expect(layers()).toEqual(['Colors:top']);
});

test('a right click opens it at the pointer, where it scrolls with the page, and another moves it', async () => {
  function Canvas() {
    const { push } = useScreens();
    return (
      <div
        style={{ height: 3000 }}
        onContextMenu={(event) => {
          event.preventDefault();
          push(<Colors />, { ...popover, anchor: { x: event.clientX, y: event.clientY } });
        }}
      />
    );
  }
  mountHost(<Canvas />);
  await clickAt(200, 300, { button: 'right' });
  const { x, y } = box();
  expect(Math.hypot(x - 200, y - 300)).toBeLessThan(3);
  scrollTo(0, 50);
  await expect.poll(() => box().y).toBe(y - 50);
  await clickAt(600, 100, { button: 'right' });
  expect(layers()).toEqual(['Colors:top']);
  expect(Math.hypot(box().x - 600, box().y - 100)).toBeLessThan(3);
});

test.each([
  ['removed', (anchor: HTMLElement) => anchor.remove()],
  ['hidden', (anchor: HTMLElement) => (anchor.hidden = true)],
])('it closes when its anchor is %s', async (_, lose) => {
  const stack = mountHost(<p>Host</p>);
  const anchor = get('Host').appendChild(document.createElement('button'));
  const opened = stack.push(<Colors />, { ...popover, anchor, dismissOn: [] });
  await opened.shown;
  await frames();
  lose(anchor);
  await opened.gone;
  expect(layers()).toEqual([]);
});

test('an inline popover follows a ref to the element that it holds now', async () => {
  function Inline() {
    const anchor = useRef<HTMLButtonElement>(null);
    const [top, setTop] = useState(100);
    return (
      <>
        <button key={top} ref={anchor} style={{ ...MIDDLE, top }}>
          Pick
        </button>
        <InlineScreen open name="Colors" {...popover} anchor={anchor}>
          <button onClick={() => setTop(400)}>Move</button>
        </InlineScreen>
      </>
    );
  }
  mountHost(<Inline />);
  await button('Move').click();
  await expect.poll(() => box().top).toBe(436);
});

test.each([
  [false, ['Blue', 'After']],
  [true, ['Pick']],
])('Tab leaves it as if it came right after its anchor, and closes it (Shift: %s)', async (shift, stops) => {
  mountHost(
    <>
      <Pick />
      <button>After</button>
      <button>Last</button>
    </>,
  );
  await button('Pick').click();
  expect(await tabThrough(stops.length, shift)).toEqual(stops);
  expect(layers()).toEqual([]);
});

test('a popover inside a popover keeps that one open, and both close on a press outside', async () => {
  mountHost(
    <Pick style={MIDDLE}>
      <Pick name="More" options={{ placement: 'end' }}>
        <input aria-label="Hex" />
      </Pick>
    </Pick>,
  );
  await button('Pick').click();
  await button('More').click();
  await page.getByLabelText('Hex').click();
  expect(layers()).toEqual(['Colors:top', 'Colors:top']);
  await clickAt(5, 5);
  expect(layers()).toEqual([]);
});

test("a press in another kit's menu that it has opened is no press outside", async () => {
  const onSelect = vi.fn();
  mountHost(
    <Pick style={MIDDLE}>
      <Menu.Root>
        <Menu.Trigger>More</Menu.Trigger>
        <Menu.Portal>
          <Menu.Content>
            <Menu.Item onSelect={onSelect}>Archive</Menu.Item>
          </Menu.Content>
        </Menu.Portal>
      </Menu.Root>
    </Pick>,
  );
  await button('Pick').click();
  await button('More').click();
  await page.getByRole('menuitem').click();
  await button('More').click();
  await clickAt(5, 5);
  await frames().then(frames);
  expect([onSelect.mock.calls.length, layers(), document.querySelector('[role=menu]')]).toEqual([
    1,
    ['Colors:top'],
    null,
  ]);
});

test('a dialog that takes its place gives focus back to its anchor', async () => {
  function Delete() {
    const { replace } = useScreens();
    return <button onClick={() => replace(<button>Sure</button>, dialog)}>Delete</button>;
  }
  mountHost(
    <Pick style={MIDDLE}>
      <Delete />
    </Pick>,
  );
  await button('Pick').click();
  await button('Delete').click();
  await expectFocus('Sure');
  await userEvent.keyboard('{Escape}');
  await expectFocus('Pick');
});

test('it is usable over a native modal dialog', async () => {
  mountHost(
    <dialog ref={(element) => (element?.open ? undefined : element?.showModal())}>
      <Pick />
    </dialog>,
  );
  await button('Pick').click();
  expect(Math.abs(gapBelow() - 6)).toBeLessThanOrEqual(1);
  await button('Red').click();
  await expectFocus('Pick');
});

test('an inline popover moves to each new anchor', async () => {
  function Inline() {
    const [y, setY] = useState(100);
    return (
      <InlineScreen open name="Colors" {...popover} anchor={{ x: 50, y }}>
        <button onClick={() => setY(400)}>Move</button>
      </InlineScreen>
    );
  }
  mountHost(<Inline />);
  await button('Move').click();
  await expect.poll(() => box().top).toBe(400);
});

test('it closes when its anchor leaves the box that scrolls it, but not when the window scrolls past', async () => {
  mountHost(
    <div style={{ height: 3000 }}>
      <div aria-label="List" style={{ height: 80, overflow: 'auto' }}>
        <div style={{ height: 300 }}>
          <Pick />
        </div>
      </div>
    </div>,
  );
  await button('Pick').click();
  scrollTo(0, 500);
  await frames();
  expect([layers(), gapBelow()]).toEqual([['Colors:top'], 6]);
  get('List').scrollTop = 100;
  await expect.poll(layers).toEqual([]);
});

test("a leave guard's question keeps focus through the press outside that has raised it", async () => {
  function Guard() {
    const { push } = useScreens();
    useLeaveGuard(() => push(<button>Discard</button>, dialog).then(Boolean));
    return null;
  }
  mountHost(
    <>
      <Pick style={MIDDLE}>
        <Guard />
      </Pick>
      <input aria-label="Search" />
    </>,
  );
  await button('Pick').click();
  await page.getByLabelText('Search').click();
  await frames();
  expect(focused()).toBe('Discard');
});

test("opened from another kit's menu, it stands by the menu's button and keeps focus", async () => {
  function RowMenu() {
    const { push } = useScreens();
    return (
      <Menu.Root>
        <Menu.Trigger style={MIDDLE}>Pick</Menu.Trigger>
        <Menu.Portal>
          <Menu.Content>
            <Menu.Item onSelect={() => push(<Colors />, popover)}>Color</Menu.Item>
          </Menu.Content>
        </Menu.Portal>
      </Menu.Root>
    );
  }
  mountHost(<RowMenu />);
  await button('Pick').click();
  await page.getByRole('menuitem').click();
  await frames();
  expect([focused(), gapBelow()]).toEqual(['Red', 6]);
  await userEvent.keyboard('{Escape}');
  await frames();
  expect(focused()).toBe('Pick');
});

test.each([
  [{ placement: 'below' }, /Colors has the placement "below"/],
  [{ anchor: '#pick' }, /Colors cannot find its anchor/],
  [{ anchor: { current: null } }, /Colors cannot find its anchor/],
])('%j is reported, and the popover shows in the middle', async (options, message) => {
  const onError = vi.fn();
  mountStack({ plugins: [popovers()], onError }, { children: <Pick options={options as CallOptions} /> });
  await button('Pick').click();
  expect(onError.mock.calls).toEqual([[expect.objectContaining({ message: expect.stringMatching(message) })]]);
  expect([box().x + box().width / 2, box().y + box().height / 2]).toEqual([innerWidth / 2, innerHeight / 2]);
});
