import { createLoop, createLoopScreen, createScreen, createScreenStack, getLayers } from 'react-screen-stack/core';
import type { LoopOptions, LoopScreenOptions, ScreenStack, StackOptions } from 'react-screen-stack/core';
import { afterEach, describe, expect, expectTypeOf, onTestFinished, test, vi } from 'vitest';

const endOfTurn = async () => {
  for (let round = 0; round < 10; round++) await Promise.resolve();
};
const names = (stack: ScreenStack) => stack.getState().entries.map(({ name }) => name);

function setUp(loopOptions: LoopOptions = { manual: true }) {
  const log: string[] = [];
  const loop = createLoop({ clear: (background) => log.push(`clear ${background}`), ...loopOptions });
  return {
    loop,
    log,
    screen: (name: string, options?: Partial<LoopScreenOptions>) =>
      createLoopScreen({
        name,
        update: () => log.push(`update ${name}`),
        drawBackground: () => log.push(`background ${name}`),
        draw: () => log.push(`draw ${name}`),
        ...options,
      }),
    async start(initial: StackOptions['initial'], options?: StackOptions) {
      const stack = createScreenStack({ initial, plugins: [loop], ...options });
      onTestFinished(stack.dispose);
      await endOfTurn();
      return stack;
    },
    /** What one frame does, or only the part of it that starts with `pass`. */
    frame(pass = '') {
      log.length = 0;
      loop.step(16);
      return log.filter((line) => line.startsWith(pass));
    },
  };
}

const seeThrough = { presentation: 'overlay', pauseBelow: false } as const;

describe('updating', () => {
  test('runs top down over the screens that are not paused', async () => {
    const { screen, start, frame } = setUp();
    const stack = await start([screen('World'), screen('Chat', seeThrough)]);
    expect(frame('update')).toEqual(['update Chat', 'update World']);
    stack.push(screen('Pause', { presentation: 'overlay' }));
    await endOfTurn();
    expect(frame('update')).toEqual(['update Pause']);
    stack.pop();
    await endOfTurn();
    expect(frame('update')).toEqual(['update Chat', 'update World']);
  });

  test('reaches a screen that cannot be paused, even while it is hidden', async () => {
    const { screen, start, frame } = setUp();
    const stack = await start(screen('Music', { pausable: false }));
    stack.push(screen('Map'));
    stack.push(screen('Battle'));
    await endOfTurn();
    expect(frame('update')).toEqual(['update Battle', 'update Music']);
    expect(frame('draw')).toEqual(['draw Battle']);
  });

  test('tells each screen the time step, and only the top that it is on top', async () => {
    const { screen, start, loop } = setUp();
    const [below, above] = [vi.fn(), vi.fn()];
    await start([screen('World', { update: below }), screen('Chat', { ...seeThrough, update: above })]);
    loop.step(250);
    expect(below.mock.lastCall).toMatchObject([{ delta: 250, isTop: false }]);
    expect(above.mock.lastCall).toMatchObject([{ delta: 250, isTop: true }]);
  });

  test('applies all the changes of the topmost screen that asks, and refuses those below', async () => {
    const { screen, start, frame } = setUp();
    const onResult = vi.fn();
    const stack = await start([
      screen('World', { update: ({ screens }) => screens.push(screen('GameOver'), {}, { onResult }) }),
      screen('Radar', {
        ...seeThrough,
        update: ({ screens }) => [screens.push(screen('Alarm')), screens.push(screen('Help'))],
      }),
      screen('Chat', seeThrough),
    ]);
    frame();
    await endOfTurn();
    expect(names(stack)).toEqual(['World', 'Radar', 'Chat', 'Alarm', 'Help']);
    expect(onResult.mock.calls).toEqual([[undefined, 'refused']]);
  });

  test('lets a screen that was refused ask again in the next frame', async () => {
    const { screen, start, frame } = setUp();
    const stack = await start([
      screen('World', { update: ({ screens }) => screens.push(screen('GameOver')) }),
      screen('Toast', { ...seeThrough, update: (frame) => frame.screen.close() }),
    ]);
    frame();
    await endOfTurn();
    expect(names(stack)).toEqual(['World']);
    frame();
    await endOfTurn();
    expect(names(stack)).toEqual(['World', 'GameOver']);
  });

  test('does not count new props as a change that shuts out the screens below', async () => {
    const { screen, start, frame } = setUp();
    const stack = await start(screen('World', { update: ({ screens }) => screens.push(screen('GameOver')) }));
    const timer = stack.push(screen('Timer', { ...seeThrough, update: () => timer.update({ left: 9 }) }));
    await endOfTurn();
    frame();
    await endOfTurn();
    expect(names(stack)).toEqual(['World', 'Timer', 'GameOver']);
  });

  test('never refuses an abort', async () => {
    const { screen, start, frame } = setUp();
    const controller = new AbortController();
    const stack = await start(screen('World', { update: () => controller.abort() }));
    stack.push(screen('Hint', seeThrough), {}, { signal: controller.signal });
    stack.push(screen('Toast', { ...seeThrough, update: (frame) => frame.screen.close() }));
    await endOfTurn();
    frame();
    await endOfTurn();
    expect(names(stack)).toEqual(['World']);
  });

  test("is part of its caller's turn", async () => {
    const { screen, start, frame } = setUp();
    const stack = await start(screen('Map', { update: ({ screens }) => screens.push(screen('Battle')) }));
    const onChange = vi.fn();
    stack.subscribe(onChange);
    stack.push(screen('Menu'));
    expect(frame('draw')).toEqual(['draw Map']);
    expect(onChange).not.toHaveBeenCalled();
    await endOfTurn();
    expect(names(stack)).toEqual(['Map', 'Menu', 'Battle']);
  });
});

