/* oxlint-disable jsx-a11y/media-has-caption -- the audio is silence */
import * as React from 'react';
import { useLayoutEffect, type CSSProperties, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { defineScreen } from 'react-screen-stack';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import {
  addStyle,
  button,
  canFocus,
  clickAt,
  dialog,
  expectFocus,
  Filler,
  frames,
  get,
  isInert,
  isOnTop,
} from './input.tsx';
import { layer, layers, mountStack } from './support.tsx';

function Form({ name }: { name: string }) {
  return (
    <>
      <input aria-label={name} />
      <div aria-label={`${name} list`} style={{ height: 100, overflow: 'auto' }}>
        <div style={{ height: 900 }} />
      </div>
      <div style={{ height: 3000 }} />
    </>
  );
}

const shell = (view: ReactNode) => (
  <>
    <button>Shell</button>
    {view}
  </>
);

test.each([0, 600])('a covered page of %i more elements takes no focus, at once, and becomes inert', async (size) => {
  const Home = () => (
    <>
      <button>Beneath</button>
      <Filler size={size} />
    </>
  );
  const stack = mountStack({ initial: <Home /> });
  const opened = stack.push(<button>Above</button>, dialog);
  await opened.shown;
  expect(canFocus('Beneath')).toBe(false);
  await expectFocus('Above');
  await expect.poll(() => isInert('Beneath')).toBe(true);
  void opened.close();
  await opened.gone;
  expect(canFocus('Beneath')).toBe(true);
});

test('a screen under an opaque one is neither drawn nor in the accessibility tree', async () => {
  const stack = mountStack({ initial: <button>Beneath</button> });
  await stack.push(<button>Above</button>).shown;
  expect(get('Beneath').checkVisibility()).toBe(false);
  expect(page.getByRole('button').elements()).toEqual([get('Above')]);
});

// Chromium computes styles when it removes the focused element, so a page still inert then is restyled twice.
test.each(['page', 'host page'])('a hidden %s is no longer inert when the page over it is removed', async (kind) => {
  const home = <button>Home</button>;
  const stack = kind === 'page' ? mountStack({ initial: home }) : mountStack({}, { children: home });
  let wasInert: boolean | undefined;
  function Top() {
    useLayoutEffect(() => () => void (wasInert = isInert('Home')), []);
    return <h1>Top</h1>;
  }
  await stack.push(<Top />).shown;
  await expect.poll(() => get('Home').closest('[inert][data-state=hidden]')).not.toBeNull();
  wasInert = undefined;
  await stack.pop();
  await expect.poll(() => wasInert).toBe(false);
});

test('with animation on, the previous page cannot be tabbed into', async () => {
  addStyle(':root { --screen-duration: 60s }');
  const stack = mountStack({ initial: <button>Beneath</button> }, { transitions: true }, shell);
  await stack.push(<button>Above</button>).shown;
  await userEvent.tab({ shift: true });
  await expectFocus('Shell');
});

test.each([1, 8])('text and scroll are as they were left after %i pages on top', async (depth) => {
  const stack = mountStack({ initial: <Form name="Note" /> });
  await userEvent.fill(get('Note'), 'milk');
  get('Note list').scrollTop = 300;
  layer('Form').scrollTop = 700;
  for (let count = 0; count < depth; count++) await stack.push(<h1>Page</h1>).shown;
  await frames();
  await stack.pop(undefined, { count: depth });
  await expectFocus('Note');
  expect(get('Note')).toHaveValue('milk');
  expect([get('Note list').scrollTop, layer('Form').scrollTop]).toEqual([300, 700]);
});

test.each([0, 1, 8])('counters and inherited styles reach a page after %i pages on top', async (depth) => {
  addStyle(`
    body { counter-reset: part }
    b::before { counter-increment: part; content: counter(part, upper-roman) }
    html { box-sizing: border-box }
    * { box-sizing: inherit }`);
  const Home = () => ['First', 'Second'].map((name) => <b key={name} aria-label={name} />);
  const stack = mountStack({ initial: <Home /> });
  for (let count = 0; count < depth; count++) await stack.push(<h1>Page</h1>).shown;
  await frames();
  await stack.pop(undefined, { count: depth });
  expect(get('Second').offsetWidth).toBeGreaterThan(get('First').offsetWidth * 1.5);
  expect(getComputedStyle(get('First')).boxSizing).toBe('border-box');
});

test('a page deep in the stack stays in the document, and its iframe is not loaded again', async () => {
  const onLoad = vi.fn();
  const stack = mountStack({ initial: <iframe id="embed" title="Embed" srcDoc="Embed" onLoad={onLoad} /> });
  await expect.poll(() => onLoad).toHaveBeenCalledOnce();
  const embed = document.querySelector<HTMLIFrameElement>('#embed')!;
  const { contentDocument } = embed;
  for (let count = 0; count < 8; count++) await stack.push(<h1>Page</h1>).shown;
  await frames();
  expect(document.getElementById('embed')).toBe(embed);
  await stack.pop(undefined, { count: 8 });
  await frames();
  expect(isOnTop(embed)).toBe(true);
  expect(embed.contentDocument).toBe(contentDocument);
});

test('all but the top stay inert as screens come and go deep in the stack', async () => {
  const stack = mountStack({ initial: <h1>Home</h1> });
  const usable = () => [...document.querySelectorAll('[data-screen]:not([inert])')].map((it) => it.textContent);
  const pages = [];
  for (let level = 0; level < 12; level++) {
    pages.push(stack.push(<h1>Page {level}</h1>));
    await pages[level]!.shown;
  }
  await pages[2]!.close();
  expect(usable()).toEqual(['Page 11']);
  await stack.popTo(pages[5]!.id);
  expect(usable()).toEqual(['Page 5']);
  await stack.push(<h1>Other</h1>).shown;
  expect(usable()).toEqual(['Other']);
  await stack.reset([pages[1]!.id, pages[0]!.id]);
  expect(usable()).toEqual(['Page 0']);
  await expectFocus('Page 0');
});

test('the top is usable after a reset has turned a deep stack round', async () => {
  const stack = mountStack();
  const pages = Array.from({ length: 40 }, (_, level) => stack.push(<h1>Page {level}</h1>));
  await pages[39]!.shown;
  await stack.reset([33, 34, 0, 1].map((level) => pages[level]!.id));
  await stack.pop();
  await expectFocus('Page 0');
  expect(isInert('Page 0')).toBe(false);
});

test.each(['sleep', 'unmount'] as const)('whenHidden %s decides whether typed text comes back', async (whenHidden) => {
  const stack = mountStack();
  await stack.push(<Form name="Note" />, { whenHidden }).shown;
  await userEvent.fill(get('Note'), 'milk');
  await stack.push(<h1>Page</h1>).shown;
  await frames();
  await stack.pop();
  await expectFocus(whenHidden === 'sleep' ? 'Note' : '[Form]');
  expect(get('Note')).toHaveValue(whenHidden === 'sleep' ? 'milk' : '');
});

test('a confirmation over a form dialog keeps what was typed', async () => {
  const stack = mountStack({}, { children: <p>Host</p> });
  await stack.push(<Form name="Note" />, dialog).shown;
  await userEvent.keyboard('mi');
  await stack.push(<button>Sure?</button>, dialog).shown;
  await userEvent.keyboard('{Escape}lk');
  expect(get('Note')).toHaveValue('milk');
});

test.each([
  ['grows with it', ''],
  ['is as tall as the viewport', 'html, body, body > div { height: 100% }'],
  ['scrolls smoothly', 'html, body, body > div { height: 100%; scroll-behavior: smooth }'],
])('the window scroll of a host page comes back when the document %s', async (_, css) => {
  addStyle(css);
  const stack = mountStack({}, { children: <Form name="Note" /> });
  await frames();
  window.scrollTo({ top: 1200, behavior: 'instant' });
  await stack.push(<h1>One</h1>).shown;
  await frames();
  await stack.push(<h1>Two</h1>).shown;
  await stack.reset();
  expect(window.scrollY).toBe(1200);
});

test('the scroll of a box around the host page comes back', async () => {
  const stack = mountStack({}, { children: <Form name="Note" /> }, (view) => (
    <main aria-label="Box" style={{ height: 400, overflow: 'auto' }}>
      {view}
    </main>
  ));
  get('Box').scrollTop = 1200;
  await stack.push(<h1>One</h1>).shown;
  await frames();
  await stack.pop();
  expect(get('Box').scrollTop).toBe(1200);
});

test('a page pushed from a dialog is drawn over it', async () => {
  const stack = mountStack({ initial: <p>Home</p> });
  await stack.push(<div>Question</div>, dialog).shown;
  await stack.push(<h1>Above</h1>, { transparent: true }).shown;
  layer('div').inert = false;
  expect(isOnTop(layer('h1'))).toBe(true);
});

test('the hud is drawn over a dialog and takes the mouse', async () => {
  const onClick = vi.fn();
  const stack = mountStack({ initial: <p>Home</p> }, { hud: <button onClick={onClick}>Pause</button> });
  await stack.push(<p>Question</p>, dialog).shown;
  await button('Pause').click();
  expect(onClick).toHaveBeenCalledOnce();
  expect(layers()).toHaveLength(2);
});

test("the view's background is that of the lowest visible screen", async () => {
  const stack = mountStack({}, { 'aria-label': 'View' });
  const background = () => getComputedStyle(get('View')).backgroundColor;
  await stack.push(<p />, { background: 'rgb(1, 0, 0)' }).shown;
  await stack.push(<p />, { presentation: 'overlay', background: 'rgb(2, 0, 0)' }).shown;
  expect(background()).toBe('rgb(1, 0, 0)');
  await stack.push(<p />, { background: 'rgb(3, 0, 0)' }).shown;
  expect(background()).toBe('rgb(3, 0, 0)');
});

test("a dialog makes the shell and covered screens' popups inert, but not live regions or what opts out", async () => {
  const host = (
    <main>
      <button>Host</button>
      <button>
        Saving <span role="status" />
      </button>
      <p role="status">Saved</p>
      <button data-screen-ignore>Help</button>
      {createPortal(<button>Old popup</button>, document.body)}
    </main>
  );
  const stack = mountStack({}, { children: host }, shell);
  await stack.push(<>{createPortal(<button>New popup</button>, document.body)}</>, dialog).shown;
  const names = ['Shell', 'Host', 'Saving', 'Saved', 'Help', 'Old popup', 'New popup'];
  expect(names.filter((name) => !isInert(name))).toEqual(['Saved', 'Help', 'New popup']);
});

test('what the host page renders beside a live region while it is covered is inert too', async () => {
  const stack = mountStack({}, { children: <main aria-label="Main">{<p role="status">Saved</p>}</main> });
  await stack.push(<p>Question</p>, dialog).shown;
  get('Main').append(Object.assign(document.createElement('button'), { textContent: 'Late' }));
  await expect.poll(() => isInert('Late')).toBe(true);
});

test('a popup of a hidden page takes no press', async () => {
  const onClick = vi.fn();
  const popup = (
    <button onClick={onClick} style={{ position: 'fixed', inset: 0, width: 100, height: 100 }}>
      Popup
    </button>
  );
  const stack = mountStack({ initial: <>{createPortal(popup, document.body)}</> });
  await stack.push(<h1>Above</h1>).shown;
  await clickAt(50, 50);
  expect(onClick).not.toHaveBeenCalled();
});

test('a contained dialog blocks only its own box', async () => {
  const stack = mountStack({}, { contained: true, children: <button>Host</button>, style: { height: 300 } }, shell);
  await stack.push(<p>Question</p>, dialog).shown;
  expect([isInert('Host'), isInert('Shell')]).toEqual([true, false]);
  expect(layer('p').getBoundingClientRect().height).toBe(300);
  await button('Shell').click();
  await expectFocus('Shell');
});

test.each([0, 2500])('a page of %i more elements neither scrolls nor shifts under a dialog', async (size) => {
  const host = (
    <>
      <header style={{ position: 'sticky', top: 0 }}>Sticky</header>
      <aside style={{ position: 'fixed', right: 0 }}>Fixed</aside>
      <Filler size={size} />
      <Form name="Note" />
    </>
  );
  const stack = mountStack({}, { children: host, hud: <button>Hud</button> });
  const places = () => ['Sticky', 'Fixed', 'Note list'].map((name) => get(name).getBoundingClientRect().toJSON());
  window.scrollTo(0, 500);
  const before = places();
  await stack.push(<button>Above</button>, dialog).shown;
  expect(places()).toEqual(before);
  await frames();
  await userEvent.wheel(get('Hud'), { delta: { y: 300 } });
  await userEvent.keyboard('{PageDown}');
  await frames();
  expect(places()).toEqual(before);
  await stack.pop();
  await frames();
  expect(places()).toEqual(before);
  await userEvent.wheel(get('Hud'), { delta: { y: 300 } });
  await expect.poll(() => window.scrollY).toBeGreaterThan(500);
});

test('a page that grows under a dialog does not start to scroll', async () => {
  const stack = mountStack({}, { children: <main>Short</main> });
  await stack.push(<p>Question</p>, dialog).shown;
  get('Short').style.height = '3000px';
  expect(document.documentElement.clientWidth).toBe(window.innerWidth);
});

test.each(['pop', 'reset', 'dispose', 'unmount'] as const)('after %s the document is as before', async (path) => {
  const outside = document.body.appendChild(document.createElement('div'));
  outside.innerHTML =
    '<p inert>Own</p><p aria-hidden="true">Own</p><p role="status" style="position: fixed;">Toast</p><p>Plain</p>';
  const stack = mountStack({}, { children: <Filler size={600} /> });
  const snapshot = () => ({
    roots: [document.documentElement, document.body].map((element) => (element.cloneNode() as Element).outerHTML),
    outside: outside.outerHTML,
    blocked: document.querySelectorAll('[inert],[aria-hidden]').length,
    overflow: getComputedStyle(document.body).overflow,
  });
  const before = snapshot();
  await stack.push(<p>Question</p>, dialog).shown;
  await frames();
  expect(snapshot()).not.toEqual(before);
  await stack[path]();
  await expect.poll(snapshot).toEqual(before);
  outside.remove();
});

test('the last view to unmount takes its rules with it', () => {
  mountStack().unmount();
  expect(document.adoptedStyleSheets).toEqual([]);
});

function Player() {
  const play = (audio: HTMLAudioElement) => {
    audio.srcObject = new AudioContext().createMediaStreamDestination().stream;
    audio.play().catch(() => {});
  };
  return (
    <>
      <audio aria-label="Music" />
      <audio aria-label="Idle" />
      <button onClick={() => play(get('Music') as HTMLAudioElement)}>Play</button>
    </>
  );
}
const isPaused = (name: string) => (get(name) as HTMLAudioElement).paused;

test.each([
  ['paused', dialog],
  ['undrawn', { pauseBelow: false }],
])('media in a screen that is %s is silenced, and resumes with it', async (_, options) => {
  const stack = mountStack({ initial: <Player /> });
  await button('Play').click();
  await stack.push(<p>Above</p>, options).shown;
  await expect.poll(() => isPaused('Music')).toBe(true);
  get('Play').click();
  await expect.poll(() => isPaused('Music')).toBe(true);
  await stack.pop();
  await expect.poll(() => isPaused('Music')).toBe(false);
  expect(isPaused('Idle')).toBe(true);
});

/** A second of silence, as a WAV file of 8-bit samples. */
function createSoundUrl(): string {
  const words = (...values: number[]) => new Uint32Array(values);
  const format = words(16, 0x1_0001, 8000, 8000, 0x8_0001);
  const parts = ['RIFF', words(8036), 'WAVEfmt ', format, 'data', words(8000), new Uint8Array(8000).fill(128)];
  return URL.createObjectURL(new Blob(parts, { type: 'audio/wav' }));
}

test('media with autoPlay in a preloaded screen plays only once the screen is open', async () => {
  const src = createSoundUrl();
  const onPlay = vi.fn<() => void>();
  const Song = defineScreen(() => <audio aria-label="Song" src={src} autoPlay loop onPlay={onPlay} />, {
    preload: 'render',
  });
  const stack = mountStack({ initial: <button>Listen</button> });
  await button('Listen').click();
  stack.preload(Song);
  // React 18 renders nothing ahead.
  await expect.poll(() => !('Activity' in React) || (onPlay.mock.calls.length > 0 && isPaused('Song'))).toBe(true);
  await stack.push(Song).shown;
  await expect.poll(() => isPaused('Song')).toBe(false);
});

test('media plays on under an overlay that does not pause', async () => {
  const stack = mountStack({ initial: <Player /> });
  await button('Play').click();
  await stack.push(<p>Above</p>, { presentation: 'overlay', pauseBelow: false }).shown;
  await frames();
  expect(isPaused('Music')).toBe(false);
});

test.each([
  ['dialogs', 3, dialog],
  ['dialogs', 70, dialog],
  ['transparent pages', 3, { transparent: true }],
  ['transparent pages', 70, { transparent: true }],
])('%s that a reset reorders among %i screens are drawn in the new order, state kept', async (_, depth, options) => {
  const stack = mountStack({ initial: <h1>Home</h1> });
  const lower = stack.push(<input aria-label="Lower" />, options);
  await lower.shown;
  await userEvent.fill(get('Lower'), 'kept');
  const pages = Array.from({ length: depth - 2 }, () => stack.push(<h1>Page</h1>).id);
  const upper = stack.push(<input aria-label="Upper" />, options);
  await upper.shown;

  await stack.reset([...pages, upper.id, lower.id]);
  const last = stack.push(<input aria-label="Last" />, options);
  await last.shown;
  await frames();
  // A hit test passes through what is inert.
  for (const element of document.querySelectorAll('.rss-layer[data-state=covered]')) element.removeAttribute('inert');
  const drawn = document.elementsFromPoint(5, 5).flatMap((element) => element.getAttribute('data-entry') ?? []);
  expect(drawn).toEqual([last.id, lower.id, upper.id, pages.at(-1)]);
  expect(get('Lower')).toHaveValue('kept');
});

test('over a large host page with a scrollbar, a dialog that is still moving in locks and blocks in one restyle', async () => {
  const stack = mountStack(
    {},
    {
      transitions: true,
      style: { '--screen-duration': '60s' } as CSSProperties,
      children: (
        <main style={{ height: '300vh' }}>
          <Filler size={2000} />
        </main>
      ),
    },
  );
  const html = document.documentElement;
  const wasInertAtLock = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(!!document.querySelector('main')!.closest('[inert]'));
    });
    observer.observe(html, { attributeFilter: ['data-screen-gutter'] });
  });
  void stack.push(<h2>Ask</h2>, { presentation: 'dialog' });
  expect(await wasInertAtLock).toBe(true);
});
