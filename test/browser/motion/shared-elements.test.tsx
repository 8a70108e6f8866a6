import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { defineScreen, type CallOptions, type ScreenPlugin } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { ScreenHeader } from 'react-screen-stack/header';
import { backButton } from 'react-screen-stack/history';
import { sharedElements } from 'react-screen-stack/shared-elements';
import { defineTabs } from 'react-screen-stack/tabs';
import { describe, expect, test, vi } from 'vitest';
import { button, clickAt } from '../input.tsx';
import { layer, layers, mountStack } from '../support.tsx';
import { atRest, box, finish, opacity, press, reduceMotion, seek, slowDown } from './support.tsx';

const at = (left: number, top: number, width: number, height: number): CSSProperties => ({
  position: 'absolute',
  left,
  top,
  width,
  height,
});
const THUMB = { left: 100, top: 400, width: 100, height: 100 };
const HALFWAY = { left: 50, top: 200, width: 450, height: 250 };
const HERO = { left: 0, top: 0, width: 800, height: 400 };

const thumbnail = (id = 'thumb', value = 'photo "1"', top = 400) => (
  <div id={id} data-screen-shared={value} style={{ ...at(100, top, 100, 100), background: 'teal', borderRadius: 12 }} />
);
const hero = <div id="hero" data-screen-shared={'photo "1"'} style={{ ...at(0, 0, 800, 400), background: 'teal' }} />;

const Feed = ({ children = thumbnail() }: { children?: ReactNode }) => <div style={{ height: 3000 }}>{children}</div>;
const Photo = defineScreen(
  ({ children = hero }: { children?: ReactNode }) => <div style={{ height: 3000 }}>{children}</div>,
  {
    name: 'Photo',
    transition: 'ios',
  },
);

function mountFeed(initial: ReactElement = <Feed />, ...plugins: ScreenPlugin[]) {
  slowDown();
  return mountStack({ initial, plugins: [sharedElements(), gestures(), ...plugins] }, { transitions: true });
}

async function openPhoto(...settings: Parameters<typeof mountFeed>) {
  const stack = mountFeed(...settings);
  await stack.push(Photo).shown;
  await finish();
  return stack;
}

const picture = (color: string) =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" style="background:${color}"/>`;
const byId = (id: string) => document.getElementById(id)!;
const frames = () => [...document.querySelectorAll('.rss-flights')].flatMap((stage) => [...stage.shadowRoot!.children]);
const flights = () => frames().map(box);
const ends = () => ['thumb', 'hero'].map((id) => opacity(byId(id)));

async function expectFlightAt(progress: number, expected: object) {
  await seek(progress);
  expect(flights()).toMatchObject([expected]);
}

