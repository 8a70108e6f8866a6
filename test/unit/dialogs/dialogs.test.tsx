import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { createScreenStack, ScreenStackProvider, ScreenStackView, type ScreenTexts } from 'react-screen-stack';
import { Alert, Confirm, Prompt, type ActionTools } from 'react-screen-stack/dialogs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';

function setUp(texts?: Partial<ScreenTexts>) {
  const stack = createScreenStack();
  render(
    <StrictMode>
      <ScreenStackProvider stack={stack}>
        <ScreenStackView transitions={false} texts={texts} />
      </ScreenStackProvider>
    </StrictMode>,
  );
  return stack;
}

/** Runs an operation under `act` without waiting for its promise. */
function now<Value>(operation: () => Value): Value {
  let value!: Value;
  act(() => void (value = operation()));
  return value;
}

/** An action that the test ends by hand. */
function slowAction<Value = void>() {
  let ending!: { resolve(value: Value): void; reject(error: unknown): void };
  const run = vi.fn<(...args: unknown[]) => Promise<Value>>(
    () => new Promise<Value>((resolve, reject) => (ending = { resolve, reject })),
  );
  return {
    run,
    signal: () => (run.mock.lastCall!.at(-1) as ActionTools).signal,
    succeed: (value: Value) => act(async () => ending.resolve(value)),
    fail: (error: unknown) => act(async () => ending.reject(error)),
  };
}

const button = (name: string) => screen.getByRole('button', { name });
const press = (name: string) => fireEvent.click(button(name));
const type = (value: string) => fireEvent.change(screen.getByRole('textbox'), { target: { value } });
const escape = () => fireEvent.keyDown(document.activeElement!, { key: 'Escape' });

test.each([
  ['true for OK', () => press('OK'), true],
  ['false for Cancel', () => press('Cancel'), false],
  ['undefined when dismissed', escape, undefined],
])('Confirm answers %s, and is gone when the event returns', async (_, respond, answer) => {
  const { push } = setUp();
  const opened = now(() => push(Confirm, { title: 'Send it?' }));
  respond();
  expect(screen.queryByRole('alertdialog')).toBeNull();
  expect(await opened).toBe(answer);
});

test('Alert has one button, and is named by its title and described by its message', async () => {
  const { push } = setUp();
  const opened = now(() => push(Alert, { title: 'Saved', message: '<b>All</b> of it' }));
  expect(screen.getByRole('alertdialog', { name: 'Saved' })).toHaveAccessibleDescription('<b>All</b> of it');
  fireEvent.click(screen.getByRole('button'));
  expect(await opened).toBe(true);
});

test('Prompt answers with the text as typed, even if empty, and undefined for Cancel', async () => {
  const { push } = setUp();
  for (const [text, choice, answer] of [
    [' Ada ', 'OK', ' Ada '],
    ['', 'OK', ''],
    ['Ada', 'Cancel', undefined],
  ] as const) {
    const opened = now(() => push(Prompt, { title: 'Name', defaultValue: 'Untitled' }));
    expect(screen.getByRole('textbox', { name: 'Name' })).toHaveValue('Untitled');
    type(text);
    press(choice);
    expect(await opened).toBe(answer);
  }
});

test.each([
  ['required', { required: true }, 'Fill in this field.'],
  ['a function', { validate: (value: string) => value.length < 3 && 'Too short' }, 'Too short'],
  ['an async function', { validate: async (value: string) => value.length < 3 && 'Taken' }, 'Taken'],
  ['a schema', { validate: z.string().min(3, 'Three letters') }, 'Three letters'],
  ['an async schema', { validate: z.string().refine(async (value) => value.length > 2, 'No') }, 'No'],
])('an answer that fails %s is explained, and never reaches the action', async (_, rules, complaint) => {
  const { push } = setUp();
  const action = vi.fn();
  const opened = now(() => push(Prompt, { title: 'Rename', label: 'Name', action, ...rules }));
  type(' ');
  press('OK');
  expect(await screen.findByRole('alert')).toHaveTextContent(complaint);
  expect(screen.getByLabelText('Name')).toBeInvalid();
  expect(screen.getByLabelText('Name')).toHaveAccessibleDescription(complaint);
  expect(action).not.toHaveBeenCalled();

  type('Ada');
  expect(screen.queryByRole('alert')).toBeNull();
  await act(async () => press('OK'));
  expect(await opened).toBe('Ada');
  expect(action).toHaveBeenCalledExactlyOnceWith('Ada', expect.anything());
});

test('the same complaint twice is a new alert, so it is announced again', () => {
  const { push } = setUp();
  now(() => push(Prompt, { title: 'Name', required: true }));
  press('OK');
  const first = screen.getByRole('alert');
  press('OK');
  expect(screen.getByRole('alert')).not.toBe(first);
});

