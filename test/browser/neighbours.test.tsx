/* oxlint-disable jsx-a11y/no-autofocus -- autoFocus is under test */
import { lazy, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import {
  defineScreen,
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreenKeys,
  useScreens,
} from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { button, dialog, expectFocus, Filler, frames, get, isInert, isOnTop, tabThrough } from './input.tsx';
import { send } from './motion/support.tsx';
import { focused, layer, layers, mount, mountStack } from './support.tsx';

const times = (count: number, render: (index: number) => ReactNode) =>
  Array.from({ length: count }, (_, index) => render(index));
const lines = times(200, (index) => <p key={index}>Line {index}</p>);

function Open({ children = <button>Inside</button> }: { children?: ReactNode }) {
  const { push } = useScreens();
  return <button onClick={() => void push(<div>{children}</div>, dialog)}>Open</button>;
}

describe.each([0, 3000])('over a page of %i more elements, an autoFocus that the answer brings works', (size) => {
  async function expectTyping(host: ReactNode) {
    mountStack({}, { children: [<Filler key="filler" size={size} />, <div key="host">{host}</div>] });
    await button('Edit').click();
    await expect.poll(() => isInert('Edit')).toBe(true);
    await userEvent.keyboard('{Escape}a b');
    expect(get('Name')).toHaveValue('a b');
  }

  test.each(['then', 'onResult'])('through %s', async (route) => {
    function Row() {
      const { push } = useScreens();
      const [isEditing, setIsEditing] = useState(false);
      const edit = () => setIsEditing(true);
      const ask = () =>
        route === 'then' ? push(<p />, dialog).then(edit) : push(<p />, { ...dialog, onResult: edit });
      return [
        <button key="edit" onClick={ask}>
          Edit
        </button>,
        isEditing && <input key="name" aria-label="Name" autoFocus />,
      ];
    }
    await expectTyping(<Row />);
  });

  test('when the commit that brings it also closes an InlineScreen', async () => {
    function Row() {
      const [step, setStep] = useState('view');
      return (
        <>
          <button onClick={() => setStep('ask')}>Edit</button>
          {step === 'edit' && <input aria-label="Name" autoFocus />}
          <InlineScreen open={step === 'ask'} dismissOn={[]}>
            <input onKeyDown={() => setStep('edit')} />
          </InlineScreen>
        </>
      );
    }
    await expectTyping(<Row />);
  });
});

test('a dialog works over a fullscreen element, keeps its autoFocus, and leaves that fullscreen', async () => {
  const form = [<button key="first">First</button>, <input key="name" aria-label="Name" autoFocus />];
  const player = (
    <div aria-label="Player">
      <button onClick={() => get('Player').requestFullscreen()}>Full</button>
      <Open>{form}</Open>
    </div>
  );
  const stack = mountStack({}, { children: player });
  onTestFinished(() => document.exitFullscreen());
  await button('Full').click();
  await expect.poll(() => document.fullscreenElement).not.toBeNull();
  await button('Open').click();
  await expectFocus('Name');
  await button('First').click();
  await stack.pop();
  expect([focused(), isOnTop(get('Open')), document.fullscreenElement]).toEqual(['Open', true, get('Player')]);
});

test('a popup that a dialog portals into the host page can be used, and what the page adds there cannot', async () => {
  const onClick = vi.fn();
  function Picker() {
    const [isOpen, setIsOpen] = useState(false);
    const popup = (
      <button onClick={onClick} style={{ position: 'fixed', top: 0 }}>
        Pear
      </button>
    );
    return (
      <div>
        {[
          <button key="open" onClick={() => setIsOpen(true)}>
            Fruit
          </button>,
          isOpen && createPortal(popup, get('Portals')),
        ]}
      </div>
    );
  }
  const stack = mountStack(
    {},
    { children: <main>{[<button key="host">Host</button>, <div key="portals" aria-label="Portals" />]}</main> },
  );
  await stack.push(<Picker />, dialog).shown;
  await button('Fruit').click();
  await button('Pear').click();
  get('Portals').append(Object.assign(document.createElement('button'), { textContent: 'Late' }));
  await expect.poll(() => ['Host', 'Late'].map(isInert)).toEqual([true, true]);
  expect([onClick.mock.calls.length, layers()]).toEqual([1, ['Picker:top']]);
});

test('a live region that first appears in the covered page is not blocked with it', async () => {
  await mountStack({}, { children: <main aria-label="Main">{<button>Host</button>}</main> }).push(<p />, dialog).shown;
  get('Main').insertAdjacentHTML('beforeend', '<div><p role="alert">Failed</p></div>');
  await expect.poll(() => ['Host', 'Failed'].map(isInert)).toEqual([true, false]);
});

test('a popup that the whole page shares is the dialog’s once it has closed and opens again', async () => {
  const popup = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => popup.remove());
  Object.assign(popup, { textContent: 'Shared' }).style.cssText = 'position: fixed; top: 0';
  await mountStack().push(<p />, dialog).shown;
  expect(isInert('Shared')).toBe(true);
  popup.hidden = true;
  await frames();
  popup.hidden = false;
  await expect.poll(() => isOnTop(popup)).toBe(true);
});

