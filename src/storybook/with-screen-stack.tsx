'use client';
import {
  createContext,
  useContext,
  useRef,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { CallOptions, Opened } from '../core/call.types.ts';
import { isScreen } from '../core/entry.ts';
import type { ScreenOptions } from '../core/screen.ts';
import { preview } from '../devtools/preview.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { defineScreen } from '../react/define-screen.tsx';
import { useScreens } from '../react/hooks.ts';
import { ScreenStackProvider } from '../react/provider.tsx';
import type { ScreenSetup } from '../testing/setup.types.ts';
import { ScreenStackView } from '../view/view.tsx';

/** The part of Storybook's context that is read, so that Storybook need not be a dependency. */
interface StoryContext {
  component?: unknown;
  args: object;
  parameters: object;
}

const StoryElement = /* @__PURE__ */ createContext<ReactNode>(null);

/**
 * A Storybook decorator that gives each story a stack. If the story's `component` is a screen, it is opened with the
 * story's args, and its answer is shown when it closes. Any other story is the host page. Set the stack up through
 * `parameters.screenStack`, a `ScreenSetup`.
 *
 * @example
 * export default { component: PickColor, decorators: [withScreenStack] };
 */
export function withScreenStack(Story: ComponentType, { component, args, parameters }: StoryContext): ReactElement {
  const { provider, view, call } = (parameters as { screenStack?: ScreenSetup }).screenStack ?? {};
  const options = isScreen(component) && component.screenOptions;
  return (
    <StoryElement.Provider value={<Story />}>
      <ScreenStackProvider {...provider}>
        <ScreenStackView {...view}>
          {options ? <Opener options={options} args={args} call={call} /> : <Story />}
        </ScreenStackView>
      </ScreenStackProvider>
    </StoryElement.Provider>
  );
}

/** The story is rendered in the screen's place, so that its `render` and inner decorators still apply. */
function StoryScreen(): ReactNode {
  return useContext(StoryElement);
}

function Opener({ options, args, call }: { options: ScreenOptions; args: object; call?: CallOptions }): ReactNode {
  const { push } = useScreens();
  const opened = useRef<Opened>(undefined);
  const openedWith = useRef(args);
  const [outcome, setOutcome] = useState<string>();

  function open(): void {
    const element = { type: defineScreen(StoryScreen, options), props: args };
    opened.current = push(element, {
      ...call,
      onResult(...answer) {
        const [result, reason] = answer;
        setOutcome(`${options.name} → ${preview(result)} (${reason})`);
        call?.onResult?.(...answer);
      },
    });
  }

  useLayoutEffect(() => {
    if (!opened.current) open();
    else if (openedWith.current !== args) opened.current.update({ ...args });
    openedWith.current = args;
  });

  return (
    outcome && (
      <div className="rss-notice">
        <code>{outcome}</code>
        <button type="button" className="rss-button" onClick={open}>
          Open again
        </button>
      </div>
    )
  );
}
