import { render, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import {
  defineScreen,
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  type InlineScreenProps,
} from 'react-screen-stack';
import { expect, test } from 'vitest';
import { renderStack, turn } from './support.tsx';

const dialog = { presentation: 'dialog' } as const;

test('a description may be made from the props, and wins over a marked element', async () => {
  const Remove = defineScreen((_props: { count: number }) => <p data-screen-description="">Marked</p>, {
    ...dialog,
    description: ({ count }) => `${count} files`,
  });
  const stack = renderStack();
  const [opened] = await turn(() => stack.push(Remove, { count: 2 }));
  expect(screen.getByRole('dialog')).toHaveAccessibleDescription('2 files');
  await turn(() => opened.update({ count: 3 }));
  expect(screen.getByRole('dialog')).toHaveAccessibleDescription('3 files');
});

test('a marked element describes its screen for as long as it is there, beside a label', async () => {
  function Notice() {
    const [isThere, setIsThere] = useState(true);
    return (
      isThere && (
        <button data-screen-description="" onClick={() => setIsThere(false)}>
          It cannot be undone.
        </button>
      )
    );
  }
  const stack = renderStack();
  await turn(() => stack.push(<Notice />, { ...dialog, label: 'Remove' }));
  expect(screen.getByRole('dialog', { name: 'Remove' })).toHaveAccessibleDescription('It cannot be undone.');
  await turn(() => screen.getByRole('button').click());
  expect(screen.getByRole('dialog', { name: 'Remove' })).not.toHaveAttribute('aria-describedby');
});

const inline = (props: Partial<InlineScreenProps>) => (
  <ScreenStackProvider>
    <ScreenStackView>
      <InlineScreen open {...props}>
        <h2>Heading</h2>
        <p id="own">Own text</p>
      </InlineScreen>
    </ScreenStackView>
  </ScreenStackProvider>
);

test("an InlineScreen's aria and data props go to its layer, and follow each render", async () => {
  const { rerender } = render(inline({ 'data-testid': 'editor', 'aria-describedby': 'own', 'aria-busy': true }));
  const layer = await screen.findByRole('dialog', { name: 'Heading', description: 'Own text', busy: true });
  expect(screen.getByTestId('editor')).toBe(layer);
  await turn(() => rerender(inline({ 'data-testid': 'editor', 'data-state': 'mine' })));
  expect(['aria-busy', 'aria-describedby', 'data-state'].map((name) => layer.getAttribute(name))).toEqual([
    null,
    null,
    'top',
  ]);
});

test.each([
  [{ 'aria-label': 'Given' }, 'Given'],
  [{ 'aria-labelledby': 'own' }, 'Own text'],
])('%j names it in place of its heading, also when it comes or goes later', async (props, name) => {
  const { rerender } = render(inline(props));
  expect(screen.getByRole('dialog')).toHaveAccessibleName(name);
  rerender(inline({}));
  await waitFor(() => expect(screen.getByRole('dialog')).toHaveAccessibleName('Heading'));
  rerender(inline(props));
  await waitFor(() => expect(screen.getByRole('dialog')).toHaveAccessibleName(name));
});
