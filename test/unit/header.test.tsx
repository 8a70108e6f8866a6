import { act, fireEvent, render, screen } from '@testing-library/react';
import { createScreenStack, defineScreen, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { ScreenHeader } from 'react-screen-stack/header';
import { sharedElements } from 'react-screen-stack/shared-elements';
import { expect, test } from 'vitest';

const page = (title: string) =>
  defineScreen(() => <ScreenHeader actions={<i data-screen-shared="icon" />} />, {
    name: title,
    title,
    transition: 'ios',
  });
const [Inbox, Mail] = [page('Inbox'), page('Mail')];

test("an app with a header, 'ios' and shared elements can be tested in jsdom", async () => {
  const stack = createScreenStack();
  render(
    <ScreenStackProvider stack={stack} initial={<Inbox />} plugins={[sharedElements()]}>
      <ScreenStackView />
    </ScreenStackProvider>,
  );
  await act(async () => void stack.push(Mail));
  expect(screen.getByRole('heading').textContent).toBe('Mail');
  fireEvent.click(screen.getByRole('button', { name: 'Back to Inbox' }));
  expect(screen.getByRole('heading').textContent).toBe('Inbox');
});
