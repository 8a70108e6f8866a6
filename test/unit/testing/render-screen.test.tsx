import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createContext, useContext, type ReactNode } from 'react';
import { defineScreen, useLeaveGuard, useScreens, type EnterTools, type ScreenProps } from 'react-screen-stack';
import { Confirm, Prompt } from 'react-screen-stack/dialogs';
import { renderScreen } from 'react-screen-stack/testing';
import { afterEach, beforeEach, expect, expectTypeOf, test, vi } from 'vitest';

const PickColor = defineScreen(
  ({ colors, screen }: ScreenProps<{ colors: string[] }, string>) =>
    colors.map((color) => (
      <button key={color} onClick={() => screen.close(color)}>
        {color}
      </button>
    )),
  { name: 'PickColor', presentation: 'dialog', label: 'Pick a color' },
);

// React reports an update outside `act` through the console, and a user's test must see none.
beforeEach(() => void vi.spyOn(console, 'error'));
afterEach(() => {
  const { calls } = vi.mocked(console.error).mock;
  vi.restoreAllMocks();
  expect(calls).toEqual([]);
});

test.each([false, true])('the screen shows at once and gives its typed answer (StrictMode: %s)', async (isStrict) => {
  const options = { reactStrictMode: isStrict };
  const { result, names, reason, getByRole } = renderScreen(PickColor, { colors: ['red', 'teal'] }, options);
  expect(getByRole('dialog', { name: 'Pick a color' })).toBeVisible();
  expect([names(), reason()]).toEqual([['PickColor'], undefined]);
  fireEvent.click(screen.getByText('teal'));
  expect(screen.queryByRole('dialog')).toBeNull();
  expect([names(), reason()]).toEqual([[], 'closed']);
  expectTypeOf(await result).toEqualTypeOf<string | undefined>();
  expect(await result).toBe('teal');
});

test('user-event can type into a screen and dismiss it', async () => {
  const onResult = vi.fn();
  renderScreen(Prompt, { title: 'Name' }, { call: { onResult } });
  await userEvent.keyboard('Ada');
  expect(screen.getByRole('textbox')).toHaveValue('Ada');
  await userEvent.keyboard('{Escape}');
  expect(onResult).toHaveBeenCalledExactlyOnceWith(undefined, 'dismissed', 'escape');
});

test('JSX is a screen too, and what it opens is drawn', async () => {
  function Editor() {
    const { push, pop } = useScreens();
    useLeaveGuard(() => push(Confirm, { title: 'Discard?' }));
    return <button onClick={pop}>Leave</button>;
  }
  const { names, reason } = renderScreen(<Editor />, { view: { texts: { ok: 'Ja' } } });
  await userEvent.click(screen.getByText('Leave'));
  expect(names()).toEqual(['Editor', 'Confirm']);
  await userEvent.click(screen.getByText('Ja'));
  expect([names(), reason()]).toEqual([[], 'closed']);
});

test('a wrapper reaches the screen, and a context reaches its enter', async () => {
  const Greeting = createContext('');
  const Profile = defineScreen(
    function Profile({ screen }: ScreenProps<{}, void, string>) {
      return `${useContext(Greeting)} ${screen.data}`;
    },
    { enter: async (_, { context }: EnterTools<{ user: string }>) => context.user },
  );
  const wrapper = ({ children }: { children: ReactNode }) => (
    <Greeting.Provider value="Hello">{children}</Greeting.Provider>
  );
  renderScreen(Profile, {}, { wrapper, provider: { context: { user: 'Ada' } } });
  expect(await screen.findByText('Hello Ada')).toBeVisible();
});

test('update changes the props in place', () => {
  const { update } = renderScreen(PickColor, { colors: ['red'] });
  const red = screen.getByText('red');
  update({ colors: ['red', 'blue'] });
  expect(screen.getAllByRole('button')).toEqual([red, screen.getByText('blue')]);
});

test('unmounting settles the result', async () => {
  const { result, reason, unmount } = renderScreen(PickColor, { colors: [] });
  unmount();
  expect(await result).toBeUndefined();
  expect(reason()).toBe('disposed');
});

test('a plain component is refused, with the fix', () => {
  const Plain = () => null;
  // @ts-expect-error it is neither a screen nor JSX
  expect(() => renderScreen(Plain)).toThrow(/Plain is not a screen.*defineScreen/);
});
