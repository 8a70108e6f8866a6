import { fireEvent, screen } from '@testing-library/react';
import { useLeaveGuard, useScreenResult, useScreenStatus, type ScreenOptions } from 'react-screen-stack';
import { findDismissible, observe, stackReducer, type ReducerState } from 'react-screen-stack/core';
import { popovers } from 'react-screen-stack/popovers';
import { afterEach, expect, test, vi } from 'vitest';
import { deferred, layers, names, probe, renderStack, turn } from './support.tsx';

const panel = { presentation: 'sheet', modal: false } as const;
const [Home, List, Next] = [probe('Home'), probe('List'), probe('Next')];
const Panel = probe('Panel', panel);
const Dialog = probe('Dialog', { presentation: 'dialog' });

afterEach(() => void vi.restoreAllMocks());

async function openOverList(options?: ScreenOptions<{}>, Opener = List) {
  const stack = renderStack({ initial: Home });
  const [list] = await turn(() => stack.push(Opener));
  const onResult = vi.fn();
  await turn(() => Opener.handles.screens.push(Panel, {}, { ...options, onResult }));
  return { stack, list, onResult };
}

test('the screen beneath a panel stays on top and runs, unless the panel asks to pause it', async () => {
  const Status = probe('Status', {}, () => {
    const { isTop, isPaused } = useScreenStatus();
    return <output>{`top: ${isTop}, paused: ${isPaused}`}</output>;
  });
  await openOverList({}, Status);
  expect(layers()).toEqual(['Home:hidden', 'Status:top', 'Panel:top']);
  expect(screen.getByRole('status')).toHaveTextContent('top: true, paused: false');
  await turn(() => Status.handles.screens.push(Panel, {}, { pauseBelow: true }));
  expect(screen.getByRole('status')).toHaveTextContent('top: true, paused: true');
});

test('a panel that opens or closes renders no other screen', async () => {
  const stack = renderStack({ initial: Home });
  await turn(() => {});
  const before = Home.handles.renders;
  await turn(() => stack.push(Panel));
  await turn(() => stack.pop());
  expect(Home.handles.renders).toBe(before);
});

test.each([
  ['close', () => List.handles.screen.close('done')],
  ['pop', () => List.handles.screens.pop('done')],
  ['popTo', () => List.handles.screens.popTo(Home, 'done')],
])("the opener's %s answers for the opener, and takes its panel along", async (_, leave) => {
  const { stack, list, onResult } = await openOverList();
  await turn(leave);
  expect([names(stack), await list]).toEqual([['Home'], 'done']);
  expect(onResult).toHaveBeenCalledExactlyOnceWith(undefined, 'removed');
});

test("the opener's replace replaces the opener, and the panel's replace the panel", async () => {
  const { stack } = await openOverList();
  await turn(() => Panel.handles.screens.replace(Panel));
  expect(names(stack)).toEqual(['Home', 'List', 'Panel']);
  await turn(() => List.handles.screens.replace(Next));
  expect(names(stack)).toEqual(['Home', 'Next']);
});

test("a page's pop counts no panels, and a pop from outside takes the top one", async () => {
  const { stack } = await openOverList();
  await turn(() => stack.push(Next));
  await turn(() => stack.push(Panel));
  await turn(() => stack.pop());
  expect(names(stack)).toEqual(['Home', 'List', 'Panel', 'Next']);
  await turn(() => Next.handles.screens.pop(undefined, { count: 2 }));
  expect(names(stack)).toEqual(['Home']);
});

test('a panel that was opened from outside outlasts the page beneath, but does not count as the last screen', async () => {
  const stack = renderStack({ initial: [Home, List] });
  await turn(() => stack.push(Panel));
  await turn(() => List.handles.screen.close());
  expect(names(stack)).toEqual(['Home', 'Panel']);
  const [isClosed] = await turn(() => Home.handles.screen.close());
  expect([await isClosed, names(stack)]).toEqual([false, ['Home', 'Panel']]);
});

