import { act, render, type RenderOptions, type RenderResult } from '@testing-library/react';
import type { ReactElement } from 'react';
import type { Opened, Reason } from '../core/call.types.ts';
import { isScreen } from '../core/entry.ts';
import type { Screen } from '../core/screen.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { toElement } from '../core/targets.ts';
import { useScreenStack } from '../react/hooks.ts';
import { ScreenStackProvider } from '../react/provider.tsx';
import { ScreenStackView } from '../view/view.tsx';
import type { ScreenSetup } from './setup.types.ts';

/** Options of `renderScreen`: the stack's set-up, and Testing Library's own, such as `wrapper`. */
export interface RenderScreenOptions<Result = unknown, Props = unknown>
  extends ScreenSetup<Result, Props>, Omit<RenderOptions, 'queries' | 'hydrate'> {}

/** What `renderScreen` returns: Testing Library's queries, and the screen's result and stack. */
export interface RenderedScreen<Result = unknown, Props = Record<string, unknown>> extends Omit<
  RenderResult,
  'rerender'
> {
  /** What `push` returned. Await it for the screen's answer. */
  result: Opened<Result, Props>;
  /** The stack. Wrap a change that the test itself makes in `act`. */
  stack: ScreenStack;
  /** Why the screen left, or undefined while it is open. */
  reason: () => Reason | undefined;
  /** The names of the open screens, bottom first. */
  names: () => string[];
  /** Merges `props` into the screen's props, keeping its state. */
  update: (props: Partial<Props>) => void;
}

type Arguments<Props, Result> = {} extends Props
  ? [props?: Props, options?: RenderScreenOptions<Result, Props>]
  : [props: Props, options?: RenderScreenOptions<Result, Props>];

/**
 * Opens a screen on a stack of its own, with transitions off. Testing Library's clean-up disposes of the stack.
 *
 * @example
 * const { result } = renderScreen(PickColor, { colors: ['red', 'teal'] });
 * fireEvent.click(screen.getByText('teal'));
 * expect(await result).toBe('teal');
 */
export function renderScreen<Props, Result>(
  screen: Screen<Props, Result>,
  ...rest: Arguments<NoInfer<Props>, NoInfer<Result>>
): RenderedScreen<Result, Props>;
/** Opens JSX as a screen, on a stack of its own, with transitions off. */
export function renderScreen(element: ReactElement, options?: RenderScreenOptions): RenderedScreen;
export function renderScreen(
  target: Screen | ReactElement,
  second?: object,
  third?: RenderScreenOptions,
): RenderedScreen {
  const element = toElement(target, second);
  const { provider, view, call, ...renderOptions }: RenderScreenOptions = (isScreen(target) ? third : second) ?? {};

  let stack!: ScreenStack;
  const { rerender: _, ...rendered } = render(
    <ScreenStackProvider {...provider}>
      <StackReader onStack={(own) => (stack = own)} />
      <ScreenStackView transitions={false} loadingMinDuration={0} {...view} />
    </ScreenStackProvider>,
    renderOptions,
  );

  let result!: Opened;
  let reason: Reason | undefined;
  act(() => {
    result = stack.push(element, {
      ...call,
      onResult(...answer) {
        reason = answer[1];
        call?.onResult?.(...answer);
      },
    });
  });

  return {
    ...rendered,
    result,
    stack,
    reason: () => reason,
    names: () => stack.getState().entries.map(({ name }) => name),
    update: (props) => act(() => result.update(props)),
  };
}

/** The provider makes the stack, so that unmounting disposes of it. */
function StackReader({ onStack }: { onStack: (stack: ScreenStack) => void }): null {
  onStack(useScreenStack());
  return null;
}
