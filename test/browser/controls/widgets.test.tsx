import {
  Autocomplete,
  Dialog,
  MenuItem,
  Rating,
  Select,
  Slider,
  Tab,
  Tabs,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
} from '@mui/material';
import * as Menu from '@radix-ui/react-dropdown-menu';
import { useState, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { describe, expect, test, vi } from 'vitest';
import { expectFocus, frames, get } from '../input.tsx';
import { focused, layers } from '../support.tsx';
import { Column, DEVICES, pickUp, Row, showPage } from './support.tsx';

const field = (name: string) => get(name) as HTMLInputElement;

/** Shows a control between two buttons, in a dialog. */
async function showBetween(control: ReactNode) {
  const Form = () => (
    <Column style={{ gridTemplateColumns: 300 }}>
      <button>Above</button>
      {control}
      <button>Below</button>
    </Column>
  );
  await showPage(<h1>Home</h1>).push(<Form />, { presentation: 'dialog' }).shown;
  await expectFocus('Above');
}

describe.each(DEVICES)('by %s', (device) => {
  test('a field keeps left and right until its caret is at the end, and up and down lead out', async () => {
    await showBetween(
      <Row>
        <input aria-label="Name" defaultValue="ab" />
        <button>Clear</button>
      </Row>,
    );
    const press = pickUp(device);
    await press('down');
    field('Name').setSelectionRange(0, 0);
    expect(await press('right', 'right', 'right', 'left', 'down')).toEqual(['Name', 'Name', 'Clear', 'Name', 'Below']);
  });

  test('a text area lets focus through', async () => {
    await showBetween(<textarea aria-label="Notes" defaultValue={'one\ntwo'} />);
    const stops = await pickUp(device)('down', 'down', 'down', 'down', 'down');
    expect([stops[0], stops.at(-1)]).toEqual(['Notes', 'Below']);
  });

  test('a slider and a select change with left and right, and up and down pass them unchanged', async () => {
    const onChange = vi.fn();
    await showBetween(
      <>
        <input type="range" aria-label="Volume" defaultValue={50} onChange={({ target }) => onChange(target.value)} />
        <select aria-label="Level" onChange={({ target }) => onChange(target.value)}>
          <option>Easy</option>
          <option disabled>Fair</option>
          <option>Hard</option>
        </select>
        <input type="number" aria-label="Lives" defaultValue={3} onChange={onChange} />
      </>,
    );
    const stops = await pickUp(device)('down', 'right', 'down', 'right', 'right', 'down', 'down');
    expect(stops).toEqual(['Volume', 'Volume', 'Level', 'Level', 'Level', 'Lives', 'Below']);
    expect(onChange.mock.calls).toEqual([['51'], ['Hard']]);
  });

  test('a slider whose only neighbor is beside it can be left', async () => {
    showPage(
      <Row>
        <input type="range" aria-label="Volume" />
        <button>Mute</button>
      </Row>,
      'Volume',
    );
    expect(await pickUp(device)('right', 'down')).toEqual(['Volume', 'Mute']);
  });

  test('radios and checkboxes are passed without a change, and a press ticks them and submits nothing', async () => {
    const onSubmit = vi.fn((event) => event.preventDefault());
    await showBetween(
      <form style={{ display: 'grid' }} onSubmit={onSubmit}>
        <input type="radio" name="size" aria-label="Small" defaultChecked />
        <input type="radio" name="size" aria-label="Large" />
        <input type="checkbox" aria-label="Gift" />
        <button hidden>Order</button>
      </form>,
    );
    const press = pickUp(device);
    const ticked = () => ['Small', 'Large', 'Gift'].filter((name) => field(name).checked);
    expect(await press('down', 'down', 'down', 'down')).toEqual(['Small', 'Large', 'Gift', 'Below']);
    expect(ticked()).toEqual(['Small']);
    await press('up', 'a', 'up', 'a');
    expect(ticked()).toEqual(['Large', 'Gift']);
    expect(onSubmit).not.toHaveBeenCalled();
  });

  test('a Radix menu opens on a press and not on down, and Back closes it alone', async () => {
    const onSelect = vi.fn();
    await showBetween(
      <Menu.Root>
        <Menu.Trigger>Actions</Menu.Trigger>
        <Menu.Portal>
          <Menu.Content>
            <Menu.Item>Copy</Menu.Item>
            <Menu.Item onSelect={onSelect}>Paste</Menu.Item>
          </Menu.Content>
        </Menu.Portal>
      </Menu.Root>,
    );
    const press = pickUp(device);
    expect(await press('down', 'down', 'up')).toEqual(['Actions', 'Below', 'Actions']);
    for (const last of ['b', 'a'] as const) {
      await press('a');
      await expectFocus('Copy');
      await press('down');
      await expectFocus('Paste');
      await press(last);
      await expectFocus('Actions');
    }
    await frames();
    expect(onSelect).toHaveBeenCalledOnce();
    expect(layers()).toEqual(['Home:covered', 'Form:top']);
  });

  test("MUI's tabs, slider, select and autocomplete work, and trap nobody", async () => {
    await showBetween(
      <>
        <Tabs value={0}>
          <Tab label="One" />
          <Tab label="Two" />
        </Tabs>
        <Slider aria-label="Volume" defaultValue={50} />
        <Select defaultValue="Red">
          <MenuItem value="Red">Red</MenuItem>
          <MenuItem value="Blue">Blue</MenuItem>
        </Select>
        <Autocomplete options={['Oslo', 'Rome']} renderInput={(props) => <TextField {...props} />} />
      </>,
    );
    const press = pickUp(device);
    const stops = await press('down', 'right', 'right', 'down', 'right', 'down');
    expect(stops).toEqual(['One', 'Two', 'Two', 'Volume', 'Volume', 'Red']);
    expect(field('Volume').value).toBe('51');
    await press('a', 'down', 'a');
    await expect.poll(() => document.querySelector('[role=listbox]')).toBeNull();
    expect(focused()).toBe('Blue');
    await press('down', 'a', 'b');
    await frames();
    await press('a', 'down', 'a');
    expect((document.activeElement as HTMLInputElement).value).toBe('Oslo');
    expect(await press('down')).toEqual(['Below']);
  });

  test("React Aria's button is pressed once, and its list is left at its end", async () => {
    const onPress = vi.fn();
    await showBetween(
      <>
        <Aria.Button onPress={onPress}>Go</Aria.Button>
        <Aria.ListBox aria-label="Pets" selectionMode="single" shouldFocusWrap>
          <Aria.ListBoxItem>Cat</Aria.ListBoxItem>
          <Aria.ListBoxItem>Dog</Aria.ListBoxItem>
        </Aria.ListBox>
      </>,
    );
    expect(await pickUp(device)('down', 'a', 'down', 'down', 'down')).toEqual(['Go', 'Go', 'Cat', 'Dog', 'Below']);
    expect(onPress).toHaveBeenCalledOnce();
  });

  test("a library's radios are passed without a change, and found by their labels", async () => {
    const onChange = vi.fn();
    await showBetween(
      <>
        <Aria.RadioGroup aria-label="Size" defaultValue="small" onChange={onChange} style={{ display: 'grid' }}>
          <Aria.Radio value="small" aria-label="Small">
            S
          </Aria.Radio>
          <Aria.Radio value="large" aria-label="Large">
            L
          </Aria.Radio>
        </Aria.RadioGroup>
        <Rating onChange={(_, stars) => onChange(stars)} />
      </>,
    );
    const press = pickUp(device);
    expect(await press('down', 'down')).toEqual(['Small', 'Large']);
    await press('down', 'right', 'right', 'a');
    expect(onChange.mock.calls).toEqual([[3]]);
    expect(document.querySelector('[data-screen-focus]')!.textContent).toBe('3 Stars');
  });

  test("a library's toggle group, number field, accordion and time field can be passed", async () => {
    await showBetween(
      <>
        <ToggleButtonGroup orientation="vertical">
          <ToggleButton value="bold">Bold</ToggleButton>
          <ToggleButton value="thin">Thin</ToggleButton>
        </ToggleButtonGroup>
        <Aria.NumberField aria-label="Lives">
          <Aria.Input />
        </Aria.NumberField>
        <h3>
          <button aria-expanded={false} onKeyDown={(event) => event.preventDefault()}>
            Section
          </button>
        </h3>
        <Aria.TimeField aria-label="Alarm" hourCycle={24}>
          <Aria.DateInput>{(segment) => <Aria.DateSegment segment={segment} />}</Aria.DateInput>
        </Aria.TimeField>
      </>,
    );
    const press = pickUp(device);
    expect(await press('down', 'down', 'down', 'down')).toEqual(['Bold', 'Thin', 'Lives', 'Section']);
    expect((await press('down', 'right', 'right')).at(-1)).toBe('Below');
  });

  test("focus stays in another kit's dialog, and Back closes that first", async () => {
    function Other() {
      const [isOpen, setOpen] = useState(false);
      return (
        <>
          <button onClick={() => setOpen(true)}>Open</button>
          <Dialog open={isOpen} onClose={() => setOpen(false)} transitionDuration={0}>
            <button>Yes</button>
            <button>No</button>
          </Dialog>
        </>
      );
    }
    await showBetween(<Other />);
    const press = pickUp(device);
    await press('down', 'a');
    expect(await press('down', 'down', 'down')).toEqual(['Yes', 'No', 'No']);
    await press('b');
    await expectFocus('Open');
    expect(layers()).toEqual(['Home:covered', 'Form:top']);
  });

  test('Back closes a native popover first, and passes a list that never closes', async () => {
    await showBetween(
      <>
        <div popover="auto" aria-label="Tip">
          <button>Got it</button>
        </div>
        <input role="combobox" aria-expanded aria-controls="commands" aria-label="Command" />
      </>,
    );
    const press = pickUp(device);
    get('Tip').showPopover();
    get('Got it').focus();
    await press('b');
    expect([get('Tip').matches(':popover-open'), layers()]).toEqual([false, ['Home:covered', 'Form:top']]);
    get('Command').focus();
    await press('b');
    await expect.poll(layers).toEqual(['Home:top']);
  });
});

test('a pad steps a number, cycles a select, and presses a handmade button once', async () => {
  const onPress = vi.fn();
  await showBetween(
    <>
      <input type="number" aria-label="Lives" defaultValue={3} />
      <select aria-label="Level" defaultValue="Hard">
        <option>Easy</option>
        <option>Hard</option>
      </select>
      <div role="button" tabIndex={0} onClick={onPress} onKeyDown={({ key }) => key === 'Enter' && onPress()}>
        Start
      </div>
    </>,
  );
  await pickUp('pad')('down', 'left', 'down', 'a', 'down', 'a');
  expect([field('Lives').value, field('Level').value, onPress.mock.calls.length]).toEqual(['2', 'Easy', 1]);
});

test("a pad's press reaches a board that listens for Enter, and a card that listens for both acts once", async () => {
  const log: string[] = [];
  const onEnter = (name: string) => (event: { key: string }) => event.key === 'Enter' && log.push(name);
  await showBetween(
    <>
      {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-static-element-interactions */}
      <div tabIndex={0} onKeyDown={onEnter('board')}>
        Board
      </div>
      <div tabIndex={0} onKeyDown={onEnter('card')} onClick={() => log.push('card')}>
        Card
      </div>
    </>,
  );
  await pickUp('pad')('down', 'a', 'down', 'a');
  expect(log).toEqual(['board', 'card']);
});
