import { Profiler, useEffect, useLayoutEffect, useState } from 'react';
import { defineScreen, useScreens, type EnterTools, type ScreenComponent, type ScreenStack } from 'react-screen-stack';
import { expect, test, vi } from 'vitest';
import { dialog, frames } from './input.tsx';
import { layers, mountStack } from './support.tsx';

const Home = () => <h1>Home</h1>;

/** Like many of a kit's components, it renders a few more times after it has mounted. */
function Restless() {
  const [step, setStep] = useState(0);
  // oxlint-disable-next-line react/set-state-in-effect -- as those components do
  useEffect(() => setStep(Math.min(step + 1, 3)), [step]);
  return <h1>Restless</h1>;
}

test.each<[string, (stack: ScreenStack) => Promise<unknown>]>([
  ['replaces', (stack) => stack.replace(<Restless />).shown],
  ['replaces with a load', (stack) => stack.replace(defineScreen(Restless, { enter: async () => {} })).shown],
  ['resets', (stack) => stack.reset(<Restless />)],
  ['dialogs', (stack) => stack.push(<Restless />, dialog).shown.then(() => stack.pop())],
])('250 awaited %s in a row all show, and leave the app standing', async (_, operate) => {
  const onRefused = vi.fn();
  const stack = mountStack({ initial: <Restless />, onRefused });
  const outcomes = new Set();
  for (let count = 0; count < 250; count++) outcomes.add(await operate(stack));
  await frames();
  expect([[...outcomes], layers(), onRefused.mock.calls]).toEqual([[true], ['Restless:top'], []]);
});

test.each([
  ['pushes', 'push', useEffect, {}],
  ['replaces', 'replace', useEffect, {}],
  ['replaces, as a dialog,', 'replace', useEffect, dialog],
  ['replaces, before the paint,', 'replace', useLayoutEffect, {}],
] as const)(
  'a screen that %s itself from an effect is stopped, and the stack works on',
  async (_, type, useIt, options) => {
    let mounts = 0;
    const Runaway: ScreenComponent = defineScreen(
      function Runaway({ screen }) {
        const screens = useScreens();
        useIt(() => void (mounts++, screens[type](Again, {}, { key: screen.id })), [screens, screen]);
        return null;
      },
      { name: 'Runaway', ...options },
    );
    const Again = Runaway;
    const onRefused = vi.fn();
    const stack = mountStack({ initial: <Home />, onRefused });
    void stack.push(Runaway);
    await expect
      .poll(() => onRefused.mock.calls, { timeout: 14_000 })
      .toEqual([[expect.stringMatching(/Runaway.*loop/)]]);
    // StrictMode runs each effect twice.
    expect(mounts).toBeLessThanOrEqual(400);
    expect(await stack.reset(<Home />)).toBe(true);
  },
);

test.each<[string, () => unknown]>([
  ['a microtask', () => {}],
  ['a task', () => new Promise((resolve) => setTimeout(resolve))],
])('two pages that redirect to each other after %s are stopped, and neither shows', async (_, pause) => {
  const rendered = vi.fn(() => null);
  const redirecting = (name: string): ScreenComponent =>
    defineScreen(rendered, {
      name,
      async enter(_props, { screens }: EnterTools) {
        await pause();
        void screens.replace(redirecting(name === 'Login' ? 'Account' : 'Login'));
      },
    });
  const onRefused = vi.fn();
  const stack = mountStack({ initial: <Home />, onRefused });
  void stack.push(redirecting('Account'));
  await expect.poll(() => onRefused.mock.calls, { timeout: 14_000 }).toEqual([[expect.stringContaining('redirect')]]);
  await expect.poll(layers).toEqual(['Home:top']);
  expect(rendered).not.toHaveBeenCalled();
});

test.each([false, true])('a dialog’s push takes two commits (transitions: %s)', async (transitions) => {
  const onCommit = vi.fn();
  const stack = mountStack({ initial: <Home /> }, { transitions }, undefined, (app) => (
    <Profiler id="app" onRender={onCommit}>
      {app}
    </Profiler>
  ));
  await frames();
  onCommit.mockClear();
  await stack.push(<button>OK</button>, dialog).shown;
  await expect.poll(() => document.querySelector('[data-moving]')).toBeNull();
  await frames();
  expect(onCommit).toHaveBeenCalledTimes(2);
});
