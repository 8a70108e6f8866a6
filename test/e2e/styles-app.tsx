import { createRoot } from 'react-dom/client';
import { createScreenStack, ScreenStackProvider, ScreenStackView, type CallOptions } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';

declare global {
  /** Opens a screen from the test, and resolves once it shows. */
  function openScreen(options: CallOptions): Promise<boolean>;
}

const stack = createScreenStack();
const Home = () => <h1>Home</h1>;
const Screen = () => <div style={{ height: 100 }} />;

globalThis.openScreen = (options) => stack.push(<Screen />, options).shown;

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <ScreenStackProvider stack={stack} initial={<Home />} plugins={[gestures()]}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>,
);
