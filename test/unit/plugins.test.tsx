import { render, screen } from '@testing-library/react';
import { useEffect } from 'react';
import {
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreens,
  type AddonProps,
  type ScreenPlugin,
  type ScreenStackProviderProps,
  type ViewPlugin,
} from 'react-screen-stack';
import * as core from 'react-screen-stack/core';
import { describe, expect, test, vi } from 'vitest';
import { deferred, layers, names, probe, renderStack, turn } from './support.tsx';

const [Home, A, B] = [probe('Home'), probe('A'), probe('B')];
const Ask = probe('Ask', { presentation: 'dialog' });

const Nested = (props: ScreenStackProviderProps) => (
  <ScreenStackProvider {...props}>
    <ScreenStackView />
  </ScreenStackProvider>
);

/** Home, and over it a Shell that holds a stack with A. */
function renderNested(options: core.StackOptions = {}, innerOptions: core.StackOptions = {}) {
  const inner = core.createScreenStack();
  const Shell = probe('Shell', {}, () => <Nested stack={inner} initial={<A />} {...innerOptions} />);
  return { inner, Shell, outer: renderStack({ initial: [Home, Shell], ...options }) };
}

describe('a plugin', () => {
  test('chooses the first screens after those before it, and is started once and stopped on unmount', async () => {
    const [stop, start] = [vi.fn(), vi.fn()];
    const adding = (Screen: typeof A): ScreenPlugin => ({
      name: Screen.displayName!,
      initial: (targets, { isServerRender }) => (isServerRender ? targets : [...targets, Screen]),
      start: (stack) => (start(names(stack)), stop),
    });
    const stack = renderStack({ initial: <Home />, plugins: [adding(A), adding(B)] });
    expect(start.mock.calls).toEqual([[['Home', 'A', 'B']], [['Home', 'A', 'B']]]);
    await turn(() => {});
    expect(stop).not.toHaveBeenCalled();
    await turn(stack.unmount);
    expect(stop).toHaveBeenCalledTimes(2);
  });

  test('is stopped once by dispose, and one that throws as it starts is reported', async () => {
    const [stop, onError] = [vi.fn(), vi.fn()];
    const broken = { name: 'broken', start: () => JSON.parse('{') };
    const stack = renderStack({ onError, plugins: [broken, { name: 'sound', start: () => stop }] });
    await turn(stack.dispose);
    expect([onError.mock.calls.length, stop.mock.calls.length]).toEqual([1, 1]);
    await turn(stack.unmount);
    expect(stop).toHaveBeenCalledOnce();
  });

  test('has its Addon rendered in every layer, nested ones too, with the layer and its element', async () => {
    function Addon({ layer, element, transitions }: AddonProps) {
      useEffect(() => element.current!.setAttribute('title', `${layer.entry.name} ${layer.state} ${transitions}`));
      return null;
    }
    const plugin: ViewPlugin = { name: 'marks', Addon };
    const { outer } = renderNested({ plugins: [plugin] });
    await turn(() => outer.push(Ask));
    const titles = [...document.querySelectorAll<HTMLElement>('[data-screen]')].map(({ title }) => title);
    expect(titles).toEqual(['Shell covered true', 'A top true', 'Ask top true']);
  });
});

test('getLayers gives what is on the page, in an array that changes only when that does', async () => {
  const load = deferred();
  const stack = renderStack({ initial: <Home /> });
  const read = () => core.getLayers(stack).map(({ entry, state, phase }) => `${entry.name} ${state} ${phase}`);
  const first = core.getLayers(stack);
  await turn(() => stack.popTo('nowhere'));
  expect(core.getLayers(stack)).toBe(first);
  await turn(() => stack.replace(probe('Slow', { enter: () => load.promise, background: 'red' })));
  expect(read()).toEqual(['Home leaving shown', 'Slow top waiting']);
  expect(core.backgroundOf(core.getLayers(stack))).toBeUndefined();
  await turn(load.resolve);
  expect([read(), core.backgroundOf(core.getLayers(stack))]).toEqual([['Slow top shown'], 'red']);
});

test('getViewRoot gives the view while one is mounted', async () => {
  const stack = renderStack({}, { id: 'view' });
  expect(core.getViewRoot(stack)).toBe(document.getElementById('view'));
  await turn(stack.unmount);
  expect(core.getViewRoot(stack)).toBeUndefined();
});