describe('a shared element', () => {
  test('grows from its thumbnail on a push, and shrinks back on a pop', async () => {
    const stack = mountFeed();
    await stack.push(Photo).shown;
    await expectFlightAt(0, THUMB);
    await expectFlightAt(0.5, HALFWAY);
    await expectFlightAt(0.9999, HERO);
    expect(ends()).toEqual([0, 0]);
    await finish();
    expect([flights(), ends()]).toEqual([[], [1, 1]]);
    await stack.pop();
    await expectFlightAt(0, HERO);
    await expectFlightAt(0.9999, THUMB);
    await finish();
    expect([flights(), opacity(byId('thumb'))]).toEqual([[], 1]);
  });

  test('is cropped on the way and never stretched', async () => {
    await mountFeed().push(Photo).shown;
    await seek(0.5);
    expect([...frames()[0]!.children].map(box)).toMatchObject([
      { width: 450, height: 450 },
      { width: 500, height: 250 },
    ]);
  });

  test('two crops of one picture lie on each other all the way', async () => {
    const image = (style: CSSProperties) => (
      <img alt="" src={picture('teal')} data-screen-shared="a" style={{ ...style, objectFit: 'cover' }} />
    );
    const stack = mountFeed(<Feed>{image(at(100, 400, 100, 100))}</Feed>);
    await stack.push(Photo, { children: image(at(0, 0, 800, 400)) }).shown;
    await Promise.all([...document.images].map((one) => one.decode()));
    await finish();
    await stack.pop();
    await seek(0.5);
    const [lower, upper] = [...frames()[0]!.children].map(box);
    expect([lower, upper]).toEqual([upper, expect.objectContaining({ width: 450, height: 450 })]);
  });

  test("shrinks back on the browser's Back", async () => {
    const before = history.state;
    await openPhoto(<Feed />, backButton());
    await expect.poll(() => history.state).not.toEqual(before);
    history.back();
    await expect.poll(layers).toEqual(['Feed:top', 'Photo:leaving']);
    await expectFlightAt(0.5, HALFWAY);
  });

  test('follows a swipe, returns if that is given up, and lands if it is not', async () => {
    await openPhoto();
    let finger = await press([10, 600]);
    await finger.move(512, 0);
    expect(flights()).toMatchObject([HALFWAY]);
    await finger.move(-300, 0);
    await finger.lift();
    await atRest();
    expect([flights(), ends(), layers()]).toEqual([[], [1, 1], ['Feed:hidden', 'Photo:top']]);
    finger = await press([10, 600]);
    await finger.move(800, 0);
    await finger.lift();
    await atRest();
    expect([flights(), opacity(byId('thumb')), layers()]).toEqual([[], 1, ['Feed:top']]);
  });

  test('turns round where it is, and the answer does not wait for it', async () => {
    const stack = mountFeed();
    const opened = stack.push(Photo);
    await opened.shown;
    await seek(0.5);
    stack.pop('liked');
    expect(await opened).toBe('liked');
    await expect.poll(layers).toEqual(['Feed:top', 'Photo:leaving']);
    await expectFlightAt(0, HALFWAY);
    await expectFlightAt(0.9999, THUMB);
  });

  test('lets a press through to the page that it flies over', async () => {
    const onClick = vi.fn();
    const stack = await openPhoto(
      <Feed>
        {thumbnail()}
        <button style={at(0, 0, 400, 390)} onClick={onClick}>
          Under
        </button>
      </Feed>,
    );
    await stack.pop();
    await expectFlightAt(0.5, HALFWAY);
    await clickAt(100, 300);
    expect(onClick).toHaveBeenCalledOnce();
  });

  test('stays hidden at its thumbnail until the last of two flights has ended', async () => {
    const stack = await openPhoto();
    await stack.pop();
    await seek(0.5);
    await stack.push(Photo).shown;
    for (const animation of document.querySelector('[data-state=leaving]')!.getAnimations()) animation.finish();
    await expect.poll(layers).toEqual(['Feed:covered', 'Photo:top']);
    expect([flights().length, opacity(byId('thumb'))]).toEqual([1, 0]);
  });

  test("writes nothing to the app's elements, and its copies are not found by the app's queries", async () => {
    const stack = mountFeed();
    const written: MutationRecord[] = [];
    const watcher = new MutationObserver((records) => written.push(...records));
    watcher.observe(layer('Feed').firstElementChild!, { subtree: true, attributes: true, childList: true });
    await stack.push(Photo).shown;
    await expectFlightAt(0.5, HALFWAY);
    expect(document.querySelectorAll('#thumb, #hero')).toHaveLength(2);
    stack.unmount();
    expect([written, flights(), document.getAnimations()]).toEqual([[], [], []]);
  });

  test('flies from the tab that shows, in a nested stack, to a page of the outer stack', async () => {
    const Saved = defineScreen(() => <Feed>{thumbnail('other', undefined, 50)}</Feed>, { name: 'Saved' });
    const Latest = defineScreen(() => <Feed />, { name: 'Latest' });
    const Main = defineTabs(
      { saved: { label: 'Saved', screens: [Saved] }, latest: { label: 'Latest', screens: [Latest] } },
      { name: 'Main' },
    );
    const stack = mountFeed(<Main />);
    await button('Latest').click();
    await expect.poll(() => byId('thumb')).not.toBeNull();
    await stack.push(Photo).shown;
    await expectFlightAt(0, THUMB);
    await finish();
    await stack.pop();
    await expectFlightAt(0.5, HALFWAY);
  });

  test.each<CallOptions>([
    { presentation: 'overlay' },
    { presentation: 'dialog' },
    { presentation: 'sheet' },
    { transition: 'fade' },
  ])('lands where its element comes to rest in %j', async (options) => {
    const children = <div id="hero" data-screen-shared={'photo "1"'} style={{ width: 300, height: 200 }} />;
    await mountFeed().push(Photo, { children }, options).shown;
    await seek(0.99999);
    const landing = flights();
    await finish();
    expect(landing).toEqual([box(byId('hero'))]);
  });

  test('flies from the host page, and lies under a dialog that opens meanwhile', async () => {
    slowDown();
    const stack = mountStack({ plugins: [sharedElements()] }, { transitions: true, children: thumbnail() });
    await stack.push(Photo).shown;
    await expectFlightAt(0.5, HALFWAY);
    await stack.push(<p>Hello</p>, { presentation: 'dialog' }).shown;
    const stage = document.querySelector('.rss-flights')!;
    expect([stage.nextElementSibling, getComputedStyle(stage).zIndex]).toEqual([
      layer('p'),
      getComputedStyle(layer('p')).zIndex,
    ]);
  });
});

