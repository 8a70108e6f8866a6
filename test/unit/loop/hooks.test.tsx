import { act, fireEvent, render, screen } from '@testing-library/react';
import { Profiler, StrictMode, useState, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import {
  createScreenStack,
  ScreenStackProvider,
  ScreenStackView,
  useScreenKeys,
  useScreens,
  type ScreenOperations,
  type ScreenStackViewProps,
} from 'react-screen-stack';
import { createLoop, useScreenDraw, useScreenUpdate, type Loop } from 'react-screen-stack/loop';
import { beforeEach, expect, test, vi } from 'vitest';

let log: string[] = [];
beforeEach(() => void (log = []));

const seeThrough = { presentation: 'overlay', pauseBelow: false } as const;

function Actor(props: { name: string; onUpdate?(screens: ScreenOperations): void; children?: ReactNode }) {
  const { name, onUpdate, children } = props;
  const screens = useScreens();
  useScreenUpdate(({ isTop }) => {
    log.push(`update ${name}${isTop ? '*' : ''}`);
    onUpdate?.(screens);
  });
  useScreenDraw(() => log.push(`draw ${name}`));
  useScreenDraw(() => log.push(`background ${name}`), { background: true });
  return children;
}

function frameOf(loop: Loop, pass = '') {
  log = [];
  act(() => loop.step(16));
  return log.filter((line) => line.startsWith(pass)).map((line) => line.slice(pass.length).trim());
}

function setUp(view?: ScreenStackViewProps, loop = createLoop({ manual: true })) {
  const stack = createScreenStack();
  const onRender = vi.fn();
  const { unmount } = render(
    <StrictMode>
      <Profiler id="app" onRender={onRender}>
        <ScreenStackProvider stack={stack} plugins={[loop]}>
          <ScreenStackView transitions={false} {...view} />
        </ScreenStackProvider>
      </Profiler>
    </StrictMode>,
  );
  const push = (...args: [React.ReactElement, object?]) => act(() => void stack.push(...args));
  return { stack, loop, push, onRender, unmount, frame: (pass?: string) => frameOf(loop, pass) };
}

test('the host page is the bottom screen of a frame, and the hud is its top', () => {
  const { push, frame } = setUp({ children: <Actor name="host" />, hud: <Actor name="hud" /> });
  push(<Actor name="chat" />, seeThrough);
  expect(frame('update')).toEqual(['hud*', 'chat*', 'host']);
  expect(frame().slice(3)).toEqual([
    'background host',
    'background chat',
    'background hud',
    'draw host',
    'draw chat',
    'draw hud',
  ]);
  push(<Actor name="map" />);
  expect(frame('update')).toEqual(['hud*', 'map*']);
  expect(frame('draw')).toEqual(['map', 'hud']);
});

test('a paused screen is still drawn, and a closed one is not', () => {
  const { push, frame, stack } = setUp();
  push(<Actor name="world" />);
  push(<Actor name="menu" />, { presentation: 'dialog' });
  expect([frame('update'), frame('draw')]).toEqual([['menu*'], ['world', 'menu']]);
  act(() => void stack.pop());
  expect([frame('update'), frame('draw')]).toEqual([['world*'], ['world']]);
});

test('a frame calls the latest callback, and causes no render', () => {
  function Counter() {
    const [count, setCount] = useState(0);
    useScreenUpdate(() => log.push(`count ${count}`));
    return <button onClick={() => setCount(count + 1)}>More</button>;
  }
  const { push, frame, onRender } = setUp();
  push(<Counter />);
  fireEvent.click(screen.getByText('More'));
  onRender.mockClear();
  expect(frame()).toEqual(['count 1']);
  expect(onRender).not.toHaveBeenCalled();
});

test('the components of one screen all get their changes', () => {
  const { push, frame } = setUp();
  const open = (text: string) => (screens: ScreenOperations) => screens.push(<p>{text}</p>, seeThrough);
  push(
    <Actor name="world" onUpdate={open('Night falls')}>
      <Actor name="hero" onUpdate={open('Level up')} />
    </Actor>,
  );
  frame();
  expect(screen.getByText('Night falls')).toBeInTheDocument();
  expect(screen.getByText('Level up')).toBeInTheDocument();
});

test('a step inside a key handler is part of that turn', () => {
  const { push, loop } = setUp();
  function Map() {
    const screens = useScreens();
    useScreenUpdate(() => screens.push(<p>Battle</p>));
    useScreenKeys({ x: () => (loop.step(), log.push(`battle shown: ${!!screen.queryByText('Battle')}`)) });
    return null;
  }
  push(<Map />);
  fireEvent.keyDown(document.body, { key: 'x', code: 'KeyX' });
  expect(log).toEqual(['battle shown: false']);
  expect(screen.getByText('Battle')).toBeInTheDocument();
});

function Nested(props: Parameters<typeof ScreenStackProvider>[0]) {
  return (
    <ScreenStackProvider {...props}>
      <ScreenStackView contained transitions={false} />
    </ScreenStackProvider>
  );
}

test('a nested stack runs just above its host screen, follows its own changes, and stops with its host', () => {
  const { push, frame } = setUp();
  const inner = createScreenStack();
  push(
    <Actor name="arcade">
      <Nested stack={inner} initial={<Actor name="pinball" />} />
    </Actor>,
  );
  push(<Actor name="chat" />, seeThrough);
  expect(frame('update')).toEqual(['chat*', 'pinball', 'arcade']);
  act(() => void inner.push(<Actor name="scores" />));
  expect(frame('draw')).toEqual(['arcade', 'scores', 'chat']);
  push(<Actor name="pause" />, { presentation: 'overlay' });
  expect(frame('update')).toEqual(['pause*']);
});

test('a change that a nested screen asks for shuts out the screen around it', () => {
  const { push, frame } = setUp();
  push(
    <Actor name="arcade" onUpdate={(screens) => screens.push(<p>Closing time</p>)}>
      <Nested initial={<Actor name="pinball" onUpdate={(screens) => screens.push(<p>Tilt</p>)} />} />
    </Actor>,
  );
  frame();
  expect(screen.getByText('Tilt')).toBeInTheDocument();
  expect(screen.queryByText('Closing time')).toBeNull();
});

test('a stack that is not active is neither updated nor drawn', () => {
  function Tabs() {
    const [isFirst, setIsFirst] = useState(true);
    return (
      <>
        <button onClick={() => setIsFirst(false)}>Second</button>
        <Nested active={isFirst} initial={<Actor name="first" />} />
        <Nested active={!isFirst} initial={<Actor name="second" />} />
      </>
    );
  }
  const { push, frame } = setUp();
  push(<Tabs />);
  expect(frame()).toEqual(['update first*', 'background first', 'draw first']);
  fireEvent.click(screen.getByText('Second'));
  expect(frame()).toEqual(['update second*', 'background second', 'draw second']);
});

test('a nested stack with a loop of its own is left to that loop, and one that repeats the outer loop runs once', () => {
  const { push, frame, loop } = setUp();
  const own = createLoop({ manual: true });
  push(
    <Actor name="arcade">
      <Nested plugins={[own]} initial={<Actor name="pinball" />} />
      <Nested plugins={[loop]} initial={<Actor name="darts" />} />
    </Actor>,
  );
  expect(frame('draw')).toEqual(['arcade', 'darts']);
  expect(frameOf(own, 'draw')).toEqual(['pinball']);
});

test('a loop outlives its provider, and serves the next one', async () => {
  const first = setUp();
  first.push(<Actor name="old" />);
  first.unmount();
  const second = setUp({}, first.loop);
  second.push(<Actor name="new" />);
  expect(second.frame('draw')).toEqual(['new']);
  await act(async () => {});
  expect(second.frame('draw')).toEqual(['new']);
});

test('disposing the stack under mounted screens ends their frames quietly', async () => {
  const { push, frame, stack } = setUp({ hud: <Actor name="hud" /> });
  push(<Actor name="world" />);
  await act(stack.dispose);
  expect(frame()).toEqual([]);
});

test('the hooks render on a server, and say what to add when there is no loop', () => {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  const app = (plugins: Loop[]) => (
    <ScreenStackProvider plugins={plugins}>
      <Actor name="hud">Ready</Actor>
    </ScreenStackProvider>
  );
  expect(renderToString(app([createLoop()]))).toBe('Ready');
  expect(() => renderToString(app([]))).toThrow(/useScreenUpdate\(\) found no frame loop. Add createLoop\(\)/);
  quiet.mockRestore();
});