test('a fixed SVG in a live region does not crash a dialog in the top layer', async () => {
  const stack = mountStack({}, {}, (view) => (
    <div style={{ transform: 'scale(1)', marginLeft: 200 }}>
      {view}
      <div role="status">{<svg style={{ position: 'fixed' }} />}</div>
    </div>
  ));
  await stack.push(<button>Inside</button>, dialog).shown;
  expect([layer('button').matches(':popover-open'), focused()]).toEqual([true, 'Inside']);
});

test('a touch that nothing can scroll with is cancelled while the page is locked, for iOS', async () => {
  const stack = mountStack({}, { children: lines });
  const isCancelled = (target: Element) => {
    const touches = [new Touch({ identifier: 1, target })];
    return !target.dispatchEvent(new TouchEvent('touchmove', { touches, bubbles: true, cancelable: true }));
  };
  await stack.push(<div>{<p>Short</p>}</div>, dialog).shown;
  expect(isCancelled(get('Short'))).toBe(true);
  await stack.replace(<div>{[lines, <p key="end">Long</p>]}</div>, dialog).shown;
  expect(isCancelled(get('Long'))).toBe(false);
  await stack.pop();
  expect(isCancelled(get('Line 0'))).toBe(false);
});

describe('focus', () => {
  test('stays in a field of the shell when a load ends, though the page has an autoFocus', async () => {
    let finish = () => {};
    const Slow = defineScreen(() => <input autoFocus />, {
      enter: () => new Promise<void>((resolve) => (finish = resolve)),
    });
    const stack = mountStack({ initial: <p /> }, { loadingView: null }, (view) => (
      <div>
        {<input aria-label="Search" />}
        {view}
      </div>
    ));
    const { shown } = stack.push(Slow);
    await page.getByRole('textbox').click();
    await userEvent.keyboard('red ');
    finish();
    await shown;
    await userEvent.keyboard('shoes');
    expect(get('Search')).toHaveValue('red shoes');
  });

  test('stays in another pane when an action ends, so the next space runs nothing', async () => {
    let finish = () => {};
    const action = vi.fn(() => new Promise<void>((resolve) => (finish = resolve)));
    function Send() {
      const { push } = useScreens();
      return <button onClick={() => void push(Confirm, { title: 'Send?', action })}>Send</button>;
    }
    mount(
      [<Send key="send" />, <input key="note" aria-label="Note" />].map((initial) => (
        <ScreenStackProvider key={initial.key} initial={initial}>
          <ScreenStackView contained transitions={false} style={{ height: 300 }} />
        </ScreenStackProvider>
      )),
    );
    await button('Send').click();
    await button('OK').click();
    await page.getByRole('textbox').click();
    finish();
    await expect.poll(layers).toHaveLength(2);
    await userEvent.keyboard('a  b');
    expect([(get('Note') as HTMLInputElement).value, action.mock.calls.length]).toEqual(['a  b', 1]);
  });

  test('waits on the layer while a dialog suspends again, and then returns', async () => {
    let finish = () => {};
    const More = lazy(
      () => new Promise<{ default: () => null }>((resolve) => (finish = () => resolve({ default: () => null }))),
    );
    function Feed() {
      const [hasMore, setHasMore] = useState(false);
      return <button onClick={() => setHasMore(true)}>More{hasMore && <More />}</button>;
    }
    await mountStack().push(<Feed />, dialog).shown;
    await userEvent.keyboard('{Enter}');
    await expectFocus('[Feed]');
    finish();
    await expectFocus('More');
  });

  test('is left alone when the user has let go of the element that is then removed', async () => {
    mountStack({}, { children: <main>{[<button key="row">Row</button>, <p key="text">Text</p>]}</main> });
    await button('Row').click();
    await page.getByText('Text').click();
    get('Row').hidden = true;
    await frames();
    expect(focused()).toBe('body');
  });

  test('wraps to a scroller that comes before the buttons, and to the checked one of a group of radios', async () => {
    const scroller = (
      <div key="text" aria-label="Text" style={{ height: 80, overflow: 'auto' }}>
        {lines}
      </div>
    );
    const radios = times(3, (index) => (
      <input key={index} type="radio" name="size" aria-label={`Size ${index}`} defaultChecked={index === 1} />
    ));
    await mountStack().push(<div>{[scroller, radios]}</div>, dialog).shown;
    expect([focused(), ...(await tabThrough(1)), ...(await tabThrough(1, true))]).toEqual(['Size 1', 'Text', 'Size 1']);
  });
});

