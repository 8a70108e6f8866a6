import { useState } from 'react';
import { InlineScreen, type CallOptions } from 'react-screen-stack';
import { describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { button, dialog, expectFocus, get } from './input.tsx';
import { mountStack } from './support.tsx';

const Home = () => (
  <>
    <h2>Files</h2>
    <button>Open</button>
    <button>Next</button>
  </>
);
const Inner = () => <button>Inner</button>;

async function open(options: () => CallOptions, onError?: () => void) {
  const stack = mountStack({ initial: <Home />, onError });
  await button('Open').click();
  await stack.push(<Inner />, options()).shown;
  return stack;
}

describe.each([
  ['page', {}],
  ['dialog', dialog],
  ['panel', { ...dialog, modal: false }],
])('a %s', (_, kind) => {
  test.each([
    ['an element', () => get('Next'), 'Next'],
    ['a ref', () => ({ current: get('Next') }), 'Next'],
    ['a function that gives a heading', () => () => get('Files'), 'Files'],
    ['an element that has gone', () => document.createElement('button'), 'Open'],
  ])('with %s for returnFocus', async (_name, make, expected) => {
    const stack = await open(() => ({ ...kind, returnFocus: make() }));
    await stack.pop();
    await expectFocus(expected);
  });
});

test('it holds through a replacement and screens above, and for that opening alone', async () => {
  const stack = await open(() => ({ ...dialog, returnFocus: get('Next') }));
  await stack.replace(<Inner />, dialog).shown;
  await stack.push(<Inner />, dialog).shown;
  await stack.pop(undefined, { count: 2 });
  await expectFocus('Next');
  get('Open').focus();
  await stack.push(<Inner />, dialog).shown;
  await stack.pop();
  await expectFocus('Open');
});

test('it holds through an exit that takes time', async () => {
  const stack = await open(
    () =>
      ({
        ...dialog,
        returnFocus: get('Next'),
        exit: () => new Promise((resolve) => setTimeout(resolve)),
      }) as CallOptions,
  );
  await stack.pop();
  await expectFocus('Next');
});

test('a function that throws is reported, and focus returns to the opener', async () => {
  const onError = vi.fn();
  const stack = await open(() => ({ ...dialog, returnFocus: () => get('Nothing') }), onError);
  await stack.pop();
  await expectFocus('Open');
  expect(onError).toHaveBeenCalledOnce();
});

test("an InlineScreen's function is its latest, and finds a row that the closing has added", async () => {
  function Rows() {
    const [rows, setRows] = useState<string[]>([]);
    const [isOpen, setIsOpen] = useState(false);
    return (
      <>
        <button onClick={() => setIsOpen(true)}>Add</button>
        {rows.map((row) => (
          <button key={row}>{row}</button>
        ))}
        <InlineScreen open={isOpen} returnFocus={() => get(rows.at(-1)!)}>
          <button onClick={() => (setRows(['New']), setIsOpen(false))}>Save</button>
        </InlineScreen>
      </>
    );
  }
  mountStack({}, { children: <Rows /> });
  await button('Add').click();
  await userEvent.keyboard('{Enter}');
  await expectFocus('New');
});
