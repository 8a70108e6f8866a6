import { fireEvent, render, screen } from '@testing-library/react';
import { createPortal } from 'react-dom';
import { ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import { expect, test } from 'vitest';

function Menu() {
  const { push } = useScreens();
  const confirm = () => void push(<h2>Sure?</h2>, { presentation: 'dialog' });
  return createPortal(
    <button style={{ position: 'fixed' }} onClick={confirm}>
      Delete
    </button>,
    document.body,
  );
}

function Home() {
  const { push } = useScreens();
  return <button onClick={() => void push(<Menu />, { presentation: 'dialog', label: 'Edit' })}>Edit</button>;
}

test("in jsdom, a dialog opens over another one's popup, and Escape closes it", () => {
  render(
    <ScreenStackProvider initial={<Home />}>
      <ScreenStackView />
    </ScreenStackProvider>,
  );
  fireEvent.click(screen.getByRole('button', { name: 'Edit' }));
  fireEvent.click(screen.getByRole('button', { name: 'Delete' }));
  fireEvent.keyDown(screen.getByRole('dialog', { name: 'Sure?' }), { key: 'Escape' });
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Edit');
});
