import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreens,
  type ScreenPlugin,
} from 'react-screen-stack';
import { directionalFocus, gamepad } from 'react-screen-stack/controls';
import { Confirm, Prompt } from 'react-screen-stack/dialogs';
import { gestures } from 'react-screen-stack/gestures';
import { defineTabs } from 'react-screen-stack/tabs';
import { describe, expect, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { dialog, expectFocus, Filler, frames, get } from '../input.tsx';
import { focused, layers, mount, mountStack } from '../support.tsx';
import { Buttons, Column, DEVICES, mountControls, numbered, pickUp, Row, sendRemoteKey, showPage } from './support.tsx';

const Detail = () => (
  <Column>
    <h1>Detail</h1>
    <Buttons names="Play Share" />
  </Column>
);

function List() {
  const { push } = useScreens();
  return (
    <Column>
      <button>First</button>
      <button onClick={() => push(<Detail />)}>Second</button>
    </Column>
  );
}

describe.each(DEVICES)('by %s', (device) => {
  test('a page opens, is entered from its heading, and Back returns to what was pressed', async () => {
    mountControls(<List />);
    const press = pickUp(device);
    await press('down', 'down', 'a');
    await expectFocus('Detail');
    expect(await press('up', 'up', 'down')).toEqual(['Play', 'Play', 'Share']);
    await press('b');
    await expectFocus('Second');
  });

  test('the ready-made dialogs are answered, and focus stays off the page beneath', async () => {
    const stack = showPage(
      <>
        <Buttons names="Beneath" style={{ width: 1000 }} />
        <Filler size={2000} />
      </>,
    );
    const press = pickUp(device);
    const confirmed = stack.push(Confirm, { title: 'Sure?' });
    await confirmed.shown;
    expect(await press('up', 'left', 'left')).toEqual(['OK', 'Cancel', 'Cancel']);
    await press('a');
    expect(await confirmed).toBe(false);

    const named = stack.push(Prompt, { title: 'Name', defaultValue: 'Ada' });
    await named.shown;
    await press('a');
    expect(await named).toBe('Ada');
  });

  test('Back obeys dismissOn, and asks leave guards', async () => {
    const guard = vi.fn(() => false);
    function Guarded() {
      useLeaveGuard(guard);
      return <h1>Guarded</h1>;
    }
    const stack = mountControls(<List />);
    const press = pickUp(device);
    await stack.push(<Guarded />).shown;
    await stack.push(<Detail />, { ...dialog, dismissOn: ['escape'] }).shown;
    await press('b');
    await frames();
    expect(layers()).toEqual(['List:hidden', 'Guarded:covered', 'Detail:top']);
    await stack.pop();
    await press('b');
    await expect.poll(() => guard.mock.calls).toMatchObject([[{ trigger: 'back' }]]);
    expect(layers()).toEqual(['List:hidden', 'Guarded:top']);
  });

  test('the tab bar is reached from a page, a hidden tab never is, and Back leads to the first tab', async () => {
    const Feed = defineScreen(() => <Buttons names="Post" />, { name: 'Feed' });
    const Inbox = defineScreen(() => <h1>No mail</h1>, { name: 'Inbox' });
    const Main = defineTabs(
      {
        feed: { base: '/feed', screens: [Feed], label: 'Feed' },
        inbox: { base: '/inbox', screens: [Inbox], label: 'Inbox' },
      },
      { name: 'Main' },
    );
    mountControls(<Main />);
    const press = pickUp(device);
    expect(await press('down', 'down', 'right', 'a', 'up')).toEqual(['Post', 'Feed', 'Inbox', 'Inbox', 'Inbox']);
    expect(get('Inbox').closest('button')!.ariaCurrent).toBe('page');
    await press('b');
    await expect.poll(() => get('Feed').closest('button')!.ariaCurrent).toBe('page');
    expect(await press('up')).toEqual(['Post']);
  });

  test('the start of a row leads to the tab bar, however long the page is', async () => {
    const Feed = defineScreen(() => <Buttons names={numbered('i', 100)} style={{ display: 'block' }} />, {
      name: 'Feed',
    });
    const Main = defineTabs({ feed: { base: '/feed', screens: [Feed], label: 'Feed' } }, { name: 'Main' });
    mountControls(<Main />);
    expect(await pickUp(device)('down', 'right', 'left')).toEqual(['i0', 'i0', 'Feed']);
  });

  test('a tab that opens on a page with no controls still leads to the bar', async () => {
    const Empty = defineScreen(() => <h1>Nothing</h1>, { name: 'Empty' });
    const Main = defineTabs({ only: { base: '/only', screens: [Empty], label: 'Only' } }, { name: 'Main' });
    mountControls(<Main />);
    expect(await pickUp(device)('down')).toEqual(['Only']);
  });

  test('focus stays in a popover until Back closes it', async () => {
    function Picker() {
      const { push } = useScreens();
      return (
        <Column style={{ gap: 200 }}>
          <button onClick={(event) => push(<Detail />, { presentation: 'popover', anchor: event.currentTarget })}>
            Pick
          </button>
          <button>Below</button>
        </Column>
      );
    }
    showPage(<Picker />, 'Pick');
    const press = pickUp(device);
    await press('a');
    await expectFocus('Play');
    expect(await press('up', 'down', 'down')).toEqual(['Play', 'Share', 'Share']);
    await press('b');
    await expectFocus('Pick');
  });

  test('focus passes between a panel and the page that it floats over', async () => {
    const stack = showPage(<Buttons names="Wide" style={{ width: '100%' }} />, 'Wide');
    await stack.push(<Detail />, { presentation: 'sheet', side: 'right', modal: false }).shown;
    await expectFocus('Play');
    expect(await pickUp(device)('down', 'left', 'right')).toEqual(['Share', 'Wide', 'Share']);
  });

  test("a sheet's handle resizes it, and can be left", async () => {
    const stack = mountStack({ initial: <List />, plugins: [directionalFocus(), gamepad(), gestures()] });
    await stack.push(<Detail />, { presentation: 'sheet', snapPoints: [0.4, 0.9] }).shown;
    await expectFocus('Play');
    const press = pickUp(device);
    expect(await press('up', 'up')).toEqual(['Sheet size', 'Sheet size']);
    await expect.poll(() => get('Sheet size').ariaValueNow).toBe('90');
    expect(await press('right')).toEqual(['Play']);
  });

  test("down from the handle of a sheet at its lowest leads back to its controls, and doesn't dismiss it", async () => {
    const stack = mountStack({ initial: <List />, plugins: [directionalFocus(), gamepad(), gestures()] });
    await stack.push(<Detail />, { presentation: 'sheet', snapPoints: [0.4, 0.9] }).shown;
    await expectFocus('Play');
    expect(await pickUp(device)('up', 'up', 'down', 'down')).toEqual([
      'Sheet size',
      'Sheet size',
      'Sheet size',
      'Play',
    ]);
    expect(layers()).toEqual(['List:covered', 'Detail:top']);
  });

  test('focus passes between the panes of a split view', async () => {
    mountControls(<List />, { split: '(min-width: 1px)' });
    const press = pickUp(device);
    await press('down', 'down', 'a');
    await expect.poll(layers).toEqual(['List:top', 'Detail:top']);
    expect(await press('right', 'left')).toEqual(['Play', 'Second']);
  });

  test('a nested stack needs no plugins, and Back goes to it first', async () => {
    const stack = showPage(<h1>Home</h1>);
    const Wizard = () => (
      <ScreenStackProvider initial={<List />}>
        <ScreenStackView transitions={false} style={{ height: 300 }} />
      </ScreenStackProvider>
    );
    await stack.push(<Wizard />, dialog).shown;
    await expectFocus('First');
    const press = pickUp(device);
    await press('down', 'a');
    await expectFocus('Detail');
    await press('b');
    await expectFocus('Second');
    await press('b');
    await expect.poll(layers).toEqual(['Home:top']);
  });

  test("a page leads to the app's shell, and a dialog to the hud alone", async () => {
    const stack = mountStack(
      { initial: <List />, plugins: [directionalFocus(), gamepad()] },
      { hud: <Buttons names="Help" style={{ position: 'absolute', bottom: 0, right: 0 }} /> },
      (view) => (
        <Row style={{ margin: 0 }}>
          <Buttons names="Shell" />
          {view}
        </Row>
      ),
    );
    const press = pickUp(device);
    expect(await press('down', 'left', 'right')).toEqual(['First', 'Shell', 'First']);
    await stack.push(<Detail />, dialog).shown;
    expect(await press('left', 'down', 'down')).toEqual(['Play', 'Share', 'Help']);
  });

  test('two providers with the plugins take one step for a press, and one without them takes none', async () => {
    const pane = (name: string, plugins: ScreenPlugin[]) => (
      <ScreenStackProvider initial={<Buttons names={`${name}1 ${name}2 ${name}3`} />} plugins={plugins}>
        <ScreenStackView contained style={{ height: 100 }} />
      </ScreenStackProvider>
    );
    mount(
      <>
        {pane('a', [directionalFocus(), gamepad()])}
        {pane('b', [directionalFocus(), gamepad()])}
        {pane('c', [])}
      </>,
    );
    get('a1').focus();
    const press = pickUp(device);
    expect(await press('right', 'down', 'left')).toEqual(['a2', 'b2', 'b1']);
    get('c1').focus();
    expect(await press('right')).toEqual(['c1']);
  });
});

test.each([{ key: 'GoBack' }, { key: 'BrowserBack' }, { keyCode: 10009 }, { keyCode: 461 }])(
  "a remote's Back key %o goes back once, and on the first screen is left to the TV",
  async (key) => {
    const stack = mountControls(<List />);
    await stack.push(<Detail />).shown;
    expect(sendRemoteKey({ ...key, repeat: true })).toBe(true);
    await frames();
    expect(focused()).toBe('Detail');
    expect(sendRemoteKey(key)).toBe(true);
    await expect.poll(layers).toEqual(['List:top']);
    expect(sendRemoteKey(key)).toBe(false);
  },
);

test('an OK that goes down while a screen loads presses nothing once it has loaded', async () => {
  const erase = vi.fn();
  let finishLoading!: () => void;
  const loading = new Promise<void>((resolve) => (finishLoading = resolve));
  const Slow = defineScreen(
    () => (
      <button data-autofocus onClick={erase}>
        Erase
      </button>
    ),
    { name: 'Slow', enter: () => loading },
  );
  const sendEnter = (type: 'keyDown' | 'keyUp', autoRepeat = false) =>
    cdp().send('Input.dispatchKeyEvent', { type, autoRepeat, key: 'Enter', code: 'Enter', text: '\r' });
  void showPage(<List />, 'First').push(Slow);
  await expectFocus('[Slow]');
  await sendEnter('keyDown');
  finishLoading();
  await expectFocus('Erase');
  await sendEnter('keyDown', true);
  await sendEnter('keyUp');
  expect(erase).not.toHaveBeenCalled();
  await pickUp('remote')('a');
  expect(erase).toHaveBeenCalledOnce();
});
