import fc from 'fast-check';
import { createScreen, createScreenStack, observe, type ScreenStack } from 'react-screen-stack/core';
import { expect, test } from 'vitest';
import { addGuard } from '../../../../src/core/guards.ts';
import { storeOf } from '../../../../src/core/stack.ts';
import { createHistoryPlugin } from '../../../../src/history/plugin.ts';
import { PLUGIN_NAME } from '../../../../src/history/nesting.ts';
import { syncHistory } from '../../../../src/history/sync/session.ts';
import { readStamp } from '../../../../src/history/sync/stamp.ts';
import type { Tab } from '../../../../src/history/sync/tab.ts';
import { ELSEWHERE, endTask, MemoryTab, WALKS, type MemoryEntry } from './memory-tab.ts';

const ORIGIN = 'https://shop.example';

const Home = createScreen({ name: 'Home', path: '/' });
const Orders = createScreen({ name: 'Orders', path: '/orders' });
const Order = createScreen<{ id: string }>({ name: 'Order', path: '/orders/:id' });
const Editor = createScreen({ name: 'Editor', path: '/edit' });
const Picker = createScreen({ name: 'Picker', presentation: 'dialog' });
// These three are not listed, so that a reload cannot restore them, as with JSX.
const Preview = createScreen({ name: 'Preview' });
const Dialog = createScreen({ name: 'Dialog', presentation: 'dialog' });
const Question = createScreen<object, boolean>({ name: 'Question', presentation: 'dialog' });
const screens = [Home, Orders, Order, Editor, Picker];

const runOf = ({ state }: MemoryEntry) => readStamp(state)?.run;

type Mode = 'paths' | 'hash' | 'router';

/** A user, an app and a tab. */
class World {
  readonly tab: MemoryTab;
  readonly errors: unknown[] = [];
  stack!: ScreenStack;
  leaving: 'allow' | 'refuse' | 'ask' = 'allow';
  /** What the router believes the URL to be. */
  routerHref = '';
  /** A router's replace holds for all the entries of its page, and reaches each when it is next visited. */
  readonly replacedRuns = new Set<unknown>();
  #lastId = 0;
  readonly mode: Mode;