test('an action shows as pending, runs once however often it is submitted, and then answers', async () => {
  const { push } = setUp();
  const action = slowAction();
  const opened = now(() => push(Confirm, { title: 'Send it?', action: action.run }));
  act(() => [1, 2].forEach(() => button('OK').click()));
  press('OK');
  expect(screen.getByRole('status')).toHaveTextContent('Working…');
  expect(button('OK')).toHaveAttribute('aria-disabled', 'true');
  await action.succeed();
  expect(await opened).toBe(true);
  await opened.gone;
  expect(action.run).toHaveBeenCalledOnce();
  expect(action.signal().aborted).toBe(false);
});

test.each([
  [new Error('The name is taken'), 'The name is taken'],
  ['Offline', 'Offline'],
  [{ status: 500 }, 'That did not work. Try again.'],
  [undefined, 'That did not work. Try again.'],
])('an action that throws %o says so, keeps the input and can be tried again', async (error, shown) => {
  const { push } = setUp();
  const action = slowAction();
  const opened = now(() => push(Prompt, { title: 'Name', action: action.run }));
  type('Ada');
  press('OK');
  await action.fail(error);
  expect(screen.getByRole('alert')).toHaveTextContent(shown);
  expect(screen.getByRole('textbox')).toHaveValue('Ada');
  press('OK');
  expect(screen.queryByRole('alert')).toBeNull();
  await action.succeed();
  expect(await opened).toBe('Ada');
});

test('describeError words a failure, also one that is thrown at once', () => {
  const { push } = setUp();
  const describeError = (error: unknown) => `Sorry: ${(error as Error).name}`;
  now(() => push(Alert, { title: 'Hello', action: () => JSON.parse('{'), describeError }));
  press('OK');
  expect(screen.getByRole('alert')).toHaveTextContent('Sorry: SyntaxError');
});

test('the user cannot leave while an action runs, and can once it has failed', async () => {
  const { push, back } = setUp();
  const action = slowAction();
  const opened = now(() => push(Confirm, { title: 'Delete?', action: action.run }));
  press('OK');
  escape();
  press('Cancel');
  expect(await now(back)).toBe(false);
  await action.fail(new Error('No'));
  press('Cancel');
  expect(await opened).toBe(false);
});

test.each([
  ['Escape', escape],
  ['Cancel', () => press('Cancel')],
])('%s aborts an abortable action, whose late end closes nothing else', async (_, leave) => {
  const { push } = setUp();
  const action = slowAction();
  now(() => push(Confirm, { title: 'Upload?', action: action.run, abortable: true }));
  press('OK');
  leave();
  expect(action.signal().aborted).toBe(true);
  now(() => push(Alert, { title: 'Next' }));
  await action.succeed();
  expect(screen.getByRole('alertdialog', { name: 'Next' })).toBeVisible();
});

test('the app can remove a pending dialog, and a failure after that goes to the console', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { push, reset } = setUp();
  const action = slowAction();
  now(() => push(Confirm, { title: 'Send it?', action: action.run }));
  press('OK');
  expect(await now(() => reset())).toBe(true);
  expect(action.signal().aborted).toBe(true);
  const error = new Error('Too late');
  await action.fail(error);
  expect(logged).toHaveBeenCalledExactlyOnceWith(error);
});

test('a prompt that leaves during its validation never starts its action', async () => {
  const { push } = setUp();
  const validation = slowAction<undefined>();
  const action = vi.fn();
  const opened = now(() => push(Prompt, { title: 'Name', validate: validation.run, action }));
  press('OK');
  now(() => opened.close());
  await validation.succeed(undefined);
  expect(action).not.toHaveBeenCalled();
});

test('an action may await another dialog', async () => {
  const { push } = setUp();
  const opened = now(() => push(Confirm, { title: 'Pay?', action: () => push(Alert, { title: 'Sign in' }) }));
  press('OK');
  const signIn = screen.getByRole('alertdialog', { name: 'Sign in' });
  await act(async () => signIn.querySelector('button')!.click());
  expect(await opened).toBe(true);
});

test('the view translates every text, and a call overrides the view', async () => {
  const { push } = setUp({ ok: 'Ja', cancel: 'Nein', pending: 'Moment', failed: 'Fehler', required: 'Pflicht' });
  const action = slowAction();
  const opened = now(() => push(Prompt, { title: 'Name', required: true, action: action.run }));
  expect(button('Nein')).toBeVisible();
  press('Ja');
  expect(screen.getByRole('alert')).toHaveTextContent('Pflicht');
  type('Ada');
  press('Ja');
  expect(screen.getByRole('status')).toHaveTextContent('Moment');
  await action.fail(null);
  expect(screen.getByRole('alert')).toHaveTextContent('Fehler');

  now(() => opened.update({ confirmLabel: 'Oui', texts: { cancel: undefined, pending: 'Un instant' } }));
  press('Oui');
  expect(screen.getByRole('status')).toHaveTextContent('Un instant');
  expect(button('Nein')).toBeVisible();
});