test("a panel's guard is asked before its opener leaves, and the answer still goes to the opener", async () => {
  const verdict = deferred<boolean>();
  const Draft = probe('Draft', panel, () => useLeaveGuard(() => verdict.promise));
  const { stack, list } = await openOverList();
  await turn(() => Panel.handles.screens.push(Draft));
  await turn(() => List.handles.screen.close('done'));
  expect(names(stack)).toEqual(['Home', 'List', 'Panel', 'Draft']);
  await turn(() => verdict.resolve(true));
  expect([names(stack), await list]).toEqual([['Home'], 'done']);
});

test('Back closes a panel, or passes one that it may not close', async () => {
  const { stack } = await openOverList({ dismissOn: [] });
  await turn(() => stack.push(Panel));
  expect(stack.getState().entries.map(({ traits }) => traits.hasHistoryEntry)).toEqual([true, true, false, true]);
  await turn(() => stack.back());
  expect(names(stack)).toEqual(['Home', 'List', 'Panel']);
  expect(findDismissible(stack, 'back')).toMatchObject({ entry: { name: 'List' } });
  await turn(() => stack.back());
  expect(names(stack)).toEqual(['Home']);
});

test('useScreenResult hears a dialog in the screen that opened it, whatever panel lies between', async () => {
  const heard: string[] = [];
  const listening = (name: string, options = {}) => probe(name, options, () => useScreenResult(() => heard.push(name)));
  const [Page, Side] = [listening('Page'), listening('Side', panel)];
  const stack = renderStack({ initial: Page });
  await turn(() => stack.push(Side));
  for (const { handles } of [Page, Side]) {
    await turn(() => handles.screens.push(Dialog));
    await turn(() => stack.pop());
  }
  expect(heard).toEqual(['Page', 'Side']);
});

test('the reported changes replay to the same stack', async () => {
  const stack = renderStack();
  let replayed: ReducerState = { entries: [] };
  observe(stack, (event) => event.type === 'applied' && (replayed = stackReducer(replayed, event.change)));
  await turn(() => [stack.push(Home), stack.push(List)]);
  await turn(() => [List.handles.screens.push(Panel), stack.push(Panel)]);
  await turn(() => List.handles.screens.pop());
  expect([replayed.entries, names(stack)]).toEqual([stack.getState().entries, ['Home', 'Panel']]);
});

test('a popover works in jsdom, and has no history entry', async () => {
  const stack = renderStack({ initial: Home, plugins: [popovers()] });
  const anchor = screen.getByRole('heading');
  await turn(() => stack.push(Dialog, {}, { presentation: 'popover', anchor }));
  expect([layers(), stack.getState().top?.traits.hasHistoryEntry]).toEqual([['Home:top', 'Dialog:top'], false]);
  await turn(() => fireEvent.pointerDown(document.body));
  expect(names(stack)).toEqual(['Home']);
});

test('a popover with no plugin is reported, even where its media query does not match, and still shows', async () => {
  const onError = vi.fn();
  const stack = renderStack({ onError });
  await turn(() => stack.push(Dialog, {}, { presentation: { base: 'sheet', '(min-width: 640px)': 'popover' } }));
  expect(onError.mock.calls).toEqual([
    [expect.objectContaining({ message: expect.stringMatching(/Dialog.*Add popovers\(\)/) })],
  ]);
  expect(screen.getByRole('dialog')).toHaveAttribute('data-presentation', 'sheet');
});

test.each([
  [{ presentation: 'dailog' }, /Next has the presentation "dailog"/],
  [{ presentation: { base: 'sheet', print: 'dailog' } }, /Next has the presentation "dailog"/],
  [{ presentation: 'popover', modal: true }, /a popover is never modal/],
  [{ modal: false }, /Next has modal: false, which does nothing/],
])('the options %j are reported once', async (options, message) => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const stack = renderStack({ plugins: [popovers()] });
  await turn(() => [stack.push(Next, {}, options), stack.push(Next, {}, options)]);
  expect(log.mock.calls).toEqual([[expect.stringMatching(message)]]);
});

test('media queries with no base are refused', () => {
  const stack = renderStack();
  // @ts-expect-error -- it has no base
  expect(() => stack.push(Next, {}, { presentation: { print: 'sheet' } })).toThrow(/needs a base/);
});
