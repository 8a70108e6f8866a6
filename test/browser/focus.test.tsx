/* oxlint-disable jsx-a11y/no-autofocus -- autoFocus is under test */
import { useEffect, useState, type ReactNode } from 'react';
import { defineScreen, useScreens, type LayerOptions } from 'react-screen-stack';
import { describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { button, dialog, expectFocus, Filler, frames, get, isInert, tabThrough } from './input.tsx';
import { focused, layers, mountStack } from './support.tsx';

function Opener({ options = dialog, children }: { options?: LayerOptions; children?: ReactNode }) {
  const { push } = useScreens();
  return (
    <>
      <button>Other</button>
      <button onClick={() => void push(<Choices />, options)}>Open</button>
      {children}
    </>
  );
}

function Choices() {
  const { pop } = useScreens();
  return (
    <>
      <h2>Choose</h2>
      <button hidden>Hidden</button>
      <button>First</button>
      <button onClick={pop}>Close</button>
    </>
  );
}

const shell = (view: ReactNode) => (
  <>
    <button>Before</button>
    {view}
    <button>After</button>
  </>
);

test.each([
  ['its autoFocus element', dialog, <input key="" aria-label="Field" autoFocus />, 'Field'],
  ['its data-autofocus element', {}, <input key="" aria-label="Field" data-autofocus />, 'Field'],
  ["a dialog's first tabbable content", dialog, null, 'First'],
  ["a page's heading", {}, null, 'Choose'],
])('a screen that comes on top focuses %s', async (_, options, extra, name) => {
  const stack = mountStack({ initial: <p>Home</p> });
  await stack.push(<div>{[<Choices key="choices" />, extra]}</div>, options).shown;
  expect(focused()).toBe(name);
});

test.each(['page', 'dialog'])('a %s with nothing to focus takes focus itself', async (presentation) => {
  const stack = mountStack({ initial: <p>Home</p> });
  await stack.push(<div>Text</div>, { presentation }).shown;
  expect(focused()).toBe('[div]');
});

test('content gets focus before chrome', async () => {
  const Chrome = ({ children }: { children: ReactNode }) => (
    <div data-screen-panel>
      <button>X</button>
      {children}
    </div>
  );
  const stack = mountStack({}, { presentations: { dialog: Chrome } });
  await stack.push(<Choices />, dialog).shown;
  expect(focused()).toBe('First');
});

test('a dialog is named by its heading', async () => {
  await mountStack().push(<Choices />, dialog).shown;
  await expect.element(page.getByRole('dialog', { name: 'Choose' })).toBeVisible();
});

test("a page in the app's first render steals no focus", async () => {
  mountStack({ initial: <Choices /> });
  await frames();
  expect(focused()).toBe('body');
});

test('a first page that loads steals no focus either', async () => {
  const Loaded = defineScreen(Choices, { enter: () => frames() });
  mountStack({ initial: <Loaded /> });
  await expect.element(button('First')).toBeVisible();
  await frames();
  expect(focused()).toBe('body');
});

test('in StrictMode, dialogs that are open from the start keep their order', async () => {
  const Question = defineScreen(({ text }: { text: string }) => <button>{text}</button>, dialog);
  mountStack({ initial: [<p key="" />, <Question key="" text="Lower" />, <Question key="" text="Upper" />] });
  await expectFocus('Upper');
  expect(isInert('Lower')).toBe(true);
  await userEvent.keyboard('{Escape}');
  await expectFocus('Lower');
});

test('a dialog pushed from an effect in the first render gets focus', async () => {
  function Welcome() {
    const { push } = useScreens();
    useEffect(() => void push(<Choices />, { ...dialog, key: 'welcome' }), [push]);
    return <button>Host</button>;
  }
  mountStack({}, { children: <Welcome /> });
  await expectFocus('First');
});

describe.each([
  { size: 0, transitions: false },
  { size: 600, transitions: false },
  { size: 600, transitions: true },
])('over $size more elements, with transitions $transitions', ({ size, transitions }) => {
  test.each([
    ['a page', 'dialog'],
    ['a page', 'page'],
    ['the host page', 'dialog'],
    ['the host page', 'page'],
  ])('%s gets focus back from a %s on the button that opened it', async (where, presentation) => {
    const home = (
      <Opener options={{ presentation }}>
        <Filler size={size} />
      </Opener>
    );
    if (where === 'a page') mountStack({ initial: home }, { transitions });
    else mountStack({}, { transitions, children: home });
    await button('Open').click();
    await button('Close').click();
    await expectFocus('Open');
  });

  test('a key pressed straight after a close reaches the uncovered field', async () => {
    const host = (
      <>
        <input aria-label="Field" />
        <Filler size={size} />
      </>
    );
    const stack = mountStack({}, { transitions, children: host });
    get('Field').focus();
    await stack.push(<Choices />, dialog).shown;
    await expect.poll(() => isInert('Field')).toBe(true);
    await userEvent.keyboard('{Escape}a');
    expect(get('Field')).toHaveValue('a');
  });
});

test('focus returns to a pressed button that the browser did not focus', async () => {
  mountStack({}, { children: <Opener />, onMouseDown: (event) => event.preventDefault() });
  get('Other').focus();
  await button('Open').click();
  await userEvent.keyboard('{Escape}');
  await expectFocus('Open');
});

test('focus returns past screens that replaced each other', async () => {
  const stack = mountStack({}, { children: <Opener /> });
  await button('Open').click();
  await stack.replace(<button>Second step</button>, dialog).shown;
  await expectFocus('Second step');
  await stack.pop();
  await expectFocus('Open');
});

test('focus returns to the shell if the dialog was opened from there', async () => {
  mountStack({ initial: <p>Home</p> }, {}, (view) => <Opener>{view}</Opener>);
  await button('Open').click();
  await button('Close').click();
  await expectFocus('Open');
});

test('focus returns to the layer if the opener is gone', async () => {
  const Row = ({ isGone }: { isGone?: boolean }) => (isGone ? <button>Undo</button> : <Opener />);
  const stack = mountStack();
  const row = stack.push(<Row />);
  await button('Open').click();
  row.update({ isGone: true });
  await button('Close').click();
  await expectFocus('[Row]');
});

test("a dialog opened from a menu item gives focus back to the menu's button", async () => {
  function Menu() {
    const { push } = useScreens();
    const [isOpen, setIsOpen] = useState(false);
    return (
      <>
        <button onClick={() => setIsOpen(true)}>Actions</button>
        {isOpen && (
          <div role="menu">
            <button role="menuitem" autoFocus onClick={() => (setIsOpen(false), void push(<Choices />, dialog))}>
              Edit
            </button>
          </div>
        )}
      </>
    );
  }
  mountStack({}, { children: <Menu /> });
  await button('Actions').click();
  await userEvent.keyboard('{Enter}');
  await expectFocus('First');
  await userEvent.keyboard('{Escape}');
  await expectFocus('Actions');
});

test.each(['removed', 'disabled', 'hidden'])('focus moves to the layer when its element is %s', async (fate) => {
  function Once() {
    const [is, setIs] = useState('');
    if (is === 'removed') return null;
    return (
      <button disabled={is === 'disabled'} hidden={is === 'hidden'} onClick={() => setIs(fate)}>
        Once
      </button>
    );
  }
  await mountStack().push(<Once />, dialog).shown;
  await userEvent.keyboard('{Enter}');
  await expectFocus('[Once]');
});

test('focus moves to the layer when a popup goes without giving it back', async () => {
  await mountStack().push(<Choices />, dialog).shown;
  const popup = document.body.appendChild(document.createElement('button'));
  popup.focus();
  await frames();
  popup.remove();
  await expectFocus('[Choices]');
});

test('a loading screen holds focus, and passes it to its content', async () => {
  let finish = () => {};
  const Slow = defineScreen(Choices, { name: 'Slow', enter: () => new Promise<void>((resolve) => (finish = resolve)) });
  const stack = mountStack({ initial: <Opener /> }, { loadingView: null });
  get('Other').focus();
  void stack.push(Slow);
  await expectFocus('[Slow]');
  finish();
  await expectFocus('Choose');
  await stack.pop();
  await expectFocus('Other');
});

test('Escape cancels a load and gives focus back', async () => {
  const Endless = defineScreen(Choices, { name: 'Endless', enter: () => new Promise(() => {}) });
  const stack = mountStack({ initial: <Opener /> });
  get('Other').focus();
  void stack.push(Endless);
  await expectFocus('[Endless]');
  await userEvent.keyboard('{Escape}');
  await expectFocus('Other');
  expect(layers()).toEqual(['Opener:top']);
});

test('closing a covered screen leaves focus where it is', async () => {
  const stack = mountStack({}, { children: <Opener /> });
  get('Other').focus();
  const lower = stack.push(<button>Lower</button>, dialog);
  await lower.shown;
  await stack.push(<Choices />, dialog).shown;
  await userEvent.tab();
  await lower.close();
  expect(focused()).toBe('Close');
  await stack.pop();
  await expectFocus('Other');
});

test.each(['dialog', 'sheet', 'overlay'])('Tab wraps inside a %s', async (presentation) => {
  const stack = mountStack({ initial: <Opener>{<Filler size={600} />}</Opener> }, {}, shell);
  await stack.push(<Choices />, { presentation }).shown;
  expect(await tabThrough(3)).toEqual(['Close', 'First', 'Close']);
  expect(await tabThrough(2, true)).toEqual(['First', 'Close']);
});

test('Tab stays on a dialog that has no controls', async () => {
  await mountStack({ initial: <Opener /> }, {}, shell).push(<div>Wait</div>, dialog).shown;
  expect([...(await tabThrough(2)), ...(await tabThrough(1, true))]).toEqual(['[div]', '[div]', '[div]']);
});

test('Tab reaches the hud from a dialog', async () => {
  await mountStack({}, { children: <Opener />, hud: <button>Hud</button> }, shell).push(<Choices />, dialog).shown;
  expect(await tabThrough(3)).toEqual(['Close', 'Hud', 'First']);
  expect(await tabThrough(1, true)).toEqual(['Hud']);
});

test("a page lets Tab reach the app's shell", async () => {
  await mountStack({ initial: <Opener /> }, {}, shell).push(<Choices />).shown;
  expect(await tabThrough(3)).toEqual(['First', 'Close', 'After']);
  expect(await tabThrough(3, true)).toEqual(['Close', 'First', 'Before']);
});
