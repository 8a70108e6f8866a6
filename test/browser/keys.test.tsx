import { useState, type ReactNode } from 'react';
import {
  ScreenStackProvider,
  ScreenStackView,
  useScreenEvent,
  useScreenKeys,
  useScreens,
  type KeyBindings,
} from 'react-screen-stack';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cdp, page, userEvent } from 'vitest/browser';
import { button, clickAt, dialog, expectFocus, Filler, frames, get, isInert, tabThrough } from './input.tsx';
import { layers, mount, mountStack } from './support.tsx';

function Keys({ on, children }: { on: KeyBindings; children?: ReactNode }) {
  useScreenKeys(on);
  return children;
}

function Open({ name = 'Open', children }: { name?: string; children: ReactNode }) {
  const { push } = useScreens();
  return <button onClick={() => void push(<div>{children}</div>, dialog)}>{name}</button>;
}

async function openDialogs(count: number, content: ReactNode = <input aria-label="Field" />) {
  const stack = mountStack({}, { children: <p>Host</p> });
  while (layers().length < count) await stack.push(<div>{content}</div>, dialog).shown;
  return stack;
}

async function expectOpen(count: number) {
  await frames();
  expect(layers()).toHaveLength(count);
}

describe('shortcuts and events', () => {
  test('reach the top screen alone, and the hud always', async () => {
    const heard: string[] = [];
    function Listener({ name }: { name: string }) {
      useScreenKeys({ [name === 'hud' ? 'h' : 'k']: () => heard.push(name) });
      useScreenEvent('window', 'ping', () => heard.push(`${name} ping`));
      return null;
    }
    const stack = mountStack({}, { children: <Listener name="host" />, hud: <Listener name="hud" /> });
    const act = async () => {
      await frames();
      await userEvent.keyboard('kh');
      window.dispatchEvent(new Event('ping'));
      return heard.splice(0).sort();
    };
    await stack.push(<Listener name="top" />, dialog).shown;
    expect(await act()).toEqual(['hud', 'hud ping', 'top', 'top ping']);
    await stack.pop();
    expect(await act()).toEqual(['host', 'host ping', 'hud', 'hud ping']);
  });

  test('one press neither types into the screen that it opens nor triggers its shortcut', async () => {
    const inner = vi.fn();
    const field = <Keys on={{ i: inner }}>{<input aria-label="Field" />}</Keys>;
    const stack = mountStack({ initial: <Keys on={{ i: () => stack.push(field, dialog) }} /> });
    await userEvent.keyboard('{i>3/}');
    await expectFocus('Field');
    expect(get('Field')).toHaveValue('');
    expect(inner).not.toHaveBeenCalled();
  });

  test('a key that toggles a screen does not act on the opener that it returns to', async () => {
    function Inventory() {
      const { pop } = useScreens();
      useScreenEvent('document', 'keydown', () => pop());
      return null;
    }
    function Game() {
      const { push } = useScreens();
      useScreenEvent('window', 'keydown', () => push(<Inventory />, dialog));
      return null;
    }
    mountStack({ initial: <Game /> });
    await userEvent.keyboard('i');
    await expectOpen(2);
    await userEvent.keyboard('{i>3/}');
    await expectOpen(1);
  });

  test.each(['{Enter}', '{Enter>3/}', ' '])('%j opens a dialog without pressing its first button', async (keys) => {
    const onClick = vi.fn();
    const open = () => void stack.push(<button onClick={onClick}>Delete</button>, dialog);
    const stack = mountStack({ initial: <input aria-label="Field" onKeyDown={open} /> });
    get('Field').focus();
    await userEvent.keyboard(keys);
    await expectOpen(2);
    expect(onClick).not.toHaveBeenCalled();
  });

  test('Enter held on a closing button does not press the opener', async () => {
    const stack = mountStack({}, { children: <Open>{<button onClick={() => void stack.pop()}>Done</button>}</Open> });
    await button('Open').click();
    await userEvent.keyboard('{Enter>4/}');
    await expectOpen(0);
  });

  test('plain letters stay quiet in a field, and chords do not', async () => {
    const [letter, chord] = [vi.fn(), vi.fn()];
    await openDialogs(1, <Keys on={{ s: letter, 'Control+s': chord }}>{<input aria-label="Field" />}</Keys>);
    await userEvent.keyboard('s{Control>}s{/Control}');
    expect(get('Field')).toHaveValue('s');
    expect([letter.mock.calls.length, chord.mock.calls.length]).toEqual([0, 1]);
  });
});