  constructor(mode: Mode, hasKeys: boolean, path: string) {
    this.mode = mode;
    this.tab = new MemoryTab(this.hrefOf(path), hasKeys, (tab) => this.#load(tab));
    this.tab.reload();
  }

  get names(): string[] {
    return this.tab.isOnSite ? this.stack.getState().entries.map(({ name }) => name) : [];
  }

  /** Tells apart all that the user can. */
  get sight(): string {
    return `${this.tab.current.href} ${this.names.at(-1)} ${String(this.tab.isOnSite && this.stack.getState().top?.props.id)}`;
  }

  nextId(): string {
    return String(++this.#lastId);
  }

  hrefOf(path: string): string {
    return ORIGIN + (this.mode === 'hash' ? `/#${path}` : path);
  }

  /** Follows a link within the document. */
  link(path: string, isPush = true): void {
    if (this.mode === 'hash' && isPush) return this.tab.jumpTo(`#${path}`);
    this.routerHref = this.hrefOf(path);
    if (this.mode === 'router' && !isPush) this.replacedRuns.add(runOf(this.tab.current));
    this.tab.write(isPush, { href: this.routerHref, state: this.mode === 'router' ? { router: path } : null });
  }

  #load(tab: Tab) {
    const { mode } = this;
    const backButton = { name: PLUGIN_NAME, start: (stack: ScreenStack) => syncHistory(tab, stack) };
    const stack = (this.stack = createScreenStack({
      initial: mode === 'router' ? [] : Home,
      plugins: [mode === 'router' ? backButton : createHistoryPlugin({ screens, hash: mode === 'hash' }, tab)],
      onError: (error) => void this.errors.push(error),
    }));
    const guard = () => (this.leaving === 'ask' ? stack.push(Question) : this.leaving === 'allow');
    const guardEditors = () => {
      for (const { id, screen } of stack.getState().entries) {
        const scope = storeOf(stack).scopes.get(id)!;
        if (screen === Editor && !scope.guards.size) addGuard(scope, guard);
      }
    };
    observe(stack, guardEditors);
    storeOf(stack).start();
    guardEditors();
    const onPopState = () => void (this.routerHref = tab.read().href);
    onPopState();
    return { onPopState, unload() {} };
  }
}

const appActions = {
  page: (world: World) => world.stack.push(Order, { id: world.nextId() }),
  orders: (world: World) => world.stack.push(Orders),
  editor: (world: World) => world.stack.push(Editor),
  jsx: (world: World) => world.stack.push(Preview, { id: world.nextId() } as never),
  picker: (world: World) => world.stack.push(Picker),
  dialog: (world: World) => world.stack.push(Dialog, { id: world.nextId() } as never),
  pop: (world: World) => world.stack.pop(),
  replace: (world: World) => world.stack.replace(Order, { id: world.nextId() }),
  link: (world: World) => world.link(`/orders/${world.nextId()}`),
  query: (world: World) =>
    world.mode === 'router' && world.link(`${new URL(world.routerHref).pathname}?q=${world.nextId()}`),
  redirect: (world: World) => world.link(`/orders/${world.nextId()}`, false),
  fragment: (world: World) => world.mode !== 'hash' && world.tab.jumpTo(`#part${world.nextId()}`),
  leave: (world: World) => world.tab.assign(ELSEWHERE),
  load: (world: World) => world.tab.assign(world.hrefOf(`/orders/${world.nextId()}`)),
  agree: (world: World) => world.names.at(-1) === 'Question' && world.stack.pop(true),
  allow: (world: World) => (world.leaving = 'allow'),
  refuse: (world: World) => (world.leaving = 'refuse'),
  ask: (world: World) => (world.leaving = 'ask'),
  throttle: (world: World) => (world.tab.refusals = 2),
};
const presses = { back: -1, forward: 1, longBack: -3, longForward: 2, reload: 0 };
type Action = keyof typeof appActions | keyof typeof presses;

const isPress = (action: Action): action is keyof typeof presses => action in presses;

function act(world: World, action: Action): void {
  if (action === 'reload') world.tab.reload();
  else if (isPress(action)) world.tab.press(presses[action]);
  else if (world.tab.isOnSite) void appActions[action](world);
}

function expectAgreement(world: World): void {
  expect(world.errors).toEqual([]);
  if (!world.tab.isOnSite) return;
  const { href } = world.tab.current;
  if (world.mode === 'router') return expect(href).toBe(world.routerHref);
  const { options, props } = world.stack.getState().entries.findLast((entry) => entry.options.path)!;
  const path = options.path!.replace(':id', String(props.id));
  expect(href.replace(/#part\d+/, '')).toBe(world.hrefOf(path));
}

/** Presses a button, and checks that it has neither dropped an entry nor changed one's URL. */
async function pressAndCheck(world: World, action: keyof typeof presses): Promise<void> {
  const mayChange = world.tab.entries.map((entry) => world.replacedRuns.has(runOf(entry)));
  const hrefs = () => world.tab.entries.map(({ href }, index) => mayChange[index] || href);
  const before = hrefs();
  act(world, action);
  await world.tab.settle();
  // A guard's question about one screen is a dialog like any other, and opening it is a push.
  const kept = world.names.at(-1) === 'Question' ? world.tab.index : Infinity;
  expect(hrefs().slice(0, kept)).toEqual(before.slice(0, kept));
  expectAgreement(world);
}

async function expectPressesToUndoEachOther(world: World): Promise<void> {
  const { tab } = world;
  const where = () => [tab.index, world.replacedRuns.has(runOf(tab.current)) || tab.current.href];
  world.leaving = 'allow';
  while (world.names.includes('Question')) {
    void world.stack.pop(undefined, { force: true });
    await world.tab.settle();
  }

  for (let round = 0; round < 2 * tab.entries.length; round++) {
    const { index } = tab;
    const before = where();
    const isRestorable = !world.names.some((name) => name === 'Dialog' || name === 'Preview');
    await pressAndCheck(world, 'forward');
    if (tab.index === index) break;
    const after = where();
    // Forward passes over the entries of screens that are gone. On the way back, those that can be restored show.
    const isOneStep = tab.index === index + 1 && !world.names.includes('Picker');
    while (tab.index > index) await pressAndCheck(world, 'back');
    if (isRestorable) expect(where(), 'Back undoes Forward').toEqual(before);
    await pressAndCheck(world, 'forward');
    if (isRestorable && isOneStep) expect(where(), 'Forward undoes Back').toEqual(after);
  }
  const beyond = tab.entries.slice(tab.index + 1);
  expect(
    beyond.filter(({ document }) => document !== tab.current.document),
    'Forward reaches every load',
  ).toEqual([]);

  while (tab.index > 0) {
    const { index } = tab;
    const { sight, names } = world;
    await pressAndCheck(world, 'back');
    // A dialog that opens while a guard is asked has no entry, so closing it moves nothing.
    expect(tab.index < index || world.names.length < names.length, 'Back goes back').toBe(true);
    const isRepeat = sight.replace(/ .*/, '') === tab.current.href && names.length !== world.names.length;
    if (!isRepeat && names.at(-1) === 'Order') expect(world.sight, 'Back is not dead').not.toBe(sight);
  }
}

const names = [...Object.keys(appActions), ...Object.keys(presses), 'back', 'back', 'forward', 'page'] as Action[];
const walks = fc.record({
  hasKeys: fc.boolean(),
  path: fc.constantFrom('/', '/orders/first'),
  actions: fc.array(fc.constantFrom(...names), { maxLength: 24, size: 'max' }),
});

test.each(['paths', 'hash', 'router'] as const)(
  'with %s, no press loses an entry, and Back and Forward undo each other',
  (mode) =>
    fc.assert(
      fc.asyncProperty(walks, async ({ hasKeys, path, actions }) => {
        const world = new World(mode, hasKeys, path);
        await world.tab.settle();
        for (const action of actions) {
          if (isPress(action)) await pressAndCheck(world, action);
          else act(world, action);
          await world.tab.settle();
          expectAgreement(world);
        }
        await expectPressesToUndoEachOther(world);
      }),
      { seed: 1, numRuns: WALKS },
    ),
  600_000,
);

test.each(['paths', 'hash', 'router'] as const)(
  'with %s, the URL and the stack agree after a burst that waits for no traversal',
  (mode) =>
    fc.assert(
      fc.asyncProperty(walks, fc.infiniteStream(fc.boolean()), async ({ hasKeys, path, actions }, coins) => {
        const world = new World(mode, hasKeys, path);
        for (const action of actions) {
          await endTask();
          if (coins.next().value) world.tab.tasks.shift()?.();
          await endTask();
          act(world, action);
        }
        await world.tab.settle();
        expectAgreement(world);
      }),
      { seed: 2, numRuns: WALKS },
    ),
  600_000,
);
