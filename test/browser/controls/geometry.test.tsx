import { Profiler, useState } from 'react';
import { ScreenStackProvider, ScreenStackView, useScreenKeys, useScreens } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { directionalFocus, gamepad } from 'react-screen-stack/controls';
import { addStyle, button, expectFocus, frames, get, isOnTop } from '../input.tsx';
import { focused, layer, mount, mountStack } from '../support.tsx';
import { Buttons, Column, DEVICES, numbered, pickUp, Row, showPage } from './support.tsx';

test.each(DEVICES)('a %s moves focus across an uneven grid, and stops at its edges', async (device) => {
  showPage(
    <div style={{ display: 'grid', gap: 8, grid: '"big big a" 60px "big big b" 60px "c d d" 60px / 90px 90px 90px' }}>
      {['d', 'b', 'big', 'c', 'a'].map((name) => (
        <button key={name} style={{ gridArea: name }}>
          {name}
        </button>
      ))}
    </div>,
    'a',
  );
  const stops = await pickUp(device)('up', 'right', 'down', 'down', 'left', 'up', 'left', 'down');
  expect(stops).toEqual(['a', 'a', 'b', 'd', 'c', 'big', 'big', 'c']);
});

test('down skips no row, and right at the end of a row does not jump to a longer one', async () => {
  showPage(
    ['a1 a2 a3', 'b1', 'c1 c2 c3'].map((names) => (
      <Row key={names}>
        <Buttons names={names} />
      </Row>
    )),
    'a3',
  );
  expect(await pickUp('remote')('down', 'right', 'down')).toEqual(['b1', 'b1', 'c1']);
});

test('focus stays in a sidebar until it is led out sideways', async () => {
  showPage(
    <Row>
      <Column style={{ gap: 100 }}>
        <Buttons names="s1 s2" />
      </Column>
      <Column>
        <Buttons names={numbered('m', 9)} />
      </Column>
    </Row>,
    's1',
  );
  expect(await pickUp('remote')('down', 'down', 'right', 'down', 'down', 'left')).toEqual([
    's2',
    's2',
    'm3',
    'm4',
    'm5',
    's2',
  ]);
});

test('what is disabled, hidden, inert or out of the tab order is passed over', async () => {
  showPage(
    <Row>
      <button>first</button>
      <button disabled>disabled</button>
      <button style={{ visibility: 'hidden' }}>hidden</button>
      <button tabIndex={-1}>skipped</button>
      <div ref={(element) => element?.setAttribute('inert', '')}>
        <button>inert</button>
      </div>
      <details>
        <summary tabIndex={-1}>more</summary>
        <button>folded</button>
      </details>
      <a href="#last">last</a>
    </Row>,
    'first',
  );
  expect(await pickUp('remote')('right')).toEqual(['last']);
});

test('a button that lies on a card, and one in a shadow root, can be reached', async () => {
  const attach = (host: HTMLElement | null) => {
    if (host && !host.shadowRoot) host.attachShadow({ mode: 'open' }).innerHTML = '<button>inner</button>';
  };
  showPage(
    <Row style={{ position: 'relative' }}>
      <Buttons names="card" style={{ width: 200, height: 100 }} />
      <button style={{ position: 'absolute', left: 150, top: 5 }}>like</button>
      <div ref={attach} aria-label="host" />
    </Row>,
    'card',
  );
  expect(await pickUp('remote')('right', 'left', 'right', 'right')).toEqual(['like', 'card', 'like', 'host']);
});

test.each([
  ['ltr', 'right', 'left'],
  ['rtl', 'left', 'right'],
] as const)('in %s, a row scrolls with focus, and is entered at what shows of it', async (dir, forward, backward) => {
  showPage(
    <div dir={dir}>
      {['a', 'b'].map((prefix) => (
        <Row key={prefix} style={{ width: 320, overflow: 'auto' }}>
          <Buttons names={numbered(prefix, 6)} />
        </Row>
      ))}
    </div>,
    'a0',
  );
  const press = pickUp('pad');
  expect((await press(forward, forward, forward, forward, forward, forward)).at(-1)).toBe('a5');
  expect(isOnTop(get('a5'))).toBe(true);
  expect(await press('down', backward, backward, 'up')).toEqual(['b2', 'b1', 'b0', 'a3']);
});

test('a list is followed to its end before the bar below it', async () => {
  showPage(
    <>
      <Column style={{ height: 100, overflow: 'auto' }}>
        <Buttons names={numbered('i', 4)} />
      </Column>
      <Buttons names="bar" />
    </>,
    'i0',
  );
  expect(await pickUp('remote')('down', 'down', 'down', 'down', 'up')).toEqual(['i1', 'i2', 'i3', 'bar', 'i3']);
});

test.each(DEVICES)('a %s scrolls through a long text before it gets to the button below', async (device) => {
  showPage(
    <Column>
      <button>Top</button>
      <p style={{ height: 2000 }}>Terms</p>
      <button>Accept</button>
    </Column>,
    'Top',
  );
  const press = pickUp(device);
  expect(await press('down', 'down')).toEqual(['Top', 'Top']);
  expect(layer('Home').scrollTop).toBeGreaterThan(700);
  expect(await press('down', 'down')).toContain('Accept');
});

test("a dialog's long message scrolls while focus is on its buttons", async () => {
  const stack = showPage(<h1>Home</h1>);
  await stack.push(Confirm, { title: 'Terms', message: 'word '.repeat(5000) }).shown;
  const top = () => document.querySelector('[data-screen-description]')!.getBoundingClientRect().top;
  const before = top();
  await pickUp('pad')('down');
  expect(top()).toBeLessThan(before - 100);
});

