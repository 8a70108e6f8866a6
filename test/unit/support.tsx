import { act, render } from '@testing-library/react';
import { StrictMode, type ReactNode } from 'react';
import {
  createScreenStack,
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreens,
  type CurrentScreen,
  type ScreenOperations,
  type ScreenOptions,
  type ScreenProps,
  type ScreenStack,
  type ScreenStackViewProps,
  type StackOptions,
} from 'react-screen-stack';

export function renderStack(options: StackOptions = {}, view: ScreenStackViewProps = {}) {
  const stack = createScreenStack();
  const { unmount } = render(
    <StrictMode>
      <ScreenStackProvider stack={stack} {...options}>
        <ScreenStackView {...view} />
      </ScreenStackProvider>
    </StrictMode>,
  );
  return Object.assign(stack, { unmount });
}

/** A screen that shows its name, runs `useBody` as its body, and keeps its latest handles for the test. */
export function probe(name: string, options: ScreenOptions<{}> = {}, useBody: () => ReactNode | void = () => {}) {
  const handles = { renders: 0 } as { renders: number; screens: ScreenOperations; screen: CurrentScreen };
  const keep = (screens: ScreenOperations, screen: CurrentScreen) =>
    Object.assign(handles, { screens, screen, renders: handles.renders + 1 });
  function Probe({ screen }: ScreenProps) {
    keep(useScreens(), screen);
    const body = useBody();
    return (
      <>
        <h1>{name}</h1>
        {body}
      </>
    );
  }
  return Object.assign(defineScreen(Probe, { name, ...options }), { handles });
}

export const names = (stack: ScreenStack) => stack.getState().entries.map(({ name }) => name);

/** Each layer as `name:state`, bottom first. */
export const layers = () =>
  [...document.querySelectorAll<HTMLElement>('[data-screen]')].map(
    ({ dataset }) => `${dataset.screen}:${dataset.state}`,
  );

/** Runs one turn and lets its promises settle. The result is boxed, so that an `Opened` is not awaited. */
export async function turn<Value>(action: () => Value): Promise<[Value]> {
  let value!: Value;
  await act(async () => {
    value = action();
  });
  return [value];
}

export function deferred<Value = void>() {
  let resolve!: (value: Value) => void;
  let reject!: (error: unknown) => void;
  const promise = new Promise<Value>((...settlers) => ([resolve, reject] = settlers));
  return { promise, resolve, reject };
}

/** What the promise has settled with by now, or `'pending'`. */
export const peek = (promise: Promise<unknown>) => Promise.race([promise, Promise.resolve().then(() => 'pending')]);