test('a long Confirm is read before it is answered, and shows its error in sight', async () => {
  const action = () => Promise.reject(new Error('Declined'));
  await mountStack().push(Confirm, { title: 'Terms', message: lines, action }).shown;
  expect(focused()).toBe('[Confirm]');
  await userEvent.keyboard(' ');
  await expect.poll(() => get('Line 0').getBoundingClientRect().top).toBeLessThan(0);
  await new Promise((resolve) => setTimeout(resolve, 300));
  get('OK').click();
  await expect.element(page.getByRole('alert')).toBeInViewport();
});

test('PageDown scrolls a dialog’s body from a button in its footer', async () => {
  const body = (
    <div key="body" style={{ height: 300, overflow: 'auto' }}>
      {lines}
    </div>
  );
  await mountStack().push(<div>{[body, <button key="ok">OK</button>]}</div>, dialog).shown;
  await userEvent.keyboard('{PageDown}');
  await expect.poll(() => get('Line 0').parentElement!.scrollTop).toBeGreaterThan(100);
});

test('of six steady clicks on Next, only the second is dropped', async () => {
  function Step({ number }: { number: number }) {
    const { replace } = useScreens();
    return (
      <button aria-label="Next" value={number} onClick={() => void replace(<Step number={number + 1} />)}>
        Next
      </button>
    );
  }
  mountStack({ initial: <Step number={0} /> });
  const { x, y } = window.frameElement!.getBoundingClientRect();
  for (let clickCount = 1; clickCount <= 6; clickCount++) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await send('Input.dispatchMouseEvent', { type, x: x + 10, y: y + 10, button: 'left', clickCount });
    }
  }
  expect(get('Next').getAttribute('value')).toBe('5');
});

test('on a slider, shortcuts fire for all but the keys that move it', async () => {
  const [mute, skip] = [vi.fn(), vi.fn()];
  function Volume() {
    useScreenKeys({ m: mute, ArrowRight: skip });
    return <input type="range" aria-label="Volume" />;
  }
  await mountStack().push(<Volume />, dialog).shown;
  await userEvent.keyboard('m{ArrowRight}');
  expect([mute.mock.calls.length, skip.mock.calls.length, (get('Volume') as HTMLInputElement).value]).toEqual([
    1,
    0,
    '51',
  ]);
});

describe('ten times the size takes about ten times the work at most', () => {
  /** Counts the elements that the DOM is asked about, so that a busy machine makes no difference. */
  async function countWork(work: () => Promise<unknown>) {
    const spies = [vi.spyOn(Element.prototype, 'matches'), vi.spyOn(window, 'getComputedStyle')];
    const searches = [
      vi.spyOn(Element.prototype, 'querySelectorAll'),
      vi.spyOn(Document.prototype, 'querySelectorAll'),
    ];
    await work();
    const found = searches.flatMap((spy) => spy.mock.results.map(({ value }) => (value as NodeList).length + 1));
    const count = [...spies.map((spy) => spy.mock.calls.length), ...found].reduce((sum, one) => sum + one, 1);
    vi.restoreAllMocks();
    return count;
  }

  async function growth(measure: (size: number) => Promise<number>) {
    const small = await measure(30);
    return (await measure(300)) / small;
  }

  test('for the radios in a dialog, with the last one checked', async () => {
    const stack = mountStack();
    const radios = (size: number) =>
      times(size, (index) => <input key={index} type="radio" name="pick" defaultChecked={index === size - 1} />);
    expect(
      await growth((size) => countWork(() => stack.replace(<div>{radios(size)}</div>, dialog).shown)),
    ).toBeLessThan(15);
  });

  test('for the views under a dialog', async () => {
    async function measure(size: number) {
      const views = times(size, (index) => (
        <ScreenStackProvider key={index}>{<ScreenStackView>Row</ScreenStackView>}</ScreenStackProvider>
      ));
      const stack = mountStack({}, { children: views });
      await frames();
      const count = await countWork(() => stack.push(<p />, dialog).shown);
      stack.unmount();
      return count;
    }
    expect(await growth(measure)).toBeLessThan(15);
  });

  test('and one live region’s update takes the same in any table', async () => {
    async function measure(size: number) {
      const stack = mountStack(
        {},
        { children: times(size, (index) => <p key={index}>{<span role="status">OK</span>}</p>) },
      );
      await stack.push(<p />, dialog).shown;
      await frames();
      const cell = get('OK');
      const count = await countWork(async () => ((cell.textContent = 'Saved'), frames()));
      stack.unmount();
      return count;
    }
    expect(await growth(measure)).toBeLessThan(2);
  });
});
