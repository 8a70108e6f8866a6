import type { CSSProperties, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { ScreenStackProvider, ScreenStackView, useScreenKeys, useScreens } from 'react-screen-stack';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { addStyle, button, clickAt, dialog, expectFocus, Filler, frames, get, isOnTop } from './input.tsx';
import { layer, layers, mount, mountStack } from './support.tsx';

function Open({ onKey }: { onKey?: () => void }) {
  const { push } = useScreens();
  return <button onClick={() => void push(<Question onKey={onKey} />, dialog)}>Open</button>;
}

function Question({ onKey }: { onKey?: () => void }) {
  useScreenKeys({ k: onKey });
  return (
    <>
      <button>Yes</button>
      <button>No</button>
    </>
  );
}

const boxOf = (element: Element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
};

/** Whether `element` would be drawn over the dialog's backdrop. A hit test passes through what is inert. */
function showsThrough(element: HTMLElement) {
  const blocked = element.closest<HTMLElement>('[inert]')!;
  blocked.inert = false;
  const result = isOnTop(element);
  blocked.inert = true;
  return result;
}

const traps: [string, CSSProperties][] = [
  ['a transform', { transform: 'translateX(0)' }],
  ['overflow: hidden', { overflow: 'hidden' }],
  ['a transform and overflow: hidden', { transform: 'scale(0.5)', overflow: 'hidden' }],
  ['paint containment', { contain: 'paint' }],
  ['a clip path', { clipPath: 'inset(0)' }],
];

test.each(traps)(
  'under an ancestor with %s, dialogs fill the viewport and the hud keeps its place',
  async (_, style) => {
    const hud = <button style={{ position: 'absolute', right: 0, bottom: 0 }}>Hud</button>;
    const stack = mountStack({ initial: <Open /> }, { hud }, (view) => (
      <div style={{ ...style, margin: 40, width: 200, height: 150 }}>{view}</div>
    ));
    const { clientWidth } = document.documentElement;
    const hudBox = boxOf(get('Hud').parentElement!);
    await button('Open').click();
    await stack.push(<button>Sure</button>, dialog).shown;
    expect(boxOf(layer('button'))).toEqual([0, 0, clientWidth, innerHeight]);
    expect(boxOf(get('Hud').parentElement!)).toEqual(hudBox);
    expect([isOnTop(get('Sure')), isOnTop(get('Hud'))]).toEqual([true, true]);
    await clickAt(clientWidth - 5, innerHeight - 5);
    await expectFocus('Yes');
    expect(isOnTop(get('Yes'))).toBe(true);
    await userEvent.keyboard('{Escape}');
    await expectFocus('Open');
    expect(document.querySelector('[popover]')).toBeNull();
  },
);

test('a trapped dialog animates in and out over the whole viewport', async () => {
  addStyle(':root { --screen-duration: 60s }');
  const stack = mountStack({}, { children: <Open />, transitions: true }, (view) => (
    <div style={{ transform: 'scale(1)', height: 50 }}>{view}</div>
  ));
  const animations = () => layer('Question').getAnimations({ subtree: true });
  await button('Open').click();
  expect(animations()).not.toEqual([]);
  for (const animation of animations()) animation.finish();
  await frames();
  await stack.pop();
  await frames();
  expect(animations()).not.toEqual([]);
  expect(boxOf(layer('Question'))).toEqual([0, 0, innerWidth, innerHeight]);
});

test('a dialog that nothing traps or covers stays out of the top layer', async () => {
  mountStack({}, { children: <main style={{ height: 3000 }}>{<Open />}</main>, hud: <p>Hud</p> });
  await button('Open').click();
  expect(layer('Question').matches(':popover-open')).toBe(false);
});

test('a view that is off the page opens dialogs all the same', async () => {
  const container = document.createElement('div');
  mount(<ScreenStackProvider>{<ScreenStackView>{<Open />}</ScreenStackView>}</ScreenStackProvider>, container);
  get('Open', container).click();
  await frames();
  expect(container.querySelector('[role=dialog]')).not.toBeNull();
});

test('a dialog covers a header with a higher z-index', async () => {
  const header = <header style={{ position: 'fixed', inset: '0 0 auto', zIndex: 99999 }}>Header</header>;
  await mountStack({}, { children: header }).push(<Question />, dialog).shown;
  expect(showsThrough(get('Header'))).toBe(false);
});

test('a dialog covers the native popover that opened it, and gets the first Escape', async () => {
  const host = (
    <>
      <button popoverTarget="menu">Actions</button>
      <div id="menu" popover="auto" style={{ inset: '100px auto auto 100px' }}>
        <Open />
      </div>
    </>
  );
  mountStack({}, { children: host });
  get('Actions').focus();
  document.getElementById('menu')!.showPopover();
  await button('Open').click();
  expect(showsThrough(get('Open'))).toBe(false);
  await userEvent.keyboard('{Escape}');
  await expectFocus('Open');
});

test('a view inside a native modal dialog gets Escape before it', async () => {
  mountStack({}, { children: <Open /> }, (view) => <dialog>{view}</dialog>);
  const native = document.querySelector('dialog')!;
  native.showModal();
  await button('Open').click();
  await userEvent.keyboard('{Escape}');
  await expectFocus('Open');
  expect(native.open).toBe(true);
});

describe("a nested stack's dialog", () => {
  async function open() {
    const inner = (
      <ScreenStackProvider initial={<Open />}>
        <ScreenStackView transitions={false} />
      </ScreenStackProvider>
    );
    const stack = mountStack(
      { initial: <div>{inner}</div> },
      { hud: <button style={{ float: 'right' }}>Hud</button> },
      (view) => (
        <>
          {view}
          <nav style={{ position: 'fixed', left: 100, top: 200, zIndex: 1 }}>Shell</nav>
        </>
      ),
    );
    await button('Open').click();
    return stack;
  }

  test('covers the outer shell, but not the outer hud', async () => {
    await open();
    expect([showsThrough(get('Shell')), isOnTop(get('Hud'))]).toEqual([false, true]);
  });

  test.each(['dialog', 'page'])('goes under an outer %s, and comes back', async (presentation) => {
    const stack = await open();
    await stack.push(<div>{<button>Above</button>}</div>, { presentation }).shown;
    await button('Above').click();
    expect(layer('Question').checkVisibility()).toBe(presentation === 'dialog');
    await stack.pop();
    await expectFocus('Yes');
    expect([isOnTop(get('Yes')), showsThrough(get('Shell'))]).toEqual([true, false]);
  });
});

/** A copy of the page's stylesheets, for a tree that they do not reach. */
function copyStyles(to: ParentNode) {
  for (const style of document.querySelectorAll('style')) to.append(style.cloneNode(true));
}

function inShadowRoot() {
  const element = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => element.remove());
  const shadow = element.attachShadow({ mode: 'open' });
  copyStyles(shadow);
  return { tree: shadow, container: shadow.appendChild(document.createElement('div')) };
}