test('a host page that the window scrolls is followed too', async () => {
  mountStack(
    { plugins: [directionalFocus()] },
    {
      children: (
        <Column style={{ paddingBottom: 2000 }}>
          <Buttons names="a b c" style={{ height: 500 }} />
        </Column>
      ),
    },
  );
  const press = pickUp('remote');
  expect(await press('down', 'down', 'down')).toEqual(['a', 'b', 'c']);
  const { scrollY } = window;
  expect(scrollY).toBeGreaterThan(700);
  await press('down');
  expect(window.scrollY).toBeGreaterThan(scrollY);
});

function Inbox({ asks }: { asks?: boolean }) {
  const { push } = useScreens();
  const [mails, setMails] = useState(['A', 'B', 'C']);
  async function remove(mail: string) {
    if (!asks || (await push(Confirm, { title: 'Sure?' }))) setMails(mails.filter((other) => other !== mail));
  }
  return (
    <>
      <button>Compose</button>
      <div>
        {mails.map((mail) => (
          <Row key={mail}>
            <button>Open {mail}</button>
            <button onClick={() => remove(mail)}>Delete {mail}</button>
          </Row>
        ))}
      </div>
    </>
  );
}

test.each(DEVICES)('when a %s removes the focused item, its neighbor takes over', async (device) => {
  showPage(<Inbox />, 'Delete B');
  const press = pickUp(device);
  for (const neighbor of ['Delete C', 'Delete A', 'Compose']) {
    await press('a');
    await expectFocus(neighbor);
  }
});

test('the neighbor also takes over after a dialog has confirmed the removal', async () => {
  showPage(<Inbox asks />, 'Delete B');
  const press = pickUp('pad');
  await press('a');
  await expectFocus('OK');
  await press('a');
  await expectFocus('Delete C');
});

test('a removal by mouse moves focus to no other control', async () => {
  showPage(<Inbox />);
  await button('Delete B').click();
  await frames();
  expect(focused()).toBe('[Home]');
});

test('after a mouse click, a pad shows the ring again, also in a screen that it opens and over a reset', async () => {
  addStyle('.plain { outline: 0 }');
  function Menu() {
    const { push } = useScreens();
    return (
      <Row>
        <button>One</button>
        <button className="plain" onClick={() => push(Confirm, { title: 'Quit?' })}>
          Two
        </button>
      </Row>
    );
  }
  const hasRing = () => getComputedStyle(document.activeElement!).outlineStyle !== 'none';
  showPage(<Menu />);
  const press = pickUp('pad');
  await button('One').click();
  expect(hasRing()).toBe(false);
  expect([await press('right'), hasRing()]).toEqual([['Two'], true]);
  await press('a');
  await expectFocus('OK');
  expect(hasRing()).toBe(true);
  await press('b');
  await expectFocus('Two');
  expect(hasRing()).toBe(true);
  await button('One').click();
  expect(hasRing()).toBe(false);
});

test('the ring is drawn inside a control whose card would cut it off', async () => {
  showPage(
    <Row style={{ margin: 20 }}>
      <Buttons names="free" />
      <div style={{ overflow: 'hidden' }}>
        <Buttons names="clipped" />
      </div>
    </Row>,
    'free',
  );
  const press = pickUp('pad');
  const offset = () => getComputedStyle(document.activeElement!).outlineOffset;
  expect([await press('right'), offset()]).toEqual([['clipped'], '-3px']);
  expect([await press('left'), offset()]).toEqual([['free'], '2px']);
});

test('in a shadow root too, the ring follows focus and a neighbor takes over', async () => {
  const host = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => host.remove());
  const shadow = host.attachShadow({ mode: 'open' });
  mount(
    <ScreenStackProvider initial={<Inbox />} plugins={[gamepad()]}>
      <ScreenStackView />
    </ScreenStackProvider>,
    shadow.appendChild(document.createElement('div')),
  );
  await pickUp('pad')('down', 'down', 'right', 'a');
  await expect.poll(() => shadow.activeElement!.textContent).toBe('Delete B');
  expect(getComputedStyle(shadow.activeElement!).outlineWidth).toBe('3px');
});

test.each(DEVICES)('a move by %s among 1,000 items renders nothing', async (device) => {
  const onRender = vi.fn();
  const grid = (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(10, auto)' }}>
      <Buttons names={numbered('i', 1000)} />
    </div>
  );
  mountStack({ initial: grid, plugins: [directionalFocus(), gamepad()] }, {}, undefined, (app) => (
    <Profiler id="app" onRender={onRender}>
      {app}
    </Profiler>
  ));
  get('i500').focus();
  await frames();
  onRender.mockClear();
  expect(await pickUp(device)('right', 'down', 'left', 'up')).toEqual(['i501', 'i511', 'i510', 'i500']);
  expect(onRender).not.toHaveBeenCalled();
});

test("a screen's own use of an arrow comes first, and an arrow with a modifier is left alone", async () => {
  const walk = vi.fn();
  function Map() {
    useScreenKeys({ ArrowRight: walk });
    return <Buttons names="a b c" />;
  }
  showPage(<Map />, 'b');
  await pickUp('remote')('right');
  await pickUp('pad')('right');
  await userEvent.keyboard('{Shift>}{ArrowLeft}{/Shift}');
  expect([focused(), walk.mock.calls.length]).toEqual(['b', 2]);
});

test('a held OK removes one item, and not each neighbor that takes over', async () => {
  function Items() {
    const [names, setNames] = useState(['a', 'b', 'c']);
    return names.map((name) => (
      <button key={name} onClick={() => setNames(names.filter((other) => other !== name))}>
        {name}
      </button>
    ));
  }
  showPage(<Items />, 'a');
  await userEvent.keyboard('{Enter>3/}');
  await expectFocus('b');
  await userEvent.keyboard('{Enter}');
  await expectFocus('c');
});
