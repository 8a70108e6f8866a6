'use client';
import { ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';

function Step({ number }) {
  const { push } = useScreens();
  return (
    <>
      <h1>Step {number}</h1>
      <button onClick={() => push(<Step number={number + 1} />)}>Next</button>
    </>
  );
}

// A nested stack: its first screen is in the server's HTML, and the layout's plugin gives it the Back button.
export default function Setup() {
  return (
    <ScreenStackProvider initial={<Step number={1} />}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
