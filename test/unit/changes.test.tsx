import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { useEffect, useState } from 'react';
import { createScreenStack, defineScreen, useScreens, useStackState, type ScreenProps } from 'react-screen-stack';
import { describe, expect, test, vi } from 'vitest';
import { deferred, layers, names, probe, renderStack, turn } from './support.tsx';

const [A, B, C, D] = [probe('A'), probe('B'), probe('C'), probe('D')];

describe('deferred changes', () => {
  test('inside the turn the stack reads as before, and no stack in between is published', async () => {
    const onChange = vi.fn();
    const stack = renderStack({ initial: <A />, onChange });
    await turn(() => {
      stack.push(B);
      stack.replace(C);
      expect(names(stack)).toEqual(['A']);
      expect(stack.contains(B)).toBe(false);
      expect(stack.getState().pending.map(({ type }) => type)).toEqual(['push', 'replace']);
    });
    expect(names(stack)).toEqual(['A', 'C']);
    expect(onChange).toHaveBeenCalledOnce();
    expect(stack.getState().pending).toEqual([]);
  });

  test('a stack with a pending push is not empty', () => {
    const stack = createScreenStack();
    expect(stack.getState().isEmpty).toBe(true);
    stack.push(A);
    expect(stack.getState().isEmpty).toBe(false);
  });

  test('a change asked for by a result callback joins the same pass', async () => {
    const seen: string[][] = [];
    const stack = renderStack({
      initial: <A />,
      onChange: ({ entries }) => seen.push(entries.map(({ name }) => name)),
    });
    await turn(() => stack.push(B, {}, { onResult: () => void stack.push(C) }));
    await turn(() => stack.pop());
    expect(seen).toEqual([
      ['A', 'B'],
      ['A', 'C'],
    ]);
  });

  test('the change is on the page when fireEvent returns, click after click, with no act warning', async () => {
    const error = vi.spyOn(console, 'error');
    function Page() {
      const { push, pop } = useScreens();
      return (
        <>
          <button onClick={() => push(<Page />)}>Open</button>
          <button onClick={pop}>Back</button>
        </>
      );
    }
    renderStack({ initial: <Page /> });
    for (let round = 0; round < 40; round++) {
      fireEvent.click(screen.getByText('Open'));
      expect(layers()).toEqual(['Page:hidden', 'Page:top']);
      fireEvent.click(screen.getAllByText('Back')[1]!);
      expect(layers()).toEqual(['Page:top']);
    }
    await new Promise((resolve) => setTimeout(resolve));
    expect(error).not.toHaveBeenCalled();
  });

  test('a screen pushed and popped in one turn never mounts or enters', async () => {
    const [enter, exit] = [vi.fn(), vi.fn()];
    const Never = probe('Never', { enter, exit });
    const stack = renderStack();
    const [opened] = await turn(() => {
      stack.push(A);
      const opened = stack.push(Never);
      stack.pop();
      return opened;
    });
    expect(layers()).toEqual(['A:top']);
    expect([Never.handles.renders, enter.mock.calls, exit.mock.calls]).toEqual([0, [], []]);
    expect(await opened.shown).toBe(false);
  });
});