describe('drawing', () => {
  test('clears, then draws the backgrounds, then the rest, each bottom up over the visible screens', async () => {
    const { screen, start, frame } = setUp();
    const stack = await start(screen('Title', { background: 'navy' }));
    stack.push(screen('World', { background: 'green' }));
    stack.push(screen('Menu', { presentation: 'overlay', background: 'white' }));
    await endOfTurn();
    expect(frame()).toEqual([
      'update Menu',
      'clear green',
      'background World',
      'background Menu',
      'draw World',
      'draw Menu',
    ]);
  });

  test('clears an empty stack to black', async () => {
    const { screen, start, frame } = setUp();
    const stack = await start(screen('World', { background: 'green' }));
    await stack.reset();
    expect(frame()).toEqual(['clear black']);
  });

  test('keeps drawing the old screen, paused, until the new one has loaded', async () => {
    const { screen, start, frame } = setUp();
    let finishLoad = () => {};
    const stack = await start(screen('Title', { background: 'navy' }));
    const level = stack.replace(screen('Level', { enter: () => new Promise<void>((done) => (finishLoad = done)) }));
    await endOfTurn();
    expect(frame()).toEqual(['clear navy', 'background Title', 'draw Title']);
    finishLoad();
    await level.shown;
    expect(frame()).toEqual(['update Level', 'clear black', 'background Level', 'draw Level']);
  });
});

test('a screen with no component gets its props, its own data and a way to answer', async () => {
  const { screen, start, loop } = setUp();
  const Countdown = createLoopScreen<{ ms: number }, string, { spent: number }>({
    name: 'Countdown',
    enter: () => ({ spent: 0 }),
    update({ props, screen, delta }) {
      screen.data.spent += delta;
      if (screen.data.spent >= props.ms) screen.close(`after ${screen.data.spent}`);
    },
  });
  const stack = await start(screen('World'));
  for (const ms of [30, 50]) {
    const answer = stack.push(Countdown, { ms });
    await answer.shown;
    while (stack.contains(Countdown)) {
      loop.step(20);
      await endOfTurn();
    }
    expectTypeOf(await answer).toEqualTypeOf<string | undefined>();
    expect(await answer).toBe(`after ${ms + 10}`);
  }
});

test('a callback that throws is reported, and the frame goes on', async () => {
  const fail = (message: string) => () => {
    throw new Error(message);
  };
  const { screen, start, frame } = setUp({ manual: true, clear: fail('clear') });
  const errors: unknown[] = [];
  await start([screen('World', { draw: fail('draw') }), screen('Chat', { ...seeThrough, update: fail('update') })], {
    onError: (error) => errors.push((error as Error).message),
  });
  expect(frame()).toEqual(['update World', 'background World', 'background Chat', 'draw Chat']);
  expect(errors).toEqual(['update', 'clear', 'draw']);
});

test('a step that is no length of time, or that comes from inside a frame, is an error', async () => {
  const { screen, start, loop } = setUp();
  const onError = vi.fn();
  await start(screen('World', { update: () => loop.step() }), { onError });
  for (const ms of [-1, NaN, Infinity, '16' as never]) expect(() => loop.step(ms)).toThrow(/Cannot step the loop/);
  expect(() => createLoop({ maxDelta: 0 })).toThrow(/maxDelta/);
  loop.step();
  expect(String(onError.mock.lastCall)).toMatch(/between frames/);
});

