import * as Headless from '@headlessui/react';
import { MantineProvider, Select as MantineSelect } from '@mantine/core';
import mantineStyles from '@mantine/core/styles.layer.css?inline';
import { Autocomplete, MenuItem, Select as MuiSelect, TextField } from '@mui/material';
import * as Menu from '@radix-ui/react-dropdown-menu';
import * as Select from '@radix-ui/react-select';
import { useEffect, useRef, type ComponentType, type CSSProperties } from 'react';
import { ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import ReactSelect from 'react-select';
import { toast, Toaster } from 'sonner';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { addStyle, button, clickAt, dialog, frames, get, isOnTop } from '../input.tsx';
import { layer, layers, mountStack } from '../support.tsx';

type Picker = ComponentType<{ onPick: (fruit: unknown) => void }>;

beforeEach(() => addStyle(mantineStyles));

const fruits = ['Apple', 'Pear'];
const surface = { background: 'white' };

const pickers: Record<string, Picker> = {
  'Radix Select': ({ onPick }) => (
    <Select.Root onValueChange={onPick}>
      <Select.Trigger>
        <Select.Value placeholder="Fruit" />
      </Select.Trigger>
      <Select.Portal>
        <Select.Content style={surface}>
          <Select.Viewport>
            {fruits.map((fruit) => (
              <Select.Item key={fruit} value={fruit}>
                <Select.ItemText>{fruit}</Select.ItemText>
              </Select.Item>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  ),
  'Radix DropdownMenu': ({ onPick }) => (
    <Menu.Root>
      <Menu.Trigger>Fruit</Menu.Trigger>
      <Menu.Portal>
        <Menu.Content style={surface}>
          {fruits.map((fruit) => (
            <Menu.Item key={fruit} onSelect={() => onPick(fruit)}>
              {fruit}
            </Menu.Item>
          ))}
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  ),
  'MUI Select': ({ onPick }) => (
    <MuiSelect defaultValue="" onChange={(event) => onPick(event.target.value)}>
      {fruits.map((fruit) => (
        <MenuItem key={fruit} value={fruit}>
          {fruit}
        </MenuItem>
      ))}
    </MuiSelect>
  ),
  'MUI Autocomplete': ({ onPick }) => (
    <Autocomplete
      options={fruits}
      onChange={(_, fruit) => onPick(fruit)}
      renderInput={(props) => <TextField {...props} />}
    />
  ),
  'React Aria ComboBox': ({ onPick }) => (
    <ComboBox aria-label="Fruit" onChange={(fruit) => fruit && onPick(fruit)}>
      <Input />
      <Popover style={surface}>
        <ListBox>
          {fruits.map((fruit) => (
            <ListBoxItem key={fruit} id={fruit}>
              {fruit}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </ComboBox>
  ),
  'Headless UI Listbox': ({ onPick }) => (
    <Headless.Listbox value="" onChange={onPick}>
      <Headless.ListboxButton>Fruit</Headless.ListboxButton>
      <Headless.ListboxOptions anchor="bottom" style={surface}>
        {fruits.map((fruit) => (
          <Headless.ListboxOption key={fruit} value={fruit}>
            {fruit}
          </Headless.ListboxOption>
        ))}
      </Headless.ListboxOptions>
    </Headless.Listbox>
  ),
  'Mantine Select': ({ onPick }) => (
    <MantineProvider>
      <MantineSelect data={fruits} onChange={(fruit) => onPick(fruit)} />
    </MantineProvider>
  ),
  'react-select': ({ onPick }) => (
    <ReactSelect
      options={fruits.map((label) => ({ label, value: label }))}
      menuPortalTarget={document.body}
      onChange={(option) => onPick(option?.label)}
    />
  ),
};

const host = <main style={{ height: 3000 }}>Host</main>;
const places: [string, string, CSSProperties][] = [
  ['a dialog', 'dialog', {}],
  ['a sheet', 'sheet', {}],
  ['a dialog under a transformed ancestor', 'dialog', { transform: 'scale(1)', overflow: 'hidden', height: 200 }],
];

const options = page.getByRole('option').or(page.getByRole('menuitem'));
const pear = options.filter({ hasText: 'Pear' });

async function expectListClosed() {
  await expect.poll(() => options.elements()).toEqual([]);
  await frames();
  expect(layers()).toHaveLength(1);
}

describe.each(places)('in %s', (_, presentation, style) => {
  async function open(Content: Picker) {
    const onPick = vi.fn();
    const stack = mountStack({}, { children: host }, (view) => <div style={style}>{view}</div>);
    const content = (
      <div style={{ height: 250 }}>
        <Content onPick={onPick} />
      </div>
    );
    await stack.push(content, { presentation }).shown;
    return onPick;
  }

  async function openList() {
    await userEvent.keyboard('{ArrowDown}');
    await expect.element(pear).toBeVisible();
    await expect.poll(() => isOnTop(pear.element())).toBe(true);
    await frames();
  }

  test.each(Object.entries(pickers))('%s draws on top and takes mouse and keyboard', async (_, Content) => {
    const onPick = await open(Content);
    await openList();
    await userEvent.keyboard('{ArrowDown}');
    await frames();
    await userEvent.keyboard('{Enter}');
    await expectListClosed();
    // Kits differ in which option they start on.
    const other = onPick.mock.lastCall![0] === 'Pear' ? 'Apple' : 'Pear';
    await openList();
    await options.filter({ hasText: other }).click();
    await expectListClosed();
    expect(new Set(onPick.mock.calls.flat())).toEqual(new Set(fruits));
    expect(layer('div').contains(document.activeElement)).toBe(true);
  });

  test.each(Object.entries(pickers))(
    '%s uses up its own Escape and backdrop press, and no more',
    async (_, Content) => {
      await open(Content);
      const width = get('Host').offsetWidth;
      await openList();
      expect(get('Host').offsetWidth).toBe(width);
      await userEvent.keyboard('{Escape}');
      await expectListClosed();
      await openList();
      await clickAt(5, 5);
      await expectListClosed();
      layer('div').querySelector<HTMLElement>('[aria-expanded]')!.focus();
      await userEvent.keyboard('{Escape}');
      await expect.poll(layers).toEqual([]);
      expect(isOnTop(get('Host').appendChild(document.createElement('hr')))).toBe(true);
      expect(get('Host').closest('[aria-hidden],[inert]')).toBeNull();
    },
  );

  test('a native select uses up its own Escape', async () => {
    await open(() => <select>{<option>Apple</option>}</select>);
    await page.getByRole('combobox').click();
    await expect.poll(() => document.querySelector('select:open')).not.toBeNull();
    await userEvent.keyboard('{Escape}');
    await expect.poll(() => document.querySelector('select:open')).toBeNull();
    expect(layers()).toHaveLength(1);
    await userEvent.keyboard('{Escape}');
    await expect.poll(layers).toEqual([]);
  });

  test('a native popover takes the mouse, and uses up its own Escape and backdrop press', async () => {
    const onPick = await open(({ onPick }) => (
      <>
        <button popoverTarget="fruits">Fruit</button>
        <div id="fruits" popover="auto">
          <button onClick={onPick}>Pear</button>
        </div>
      </>
    ));
    for (const dismiss of [() => userEvent.keyboard('{Escape}'), () => clickAt(5, 5)]) {
      await button('Fruit').click();
      await button('Pear').click();
      await dismiss();
      await frames();
      expect([get('Pear').checkVisibility(), layers().length]).toEqual([false, 1]);
    }
    expect(onPick).toHaveBeenCalledTimes(2);
  });

  test('suggestions that a plain script appends to the body can be picked, each time', async () => {
    const list = Object.assign(document.createElement('button'), { textContent: 'Pear' });
    list.style.cssText = 'position: absolute; top: 50%; left: 50%';
    const before = list.outerHTML;
    const onPick = await open(function Search({ onPick }) {
      const input = useRef<HTMLInputElement>(null);
      useEffect(() => {
        list.onclick = () => (onPick('Pear'), input.current!.focus());
      });
      return <input ref={input} onInput={() => document.body.append(list)} />;
    });
    onTestFinished(() => list.remove());
    for (const letter of 'pe') {
      await userEvent.keyboard(letter);
      await button('Pear').click();
    }
    expect(onPick).toHaveBeenCalledTimes(2);
    await userEvent.keyboard('{Escape}');
    await expect.poll(() => list.outerHTML).toBe(before);
  });

  test.each(['in the host page', 'beside the view'])('a sonner toast %s is clickable and announced', async (where) => {
    const isInHost = where === 'in the host page';
    const stack = mountStack(
      {},
      {
        children: (
          <div>
            {host}
            {isInHost && <Toaster />}
          </div>
        ),
      },
      (view) => (
        <div style={style}>
          {view}
          {!isInHost && <Toaster />}
        </div>
      ),
    );
    await stack.push(<p>Question</p>, { presentation }).shown;
    const onClick = vi.fn();
    toast('Saved', { action: { label: 'Undo', onClick } });
    await expect.element(button('Undo')).toBeVisible();
    expect(get('Saved').closest('[aria-live]')!.closest('[inert],[aria-hidden]')).toBeNull();
    await button('Undo').click();
    expect(onClick).toHaveBeenCalledOnce();
    await expect.element(button('Undo')).not.toBeInTheDocument();
    expect(layers()).toHaveLength(1);
  });
});

test("a covered dialog's popup goes under the next dialog", async () => {
  const Content = pickers['react-select']!;
  const stack = mountStack({}, { children: host });
  await stack.push(<Content onPick={() => {}} />, dialog).shown;
  const popup = document.body.appendChild(document.createElement('button'));
  onTestFinished(() => popup.remove());
  popup.style.cssText = 'position: fixed; top: 100px; left: 100px; z-index: 99999';
  await frames();
  await stack.push(<p>Sure?</p>, dialog).shown;
  popup.inert = false;
  expect(isOnTop(popup)).toBe(false);
});

test('a Mantine Select works in a dialog when the page has one too, which shares its container', async () => {
  const [Content, onPick] = [pickers['Mantine Select']!, vi.fn()];
  const stack = mountStack({}, { children: <Content onPick={() => {}} /> });
  await frames();
  await stack.push(<Content onPick={onPick} />, dialog).shown;
  await userEvent.keyboard('{ArrowDown}');
  await pear.click();
  await expectListClosed();
  expect(onPick.mock.lastCall![0]).toBe('Pear');
});