describe('operations', () => {
  test('pop on an empty stack and popTo an absent target change nothing and resolve false', async () => {
    const stack = renderStack();
    expect(await (await turn(() => stack.pop()))[0]).toBe(false);
    await turn(() => stack.push(A));
    const [outcomes] = await turn(() => [stack.popTo(B), stack.popTo('nowhere')]);
    expect(await Promise.all(outcomes)).toEqual([false, false]);
    expect(names(stack)).toEqual(['A']);
  });

  test('replace on an empty stack pushes', async () => {
    const stack = renderStack();
    await turn(() => stack.replace(A));
    expect(names(stack)).toEqual(['A']);
  });

  test('popTo takes the topmost screen of a kind, or an id', async () => {
    const stack = renderStack({ initial: [A, B, A, C, D] });
    await turn(() => stack.popTo(A));
    expect(names(stack)).toEqual(['A', 'B', 'A']);
    await turn(() => stack.popTo(stack.getState().entries[0]!.id));
    expect(names(stack)).toEqual(['A']);
  });

  test('pop takes a count, and clearStack leaves the pushed screen alone', async () => {
    const stack = renderStack({ initial: [A, B, C, D] });
    await turn(() => stack.pop(undefined, { count: 2 }));
    expect(names(stack)).toEqual(['A', 'B']);
    await turn(() => stack.push(C, {}, { clearStack: true }));
    expect(layers()).toEqual(['C:top']);
  });

  test('reset keeps the entries it lists by id, and a new lower entry enters only when first drawn', async () => {
    const enter = vi.fn();
    const Lower = probe('Lower', { enter });
    const Form = probe('Form', {}, () => <input aria-label="Draft" />);
    const stack = renderStack({ initial: [A, Form] });
    fireEvent.change(screen.getByLabelText('Draft'), { target: { value: 'kept' } });
    await turn(() => stack.reset([<Lower key="lower" />, Form.handles.screen.id, <B key="b" />]));
    expect(names(stack)).toEqual(['Lower', 'Form', 'B']);
    await turn(() => stack.pop());
    expect(screen.getByLabelText('Draft')).toHaveValue('kept');
    expect([Lower.handles.renders, enter.mock.calls.length]).toEqual([0, 0]);
    await turn(() => stack.pop());
    expect(layers()).toEqual(['Lower:top']);
    expect(enter).toHaveBeenCalledOnce();
  });

  test('reset() empties the stack, and onEmpty fires once after the last exit has ended', async () => {
    const exit = deferred();
    const onEmpty = vi.fn();
    const stack = renderStack({ initial: probe('Slow', { exit: () => exit.promise }), onEmpty });
    await turn(() => stack.reset());
    expect(onEmpty).not.toHaveBeenCalled();
    await turn(exit.resolve);
    await turn(() => stack.reset());
    expect(onEmpty).toHaveBeenCalledOnce();
    expect(layers()).toEqual([]);
  });

  test('with an initial screen, a pop or close that would empty the stack is refused', async () => {
    const onRefused = vi.fn();
    const stack = renderStack({ initial: <A />, onRefused });
    const [outcomes] = await turn(() => [stack.pop(), A.handles.screen.close('answer')]);
    expect(await Promise.all(outcomes)).toEqual([false, false]);
    expect(onRefused).toHaveBeenCalledWith(expect.stringMatching(/A is the last screen.*keepLast/));
    expect(names(stack)).toEqual(['A']);
  });

  test('maxDepth stops a screen that pushes itself for ever', async () => {
    const onRefused = vi.fn();
    const Runaway = defineScreen(function Runaway() {
      const { push } = useScreens();
      const [key] = useState(Math.random);
      useEffect(() => void push(Again, {}, { key }), [push, key]);
      return null;
    });
    const Again: typeof A = Runaway as typeof A;
    const stack = renderStack({ maxDepth: 120, onRefused });
    await turn(() => stack.push(Runaway));
    await vi.waitFor(() => expect(onRefused).toHaveBeenCalledWith(expect.stringContaining('maxDepth (120)')));
    expect(names(stack)).toHaveLength(120);
    const [refused] = await turn(() => stack.push(A));
    expect([await refused, await refused.shown]).toEqual([undefined, false]);
  });

  test('result callbacks that reopen and close for ever are cut off', async () => {
    const onRefused = vi.fn();
    const stack = createScreenStack({ onRefused });
    const again = (_result?: unknown, reason = 'closed') =>
      void (reason === 'closed' && stack.push(A, {}, { onResult: again }).close());
    again();
    await Promise.resolve();
    expect(onRefused).toHaveBeenCalledWith(expect.stringContaining('in a loop'));
  });

  test('an abort is not lost when a loop is cut off', async () => {
    const [stack, controller] = [createScreenStack({ onRefused() {} }), new AbortController()];
    const opened = stack.push(B, {}, { signal: controller.signal });
    await opened.shown;
    let rounds = 0;
    const again = (_result?: unknown, reason = 'closed') => {
      if (reason === 'closed') stack.push(A, {}, { onResult: again }).close();
      if (++rounds === 10_001) controller.abort();
    };
    again();
    await opened;
    expect(names(stack)).toEqual([]);
  });

  test('every push is a fresh screen, unless its key is open or pending', async () => {
    const Ask = probe('Ask', { presentation: 'dialog' }, () => <input aria-label="Name" />);
    const stack = renderStack();
    const [[first, second]] = await turn(() => [stack.push(Ask, {}, { key: 'k' }), stack.push(Ask, {}, { key: 'k' })]);
    expect(second).toBe(first);
    expect((await turn(() => stack.push(Ask, {}, { key: 'k' })))[0]).toBe(first);
    fireEvent.change(screen.getByLabelText('Name'), { target: { value: 'old' } });
    await turn(() => stack.replace(Ask));
    expect(screen.getByLabelText('Name')).toHaveValue('');
    expect((await turn(() => stack.push(Ask, {}, { key: 'k' })))[0]).not.toBe(first);
  });

  test('an effect that pushes with a key and aborts on clean-up leaves one screen in StrictMode', async () => {
    const Home = probe('Home', {}, function useWelcome() {
      const { push } = useScreens();
      useEffect(() => {
        const controller = new AbortController();
        push(B, {}, { key: 'welcome', signal: controller.signal });
        return () => controller.abort();
      }, [push]);
    });
    expect(names(renderStack({ initial: <Home /> }))).toEqual(['Home', 'B']);
  });

  test('update merges props and keeps state', async () => {
    const Upload = defineScreen(({ file, done }: ScreenProps<{ file: string; done: number }>) => (
      <label>
        {file} {done}
        <input />
      </label>
    ));
    const stack = renderStack();
    const [opened] = await turn(() => stack.push(Upload, { file: 'a.png', done: 0 }));
    const input = screen.getByLabelText('a.png 0');
    await turn(() => opened.update({ done: 50 }));
    expect(screen.getByLabelText('a.png 50')).toBe(input);
  });
});