test('a frame does the same work with 1,000 screens on the stack as with the two that are visible', async () => {
  async function countWork(depth: number) {
    const { screen, start, frame } = setUp();
    const stack = await start(screen('Room'));
    for (let count = 2; count < depth; count++) stack.push(screen('Room'));
    stack.push(screen('Chat', seeThrough));
    await endOfTurn();
    expect(names(stack)).toHaveLength(depth);
    frame();

    // Any walk over the stack has to read its layers, its entries or their statuses.
    let reads = 0;
    const watch = (value: object) => {
      for (const [key, field] of Object.entries(value))
        Object.defineProperty(value, key, { get: () => (reads++, field) });
    };
    for (const layer of getLayers(stack)) for (const part of [layer, layer.entry, layer.status]) watch(part);
    const calls = frame();
    return { calls, reads };
  }
  const shallow = await countWork(2);
  expect(shallow.reads).toBeGreaterThan(0);
  expect(await countWork(1000)).toEqual(shallow);
});

describe('on animation frames', () => {
  afterEach(() => void vi.unstubAllGlobals());

  function fakeFrames() {
    const waiting = new Map<number, (now: number) => void>();
    let lastId = 0;
    vi.stubGlobal('requestAnimationFrame', (callback: () => void) => (waiting.set(++lastId, callback), lastId));
    vi.stubGlobal('cancelAnimationFrame', (id: number) => waiting.delete(id));
    const runAt = (...times: number[]) => {
      for (const now of times) {
        for (const [id, callback] of Array.from(waiting)) if (waiting.delete(id)) callback(now);
      }
    };
    return { waiting, runAt };
  }

  async function recordDeltas(options: LoopOptions = {}) {
    const deltas: number[] = [];
    const { screen, start } = setUp(options);
    const stack = await start(screen('World', { update: ({ delta }) => deltas.push(delta) }));
    return { deltas, stack };
  }

  test('each frame is given the time since the one before, up to maxDelta', async () => {
    const { runAt } = fakeFrames();
    const { deltas } = await recordDeltas({ maxDelta: 50 });
    runAt(1000, 1016, 1049, 3000);
    expect(deltas).toEqual([0, 16, 33, 50]);
  });

  test('time in a hidden tab is not passed on', async () => {
    const { runAt } = fakeFrames();
    const { deltas } = await recordDeltas();
    runAt(1000, 1016);
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    runAt(61_000, 61_016);
    expect(deltas).toEqual([0, 16, 0, 16]);
  });

  test('the loop rests while no screen needs it, and the rest is not passed on either', async () => {
    const { runAt, waiting } = fakeFrames();
    const { deltas, stack } = await recordDeltas();
    runAt(1000);
    await stack.push(createScreen({ name: 'Settings' })).shown;
    runAt(1016);
    expect(waiting.size).toBe(0);
    await stack.pop();
    runAt(9000, 9016);
    expect(deltas).toEqual([0, 0, 16]);
  });

  test('nothing is scheduled with no subscriber, or when the loop is manual', async () => {
    const { waiting } = fakeFrames();
    await setUp({}).start(createScreen({ name: 'Settings' }));
    await recordDeltas({ manual: true });
    expect(waiting.size).toBe(0);
  });

  test('the last screen is wiped from the canvas before the loop rests', async () => {
    const { runAt, waiting } = fakeFrames();
    const { screen, start, log } = setUp({});
    const stack = await start(screen('World', { background: 'green' }));
    runAt(0);
    await stack.reset();
    runAt(16);
    expect(log.at(-1)).toBe('clear black');
    expect(waiting.size).toBe(0);
  });

  test('disposing the stack stops the loop, from inside a frame too', async () => {
    const { runAt, waiting } = fakeFrames();
    const { stack } = await recordDeltas();
    await stack.dispose();
    expect(waiting.size).toBe(0);

    const { screen, start } = setUp({});
    const other: ScreenStack = await start(screen('World', { update: () => other.dispose() }));
    runAt(0);
    expect(waiting.size).toBe(0);
  });

  test('where there are none, the error says to step by hand', async () => {
    vi.stubGlobal('requestAnimationFrame', undefined);
    const onError = vi.fn();
    const { screen, start } = setUp({});
    await start(screen('World'), { onError });
    expect(String(onError.mock.lastCall)).toMatch(/manual: true/);
  });
});
