import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { useScreens } from 'react-screen-stack';
import { Alert, Prompt } from 'react-screen-stack/dialogs';
import { withScreenStack } from 'react-screen-stack/storybook';
import { expect, test } from 'vitest';

test('a screen’s story opens once, follows its args with its state kept, and shows its answer', () => {
  let args = { title: 'Name' };
  // As in Storybook, the story keeps its identity and reads the current args.
  const Story = () => <Prompt {...args} />;
  const decorated = () => (
    <StrictMode>{withScreenStack(Story, { component: Prompt, args, parameters: {} })}</StrictMode>
  );
  const { rerender } = render(decorated());
  fireEvent.change(screen.getByRole('textbox', { name: 'Name' }), { target: { value: 'Ada' } });
  args = { title: 'Nickname' };
  rerender(decorated());
  expect(screen.getByRole('textbox', { name: 'Nickname' })).toHaveValue('Ada');
  fireEvent.click(screen.getByText('OK'));
  expect(screen.getByText('Prompt → "Ada" (closed)')).toBeVisible();
});

test('any other story is the host page, and can open screens', () => {
  function Story() {
    const { push } = useScreens();
    return <button onClick={() => push(Alert, { title: 'Hello' })}>Greet</button>;
  }
  render(withScreenStack(Story, { args: {}, parameters: { screenStack: { view: { texts: { ok: 'Ja' } } } } }));
  fireEvent.click(screen.getByText('Greet'));
  expect(screen.getByRole('alertdialog', { name: 'Hello' })).toHaveTextContent('Ja');
});