describe('with nothing to fly to', () => {
  async function expectPlainTransition() {
    await seek(0.5);
    expect([flights(), opacity(byId('hero')), box(layer('Photo')).left]).toEqual([[], 1, 512]);
  }

  test('a page with no match moves as usual', async () => {
    await mountFeed(<Feed>{thumbnail('thumb', 'another')}</Feed>).push(Photo).shown;
    await expectPlainTransition();
  });

  test.each(['Feed', 'Photo'])('an end that is scrolled away in %s stays with its page', async (name) => {
    const stack = mountFeed();
    if (name === 'Feed') layer(name).scrollTop = 1000;
    await stack.push(Photo).shown;
    await finish();
    if (name === 'Photo') layer(name).scrollTop = 1000;
    await stack.pop();
    await expectPlainTransition();
  });

  test('a thumbnail that is half under a header starts as that half', async () => {
    const stack = mountFeed(
      <Feed>
        <ScreenHeader title="Feed" />
        {thumbnail()}
      </Feed>,
    );
    layer('Feed').scrollTop = 400;
    await stack.push(Photo).shown;
    await expectFlightAt(0, { top: 49, bottom: 100 });
  });

  test('a scroll in mid-flight shows the real elements at once', async () => {
    await mountFeed().push(Photo).shown;
    await expectFlightAt(0.5, HALFWAY);
    layer('Photo').scrollTop = 50;
    await expect.poll(() => [flights(), ends()]).toEqual([[], [1, 1]]);
  });

  test('a page that shows its loading view first gets no flight when its content comes', async () => {
    let load!: () => void;
    const Slow = defineScreen(() => hero, {
      name: 'Photo',
      transition: 'ios',
      enter: () => new Promise<void>((resolve) => (load = resolve)),
    });
    const { shown } = mountFeed().push(Slow);
    await expect.poll(() => layer('Photo')?.dataset.phase).toBe('loading');
    load();
    await shown;
    await expectPlainTransition();
  });

  test('under reduced motion nothing flies, in a swipe either', async () => {
    await reduceMotion();
    await mountFeed().push(Photo).shown;
    await seek(0.5);
    expect([flights(), ends()]).toEqual([[], [1, 1]]);
    await finish();
    await (await press([10, 600])).move(512, 0);
    await expectPlainTransition();
  });
});

test('a thumbnail stands in for a picture that is still loading, until that has loaded', async () => {
  const stack = mountFeed(
    <img id="thumb" alt="" src={picture('teal')} data-screen-shared="a" style={at(100, 400, 100, 100)} />,
  );
  await (byId('thumb') as HTMLImageElement).decode();
  // A picture that has never been fetched cannot be complete in the task that adds it.
  const src = `/missing-${Math.random()}.png`;
  const seen = new Promise<string[]>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!frames().length) return;
      observer.disconnect();
      resolve([
        ...[...frames()[0]!.querySelectorAll('img')].map((copy) => copy.src),
        getComputedStyle(byId('hero')).backgroundImage,
      ]);
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  stack.push(Photo, { children: <img id="hero" alt="" src={src} data-screen-shared="a" style={at(0, 0, 800, 400)} /> });
  expect(await seen).toEqual([expect.stringContaining('teal'), expect.stringContaining('teal')]);
  await expect.poll(() => getComputedStyle(byId('hero')).backgroundImage).toBe('none');
  await expectFlightAt(0.5, HALFWAY);
});
