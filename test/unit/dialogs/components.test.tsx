import { fireEvent, screen } from '@testing-library/react';
import {
  defineGenericScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreens,
  type ScreenButtonProps,
  type ScreenComponents,
  type ScreenPartProps,
  type ScreenProps,
} from 'react-screen-stack';
import { Alert, Confirm, Prompt } from 'react-screen-stack/dialogs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { renderStack, turn } from '../support.tsx';

const part = (name: string) => (props: ScreenPartProps) => <div data-part={name} {...props} />;
const buttonOf =
  (kit: string) =>
  ({ variant, ...props }: ScreenButtonProps) => <button data-part={`${kit} ${variant}`} {...props} />;

const components: ScreenComponents = {
  Header: part('header'),
  Body: part('body'),
  Footer: part('footer'),
  Description: part('description'),
  ErrorMessage: part('error'),
  Title: ({ children, ...props }) => (
    <h3 data-part="title" {...props}>
      {children}
    </h3>
  ),
  Label: ({ htmlFor, children }) => (
    <label data-part="label" htmlFor={htmlFor}>
      {children}
    </label>
  ),
  Input: (props) => <input data-part="input" {...props} />,
  Button: buttonOf('own'),
};

const parts = () => [...document.querySelectorAll<HTMLElement>('[data-part]')].map(({ dataset }) => dataset.part);
const press = (name: string) => fireEvent.click(screen.getByRole('button', { name }));

function silenceConsole() {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
}

test("a prompt draws with the view's components, and keeps its name, its focus and its checks", async () => {
  const { push } = renderStack({}, { components });
  const [opened] = await turn(() =>
    push(Prompt, { title: 'Rename', message: 'Briefly', label: 'Name', required: true }),
  );
  expect(screen.getByRole('dialog', { name: 'Rename' })).toHaveAccessibleDescription('Briefly');
  expect(screen.getByLabelText('Name')).toHaveFocus();

  screen.getByText('OK').focus();
  press('OK');
  expect(parts().join()).toBe('header,title,body,description,label,input,error,footer,own secondary,own primary');
  expect(screen.getByLabelText('Name')).toHaveFocus();
  expect(screen.getByLabelText('Name')).toHaveAccessibleDescription('Fill in this field.');

  fireEvent.change(screen.getByLabelText('Name'), { target: { value: 'Ada' } });
  press('OK');
  expect(await opened).toBe('Ada');
});

test('a destructive confirm asks for the danger variant, marks it while pending, and has no empty body', async () => {
  const { push } = renderStack({}, { components });
  await turn(() => push(Confirm, { title: 'Delete?', destructive: true, action: () => new Promise(() => {}) }));
  expect(parts()).toEqual(['header', 'title', 'footer', 'own secondary', 'own danger']);
  press('OK');
  expect(screen.getByText('OK')).toHaveAttribute('data-pending');
  expect(screen.getByText('Cancel')).not.toHaveAttribute('data-pending');
});

test('a part that is left out or undefined is the built-in one', async () => {
  const { push } = renderStack({}, { components: { Button: undefined, Footer: part('footer') } });
  await turn(() => push(Alert, { title: 'Done' }));
  expect(parts()).toEqual(['footer']);
  expect(screen.getByRole('button')).toHaveClass('rss-button');
});

test("the error view draws with the view's components", async () => {
  silenceConsole();
  const Broken = () => JSON.parse('{');
  const { push } = renderStack({ initial: <h1>Home</h1> }, { components });
  await turn(() => push(<Broken />));
  expect(parts()).toEqual(['title', 'own primary', 'own secondary']);
  press('Close');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a nested view inherits the components and texts, and overrides them one by one', async () => {
  function Inner() {
    const { push } = useScreens();
    return <button onClick={() => push(Confirm, { title: 'Sure?' })}>Ask</button>;
  }
  const nested = (
    <ScreenStackProvider initial={<Inner />}>
      <ScreenStackView components={{ Button: buttonOf('inner') }} texts={{ ok: 'Oui' }} />
    </ScreenStackProvider>
  );
  renderStack({ initial: nested }, { components, texts: { ok: 'Ja', cancel: 'Nein' } });
  press('Ask');
  expect(parts()).toEqual(['header', 'title', 'footer', 'inner secondary', 'inner primary']);
  expect(screen.getByRole('alertdialog')).toHaveTextContent('NeinOui');
});

test('an Input that drops its id is reported, with the fix', async () => {
  silenceConsole();
  const { push } = renderStack({}, { components: { Input: () => <input /> } });
  await turn(() => push(Prompt, { title: 'Name' }));
  const messages: string[] = [];
  const note = (event: ErrorEvent) => (event.preventDefault(), messages.push(event.message));
  window.addEventListener('error', note);
  onTestFinished(() => window.removeEventListener('error', note));
  try {
    press('OK');
  } catch {
    // React 18 throws it again.
  }
  expect(messages[0]).toMatch(/components\.Input must pass its id/);
});

test('a generic screen is one screen at every type', async () => {
  const pickerOf = defineGenericScreen(<Item,>({ item, screen }: ScreenProps<{ item: Item }, Item>) => (
    <button onClick={() => screen.close(item)}>Pick</button>
  ));
  const { push, contains } = renderStack();
  const [opened] = await turn(() => push(pickerOf<number>(), { item: 7 }));
  expect(contains(pickerOf())).toBe(true);
  press('Pick');
  expect(await opened).toBe(7);
});