describe('Escape', () => {
  test('closes one screen, however long it is held', async () => {
    await openDialogs(3);
    await userEvent.keyboard('{Escape>4/}');
    await expectOpen(2);
    await userEvent.keyboard('{Escape}');
    await expectOpen(1);
  });

  test('closes nothing while an IME is composing', async () => {
    await openDialogs(1);
    await cdp().send('Input.imeSetComposition', { text: 'か', selectionStart: 1, selectionEnd: 1 });
    await userEvent.keyboard('{Escape}');
    await expectOpen(1);
  });

  test.each(['preventDefault', 'stopPropagation'] as const)('closes nothing after a widget calls %s', async (use) => {
    await openDialogs(1, <input onKeyDown={(event) => event[use]()} />);
    await userEvent.keyboard('{Escape}');
    await expectOpen(1);
  });

  test("goes to the screen's own shortcut first", async () => {
    const own = vi.fn();
    await openDialogs(
      1,
      <Keys on={{ Escape: own }}>{<input role="combobox" aria-controls="list" aria-expanded={false} />}</Keys>,
    );
    await userEvent.keyboard('{Escape}');
    await expectOpen(1);
    expect(own).toHaveBeenCalledOnce();
  });

  test('closes neither a mandatory dialog nor what is under it', async () => {
    const stack = await openDialogs(1);
    await stack.push(<p>Terms</p>, { ...dialog, dismissOn: [] }).shown;
    await userEvent.keyboard('{Escape}{Escape}{Escape}');
    await clickAt(5, 5);
    await expectOpen(2);
  });
});

describe('the backdrop', () => {
  test('dismisses on a press of the main button only', async () => {
    await openDialogs(2);
    await clickAt(5, 5, { button: 'right' });
    await expectOpen(2);
    await clickAt(5, 5);
    await expectOpen(1);
  });

  test('ignores a press that began or ended in the panel', async () => {
    await openDialogs(1, <p style={{ userSelect: 'none' }}>Text</p>);
    const backdrop = document.querySelector('[data-screen-backdrop]')!;
    const corner = { x: 5, y: 5 };
    await userEvent.dragAndDrop(get('Text'), backdrop, { targetPosition: corner });
    await userEvent.dragAndDrop(backdrop, get('Text'), { sourcePosition: corner });
    await expectOpen(1);
  });

  test('dismisses a dialog whose list is always expanded', async () => {
    await openDialogs(1, <input role="combobox" aria-controls="list" aria-expanded />);
    await clickAt(5, 5);
    await expect.poll(layers).toEqual([]);
  });

  test('is not pressed by dismissing a toast', async () => {
    function Toast() {
      const [isShown, setIsShown] = useState(true);
      return (
        <div role="status" style={{ position: 'fixed', top: 0 }}>
          {isShown && <button onClick={() => setIsShown(false)}>Dismiss</button>}
        </div>
      );
    }
    await mountStack({}, { children: <Toast /> }).push(<p>Question</p>, dialog).shown;
    await button('Dismiss').click();
    await expectOpen(1);
  });
});

describe.each([false, true])('a double click, with transitions %s,', (transitions) => {
  test('opens a screen once and leaves it open', async () => {
    const host = (
      <>
        <Open>Question</Open>
        <Filler size={600} />
      </>
    );
    mountStack({}, { transitions, children: host });
    await button('Open').dblClick();
    await frames();
    expect(layers()).toEqual(['div:top']);
  });

  test('on Close closes one screen and presses nothing beneath', async () => {
    const stack = mountStack({}, { transitions, children: <p>Host</p> });
    const close = <button onClick={() => void stack.pop()}>Close</button>;
    void stack.push(close, dialog);
    await stack.push(close, dialog).shown;
    await button('Close').last().dblClick();
    await expect.poll(layers).toEqual(['button:top']);
    await expectOpen(1);
  });
});

describe("Android's back gesture", () => {
  interface Watcher extends EventTarget {
    requestClose(): void;
    destroy(): void;
  }

  /** A desktop browser has no such gesture, so this makes its request of each real watcher that is alive. */
  function trackWatchers() {
    const alive = new Set<Watcher>();
    const Native = Reflect.get(window, 'CloseWatcher') as new () => Watcher;
    class Tracked extends Native {
      constructor() {
        super();
        alive.add(this);
        this.addEventListener('close', () => alive.delete(this));
      }
      override destroy() {
        alive.delete(this);
        super.destroy();
      }
    }
    vi.stubGlobal('CloseWatcher', Tracked);
    onTestFinished(() => void vi.unstubAllGlobals());
    return { alive, goBack: () => Array.from(alive).forEach((watcher) => watcher.requestClose()) };
  }

  test('closes the top dialog, one at a time, and is then left to the browser', async () => {
    const { alive, goBack } = trackWatchers();
    await openDialogs(2);
    goBack();
    await expectOpen(1);
    goBack();
    await expectOpen(0);
    expect(alive.size).toBe(0);
  });

  test('is not mistaken for Escape, nor Escape for it', async () => {
    const { goBack } = trackWatchers();
    await mountStack({}, { children: <p>Host</p> }).push(<h1>Page</h1>).shown;
    await userEvent.keyboard('{Escape}');
    await expectOpen(1);
    goBack();
    await expectOpen(0);
  });

  test('is left to a plugin that handles Back', async () => {
    const { alive } = trackWatchers();
    await mountStack({ plugins: [{ name: 'router', handlesBack: true }] }).push(<p />, dialog).shown;
    expect(alive.size).toBe(0);
  });
});

