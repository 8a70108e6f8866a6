import { createContext, lazy, useContext, useEffect, useState, type ReactNode } from 'react';
import {
  InlineScreen,
  useCurrentScreen,
  useLeaveGuard,
  useScreenKeys,
  type InlineScreenProps,
} from 'react-screen-stack';
import { expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { addStyle, button, expectFocus, frames, get, isInert } from './input.tsx';
import { layer, layers, mountStack } from './support.tsx';

function Owner({ opener = 'Open', open = false, onClose, ...props }: Partial<InlineScreenProps> & { opener?: string }) {
  const [isOpen, setIsOpen] = useState(open);
  return (
    <>
      <button onClick={() => setIsOpen(true)}>{opener}</button>
      <InlineScreen
        name="Inline"
        {...props}
        open={isOpen}
        onClose={(...answer) => (setIsOpen(false), onClose?.(...answer))}
      />
    </>
  );
}

/** A screen whose props the test sets. */
function Controlled({ isMounted = true, ...props }: InlineScreenProps & { isMounted?: boolean }) {
  return isMounted && <InlineScreen name="Inline" {...props} />;
}

const expectLayers = (...expected: string[]) => expect.poll(layers).toEqual(expected);

test('it sees local context and live state', async () => {
  const Unit = createContext('none');
  const Amount = ({ count }: { count: number }) => <output>{`${count} ${useContext(Unit)}`}</output>;
  function Counter() {
    const [count, setCount] = useState(1);
    return (
      <Unit.Provider value="kg">
        <Owner>
          <Amount count={count} />
          <button onClick={() => setCount(count + 1)}>More</button>
        </Owner>
      </Unit.Provider>
    );
  }
  mountStack({}, { children: <Counter /> });
  await button('Open').click();
  await button('More').click();
  await expect.element(page.getByRole('dialog').getByRole('status')).toHaveTextContent('2 kg');
});

test('it takes focus, a name and the keys, and gives them back', async () => {
  const [inner, outer, onClose] = [vi.fn(), vi.fn(), vi.fn()];
  const Keys = ({ run }: { run: () => void }) => (useScreenKeys({ k: run }), null);
  const home = (
    <main>
      <Keys run={outer} />
      <Owner onClose={onClose}>
        <h2>Title</h2>
        <button>First</button>
        <Keys run={inner} />
      </Owner>
    </main>
  );
  mountStack({ initial: home });
  await button('Open').click();
  await expectFocus('First');
  await expect.element(page.getByRole('dialog', { name: 'Title' })).toBeVisible();
  expect(isInert('Open')).toBe(true);
  await userEvent.keyboard('k{Escape}');
  await expectFocus('Open');
  expect([inner.mock.calls.length, outer.mock.calls.length]).toEqual([1, 0]);
  expect(onClose.mock.calls).toEqual([[undefined, 'dismissed', 'escape']]);
});

test('its content answers through the current screen', async () => {
  const onClose = vi.fn();
  function Answer() {
    const screen = useCurrentScreen();
    return <button onClick={() => void screen.close(0)}>None</button>;
  }
  mountStack({ initial: <Owner onClose={onClose}>{<Answer />}</Owner> });
  await button('Open').click();
  await button('None').click();
  await expectLayers('Owner:top');
  expect(onClose.mock.calls).toEqual([[0, 'closed']]);
});

test('open from the start, in StrictMode, it opens once and stays', async () => {
  const onClose = vi.fn();
  mountStack({
    initial: (
      <Owner open onClose={onClose}>
        {<button>First</button>}
      </Owner>
    ),
  });
  await expectFocus('First');
  await frames();
  expect(layers()).toEqual(['Owner:covered', 'Inline:top']);
  expect(onClose).not.toHaveBeenCalled();
});

test.each(['sleep', 'unmount'] as const)('an owner that would %s stays awake under it', async (whenHidden) => {
  let running = 0;
  function Page() {
    useEffect(() => {
      running++;
      return () => {
        running--;
      };
    }, []);
    return <Owner presentation="page">{<input aria-label="Note" />}</Owner>;
  }
  const stack = mountStack();
  await stack.push(<Page />, { whenHidden }).shown;
  await button('Open').click();
  await page.getByRole('textbox').click();
  await userEvent.keyboard('milk');
  await stack.push(<h1>Above</h1>).shown;
  await frames();
  expect(running).toBe(1);
  await stack.pop();
  await expectFocus('Note');
  expect(get('Note')).toHaveValue('milk');
});

test.each([{ open: false }, { isMounted: false }])('%o closes it, past its guard, with no onClose', async (change) => {
  const onClose = vi.fn();
  const Guarded = () => (useLeaveGuard(() => false), null);
  const owner = mountStack().push(
    <Controlled open onClose={onClose}>
      {<Guarded />}
    </Controlled>,
  );
  await expectLayers('Controlled:covered', 'Inline:top');
  await userEvent.keyboard('{Escape}');
  await frames();
  expect(layers()).toHaveLength(2);
  owner.update(change);
  await expectLayers('Controlled:top');
  expect(onClose).not.toHaveBeenCalled();
});

test('it goes when its owner closes', async () => {
  const stack = mountStack({ initial: <p>Home</p> });
  const owner = stack.push(<Owner open />);
  await expectLayers('p:hidden', 'Owner:covered', 'Inline:top');
  void owner.close();
  await expectLayers('p:top');
});

test('onClose hears of a refusal, after which it can be opened again', async () => {
  const onClose = vi.fn();
  const stack = mountStack({ maxDepth: 1 }, { hud: <Owner onClose={onClose} /> });
  await stack.push(<p>Full</p>).shown;
  await button('Open').click();
  await expect.poll(() => onClose.mock.calls).toEqual([[undefined, 'refused']]);
  await stack.pop();
  await button('Open').click();
  await expectLayers('Inline:top');
});

test('it animates out as it last looked, and opens afresh meanwhile', async () => {
  addStyle(':root { --screen-duration: 60s }');
  const finishMotion = () => document.getAnimations().forEach((animation) => animation.finish());
  const stack = mountStack({}, { transitions: true });
  const owner = stack.push(<Controlled open>{<input aria-label="Ada" />}</Controlled>);
  await expectFocus('Ada');
  await userEvent.keyboard('typed');
  finishMotion();
  await frames();
  owner.update({ open: false, children: null });
  await expectLayers('Controlled:top', 'Inline:leaving');
  expect(get('Ada')).toHaveValue('typed');
  owner.update({ open: true, children: <input aria-label="Bo" /> });
  await expectFocus('Bo');
  expect(get('Bo')).toHaveValue('');
  expect(get('Ada')).toHaveValue('typed');
  await expect.poll(() => (finishMotion(), layers())).toEqual(['Controlled:covered', 'Inline:top']);
});

test('one inside another closes first', async () => {
  const inner = (
    <Owner opener="Deeper" name="Inner">
      {<button>Deepest</button>}
    </Owner>
  );
  mountStack({}, { children: <Owner>{inner}</Owner> });
  await button('Open').click();
  await button('Deeper').click();
  await button('Deepest').click();
  expect(layers()).toEqual(['Inline:covered', 'Inner:top']);
  await userEvent.keyboard('{Escape}');
  await expectFocus('Deeper');
  await userEvent.keyboard('{Escape}');
  await expectFocus('Open');
});

test('closing the outer of two takes the inner with it', async () => {
  const owner = mountStack().push(<Controlled open>{<Owner open name="Inner" />}</Controlled>);
  await expectLayers('Controlled:covered', 'Inline:covered', 'Inner:top');
  owner.update({ open: false });
  await expectLayers('Controlled:top');
});

test('what it throws shows the error view in its own layer, with retry', async () => {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const [onError, error] = [vi.fn(), new Error('Broken')];
  let isBroken = true;
  function Fragile() {
    if (isBroken) throw error;
    return <button>Mended</button>;
  }
  mountStack({ onError }, { children: <Owner>{<Fragile />}</Owner> });
  await button('Open').click();
  await expect.element(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  expect(onError.mock.calls).toEqual([[error]]);
  isBroken = false;
  await page.getByRole('dialog').getByRole('button').first().click();
  await button('Mended').click();
  await userEvent.keyboard('{Escape}');
  await expectFocus('Open');
});

test('while it suspends, the loading view shows in its layer and the owner stays', async () => {
  let finish = () => {};
  const loaded = new Promise<void>((resolve) => (finish = resolve));
  const Late = lazy(() => loaded.then(() => ({ default: () => <button>Late</button> })));
  mountStack({ initial: <Owner loadingView="Wait">{<Late />}</Owner> });
  await button('Open').click();
  await expect.poll(() => layer('Inline').textContent).toBe('Wait');
  expect(get('Open')).toBeVisible();
  finish();
  await expectFocus('Late');
});

test("its events reach the document, but not its owner's ancestors", async () => {
  const heard: string[] = [];
  const hear = ({ type }: { type: string }) => void heard.push(type);
  const types = ['Click', 'PointerDown', 'PointerMove', 'KeyDown', 'Change', 'Submit', 'Focus', 'Blur'];
  const Row = ({ children }: { children: ReactNode }) => (
    <div {...Object.fromEntries(types.map((type) => [`on${type}`, hear]))}>{children}</div>
  );
  const onSubmit = vi.fn((event: { preventDefault(): void }) => event.preventDefault());
  const form = <form onSubmit={onSubmit}>{<input aria-label="Note" />}</form>;
  mountStack({}, { children: <Row>{<Controlled open>{form}</Controlled>}</Row> });
  document.addEventListener('click', hear, { once: true });
  await page.getByRole('textbox').click();
  await userEvent.keyboard('a{Enter}');
  expect(onSubmit).toHaveBeenCalledOnce();
  expect(heard).toEqual(['click']);
});
