import { StrictMode, Suspense, useEffect, useState, type ReactNode } from 'react';
import { defineScreen, InlineScreen, useScreens } from 'react-screen-stack';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { addStyle, button, dialog, expectFocus, frames, get, isInert } from './input.tsx';
import { focused, layer, layers, mountStack } from './support.tsx';

const Home = defineScreen(() => <h1>Home</h1>, { name: 'Home' });
const Next = defineScreen(() => <button>Next</button>, { name: 'Next' });
const Ask = defineScreen(() => <button>Yes</button>, { ...dialog, name: 'Ask' });
const beside = (shell: ReactNode) => (view: ReactNode) => (
  <>
    {shell}
    {view}
  </>
);

function Open() {
  const { push } = useScreens();
  return <button onClick={() => void push(Ask)}>Open</button>;
}

/** A component that suspends for a moment each time that `suspend` is called. */
function createSuspender() {
  let setWaiting: (wait: { promise?: Promise<void> }) => void;
  function Suspender() {
    const [wait, setWait] = useState<{ promise?: Promise<void> }>({});
    useEffect(() => void (setWaiting = setWait), []);
    if (wait.promise) throw wait.promise;
    return <p>Loaded</p>;
  }
  async function suspend() {
    const wait: { promise?: Promise<void> } = {};
    let finish!: () => void;
    wait.promise = new Promise((resolve) => (finish = resolve));
    setWaiting(wait);
    await expect.element(page.getByText('Loaded')).not.toBeVisible();
    await frames();
    wait.promise = undefined;
    finish();
    await expect.element(page.getByText('Loaded')).toBeVisible();
    await frames();
  }
  return { Suspender, suspend };
}

describe('a field that keeps focus while the top changes', () => {
  function Search({ on, to }: { on: 'onChange' | 'onKeyDown'; to: () => unknown }) {
    return <input aria-label="Search" defaultValue="abcdefgh" {...{ [on]: to }} />;
  }

  async function mountSearch(on: 'onChange' | 'onKeyDown', screen = Next, onRefused = vi.fn()) {
    const search = <Search on={on} to={() => stack.replace(screen)} />;
    const stack = mountStack({ initial: Home, onRefused }, {}, beside(search));
    await page.getByLabelText('Search').click();
    await userEvent.keyboard('{End}');
  }

  test('takes the repeats of a held key', async () => {
    await mountSearch('onChange');
    await userEvent.keyboard('{Backspace>5/}');
    expect(get('Search')).toHaveValue('abc');
  });

  test('takes the key whose handler changes it', async () => {
    await mountSearch('onKeyDown');
    await userEvent.keyboard('ij');
    expect(get('Search')).toHaveValue('abcdefghij');
  });

  test('may replace a loading page any number of times', async () => {
    const onRefused = vi.fn();
    const Results = defineScreen(() => <p />, { enter: () => new Promise(() => {}) });
    await mountSearch('onChange', Results as never, onRefused);
    await userEvent.keyboard('a'.repeat(220));
    expect(onRefused).not.toHaveBeenCalled();
    expect((get('Search') as HTMLInputElement).value).toHaveLength(228);
  });
});

describe('a native modal', () => {
  const native = () => document.querySelector<HTMLDialogElement>('#native')!;

  test.each(['before', 'after'])('that opens %s its screen is hidden waits until that is uncovered', async (when) => {
    const onClose = vi.fn();
    let finish!: () => void;
    const loading = new Promise<void>((resolve) => (finish = resolve));
    const Slow = defineScreen(() => <button>Next</button>, { enter: () => loading, loadingView: null });
    const screens = mountStack({ initial: <dialog id="native" onClose={onClose} /> });
    await expect.poll(native).not.toBeNull();
    const { shown } = screens.push(Slow);
    await frames();
    if (when === 'before') native().showModal();
    finish();
    await shown;
    if (when === 'after') native().showModal();
    await button('Next').click();
    await screens.pop();
    expect(native().matches(':modal')).toBe(true);
    expect(onClose).not.toHaveBeenCalled();
  });

  test('with a live region leaves Escape to the screen over it', async () => {
    const children = (
      <dialog id="native">
        <Open />
        <output aria-live="polite">Saved</output>
      </dialog>
    );
    mountStack({}, { children });
    await expect.poll(native).not.toBeNull();
    native().showModal();
    await button('Open').click();
    await expectFocus('Yes');
    await userEvent.keyboard('{Escape}');
    await expect.poll(layers).toEqual([]);
    expect(native().open).toBe(true);
  });
});

