import { renderToString } from 'react-dom/server';
import { ScreenStackProvider, ScreenStackView, type ScreenPlugin } from 'react-screen-stack';
import { directionalFocus, gamepad, useGamepad, useScreenButtons } from 'react-screen-stack/controls';
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';

function Level({ bindings = {} }: { bindings?: object }) {
  useScreenButtons(bindings);
  return <button>Tilt {useGamepad().leftStick.x}</button>;
}

const app = (plugins: ScreenPlugin[]) => (
  <ScreenStackProvider initial={<Level />} plugins={plugins}>
    <ScreenStackView />
  </ScreenStackProvider>
);

test('the plugins and hooks render on a server', () => {
  expect(renderToString(app([directionalFocus(), gamepad()]))).toMatch(/Tilt.*0/);
});

test('in jsdom, which has no layout and no pads, an arrow key is handled and moves nothing', () => {
  render(app([directionalFocus(), gamepad()]));
  const button = screen.getByRole('button');
  button.focus();
  expect(fireEvent.keyDown(button, { key: 'ArrowDown' })).toBe(false);
  expect(document.activeElement).toBe(button);
});

test('misuse names its cause and the fix', () => {
  const renderLevel = (plugins: ScreenPlugin[], bindings: object) => () =>
    renderToString(
      <ScreenStackProvider plugins={plugins}>
        <Level bindings={bindings} />
      </ScreenStackProvider>,
    );
  expect(renderLevel([directionalFocus()], {})).toThrow(/useScreenButtons\(\).*Add gamepad\(\)/);
  expect(renderLevel([gamepad()], { Start() {} })).toThrow(/no button "Start".*start/);
  expect(() => gamepad({ deadZone: 20 })).toThrow(/deadZone cannot be 20/);
});
