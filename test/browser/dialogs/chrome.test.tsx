import { createContext, useContext, useState } from 'react';
import { createPortal } from 'react-dom';
import type { PresentationProps, ScreenComponents, ScreenPartProps } from 'react-screen-stack';
import { Confirm, Prompt } from 'react-screen-stack/dialogs';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { focused, mountStack } from '../support.tsx';

const COLUMN = { display: 'flex', flexDirection: 'column', margin: 'auto', maxHeight: 300, overflow: 'clip' } as const;
const long = <div style={{ height: 2000 }}>Terms</div>;

function Column({ children }: PresentationProps) {
  return (
    <div data-screen-panel style={COLUMN}>
      {children}
    </div>
  );
}

const Slot = createContext<HTMLElement | null>(null);

/** Chrome that has the scrolling body and the footer itself. */
function Framed({ children }: PresentationProps) {
  const [footer] = useState(() => document.createElement('div'));
  return (
    <div data-screen-panel style={COLUMN}>
      <div style={{ overflow: 'auto' }}>
        <Slot.Provider value={footer}>{children}</Slot.Provider>
      </div>
      <footer ref={(element) => (footer.isConnected ? undefined : element?.append(footer))} />
    </div>
  );
}

function SlotFooter({ children }: ScreenPartProps) {
  const footer = useContext(Slot);
  return footer && createPortal(children, footer);
}

const ownParts: ScreenComponents = {
  Header: (props) => <header {...props} />,
  Body: (props) => <div style={{ overflow: 'auto' }} {...props} />,
  Footer: (props) => <footer {...props} />,
};

function isInSight(text: string) {
  const element = page.getByText(text, { exact: true }).element();
  const { x, y, width, height } = element.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === element;
}

test.each([
  ['the built-in parts', undefined],
  ["a team's parts", ownParts],
])(
  'in a panel that is a flex column, the body scrolls between the title and the buttons, with %s',
  async (_, components) => {
    const { push } = mountStack({}, { presentations: { dialog: Column }, components });
    push(Confirm, { title: 'Accept?', message: long, action: () => Promise.reject(new Error('Offline')) });
    await expect.poll(focused).toBe('OK');
    await userEvent.keyboard('{Enter}');
    await expect.element(page.getByRole('alert')).toBeVisible();
    expect(['Accept?', 'Offline', 'Cancel', 'OK'].filter((text) => !isInSight(text))).toEqual([]);
  },
);

test("a Footer that portals the buttons into the chrome's footer still submits, by Enter and by a press", async () => {
  const { push } = mountStack({}, { presentations: { dialog: Framed }, components: { Footer: SlotFooter } });
  const name = push(Prompt, { title: 'Name', message: long });
  await expect.element(page.getByRole('textbox')).toHaveFocus();
  expect(isInSight('OK')).toBe(true);
  await userEvent.keyboard('Ada{Enter}');
  expect(await name).toBe('Ada');

  const isSure = push(Confirm, { title: 'Sure?' });
  await expect.poll(focused).toBe('OK');
  await page.getByRole('button', { name: 'OK' }).click();
  expect(await isSure).toBe(true);
});
