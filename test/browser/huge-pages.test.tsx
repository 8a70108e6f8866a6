import type { ReactNode } from 'react';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { dialog, expectFocus, frames } from './input.tsx';
import { layer, mountStack } from './support.tsx';

// With the clock stopped, the stack keeps its first guess at this device's speed, by which these pages need slices.
beforeEach(() => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  return () => clock.mockRestore();
});

const times = (count: number, render: (index: number) => ReactNode) =>
  Array.from({ length: count }, (_, index) => render(index));

const rows = (count: number) =>
  times(count, (row) => (
    <p key={row}>
      <b>Row</b> <i>{row}</i>
    </p>
  ));

const SHAPES = {
  list: rows(4000),
  sections: times(40, (index) => <section key={index}>{<div>{rows(100)}</div>}</section>),
  lopsided: [<nav key="nav">{rows(10)}</nav>, <main key="main">{<div>{rows(4000)}</div>}</main>, <hr key="end" />],
};

function mountHuge(content: ReactNode = SHAPES.list) {
  const Home = () => content;
  return mountStack({ initial: <Home /> });
}

const inertParts = () => [...layer('Home').querySelectorAll<HTMLElement>('[inert]')];

/** Calls `act` between two slices, once `isReady` holds, with the parts that are inert then. */
function betweenSlices<Value>(act: (parts: HTMLElement[]) => Value, isReady = () => true) {
  return new Promise<Value>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!inertParts().length || !isReady()) return;
      observer.disconnect();
      resolve(act(inertParts()));
    });
    observer.observe(layer('Home'), { subtree: true, attributeFilter: ['inert'] });
    onTestFinished(() => observer.disconnect());
  });
}

const wholeIsInert = () => expect.poll(() => layer('Home').inert && inertParts().length).toBe(0);

test.each(Object.entries(SHAPES))('a huge %s becomes inert in slices, and comes back as it was', async (_, content) => {
  const stack = mountHuge(content);
  const before = layer('Home').innerHTML;
  const early = betweenSlices(() => layer('Home').inert);
  const opened = stack.push(<button>Above</button>, dialog);
  expect(await early).toBe(false);
  await wholeIsInert();
  void opened.close();
  await opened.gone;
  expect(layer('Home').inert).toBe(false);
  expect(layer('Home').innerHTML === before).toBe(true);
});

test.each([0, 0.5, 1])('the rows on the screen are freed first, scrolled %f of the way', async (share) => {
  const stack = mountHuge();
  const home = layer('Home');
  home.scrollTop = share * home.scrollHeight;
  const opened = stack.push(<button>Above</button>, dialog);
  await wholeIsInert();
  const onScreen = betweenSlices(
    (parts) =>
      parts.map((part) => part.getBoundingClientRect()).filter((box) => box.bottom > 0 && box.top < innerHeight),
    () => !home.inert,
  );
  void opened.close();
  expect(await onScreen).toEqual([]);
});

test('what the app makes inert between two slices stays so', async () => {
  const stack = mountHuge();
  const own = betweenSlices(([part]) => Object.assign(part!, { inert: true }));
  const opened = stack.push(<button>Above</button>, dialog);
  await own;
  await expect.poll(() => layer('Home').inert).toBe(true);
  void opened.close();
  await opened.gone;
  expect(inertParts()).toEqual([await own]);
});

test('a page that the app has made inert needs no slices', async () => {
  const stack = mountHuge();
  layer('Home').inert = true;
  const onSlice = vi.fn();
  void betweenSlices(onSlice);
  await stack.push(<button>Above</button>, dialog).shown;
  await frames();
  expect(onSlice).not.toHaveBeenCalled();
});

test('a dialog that closes between two slices leaves the page usable at once', async () => {
  const stack = mountHuge();
  const closed = betweenSlices(() => stack.pop().then(() => [layer('Home').inert, inertParts().length]));
  void stack.push(<button>Above</button>, dialog);
  expect(await closed).toEqual([false, 0]);
  await frames();
  expect(document.querySelector('[inert]')).toBeNull();
});

test('the slices are shorter for someone who types, and no key is lost', async () => {
  const stack = mountHuge();
  const partsInOtherSlices = () =>
    betweenSlices(
      (parts) => parts.length,
      () => layer('Home').inert,
    );
  const idle = partsInOtherSlices();
  const opened = stack.push(<button>Above</button>, dialog);
  await wholeIsInert();
  await userEvent.keyboard('{Escape}');
  await opened.gone;

  const typing = partsInOtherSlices();
  void stack.push(<input aria-label="Search" />, dialog);
  await expectFocus('Search');
  await userEvent.keyboard('invoices');
  expect(document.activeElement).toHaveValue('invoices');
  await wholeIsInert();
  expect(await typing).toBeGreaterThan((await idle) * 1.5);
});
