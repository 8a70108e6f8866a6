import * as Dialog from '@radix-ui/react-dialog';
import * as Menu from '@radix-ui/react-dropdown-menu';
import { useState, type ReactNode } from 'react';
import {
  defineScreen,
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreenKeys,
  useScreens,
  type CallOptions,
  type ScreenProps,
} from 'react-screen-stack';
import { describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { button, dialog, expectFocus, frames, get, isInert, isOnTop, tabThrough } from './input.tsx';
import { focused, layer, layers, mountStack } from './support.tsx';

const panel = { presentation: 'sheet', side: 'end', modal: false } as const;

const Inspector = defineScreen(
  ({ row, screen, children }: ScreenProps<{ row: string; children?: ReactNode }>) => (
    <>
      <h2>Details of {row}</h2>
      <input aria-label="Note" />
      {children}
      <button onClick={screen.close}>Close</button>
    </>
  ),
  { name: 'Inspector', ...panel },
);

function Table({ options, inside }: { options?: CallOptions; inside?: ReactNode }) {
  const { push } = useScreens();
  const inspect = (row: string) =>
    push(Inspector, { row, children: inside }, { key: 'row', ...options }).update({ row });
  return (
    <>
      <h1>Table</h1>
      {['Ada', 'Bob'].map((row) => (
        <button key={row} onClick={() => inspect(row)}>
          {row}
        </button>
      ))}
      <input aria-label="Filter" />
    </>
  );
}

const Question = () => <button>Yes</button>;

describe.each([
  ['a page', (table: ReactNode) => mountStack({ initial: table as React.ReactElement })],
  ['a host page', (table: ReactNode) => mountStack({}, { children: table })],
])('over %s', (_, mountTable) => {
  test('a panel takes focus, and blocks and locks nothing', async () => {
    mountTable(<Table />);
    await button('Ada').click();
    await expectFocus('Note');
    await frames();
    expect(document.querySelector('[inert],[data-screen-lock],[data-screen-backdrop]')).toBeNull();
    await page.getByLabelText('Filter').fill('a');
    await button('Bob').click();
    await expect.element(page.getByRole('dialog', { name: 'Details of Bob' })).toBeVisible();
    expect(focused()).toBe('Bob');
  });

  test('Tab passes through it both ways', async () => {
    mountTable(<Table />);
    await button('Ada').click();
    expect(await tabThrough(2, true)).toEqual(['Filter', 'Bob']);
    expect(await tabThrough(3)).toEqual(['Filter', 'Note', 'Close']);
  });

  test('focus returns to the latest opener, not to what Tab passed on the way', async () => {
    mountTable(<Table />);
    await button('Ada').click();
    await button('Bob').click();
    await tabThrough(2);
    await userEvent.keyboard('{Escape}');
    await expectFocus('Bob');
    expect(layer('Inspector')).toBeNull();
  });

  test('closing it leaves focus where the user has put it', async () => {
    mountTable(<Table />);
    await button('Ada').click();
    await page.getByLabelText('Filter').click();
    await userEvent.keyboard('{Escape}');
    await expect.poll(() => layer('Inspector')).toBeNull();
    expect(focused()).toBe('Filter');
  });

  test('a modal screen covers both, and gives both back before its answer is heard', async () => {
    const stack = mountTable(<Table />);
    await button('Ada').click();
    let heard: boolean[] = [];
    await stack.push(<Question />, { ...dialog, onResult: () => (heard = ['Ada', 'Note'].map(isInert)) }).shown;
    expect(['Ada', 'Note'].map(isInert)).toEqual([true, true]);
    await userEvent.keyboard('{Escape}');
    await expectFocus('Note');
    expect(heard).toEqual([false, false]);
    await userEvent.keyboard('{Escape}');
    await expectFocus('Ada');
  });

  test("another kit's menu is drawn over it, and has the first Escape", async () => {
    const menu = (
      <Menu.Root>
        <Menu.Trigger>More</Menu.Trigger>
        <Menu.Portal>
          <Menu.Content style={{ zIndex: 50 }}>
            <Menu.Item>Archive</Menu.Item>
          </Menu.Content>
        </Menu.Portal>
      </Menu.Root>
    );
    mountTable(<Table inside={menu} />);
    await button('Ada').click();
    await button('More').click();
    await expect.poll(() => isOnTop(get('Archive'))).toBe(true);
    await userEvent.keyboard('{Escape}');
    await expectFocus('More');
    expect(layers()).toContain('Inspector:top');
  });
});

test('shortcuts go to whichever screen holds focus', async () => {
  const heard: string[] = [];
  function Keys({ name }: { name: string }) {
    useScreenKeys({ F2: () => heard.push(name) });
    return null;
  }
  const Page = () => (
    <>
      <Table inside={<Keys name="panel" />} />
      <Keys name="page" />
    </>
  );
  mountStack({ initial: <Page /> });
  await button('Ada').click();
  await userEvent.keyboard('{F2}');
  await button('Bob').click();
  await userEvent.keyboard('{F2}');
  expect(heard).toEqual(['panel', 'page']);
});

test('of two panels, Escape closes the one that holds focus', async () => {
  const stack = mountStack({ initial: <Table /> });
  await button('Ada').click();
  await stack.push(<Question />, { ...panel, side: 'bottom' }).shown;
  get('Note').focus();
  await userEvent.keyboard('{Escape}');
  expect(layers()).toEqual(['Table:top', 'Question:top']);
});

test('over a dialog, Tab wraps through both, and an Escape that it does not take closes the dialog', async () => {
  const stack = mountStack({}, { children: <button>Open</button> });
  get('Open').focus();
  await stack.push(<Table options={{ dismissOn: [] }} />, dialog).shown;
  await button('Ada').click();
  expect(await tabThrough(2)).toEqual(['Close', 'Ada']);
  expect(await tabThrough(2, true)).toEqual(['Close', 'Note']);
  expect(isInert('Open')).toBe(true);
  await userEvent.keyboard('{Escape}');
  expect(layers()).toEqual([]);
  await expectFocus('Open');
});

test('an inline panel follows the selection, and gives focus to the latest row', async () => {
  function Rows() {
    const [row, setRow] = useState<string>();
    return (
      <>
        {['Ada', 'Bob'].map((name) => (
          <button key={name} onClick={() => setRow(name)}>
            {name}
          </button>
        ))}
        <InlineScreen {...panel} open={!!row} onClose={() => setRow(undefined)}>
          <button onClick={() => setRow(undefined)}>Close {row}</button>
        </InlineScreen>
      </>
    );
  }
  mountStack({}, { children: <Rows /> });
  await button('Ada').click();
  await expectFocus('Close Ada');
  await button('Bob').click();
  await button('Close Bob').click();
  await expectFocus('Bob');
});

test('a panel of the first render takes no focus', async () => {
  mountStack({ initial: [<Table key="table" />, <Inspector key="inspector" row="Ada" />] });
  await frames();
  expect([layers(), focused()]).toEqual([['Table:top', 'Inspector:top'], 'body']);
});

test('focus stays in a panel whose focused element is removed', async () => {
  function Once() {
    const [isThere, setIsThere] = useState(true);
    return isThere && <button onClick={() => setIsThere(false)}>Once</button>;
  }
  mountStack({ initial: <Table inside={<Once />} /> });
  await button('Ada').click();
  await button('Once').click();
  await expectFocus('[Inspector]');
});

test('a page is drawn over it, and coming back finds it as it was', async () => {
  const stack = mountStack({ initial: <Table /> });
  await button('Ada').click();
  await userEvent.keyboard('typed');
  await stack.push(<Question />).shown;
  expect(layers()).toEqual(['Table:hidden', 'Inspector:hidden', 'Question:top']);
  await stack.pop();
  await expectFocus('Note');
  expect(get('Note')).toHaveValue('typed');
});

test('it escapes an ancestor with a transform, and a dialog is still drawn over it', async () => {
  const stack = mountStack({}, { children: <Table /> }, (view) => (
    <div style={{ transform: 'scale(1)', width: 300, height: 100, overflow: 'hidden' }}>{view}</div>
  ));
  await button('Ada').click();
  expect(layer('Inspector').getBoundingClientRect().width).toBe(innerWidth);
  await stack.push(<Question />, { ...panel, modal: true }).shown;
  await button('Yes').click();
  await stack.pop();
  await button('Close').click();
  expect(layers()).toEqual([]);
});

test("a nested stack's dialog covers it, and has the first Back", async () => {
  function Ask() {
    const { push } = useScreens();
    return <button onClick={() => push(<Question />, dialog)}>Ask</button>;
  }
  const Page = () => (
    <>
      <Table />
      <ScreenStackProvider>
        <ScreenStackView transitions={false}>
          <Ask />
        </ScreenStackView>
      </ScreenStackProvider>
    </>
  );
  const stack = mountStack({ initial: <Page /> });
  await button('Ada').click();
  await button('Ask').click();
  await expect.poll(() => isInert('Note')).toBe(true);
  await stack.back();
  expect(layers()).toEqual(['Page:top', 'Inspector:top']);
});

test("opened from another kit's modal, it is usable, and gives that back", async () => {
  const onOpenChange = vi.fn();
  const modal = (
    <Dialog.Root open onOpenChange={onOpenChange}>
      <Dialog.Portal>
        <Dialog.Content aria-describedby={undefined} style={{ position: 'fixed', top: 0 }}>
          <Dialog.Title>Kit</Dialog.Title>
          <Table />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
  mountStack({}, { children: modal });
  await button('Ada').click();
  await page.getByLabelText('Note').click();
  await userEvent.keyboard('typed');
  expect(get('Note')).toHaveValue('typed');
  await userEvent.keyboard('{Escape}');
  await expectFocus('Ada');
  expect(onOpenChange).not.toHaveBeenCalled();
});
