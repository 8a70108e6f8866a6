import { createRoot } from 'react-dom/client';
import {
  createScreenStack,
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  type CallOptions,
} from 'react-screen-stack';
import { Prompt } from 'react-screen-stack/dialogs';
import { gestures } from 'react-screen-stack/gestures';

declare global {
  /** Opens a screen from the test, and resolves once it shows. */
  function openScreen(options: CallOptions): Promise<boolean>;
  /** The same, with 200 lines and a sticky footer. */
  function openLong(options: CallOptions): Promise<boolean>;
  /** Opens a screen that never loads. */
  function openEndless(): void;
  /** Opens a prompt with this class on its field, and on a built-in button in its message. */
  function openPrompt(className: string): Promise<boolean>;
}

const stack = createScreenStack();
const Home = () => <h1>Home</h1>;
const Screen = () => <div style={{ height: 100 }} />;
const Long = () => (
  <>
    {Array.from({ length: 200 }, (_, line) => (
      <p key={line}>Line {line}</p>
    ))}
    <footer style={{ position: 'sticky', bottom: 0 }}>Footer</footer>
  </>
);

globalThis.openScreen = (options) => stack.push(<Screen />, options).shown;
globalThis.openLong = (options) => stack.push(<Long />, options).shown;
globalThis.openEndless = () => void stack.push(defineScreen(Screen, { enter: () => new Promise(() => {}) }));
globalThis.openPrompt = (className) =>
  stack.push(Prompt, {
    title: 'Rename',
    message: <button className={`rss-button ${className}`}>Help</button>,
    inputProps: { className },
  }).shown;

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <ScreenStackProvider stack={stack} initial={<Home />} plugins={[gestures()]}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>,
);
