import flatpickr from 'flatpickr';
import flatpickrStyles from 'flatpickr/dist/flatpickr.css?inline';
import Quill from 'quill';
import quillStyles from 'quill/dist/quill.snow.css?inline';
import { useEffect, useRef } from 'react';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { addStyle, button, clickAt, dialog, frames } from '../input.tsx';
import { layers, mountStack } from '../support.tsx';

function Editor() {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current!;
    const quill = new Quill(element.appendChild(document.createElement('div')), { theme: 'snow', bounds: element });
    quill.setText('Manual\n\n\n\n');
    quill.setSelection(0, 6);
    return () => element.replaceChildren();
  }, []);
  return <div ref={box} />;
}

function DateField() {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => flatpickr(field.current!, { defaultDate: '2027-03-01', allowInput: false }).destroy, []);
  return <input aria-label="Date" ref={field} />;
}

async function expectStillOpen() {
  await frames();
  await frames();
  expect(layers()).toHaveLength(1);
}

test("Quill's link form takes typing, and uses up its own Escape", async () => {
  addStyle(quillStyles);
  await mountStack().push(<Editor />, dialog).shown;
  await button('link').click();
  await userEvent.keyboard('{Escape}');
  await expectStillOpen();
  await userEvent.keyboard('{Control>}a{/Control}');
  await button('link').click();
  await userEvent.keyboard('/manual{Enter}');
  await expect.element(page.getByRole('link', { name: 'Manual', exact: true })).toHaveAttribute('href', '/manual');
});

test("flatpickr's calendar can be used, and the backdrop press or Escape that closes it closes nothing else", async () => {
  addStyle(flatpickrStyles);
  await mountStack().push(<div>{[<button key="first">First</button>, <DateField key="date" />]}</div>, dialog).shown;
  const field = page.getByRole('textbox', { name: 'Date' });
  await field.click();
  await page.getByLabelText('March 9, 2027').click();
  await expect.element(field).toHaveValue('2027-03-09');
  for (const dismiss of [() => clickAt(5, 5), () => userEvent.keyboard('{Escape}')]) {
    await field.click();
    await expect.poll(() => document.querySelector('.flatpickr-calendar.open')).not.toBeNull();
    await dismiss();
    await expectStillOpen();
    expect(document.querySelector('.flatpickr-calendar.open')).toBeNull();
  }
  await userEvent.keyboard('{Escape}');
  await expect.poll(layers).toEqual([]);
});