function inFrame() {
  const frame = document.body.appendChild(document.createElement('iframe'));
  frame.style.cssText = 'position: fixed; inset: 0; width: 600px; height: 400px; border: 0';
  onTestFinished(() => frame.remove());
  const tree = frame.contentDocument!;
  copyStyles(tree.head);
  return { tree, container: tree.body.appendChild(tree.createElement('div')) };
}

describe.each([
  ['a shadow root', inShadowRoot],
  ['an iframe', inFrame],
])('a view inside %s', (_, embed) => {
  const ways: Record<string, (app: ReactNode, container: Element) => unknown> = {
    'with its own React root': mount,
    'through a portal': (app, container) => mount(createPortal(app, container)),
  };

  test.each(Object.entries(ways))('has focus, keys, inertness and the backdrop, %s', async (_, render) => {
    const { tree, container } = embed();
    const onKey = vi.fn();
    const app = (
      <ScreenStackProvider>
        <button>Shell</button>
        <ScreenStackView transitions={false}>
          <button>Other</button>
          <Open onKey={onKey} />
          <Filler size={600} />
        </ScreenStackView>
      </ScreenStackProvider>
    );
    render(app, container);
    const expectActive = (name: string) => expect.poll(() => tree.activeElement?.textContent).toBe(name);
    get('Other', container).focus();
    for (const dismiss of [() => userEvent.keyboard('{Escape}'), () => clickAt(5, 5)]) {
      get('Open', container).focus();
      await userEvent.keyboard('{Enter}');
      await expectActive('Yes');
      get('Other', container).focus();
      expect(tree.activeElement!.textContent).toBe('Yes');
      expect(get('Shell', container).inert).toBe(true);
      await userEvent.keyboard('k{Tab}');
      await expectActive('No');
      await userEvent.tab();
      await expectActive('Yes');
      await dismiss();
      await expectActive('Open');
    }
    expect(onKey).toHaveBeenCalledTimes(2);
    expect(layers()).toEqual([]);
  });

  test('blocks the document that it is drawn in, and no other', async () => {
    mount(<button>Page</button>);
    const { container } = embed();
    mount(<ScreenStackProvider>{<ScreenStackView>{<Open />}</ScreenStackView>}</ScreenStackProvider>, container);
    get('Open', container).click();
    await expect.poll(() => container.querySelector('[role=dialog]')).not.toBeNull();
    expect(!!get('Page').closest('[inert]')).toBe(container.ownerDocument === document);
  });
});