describe('late work never closes a stranger', () => {
  test('close removes its own screen wherever it is, and only once', async () => {
    const stack = renderStack({ initial: <A /> });
    await turn(() => [stack.push(B), stack.push(C)]);
    const [outcomes] = await turn(() => [B.handles.screen.close(), B.handles.screen.close()]);
    expect(await Promise.all(outcomes)).toEqual([true, false]);
    expect(names(stack)).toEqual(['A', 'C']);
  });

  test('from a covered screen, pop takes the topmost screen that it opened, else itself', async () => {
    const stack = renderStack({ initial: [A, B] });
    await turn(() => B.handles.screens.push(C));
    await turn(() => stack.push(D));
    await turn(() => B.handles.screens.pop());
    expect(names(stack)).toEqual(['A', 'B', 'D']);
    await turn(() => B.handles.screens.replace(C));
    expect(names(stack)).toEqual(['A', 'C', 'D']);
  });

  test('a screen that replaced itself is still its opener’s to close', async () => {
    const stack = renderStack({ initial: [D, A] });
    await turn(() => A.handles.screens.push(B));
    await turn(() => B.handles.screens.replace(C));
    await turn(() => A.handles.screens.pop());
    expect(names(stack)).toEqual(['D', 'A']);
  });

  test('from a screen that has left, pop, popTo and replace do nothing', async () => {
    const stack = renderStack({ initial: [A, B] });
    await turn(() => stack.replace(C));
    const { pop, popTo, replace } = B.handles.screens;
    await turn(() => [pop(), popTo(A), replace(D), replace(D, {}, { clearStack: true })]);
    expect(names(stack)).toEqual(['A', 'C']);
  });

  test('two pops and a replace from the top screen each act on the top', async () => {
    const stack = renderStack({ initial: [A, A, B, C] });
    const { pop, replace } = C.handles.screens;
    await turn(() => [pop(), pop(), replace(D)]);
    expect(names(stack)).toEqual(['A', 'D']);
  });
});

describe('misuse', () => {
  test('a hook with no provider names the fix', () => {
    vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    function Lost() {
      useStackState();
      return null;
    }
    expect(() => renderHook(useScreens)).toThrow(/useScreens\(\).*ScreenStackProvider/);
    expect(() => render(<Lost />)).toThrow(/useStackState\(\).*ScreenStackProvider/);
  });

  test('a bad target or count throws and leaves the stack as it was', async () => {
    const stack = renderStack({ initial: <A /> });
    const Plain = () => null;
    await act(async () => {
      expect(() => stack.push(Plain as never)).toThrow(/Plain is not a screen.*defineScreen/);
      expect(() => stack.push(undefined as never)).toThrow(/undefined is not a screen/);
      expect(() => stack.reset([B, null as never])).toThrow(/null is not a screen/);
      for (const count of [-1, 1.5, NaN]) expect(() => stack.pop(undefined, { count })).toThrow(/whole count/);
    });
    expect(stack.getState()).toMatchObject({ entries: [{ name: 'A' }], pending: [] });
  });

  test('a screen with a path must be named', () => {
    expect(() => defineScreen(() => null, { path: '/a' })).toThrow(/name option/);
  });

  test('a callback that throws is reported and does not stop the pass', async () => {
    const onError = vi.fn();
    const error = new Error('boom');
    const stack = renderStack({ onError });
    const onResult = () => {
      throw error;
    };
    const [opened] = await turn(() => stack.push(A, {}, { onResult }));
    await turn(() => [stack.pop('answer'), stack.push(B)]);
    expect(onError).toHaveBeenCalledExactlyOnceWith(error);
    expect([await opened, names(stack)]).toEqual(['answer', ['B']]);
  });
});
