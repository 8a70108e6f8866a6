import { createScope, safely, type Engine } from './engine.ts';
import { isScreen } from './entry.ts';
import { advance } from './lifecycle.ts';
import { operationsOf, resetting } from './operations.ts';
import { runPass, schedule, stateOf } from './pass.ts';
import { enqueue } from './queue.ts';
import { composeScene } from './scene.ts';
import type { Target } from './screen.ts';
import type { ScreenPlugin, ScreenStack, StackOptions } from './stack.types.ts';
import { addTo } from './util.ts';

const ENGINE = Symbol();

/**
 * Makes a stack that code outside React can read and change. Hand it to React as
 * `<ScreenStackProvider stack={stack}>`. On a server, make one for each request.
 */
export function createScreenStack(options: StackOptions = {}): ScreenStack {
  const engine = createEngine(options);
  seed(engine, options);
  // Components wait for their provider, because React may throw away a stack that was made while rendering.
  if (engine.entries.every(({ screen }) => isScreen(screen) && typeof screen === 'object'))
    queueMicrotask(() => engine.isStarted || engine.start());
  return engine.stack;
}

export function engineOf(stack: ScreenStack): Engine {
  const engine = (stack as { [ENGINE]?: Engine } | undefined)?.[ENGINE];
  if (!engine) throw new TypeError('This is not a screen stack. Make one with createScreenStack().');
  return engine;
}

export function createEngine(options: StackOptions): Engine {
  const engine = {
    options,
    ownOptions: options,
    plugins: [],
    entries: [],
    live: new Map(),
    keyed: new Map(),
    lastId: 0,
    queue: [],
    asking: new Set(),
    waiters: [],
    exits: [],
    whenEmpty: new Set(),
    order: [],
    departed: [],
    direction: 'none',
    version: 0,
    listeners: new Set(),
    versionListeners: new Set(),
    observers: new Set(),
    running: new Map(),
    start: () => start(engine),
    schedule: () => schedule(engine),
    flush: () => runPass(engine),
    announceEmpty: () => engine.isDisposed || engine.parent?.status.isLeaving || engine.options.onEmpty?.(),
  } as Partial<Engine> as Engine;
  engine.host = createScope(engine, 'host');
  engine.outside = createScope(engine);
  let disposal: Promise<void> | undefined;
  engine.stack = Object.assign(operationsOf(engine.outside), {
    [ENGINE]: engine,
    getState: () => stateOf(engine),
    subscribe: (listener: () => void) => addTo(engine.listeners, () => listener()),
    dispose: () => (disposal ??= dispose(engine)),
  });
  return engine;
}

/** Sets the first screens. It runs none of their code and tells no one, so it is safe while rendering. */
export function seed(engine: Engine, { initial = [], plugins = [] }: StackOptions, isServerRender = false): void {
  // A render that React threw away may have left its own copy of a plugin here.
  const isKept = (old: ScreenPlugin): boolean =>
    engine.running.has(old) || !plugins.some(({ name }) => name === old.name);
  engine.plugins = [...new Set([...engine.plugins.filter(isKept), ...plugins])];
  const given = [initial].flat();
  // What was pushed before the provider mounted goes over its first screens.
  if ((!engine.entries.length && !engine.queue.length) || (given.length && !engine.isSeeded)) {
    const targets = plugins.reduce<readonly Target[]>(
      (chosen, plugin) => plugin.initial?.(chosen, { stack: engine.stack, isServerRender }) ?? chosen,
      given,
    );
    const { added = [] } = resetting(engine, targets);
    for (const live of added) live.isPlaced = engine.isSeeded = true;
    engine.entries = [...added.map(({ entry }) => entry), ...engine.entries];
    const { isStarted } = engine;
    engine.isStarted = false;
    advance(engine);
    engine.isStarted = isStarted;
    engine.state = undefined;
  }
  engine.published = stateOf(engine);
  engine.scene = engine.firstScene = composeScene(engine);
}

function start(engine: Engine): void {
  if (engine.isDisposed) return;
  engine.isStarted = true;
  for (const plugin of engine.plugins) {
    if (!engine.running.has(plugin))
      engine.running.set(
        plugin,
        safely(engine, () => plugin.start?.(engine.stack)),
      );
  }
  engine.schedule();
}

export function stopPlugins(engine: Engine, plugins: readonly ScreenPlugin[] = []): void {
  engine.plugins = engine.plugins.filter((plugin) => !plugins.includes(plugin));
  for (const plugin of plugins) {
    safely(engine, () => engine.running.get(plugin)?.());
    engine.running.delete(plugin);
  }
}

function dispose(engine: Engine): Promise<void> {
  stopPlugins(engine, [...engine.running.keys()]);
  // It waits its turn, so an answer given just before it is not lost.
  void enqueue(engine, { change: { type: 'reset', targets: [] }, reason: 'disposed', force: true });
  engine.isDisposed = true;
  return new Promise((resolve) => engine.whenEmpty.add(() => engine.waiters.push(() => (resolve(), true))));
}
