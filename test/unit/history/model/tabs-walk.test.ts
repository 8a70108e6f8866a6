import fc from 'fast-check';
import {
  createScreen,
  createScreenStack,
  listOpenScreens,
  type ScreenStack,
  type StackOptions,
} from 'react-screen-stack/core';
import { expect, test } from 'vitest';
import { storeOf } from '../../../../src/core/stack.ts';
import { nest } from '../../../../src/core/tree.ts';
import { containers } from '../../../../src/history/nesting.ts';
import { createHistoryPlugin } from '../../../../src/history/plugin.ts';
import type { Tab } from '../../../../src/history/sync/tab.ts';
import { createDefinition } from '../../../../src/tabs/definition.ts';
import { createGroup, type Group } from '../../../../src/tabs/group.ts';
import { createTabLinks } from '../../../../src/tabs/links.ts';
import { MemoryTab, WALKS } from './memory-tab.ts';

const KEYS = ['feed', 'inbox', 'me'] as const;
const Root = createScreen({ name: 'Root', path: '/' });
const Item = createScreen<{ id: string }>({ name: 'Item', path: '/:id' });
const Checkout = createScreen({ name: 'Checkout', path: '/checkout' });

/** Tabs with no React: this does to their stacks what their providers would. */
function createApp(back: 'first' | 'history', errors: unknown[]) {
  const definition = createDefinition(Object.fromEntries(KEYS.map((key) => [key, { screens: [Root, Item] }])), {
    name: 'Main',
    back,
  });
  const Main = createScreen({ name: 'Main', path: '/' });
  containers.set(
    Main,
    createTabLinks(definition, () => Main),
  );
  const onError = (error: unknown) => void errors.push(error);
  const app = { load, stack: undefined as unknown as ScreenStack, group: undefined as Group | undefined };

  function load(tab: Tab) {
    const plugin = createHistoryPlugin({ screens: [Main, Checkout] }, tab);
    const stack = (app.stack = createScreenStack({ initial: Main, plugins: [plugin], onError }));
    app.group = undefined;

    function mountIfUncovered() {
      const { top } = stack.getState();
      if (app.group || top?.screen !== Main) return;
      const group = (app.group = createGroup(definition));
      const host = storeOf(stack).scopes.get(top.id)!;
      const markers = definition.tabs.map(({ marker }) => marker);
      const provide = (inner: ScreenStack, options: StackOptions) => {
        storeOf(inner).configure({ ...options, onError }, host);
        storeOf(inner).seed(options, false);
        return storeOf(inner);
      };
      const stores = [
        provide(group.order, {
          initial: markers[0],
          plugins: [plugin.forNested!({ screens: markers, ignoresUnknown: true })],
        }),
        ...Array.from(group.stacks, ([{ screens, base }, inner]) =>
          provide(inner, { initial: Root, plugins: [plugin.forNested!({ screens, base, isTab: true })] }),
        ),
      ];
      const activateCurrent = () => {
        for (const [one, inner] of group.stacks) {
          storeOf(inner).configure({ ...storeOf(inner).options, active: one === group.getCurrent() }, host);
        }
      };
      group.order.subscribe(activateCurrent);
      activateCurrent();
      for (const store of stores) nest(store, host);
      for (const store of stores) store.start();
    }
    stack.subscribe(mountIfUncovered);
    mountIfUncovered();
    storeOf(stack).start();
    return { onPopState() {}, unload() {} };
  }
  return app;
}

const PRESSES = { back: -1, forward: 1, longBack: -2, longForward: 2 };
const actions = fc.array(
  fc.constantFrom(...KEYS, 'item', 'item', 'pop', 'checkout', 'url', 'reload', 'back', ...Object.keys(PRESSES)),
  { maxLength: 24, size: 'max' },
);

test.each(['first', 'history'] as const)(
  'with tabs and back: %s, the URL is that of what shows, a reload keeps every tab, and no Back is dead',
  (back) =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom('/', '/inbox/first', '/checkout'), actions, async (path, walk) => {
        const errors: unknown[] = [];
        const app = createApp(back, errors);
        const tab = new MemoryTab(`https://shop.example${path}`, true, app.load);
        const isCovered = () => app.stack.getState().top!.screen === Checkout;
        const pathOf = (href: string) => new URL(href).pathname;
        const contents = () =>
          Array.from(app.group!.stacks.values(), (inner) => inner.getState().entries.map(({ props }) => props.id));

        async function settle() {
          await tab.settle();
          const { id } = listOpenScreens(app.stack).at(-1)!.entry.props as { id?: string };
          const shown = isCovered() ? '/checkout' : app.group!.getCurrent().base + (id ? `/${id}` : '');
          expect([pathOf(tab.current.href), errors]).toEqual([shown, []]);
        }

        async function press(delta: number) {
          const { index } = tab;
          // Forward to a tab that has gained pages since pushes an entry for each.
          const before = tab.entries.slice(0, index + (delta > 0 ? 2 : 1)).map(({ href }) => href);
          tab.press(delta);
          await settle();
          expect(tab.entries.slice(0, before.length).map(({ href }) => href)).toEqual(before);
          if (delta === -1 && index) expect(tab.index).toBeLessThan(index);
        }

        tab.reload();
        await settle();
        for (const [step, action] of walk.entries()) {
          const before = action === 'reload' && !isCovered() && contents();
          if (action in PRESSES) await press(PRESSES[action as 'back']);
          else if (action === 'reload') tab.reload();
          else if (action === 'url') tab.write(true, { state: null, href: `https://shop.example/me/${step}` });
          else if (action === 'pop') void app.stack.back();
          else if (isCovered()) continue;
          else if (action === 'checkout') void app.stack.push(Checkout);
          else if (action === 'item')
            void app.group!.stacks.get(app.group!.getCurrent())!.push(Item, { id: String(step) });
          else app.group!.select(action);
          await settle();
          if (before) expect(contents()).toEqual(before);
        }
        for (let presses = tab.index; presses > 0; presses--) await press(-1);
      }),
      { seed: 3, numRuns: WALKS },
    ),
  600_000,
);
