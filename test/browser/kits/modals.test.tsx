import * as Headless from '@headlessui/react';
import { MantineProvider, Menu as MantineMenu, Modal as MantineModal } from '@mantine/core';
import mantineStyles from '@mantine/core/styles.layer.css?inline';
import { Dialog as MuiDialog, Menu as MuiMenu, MenuItem } from '@mui/material';
import * as Dialog from '@radix-ui/react-dialog';
import * as Menu from '@radix-ui/react-dropdown-menu';
import { useState, type ComponentType, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { useScreens } from 'react-screen-stack';
import { beforeEach, describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { addStyle, button, clickAt, dialog, expectFocus, Filler, frames, get, isOnTop, tabThrough } from '../input.tsx';
import { layers, mountStack } from '../support.tsx';

const overlay = { position: 'fixed', inset: 0, zIndex: 50, background: '#0008' } as const;
const panel = { position: 'fixed', inset: '30%', background: 'white' } as const;

beforeEach(() => addStyle(mantineStyles));

const modals: Record<string, ComponentType<{ children: ReactNode }>> = {
  Radix: ({ children }) => (
    <Dialog.Root>
      <Dialog.Trigger>Theirs</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay style={{ position: 'fixed', inset: 0, zIndex: 50, background: '#0008' }} />
        <Dialog.Content
          aria-describedby={undefined}
          style={{ position: 'fixed', inset: '30%', zIndex: 50, background: 'white' }}
        >
          <Dialog.Title>Their title</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  ),
  MUI: function Mui({ children }) {
    const [isOpen, setIsOpen] = useState(false);
    return (
      <>
        <button onClick={() => setIsOpen(true)}>Theirs</button>
        <MuiDialog open={isOpen} onClose={() => setIsOpen(false)} transitionDuration={50}>
          <h2>Their title</h2>
          {children}
        </MuiDialog>
      </>
    );
  },
  'Headless UI': function HeadlessDialog({ children }) {
    const [isOpen, setIsOpen] = useState(false);
    return (
      <>
        <button onClick={() => setIsOpen(true)}>Theirs</button>
        <Headless.Dialog open={isOpen} onClose={setIsOpen} style={overlay}>
          <Headless.DialogPanel style={panel}>
            <h2>Their title</h2>
            {children}
          </Headless.DialogPanel>
        </Headless.Dialog>
      </>
    );
  },
  'React Aria': ({ children }) => (
    <Aria.DialogTrigger>
      <Aria.Button>Theirs</Aria.Button>
      <Aria.ModalOverlay isDismissable style={overlay}>
        <Aria.Modal style={panel}>
          <Aria.Dialog>
            <Aria.Heading slot="title">Their title</Aria.Heading>
            {children}
          </Aria.Dialog>
        </Aria.Modal>
      </Aria.ModalOverlay>
    </Aria.DialogTrigger>
  ),
  Mantine: function Mantine({ children }) {
    const [isOpen, setIsOpen] = useState(false);
    return (
      <MantineProvider>
        <button onClick={() => setIsOpen(true)}>Theirs</button>
        <MantineModal
          opened={isOpen}
          onClose={() => setIsOpen(false)}
          withCloseButton={false}
          transitionProps={{ duration: 50 }}
        >
          <h2>Their title</h2>
          {children}
        </MantineModal>
      </MantineProvider>
    );
  },
};

const menus: Record<string, ComponentType<{ onSelect: () => void }>> = {
  Radix: ({ onSelect }) => (
    <Menu.Root>
      <Menu.Trigger>Actions</Menu.Trigger>
      <Menu.Portal>
        <Menu.Content>
          <Menu.Item onSelect={onSelect}>Rename</Menu.Item>
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  ),
  MUI: function Mui({ onSelect }) {
    const [anchor, setAnchor] = useState<HTMLElement>();
    return (
      <>
        <button onClick={(event) => setAnchor(event.currentTarget)}>Actions</button>
        <MuiMenu open={!!anchor} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
          <MenuItem onClick={() => (setAnchor(undefined), onSelect())}>Rename</MenuItem>
        </MuiMenu>
      </>
    );
  },
  'React Aria': ({ onSelect }) => (
    <Aria.MenuTrigger>
      <Aria.Button>Actions</Aria.Button>
      <Aria.Popover>
        <Aria.Menu onAction={onSelect}>
          <Aria.MenuItem>Rename</Aria.MenuItem>
        </Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  ),
  'Headless UI': ({ onSelect }) => (
    <Headless.Menu>
      <Headless.MenuButton>Actions</Headless.MenuButton>
      <Headless.MenuItems anchor="bottom">
        <Headless.MenuItem>{<button onClick={onSelect}>Rename</button>}</Headless.MenuItem>
      </Headless.MenuItems>
    </Headless.Menu>
  ),
  Mantine: ({ onSelect }) => (
    <MantineProvider>
      <MantineMenu>
        <MantineMenu.Target>{<button>Actions</button>}</MantineMenu.Target>
        <MantineMenu.Dropdown>{<MantineMenu.Item onClick={onSelect}>Rename</MantineMenu.Item>}</MantineMenu.Dropdown>
      </MantineMenu>
    </MantineProvider>
  ),
};

/* oxlint-disable jsx-a11y/no-autofocus -- autoFocus is under test */
const form = (
  <>
    <button>First</button>
    <input aria-label="Name" autoFocus />
    <div aria-label="List" tabIndex={-1} style={{ height: 80, overflow: 'auto' }}>
      <div style={{ height: 900 }} />
    </div>
  </>
);

function Ours({ children = form, options = dialog }: { children?: ReactNode; options?: object }) {
  const { push } = useScreens();
  return <button onClick={() => void push(<div>{children}</div>, options)}>Ours</button>;
}

function mountHost(content: ReactNode, size = 0) {
  const host = (
    <main aria-label="Host" style={{ height: 3000 }}>
      {content}
      <Filler size={size} />
    </main>
  );
  return mountStack({}, { children: host });
}

const isHostBlocked = () => !!get('Host').closest('[aria-hidden=true],[inert]');
const isTheirsOpen = () => document.body.textContent.includes('Their title');

async function expectPageAsBefore(width: number) {
  await expect.poll(() => document.querySelector('[inert],[aria-hidden],[data-screen-lifted]')).toBeNull();
  await expect.poll(() => getComputedStyle(document.body).overflow).toBe('visible');
  expect(getComputedStyle(get('Host')).pointerEvents).toBe('auto');
  expect(get('Host').offsetWidth).toBe(width);
}

describe.each(Object.entries(modals))('a %s dialog', (_, Theirs) => {
  test('works over ours', async () => {
    mountHost(<Ours>{<Theirs>{<input aria-label="Their field" />}</Theirs>}</Ours>);
    const width = get('Host').offsetWidth;
    await button('Ours').click();
    for (const dismiss of [() => userEvent.keyboard('{Escape}'), () => clickAt(5, 5)]) {
      await button('Theirs').click();
      await page.getByRole('textbox').click();
      await userEvent.keyboard('a');
      expect(get('Their field')).toHaveValue('a');
      expect(get('Host').offsetWidth).toBe(width);
      await dismiss();
      await expect.poll(isTheirsOpen).toBe(false);
      await expectFocus('Theirs');
      expect(layers()).toHaveLength(1);
    }
    await userEvent.keyboard('{Escape}');
    await expectFocus('Ours');
    await expectPageAsBefore(width);
  });

  test.each([0, 600])('of %i more elements waits under ours', async (size) => {
    mountHost(<Theirs>{[<Ours key="ours" />, <Filler key="filler" size={size} />]}</Theirs>);
    const width = get('Host').offsetWidth;
    await button('Theirs').click();
    await expect.element(button('Ours')).toBeVisible();
    const wasHostBlocked = isHostBlocked();
    for (const dismiss of [() => userEvent.keyboard('{Escape}'), () => clickAt(5, 5)]) {
      await button('Ours').click();
      await expectFocus('Name');
      expect(await tabThrough(2)).toEqual(['First', 'Name']);
      await page.getByRole('textbox', { name: 'Name' }).click();
      await userEvent.wheel(get('List'), { delta: { y: 100 } });
      await expect.poll(() => get('List').scrollTop).toBeGreaterThan(0);
      expect(get('Host').offsetWidth).toBe(width);
      await dismiss();
      await expectFocus('Ours');
      await frames();
      expect([layers(), isTheirsOpen(), isOnTop(get('Ours'))]).toEqual([[], true, true]);
      expect(isHostBlocked()).toBe(wasHostBlocked);
    }
    await userEvent.keyboard('{Escape}');
    await expectFocus('Theirs');
    await expectPageAsBefore(width);
  });

  test('that closes under ours leaves the page usable', async () => {
    const Host = ({ hasTheirs = true }) => <main aria-label="Host">{hasTheirs && <Theirs>{<Ours />}</Theirs>}</main>;
    const stack = mountStack();
    const host = stack.push(<Host />);
    await button('Theirs').click();
    await button('Ours').click();
    host.update({ hasTheirs: false });
    await expect.poll(isTheirsOpen).toBe(false);
    await button('First').click();
    await userEvent.keyboard('{Escape}');
    await expectPageAsBefore(innerWidth);
  });

  test('waits under a page that is opened from it', async () => {
    const stack = mountStack({ initial: <Theirs>{<Ours options={{}} />}</Theirs> });
    await button('Theirs').click();
    await button('Ours').click();
    await expectFocus('Name');
    await button('First').click();
    await stack.pop();
    await expectFocus('Ours');
    expect([isTheirsOpen(), isOnTop(get('Ours'))]).toEqual([true, true]);
  });

  test('works between two of ours', async () => {
    mountHost(<Ours>{<Theirs>{<Ours />}</Theirs>}</Ours>);
    const width = get('Host').offsetWidth;
    await button('Ours').click();
    await button('Theirs').click();
    await button('Ours').click();
    await button('First').click();
    const open = () => [layers().length, isTheirsOpen()];
    for (const expected of [
      [1, true],
      [1, false],
      [0, false],
    ]) {
      await userEvent.keyboard('{Escape}');
      await expect.poll(open).toEqual(expected);
      await frames();
    }
    await expectPageAsBefore(width);
  });

  test('waits under ours while a menu of the same kit is used there', async () => {
    const Actions = menus[_]!;
    mountHost(<Theirs>{<Ours>{<Actions onSelect={() => {}} />}</Ours>}</Theirs>);
    await button('Theirs').click();
    await button('Ours').click();
    for (const close of [() => page.getByRole('menuitem').click(), () => userEvent.keyboard('{Escape}')]) {
      await button('Actions').click();
      await expect.element(page.getByRole('menuitem')).toBeVisible();
      await close();
      await expect.element(button('Actions')).toHaveFocus();
    }
    expect([layers().length, isTheirsOpen()]).toEqual([1, true]);
  });
});

describe.each(Object.entries(menus))('a screen pushed from a %s menu item', (_, Actions) => {
  function Row({ presentation }: { presentation: string }) {
    const { push } = useScreens();
    return <Actions onSelect={() => void push(<div>{form}</div>, { presentation })} />;
  }

  test.each([
    ['dialog', 0],
    ['dialog', 600],
    ['page', 0],
  ])("gets focus and gives it back to the menu's button (%s over %i more elements)", async (presentation, size) => {
    const stack = mountHost(<Row presentation={presentation} />, size);
    const width = get('Host').offsetWidth;
    await button('Actions').click();
    await page.getByRole('menuitem').click();
    await expect.poll(() => document.querySelector('[role=menu]')).toBeNull();
    await frames();
    await expect.element(page.getByRole('textbox')).toHaveFocus();
    if (presentation === 'dialog') expect(get('Host').offsetWidth).toBe(width);
    await button('First').click();
    await stack.pop();
    await expectFocus('Actions');
    await expectPageAsBefore(width);
  });

  test('does so inside a dialog too', async () => {
    mountHost(<Ours>{<Row presentation="dialog" />}</Ours>);
    await button('Ours').click();
    await button('Actions').click();
    await page.getByRole('menuitem').click();
    await expect.poll(() => document.querySelector('[role=menu]')).toBeNull();
    await frames();
    await expect.element(page.getByRole('textbox')).toHaveFocus();
    await userEvent.keyboard('{Escape}');
    await expect.element(button('Actions')).toHaveFocus();
  });
});

test.each([false, true])(
  'a page that leaves with a Headless UI list open leaves nothing inert (transitions: %s)',
  async (transitions) => {
    const Actions = menus['Headless UI']!;
    const stack = mountStack({ initial: <button>Home</button> }, { transitions });
    get('Home').focus();
    await stack.push(<Actions onSelect={() => {}} />).shown;
    await button('Actions').click();
    await expect.element(page.getByRole('menuitem')).toBeVisible();
    await stack.pop();
    await expectFocus('Home');
    await expect.poll(layers).toEqual(['button:top']);
    await frames();
    expect(document.querySelector('[inert],[aria-hidden]')).toBeNull();
  },
);
