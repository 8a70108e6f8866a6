// What the apps in this folder share with the tests that drive them.
import { StrictMode, useEffect, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { useScreenStack, type ScreenStack } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { dismiss, listOpenScreens } from 'react-screen-stack/core';

declare global {
  /** Which app to render. The test sets it before the page loads. */
  var scenario: string;
  var stack: ScreenStack;
  /** Each open screen's name, with its `id` prop if it has one. */
  var names: () => string;
  /** What the app has noted, in order. */
  var log: unknown[];
  /** What leave guards and routers' blockers answer. */
  var leaving: 'allow' | 'refuse' | 'ask';
  var dismissEntry: (id: string) => Promise<boolean>;
  var unmount: () => void;
}

globalThis.log = [];
globalThis.leaving = 'allow';
globalThis.dismissEntry = (id) => dismiss(stack, 'escape', { id });

export function Expose(): null {
  const current = useScreenStack();
  useEffect(() => {
    globalThis.stack = current;
    globalThis.names = () =>
      listOpenScreens(current)
        .map(({ entry }) => entry.name + ((entry.props.id as string | undefined) ?? ''))
        .join(' ');
  }, [current]);
  return null;
}

export function render(app: ReactNode): void {
  const root = createRoot(document.getElementById('root')!);
  root.render(<StrictMode>{app}</StrictMode>);
  globalThis.unmount = () => root.unmount();
}
