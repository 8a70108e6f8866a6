import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import {
  createScreenStack,
  ScreenStackProvider,
  ScreenStackView,
  type ScreenStackViewProps,
  type StackOptions,
} from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { flushSync } from 'react-dom';
import { onTestFinished } from 'vitest';

/** Renders outside `act`, so that React schedules its work as it does in an app. */
export function mount(ui: ReactNode, container: Element = document.body.appendChild(document.createElement('div'))) {
  const root = createRoot(container);
  flushSync(() => root.render(<StrictMode>{ui}</StrictMode>));
  onTestFinished(() => {
    root.unmount();
    container.remove();
    window.scrollTo(0, 0);
  });
  return root;
}

/** A stack in a view, with transitions off unless asked for. `around` is the app's shell, and `outside` is around the provider. */
export function mountStack(
  options: StackOptions = {},
  view: ScreenStackViewProps = {},
  around: (view: ReactNode) => ReactNode = (node) => node,
  outside: (app: ReactNode) => ReactNode = (node) => node,
) {
  const stack = createScreenStack();
  const root = mount(
    outside(
      <ScreenStackProvider stack={stack} {...options}>
        {around(<ScreenStackView transitions={false} {...view} />)}
      </ScreenStackProvider>,
    ),
  );
  return Object.assign(stack, { unmount: () => root.unmount() });
}

export const layer = (name: string) => document.querySelector<HTMLElement>(`[data-screen="${name}"]`)!;

/** Each layer as `name:state`, bottom first. */
export const layers = () =>
  [...document.querySelectorAll<HTMLElement>('[data-screen]')].map(
    ({ dataset }) => `${dataset.screen}:${dataset.state}`,
  );

/** The focused element's label or text; for a layer, its screen's name in brackets. */
export function focused() {
  const element = document.activeElement as HTMLElement;
  if (element === document.body) return 'body';
  if (element.dataset.screen) return `[${element.dataset.screen}]`;
  return element.getAttribute('aria-label') ?? element.textContent;
}

/** Waits until a frame has been painted and the work after it is done. */
export const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
