// The query lists the app's features, as in ?history&host.
import { createRoot } from 'react-dom/client';
import { createScreenStack, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { browserHistory } from 'react-screen-stack/history';
import { popovers } from 'react-screen-stack/popovers';
import { defineTabs } from 'react-screen-stack/tabs';
import 'react-screen-stack/styles.css';
import { ledger } from './ledger.ts';
import {
  ACTIONS,
  Body,
  CLOSINGS,
  gate,
  Home,
  noteError,
  pace,
  Page,
  remotes,
  Second,
  TransitionsContext,
  type Action,
} from './screens.tsx';

import { findStuck, SPLIT, watchFocus } from './watch.ts';

const features = new URLSearchParams(location.search);
const hasHost = features.has('host');
const Tabs = defineTabs({ one: { screens: [Home, Page] }, two: { screens: [Second, Page] } }, { name: 'Tabs' });
const hasTabs = features.has('tabs');
const first = hasTabs ? <Tabs /> : <Home />;
const stack = createScreenStack({
  initial: hasHost ? undefined : first,
  plugins: [
    gestures({ mouseSwipe: true }),
    popovers(),
    ...(features.has('history') ? [browserHistory({ screens: hasHost ? [] : hasTabs ? [Tabs] : [Home, Page] })] : []),
  ],
  beforeEnter: features.has('gate') ? gate : undefined,
  onError: noteError,
});
const root = createRoot(document.getElementById('root')!);

function render(transitions: boolean): void {
  root.render(
    <TransitionsContext value={transitions}>
      <ScreenStackProvider stack={stack}>
        <ScreenStackView
          transitions={transitions}
          split={features.has('split') ? SPLIT : undefined}
          hud={<button style={{ float: 'right' }}>hud</button>}
        >
          {hasHost ? <Body kind="home" /> : undefined}
        </ScreenStackView>
      </ScreenStackProvider>
    </TransitionsContext>,
  );
}

const MAX_DEPTH = 8;
const closings = Object.keys(CLOSINGS) as Action[];

/** Makes `count` operations take effect, each from the top screen and each committed before the next. */
async function operate(count: number, choices: number[]): Promise<void> {
  for (let done = 0, turn = 0; done < count; turn++) {
    if (turn > count * 3) throw new Error(`Only ${done} of ${turn} operations took effect.`);
    // One stretch in ten is animated, with no wait for the animations.
    if (turn % 50 === 0) render(turn % 500 === 0);
    await scheduler.postTask(() => {}, { priority: 'background' });
    const choice = choices[turn % choices.length]!;
    const top = [...document.querySelectorAll('[data-state=top] [data-top]')].at(-1);
    const isCrowded = document.querySelectorAll('.rss-layer:not([data-state=leaving])').length > MAX_DEPTH;
    if (isCrowded && choice % 4 === 0) done += Number(await stack.pop(undefined, { count: 3 }));
    else {
      const actions = isCrowded || choice % 4 === 0 ? closings : ACTIONS;
      done += Number((await (top && remotes.get(top))?.(actions[(choice >> 2) % actions.length]!)) ?? false);
    }
  }
}

const fixture = {
  ledger,
  pace,
  stack,
  render,
  operate,
  watchFocus,
  findStuck: () => findStuck(stack, features.has('split')),
  async openAndClose() {
    const opened = stack.push(<p>No props</p>, { presentation: 'dialog' });
    await opened.shown;
    opened.close();
    await opened.gone;
  },
  goHome: () => stack.reset(hasHost ? [] : first, { force: true }),
};

declare global {
  var soakFixture: typeof fixture;
}
globalThis.soakFixture = fixture;
render(true);