describe('when what is around it suspends', () => {
  test('an InlineScreen keeps its place and its focus', async () => {
    const { Suspender, suspend } = createSuspender();
    const children = (
      <StrictMode>
        <Suspense>
          <Suspender />
          <InlineScreen open name="Form">
            <input aria-label="First" />
            <input aria-label="Second" />
          </InlineScreen>
        </Suspense>
      </StrictMode>
    );
    const screens = mountStack({}, { children });
    await page.getByLabelText('Second').click();
    await suspend();
    await expectFocus('Second');
    await screens.push(Ask).shown;
    const before = layers();
    await suspend();
    expect(layers()).toEqual(before);
    expect(focused()).toBe('Yes');
  });

  test('nested InlineScreens keep their order', async () => {
    const { Suspender, suspend } = createSuspender();
    const children = (
      <Suspense>
        <Suspender />
        <InlineScreen open name="Outer">
          <InlineScreen open name="Inner" />
        </InlineScreen>
      </Suspense>
    );
    mountStack({}, { children });
    await expect.poll(layers).toEqual(['Outer:covered', 'Inner:top']);
    await suspend();
    await expect.poll(layers).toEqual(['Outer:covered', 'Inner:top']);
  });

  test('a view still gives focus back to the opener', async () => {
    const { Suspender, suspend } = createSuspender();
    mountStack({ initial: <Open /> }, {}, (view) => <Suspense>{beside(<Suspender />)(view)}</Suspense>);
    await button('Open').click();
    await expectFocus('Yes');
    await suspend();
    await userEvent.keyboard('{Escape}');
    await expectFocus('Open');
  });
});

test('Escape works while a progress bar moves', async () => {
  const screens = mountStack({ initial: Home });
  const opened = screens.push(Ask);
  await opened.shown;
  const bar = document.body.appendChild(document.createElement('div'));
  let progress = 10;
  const timer = setInterval(() => {
    bar.style.cssText = `position:fixed;top:0;height:3px;width:${++progress}px`;
    bar.setAttribute('aria-valuenow', String(progress));
  }, 5);
  onTestFinished(() => (clearInterval(timer), bar.remove()));
  await frames();
  await userEvent.keyboard('{Escape}');
  await expect.poll(() => layer('Ask')).toBeNull();
});

test('a fixed header that remounts under a dialog stays blocked', async () => {
  let remount!: (key: string) => void;
  function Header() {
    const [key, setKey] = useState('Old');
    useEffect(() => void (remount = setKey), []);
    return (
      <header key={key} style={{ position: 'fixed', top: 0 }}>
        <button>{key}</button>
      </header>
    );
  }
  const screens = mountStack({ initial: Home }, {}, beside(<Header />));
  await frames();
  await screens.push(Ask).shown;
  remount('New');
  await frames();
  await expect.poll(() => isInert('New')).toBe(true);
});

test.each(['inert', 'class', 'data-off'])('focus stays in a dialog when %s takes its form away', async (name) => {
  addStyle('form.off { visibility: hidden } form[data-off] { display: none }');
  const screens = mountStack({ initial: Home });
  const form = (
    <form>
      <input aria-label="Name" />
    </form>
  );
  await screens.push(form, dialog).shown;
  await expectFocus('Name');
  get('Name').parentElement!.setAttribute(name, 'off');
  await expect.poll(() => document.activeElement).toBe(layer('form'));
});

test('inert that the app sets under a dialog, and again after it, stays', async () => {
  const screens = mountStack({ initial: Home }, {}, beside(<button>Menu</button>));
  await frames();
  const opened = screens.push(Ask);
  await expect.poll(() => isInert('Menu')).toBe(true);
  get('Menu').inert = true;
  await opened.close();
  get('Menu').inert = true;
  await frames();
  expect(isInert('Menu')).toBe(true);
});
