import { Confirm, Prompt } from 'react-screen-stack/dialogs';
import { expect, test, vi } from 'vitest';
import { cdp, page, userEvent } from 'vitest/browser';
import { afterPaint, focused, layers, mountStack } from '../support.tsx';

test.each([
  ['confirms', false, 'OK'],
  ['declines if the confirm is destructive', true, 'Cancel'],
])('Enter on a fresh confirm %s, even with a link in its message', async (_, destructive, first) => {
  const opened = mountStack().push(Confirm, { title: 'Sure?', message: <a href="#terms">Terms</a>, destructive });
  await expect.poll(focused).toBe(first);
  await userEvent.keyboard('{Enter}');
  expect(await opened).toBe(!destructive);
});

test('typing replaces the default value of a prompt, and Enter submits', async () => {
  const opened = mountStack().push(Prompt, { title: 'Name', defaultValue: 'Untitled' });
  await expect.element(page.getByRole('textbox')).toHaveFocus();
  await userEvent.keyboard('Plan{Enter}');
  expect(await opened).toBe('Plan');
});

test('focus stays on the pressed button while its action runs, and after it fails', async () => {
  let fail!: (error: Error) => void;
  const action = vi.fn(() => new Promise((_, reject) => (fail = reject)));
  mountStack().push(Confirm, { title: 'Send it?', action });
  await expect.poll(focused).toBe('OK');
  await userEvent.keyboard('{Enter}{Enter}{Escape}');
  await expect.element(page.getByText('Working…')).toBeVisible();
  await afterPaint();
  expect(focused()).toBe('OK');
  fail(new Error('Offline'));
  await expect.element(page.getByRole('alert')).toHaveTextContent('Offline');
  expect(focused()).toBe('OK');
  expect(action).toHaveBeenCalledOnce();
});

test('a pending prompt keeps focus and takes no typing, so the answer is what the action saw', async () => {
  mountStack().push(Prompt, { title: 'Name', action: () => new Promise(() => {}) });
  const field = page.getByRole('textbox');
  await expect.element(field).toHaveFocus();
  await userEvent.keyboard('Ada{Enter}more');
  await expect.element(field).toHaveValue('Ada');
  await expect.element(field).toHaveFocus();
});

test('an invalid answer sends focus back to the field', async () => {
  mountStack().push(Prompt, { title: 'Name', required: true });
  await page.getByRole('button', { name: 'OK' }).click();
  await expect.element(page.getByRole('alert')).toBeVisible();
  await expect.element(page.getByRole('textbox')).toHaveFocus();
});

test('Enter and Escape inside an IME composition neither submit nor dismiss a prompt', async () => {
  const opened = mountStack().push(Prompt, { title: 'Name' });
  await expect.element(page.getByRole('textbox')).toHaveFocus();
  await cdp().send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
  for (const key of ['Escape', 'Enter']) {
    await cdp().send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode: 229 });
    await cdp().send('Input.dispatchKeyEvent', { type: 'keyUp', key, code: key });
  }
  await cdp().send('Input.insertText', { text: '日本' });
  await afterPaint();
  expect(layers()).toEqual(['Prompt:top']);
  await userEvent.keyboard('{Enter}');
  expect(await opened).toBe('日本');
});