test('observe reports applied and refused changes and answers, in order, until it is stopped', async () => {
  const stack = renderStack({ initial: <Home /> });
  const log: string[] = [];
  const stop = core.observe(stack, (event) =>
    log.push(
      event.type === 'answered'
        ? `${event.entry.name} ${String(event.result)} ${event.reason}`
        : `${event.type} ${event.change.type}`,
    ),
  );
  await turn(() => [stack.push(A), stack.pop(7), stack.pop()]);
  stop();
  await turn(() => stack.push(B));
  expect(log).toEqual(['applied push', 'applied pop', 'A 7 closed', 'refused pop']);
});

test('dismiss takes what findDismissible names, in the innermost stack, and heeds dismissOn', async () => {
  const { outer, inner } = renderNested();
  const found = (trigger: core.DismissTrigger) => {
    const subject = core.findDismissible(outer, trigger);
    return subject && [subject.stack === inner ? 'inner' : 'outer', subject.entry.name];
  };
  expect([found('back'), found('escape')]).toEqual([['outer', 'Shell'], undefined]);
  const [{ id }] = await turn(() => inner.push(Ask, {}, { dismissOn: ['escape'] }));
  expect([found('back'), found('escape')]).toEqual([false, ['inner', 'Ask']]);
  const [refused] = await turn(() => [core.dismiss(outer, 'back'), core.dismiss(inner, 'drag', { id })]);
  const [taken] = await turn(() => core.dismiss(outer, 'escape'));
  expect([await Promise.all(refused), await taken, names(inner)]).toEqual([[false, false], true, ['A']]);
});

test('dismiss with an id takes that entry, wherever it is', async () => {
  const stack = renderStack({ initial: [Home, Ask, A] });
  const [dismissed] = await turn(() => core.dismiss(stack, 'navigation', { id: stack.getState().entries[1]!.id }));
  expect([await dismissed, names(stack)]).toEqual([true, ['Home', 'A']]);
});

test('getParentStack, getNestedStacks and getHostIndex tell how stacks nest', async () => {
  const { outer, inner, Shell } = renderNested();
  const beside = core.createScreenStack();
  const withHud = renderStack({}, { hud: <Nested stack={beside} /> });
  expect([core.getParentStack(inner), core.getParentStack(outer)]).toEqual([outer, undefined]);
  expect([inner, outer, beside].map(core.getHostIndex)).toEqual([1, -1, -1]);
  expect([core.getNestedStacks(outer), core.getNestedStacks(withHud, 'host')]).toEqual([[inner], [beside]]);
  await turn(() => outer.push(B));
  expect([core.getNestedStacks(outer), core.getNestedStacks(outer, Shell.handles.screen.id)]).toEqual([[], [inner]]);
});

test.each([
  [true, ['Home 0 kept', 'Shell 1 shown', 'A 0 kept shown', 'B 2 shown']],
  [false, ['Home 0 kept', 'Shell 1 shown', 'B 2 shown']],
])('listOpenScreens lists a nested stack after its host if it is active: %s', async (active, expected) => {
  const { outer } = renderNested({}, { active });
  await turn(() => outer.push(B));
  const listed = core
    .listOpenScreens(outer)
    .map(
      ({ entry, index, isKept, hasShown }) =>
        `${entry.name} ${index}${isKept ? ' kept' : ''}${hasShown ? ' shown' : ''}`,
    );
  expect(listed).toEqual(expected);
});

test('listScopes gives the host page, each layer and the outside, with what the hooks give there', () => {
  const { outer, inner, Shell } = renderNested();
  const [host, shell, outside, ...rest] = core.listScopes(outer);
  expect([host!.status.isVisible, host!.layer, outside!.screens, rest]).toEqual([false, undefined, outer, []]);
  expect(shell!.screens).toBe(Shell.handles.screens);
  expect(shell!.screen).toBe(Shell.handles.screen);
  expect([shell!.status.isTop, shell!.layer!.entry.name, shell!.nested]).toEqual([true, 'Shell', [inner]]);
});

