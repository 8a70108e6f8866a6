import { fireEvent, render, screen } from '@testing-library/react';
import { defineScreen, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { expect, test } from 'vitest';

const Home = () => <h1>Home</h1>;
const Sort = defineScreen(() => <h2>Sort</h2>, { presentation: 'sheet', snapPoints: [0.5, 0.9] });

test("a sheet's handle works in an app's jsdom tests, where nothing has a size", () => {
  render(
    <ScreenStackProvider initial={[<Home key="home" />, Sort]} plugins={[gestures()]}>
      <ScreenStackView />
    </ScreenStackProvider>,
  );
  const handle = screen.getByRole('slider', { name: 'Sheet size' });
  fireEvent.keyDown(handle, { key: 'ArrowUp' });
  expect(handle.getAttribute('aria-valuenow')).toBe('90');
});
