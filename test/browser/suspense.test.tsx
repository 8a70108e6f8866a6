import * as React from 'react';
import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { InlineScreen, ScreenStackProvider, ScreenStackView, useLeaveGuard, useScreens } from 'react-screen-stack';
import type { Opened } from 'react-screen-stack';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { addStyle, button, expectFocus, frames, get } from './input.tsx';
import { layers, mount, mountStack } from './support.tsx';

const Home = () => <h1>Home</h1>;
const Never = lazy(() => new Promise<never>(() => {}));
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const expectLayers = (...expected: string[]) => expect.poll(layers).toEqual(expected);

test('a screen that suspends shows when it is ready, without sitting out React’s hold of a fallback', async () => {
  // React takes its hold from this clock. With that stopped, the hold lasts 300 ms from whenever the screen is ready.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  let finish = () => {};
  const Late = lazy(
    () => new Promise<{ default: typeof Home }>((resolve) => (finish = () => resolve({ default: Home }))),
  );
  const { shown } = mountStack({ initial: <Home /> }).push(<Late />);
  await frames();
  finish();
  expect(await Promise.race([shown, sleep(250).then(() => 'held')])).toBe(true);
});

test('a screen that suspends is rendered about as often as under a plain Suspense, and then waits', async () => {
  const render = vi.fn((): ReactElement => <Never />);
  const Order = () => render();
  mount(<Suspense>{<Order />}</Suspense>);
  await sleep(600);
  const usual = render.mock.calls.length;
  render.mockClear();
  const stack = mountStack({ initial: <Home /> });
  void stack.push(<Order />);
  await sleep(600);
  // React starts its own second attempt again when the loading view commits.
  expect(render.mock.calls.length).toBeLessThanOrEqual(usual * 2);
  render.mockClear();
  await stack.push(<p>Hint</p>, { presentation: 'dialog' }).shown;
  await frames();
  expect(render).not.toHaveBeenCalled();
});

test('a page that suspends beneath one that shows holds up no push and no pop', async () => {
  const stack = mountStack({ initial: <Home /> }, { loadingView: null });
  void stack.push(<Never />);
  expect(await stack.push(<h1>Second</h1>).shown).toBe(true);
  expect(await stack.push(<h2>Third</h2>).shown).toBe(true);
  expect([await stack.pop(), layers().at(-1)]).toEqual([true, 'h1:top']);
});

test('shown of a cancelled load resolves while its loading view still animates out', async () => {
  addStyle(':root { --screen-duration: 60s }');
  const stack = mountStack({ initial: <Home /> }, { transitions: true, loadingDelay: 0 });
  const { shown } = stack.push(<Never />, { presentation: 'dialog' });
  await expect.poll(() => document.querySelector('[data-phase=loading]')).not.toBeNull();
  await frames();
  void stack.pop();
  expect([await shown, layers()]).toEqual([false, ['Home:top', 'Screen:leaving']]);
});

type Mode = 'shown' | 'hidden' | 'removed';
let setMode: (mode: Mode) => void;

function useMode() {
  const [mode, set] = useState<Mode>('shown');
  React.useEffect(() => {
    setMode = set;
  }, []);
  return mode;
}

function UnderSuspense({ children }: { children: ReactNode }) {
  const mode = useMode();
  return (
    mode !== 'removed' && (
      <Suspense>
        {[<React.Fragment key="kept">{children}</React.Fragment>, mode === 'hidden' && <Never key="never" />]}
      </Suspense>
    )
  );
}

const Activity = Reflect.get(React, 'Activity') as typeof React.Activity;

function UnderActivity({ children }: { children: ReactNode }) {
  const mode = useMode();
  return mode !== 'removed' && <Activity mode={mode === 'hidden' ? mode : 'visible'}>{children}</Activity>;
}

async function go(...modes: Mode[]) {
  for (const mode of modes) {
    flushSync(() => setMode(mode));
    await frames();
  }
}

// React 18 has no Activity.
describe.each('Activity' in React ? [UnderSuspense, UnderActivity] : [UnderSuspense])('%o', (Hider) => {
  test('an InlineScreen leaves while its owner is hidden, and comes back with what was typed', async () => {
    const onClose = vi.fn();
    const inline = (
      <InlineScreen open name="Inline" onClose={onClose}>
        <input aria-label="Note" />
      </InlineScreen>
    );
    mountStack({}, { children: <Hider>{inline}</Hider> });
    await expectFocus('Note');
    await userEvent.keyboard('milk');
    await go('hidden');
    expect([layers(), document.querySelector('[inert]')]).toEqual([[], null]);
    await go('shown');
    await expectFocus('Note');
    expect([layers(), (get('Note') as HTMLInputElement).value]).toEqual([['Inline:top'], 'milk']);
    await go('hidden', 'removed');
    expect([layers(), onClose.mock.calls]).toEqual([[], []]);
  });

  test('an InlineScreen that the user has closed does not come back with its owner', async () => {
    mountStack({}, { children: <Hider>{<InlineScreen open name="Inline" />}</Hider> });
    await expectLayers('Inline:top');
    await userEvent.keyboard('{Escape}');
    await go('hidden', 'shown');
    expect(layers()).toEqual([]);
  });

  test('a guard holds while it is hidden, and goes when it is removed meanwhile', async () => {
    const Guard = () => (useLeaveGuard(() => false), null);
    const stack = mountStack({ initial: <Home /> });
    await stack.push(<Hider>{<Guard />}</Hider>).shown;
    await go('hidden');
    expect(await stack.pop()).toBe(false);
    await go('removed');
    expect(await stack.pop()).toBe(true);
  });

  test('a provider that is removed while it is hidden settles its screens', async () => {
    let opened!: Opened;
    function Opener() {
      const { push } = useScreens();
      return <button onClick={() => (opened = push(<Home />))}>Open</button>;
    }
    const provider = <ScreenStackProvider initial={<Opener />}>{<ScreenStackView />}</ScreenStackProvider>;
    mount(<Hider>{provider}</Hider>);
    await button('Open').click();
    await go('hidden');
    expect(await Promise.race([opened, sleep(0).then(() => 'open')])).toBe('open');
    await go('removed');
    expect(await opened).toBeUndefined();
  });
});

test('an InlineScreen that is unmounted while open leaves no empty panel to fade', async () => {
  addStyle(':root { --screen-duration: 60s }');
  const inline = <InlineScreen open name="Inline" />;
  mountStack({}, { transitions: true, children: <UnderSuspense>{inline}</UnderSuspense> });
  await expectLayers('Inline:top');
  await frames();
  document.getAnimations().forEach((animation) => animation.finish());
  await go('removed');
  expect(layers()).toEqual([]);
});