test('findPlugin looks in the stack, and then in those around it', () => {
  const [outerMap, innerMap, sound] = [{ name: 'map' }, { name: 'map' }, { name: 'sound' }];
  const { outer, inner } = renderNested({ plugins: [outerMap, sound] }, { plugins: [innerMap] });
  expect(core.findPlugin(inner, 'map')).toBe(innerMap);
  expect(core.findPlugin(inner, 'sound')).toBe(sound);
  expect(core.findPlugin(outer, 'other')).toBeUndefined();
});

test('refuseChanges refuses what its action asks of any stack in the tree, and nothing after it', async () => {
  const { outer, inner } = renderNested();
  const onResult = vi.fn();
  const [popped] = await turn(() => {
    const refused = core.refuseChanges(inner, () => {
      core.refuseChanges(outer, () => {});
      inner.push(B, {}, { onResult });
      return outer.pop();
    });
    inner.push(Ask);
    return refused;
  });
  expect([await popped, onResult.mock.calls, names(inner)]).toEqual([false, [[undefined, 'refused']], ['A', 'Ask']]);
});

test.each([
  [true, false],
  [false, true],
  ['a dialog', true],
])('wouldRefuseUnload asks nested guards too, and opens no dialog: %s', async (answer, expected) => {
  const reasons: string[] = [];
  const Form = probe('Form', {}, function useGuard() {
    const { push } = useScreens();
    useLeaveGuard(({ reason }) => (reasons.push(reason), typeof answer === 'boolean' ? answer : (push(Ask) as never)));
  });
  const { outer, inner } = renderNested({}, { initial: <Form /> });
  const [wouldRefuse] = await turn(() => core.wouldRefuseUnload(outer));
  expect([wouldRefuse, reasons, names(inner)]).toEqual([expected, ['unload'], ['Form']]);
});

test('revealBelow draws what lies beneath an opaque entry until it is called off', async () => {
  const stack = renderStack({ initial: <Home /> });
  const [{ id }] = await turn(() => stack.push(A));
  const [hide] = await turn(() => core.revealBelow(stack, id));
  expect(layers()).toEqual(['Home:covered', 'A:top']);
  await turn(hide);
  expect(layers()).toEqual(['Home:hidden', 'A:top']);
});

test('applyPending applies the recorded changes at once', () => {
  const stack = core.createScreenStack();
  stack.push(A);
  core.applyPending(stack);
  expect(stack.getState()).toMatchObject({ entries: [{ name: 'A' }], pending: [] });
});

test('reportError hands an error to onError, and logs what that throws', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const onError = vi.fn(() => JSON.parse('{'));
  core.reportError(core.createScreenStack({ onError }), 'lost');
  expect([onError.mock.calls, logged.mock.calls]).toEqual([[['lost']], [[expect.any(SyntaxError)]]]);
  logged.mockRestore();
});

test('a subscriber hears of a stack nested in its own', async () => {
  const { outer, inner } = renderNested();
  const listener = vi.fn(() => names(inner));
  outer.subscribe(listener);
  await turn(() => inner.push(B));
  expect(listener).toHaveLastReturnedWith(['A', 'B']);
});

test('a stack that moves to a provider elsewhere is nested there alone', async () => {
  const [outer, inner] = [core.createScreenStack(), core.createScreenStack({ initial: A })];
  const app = (place: 'children' | 'hud') => (
    <ScreenStackProvider stack={outer}>
      <ScreenStackView {...{ [place]: <Nested stack={inner} /> }} />
    </ScreenStackProvider>
  );
  const { rerender } = render(app('children'));
  await turn(() => rerender(app('hud')));
  expect([core.getNestedStacks(outer, 'host'), core.getParentStack(inner)]).toEqual([[inner], outer]);
  expect(screen.getByRole('heading')).toHaveTextContent('A');
});

test('a tool that is given something else says that it is no stack', () => {
  expect(() => core.getLayers({} as never)).toThrow(/not a screen stack/);
});

test('an observer from before the provider mounted hears of the first screens', () => {
  const [stack, observer] = [core.createScreenStack(), vi.fn()];
  core.observe(stack, observer);
  render(<Nested stack={stack} initial={[Home, A]} />);
  expect(core.stackReducer({ entries: [] }, observer.mock.calls[0]![0].change).entries).toEqual(
    stack.getState().entries,
  );
});
