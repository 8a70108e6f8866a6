import { fireEvent, screen as page } from '@testing-library/react';
import { startTransition, type FormEvent } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useCurrentScreen,
  useLeaveGuard,
  type LeaveGuard,
  type ScreenProps,
} from 'react-screen-stack';
import { useDialogAction, type ActionTools, type DialogActionOptions } from 'react-screen-stack/dialogs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deferred, names, peek, renderStack, turn } from '../support.tsx';

interface SaveProps extends DialogActionOptions {
  save: (tools: ActionTools) => unknown;
  guard?: LeaveGuard;
  /** Submits in a transition, as a form's `action` does. */
  usesAction?: boolean;
}

const Save = defineScreen(
  function Save({ screen, save, guard = () => true, usesAction, ...options }: ScreenProps<SaveProps>) {
    const { run, cancel, canCancel, isPending, error } = useDialogAction(screen, options);
    useLeaveGuard(guard);
    function submit(event: FormEvent) {
      event.preventDefault();
      if (usesAction) startTransition(() => run(save));
      else run(save);
    }
    return (
      <form onSubmit={submit}>
        {error && <p role="alert">{error.message}</p>}
        <button type="button" aria-disabled={!canCancel} onClick={cancel}>
          Cancel
        </button>
        <button aria-busy={isPending}>Save</button>
      </form>
    );
  },
  { presentation: 'dialog', label: 'Save' },
);

const press = (name: string) => turn(() => fireEvent.click(page.getByText(name)));
const escape = () => turn(() => fireEvent.keyDown(document.activeElement!, { key: 'Escape' }));

test('the screen is pending and cannot be left while its action runs, and then answers with what that returned', async () => {
  const work = deferred<number>();
  const save = vi.fn(() => work.promise);
  const { push } = renderStack();
  const [opened] = await turn(() => push(Save, { save }));
  await press('Save');
  expect(page.getByText('Save')).toHaveAttribute('aria-busy', 'true');
  expect(page.getByText('Cancel')).toHaveAttribute('aria-disabled', 'true');
  await press('Save');
  await press('Cancel');
  await escape();
  expect(await peek(opened)).toBe('pending');
  await turn(() => work.resolve(0));
  expect(await opened).toBe(0);
  expect(save).toHaveBeenCalledOnce();
});

test("a failure with no message gets the view's text, and Cancel then gives no answer", async () => {
  const { push } = renderStack({}, { texts: { failed: 'Fehler' } });
  const [opened] = await turn(() => push(Save, { save: () => Promise.reject({ status: 500 }) }));
  await press('Save');
  expect(page.getByRole('alert')).toHaveTextContent('Fehler');
  await press('Cancel');
  expect(await opened).toBeUndefined();
});

test("an action that returns nothing closes without asking the screen's guard, and Cancel asks it", async () => {
  const stack = renderStack();
  const guard = vi.fn(() => false);
  await turn(() => stack.push(Save, { save: async () => {}, guard }));
  await press('Cancel');
  expect(names(stack)).toEqual(['Save']);
  await press('Save');
  expect(names(stack)).toEqual([]);
  expect(guard).toHaveBeenCalledOnce();
});

test('an abortable action goes on if a guard keeps the screen, and is aborted once it leaves', async () => {
  const { push } = renderStack();
  const save = vi.fn<SaveProps['save']>(() => new Promise(() => {}));
  const guard = vi.fn().mockReturnValueOnce(false).mockReturnValue(true);
  await turn(() => push(Save, { save, guard, abortable: true }));
  await press('Save');
  const { signal } = save.mock.lastCall![0];
  await escape();
  expect(signal.aborted).toBe(false);
  await escape();
  expect(signal.aborted).toBe(true);
});

test('disposing of the stack aborts a running action', async () => {
  const { push, dispose } = renderStack();
  const save = vi.fn<SaveProps['save']>(() => new Promise(() => {}));
  await turn(() => push(Save, { save }));
  await press('Save');
  await turn(dispose);
  expect(save.mock.lastCall![0].signal.aborted).toBe(true);
});

test('pending and failure show inside an action, while an outer action awaits the dialog', async () => {
  const work = deferred();
  const { push } = renderStack();
  await turn(() =>
    startTransition(async () => {
      await push(Save, { save: () => work.promise, usesAction: true });
    }),
  );
  await press('Save');
  expect(page.getByText('Save')).toHaveAttribute('aria-busy', 'true');
  await turn(() => work.reject(new Error('Offline')));
  expect(page.getByRole('alert')).toHaveTextContent('Offline');
  expect(page.getByText('Save')).toHaveAttribute('aria-busy', 'false');
  await press('Cancel');
});

const Wizard = defineScreen(
  ({ save }: ScreenProps<{ save: (tools: ActionTools) => Promise<number> }, number>) => (
    <ScreenStackProvider initial={<LastStep save={save} />}>
      <ScreenStackView fit />
    </ScreenStackProvider>
  ),
  { name: 'Wizard', presentation: 'dialog', label: 'Wizard' },
);

function LastStep({ save }: { save: (tools: ActionTools) => Promise<number> }) {
  const { run } = useDialogAction(useCurrentScreen(Wizard));
  return <button onClick={() => run(save)}>Save</button>;
}

test("a step's action holds its wizard open, and answers for it", async () => {
  const work = deferred<number>();
  const stack = renderStack();
  const [opened] = await turn(() => stack.push(Wizard, { save: () => work.promise }));
  await press('Save');
  await escape();
  expect(names(stack)).toEqual(['Wizard']);
  await turn(() => work.resolve(7));
  expect(await opened).toBe(7);
});

test("a step's action is aborted when the app closes its wizard", async () => {
  const save = vi.fn<(tools: ActionTools) => Promise<number>>(() => new Promise(() => {}));
  const { push } = renderStack();
  const [opened] = await turn(() => push(Wizard, { save }));
  await press('Save');
  await turn(() => opened.close());
  expect(save.mock.lastCall![0].signal.aborted).toBe(true);
});

test('a step outside its wizard is told so', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const onError = vi.fn();
  await turn(() => renderStack({ initial: <LastStep save={async () => 1} />, onError }));
  expect(onError.mock.lastCall![0].message).toMatch(/not inside Wizard/);
});