describe('several stacks', () => {
  function Inner({ children, ...props }: { children: ReactNode; active?: boolean; contained?: boolean }) {
    return (
      <ScreenStackProvider initial={<section>{children}</section>} active={props.active}>
        <ScreenStackView transitions={false} contained={props.contained} style={{ height: 250 }} />
      </ScreenStackProvider>
    );
  }

  test.each([false, true])('Escape goes to the innermost that can use it (contained: %s)', async (contained) => {
    const inner = <Inner contained={contained}>{<Open name="Inner">{<button>Deepest</button>}</Open>}</Inner>;
    mountStack({}, { children: <Open>{inner}</Open> });
    await button('Open').click();
    await expectFocus('Inner');
    await userEvent.keyboard('{Enter}');
    await expectFocus('Deepest');
    await userEvent.keyboard('{Escape}');
    await expectFocus('Inner');
    await userEvent.keyboard('{Escape}');
    await expectFocus('Open');
  });

  test('a nested one has the keys only while it is active and its host is on top', async () => {
    const [active, inactive] = [vi.fn(), vi.fn()];
    const tabs = (
      <>
        <Inner>{<Keys on={{ k: active }} />}</Inner>
        <Inner active={false}>{<Keys on={{ k: inactive }} />}</Inner>
      </>
    );
    const stack = mountStack({ initial: tabs });
    await userEvent.keyboard('k');
    await stack.push(<p>Question</p>, dialog).shown;
    await userEvent.keyboard('k{Escape}k');
    expect([active.mock.calls.length, inactive.mock.calls.length]).toEqual([2, 0]);
  });

  test("a nested one's dialog blocks the outer screen, and gets focus back from an outer dialog", async () => {
    const outerKey = vi.fn();
    const home = (
      <Keys on={{ k: outerKey }}>
        <button>Outer</button>
        <Inner>{<Open>{<button>Nested</button>}</Open>}</Inner>
      </Keys>
    );
    const stack = mountStack({ initial: home }, { hud: <button>Hud</button> });
    await button('Open').click();
    await userEvent.keyboard('k');
    expect(outerKey).not.toHaveBeenCalled();
    expect(isInert('Outer')).toBe(true);
    expect(await tabThrough(2)).toEqual(['Hud', 'Nested']);
    await stack.push(<button>Above</button>, dialog).shown;
    await expectFocus('Above');
    await userEvent.keyboard('{Escape}');
    await expectFocus('Nested');
    await userEvent.keyboard('{Escape}');
    await expectFocus('Open');
    expect(isInert('Outer')).toBe(false);
  });

  function mountPanes() {
    const heard: string[] = [];
    mount(
      ['Left', 'Right'].map((name) => (
        <Inner key={name} contained>
          <Keys on={{ k: () => heard.push(name) }}>
            <Open name={name}>{<button>{name} dialog</button>}</Open>
            <button>{name} other</button>
          </Keys>
        </Inner>
      )),
    );
    return heard;
  }

  test('of panes side by side, keys go to the one that last held focus', async () => {
    const heard = mountPanes();
    await button('Right other').click();
    await userEvent.keyboard('k');
    get('Left other').focus();
    get('Left other').blur();
    await userEvent.keyboard('k');
    expect(heard).toEqual(['Right', 'Left']);
  });

  test('of panes side by side, Escape closes the dialog of the one that last held focus', async () => {
    mountPanes();
    await button('Left').click();
    await button('Right').click();
    await button('Left dialog').click();
    expect(await tabThrough(1)).toEqual(['Left dialog']);
    await userEvent.keyboard('{Escape}{Escape}');
    await expectFocus('Left');
    await expect.element(page.getByRole('dialog')).toHaveTextContent('Right dialog');
  });

  test('of two separate stacks, the later dialog has the keys', async () => {
    const [first, second] = [mountStack({}, { children: <p /> }), mountStack({}, { children: <p /> })];
    await second.push(<button>Earlier</button>, dialog).shown;
    await first.push(<button>Later</button>, dialog).shown;
    await button('Later').click();
    await userEvent.keyboard('{Escape}');
    await expectFocus('Earlier');
    await expectOpen(1);
  });
});
