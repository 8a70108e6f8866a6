import { useState, type CSSProperties, type ReactNode } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreens,
  type ScreenProps,
} from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';

function Card({ title, hue, children }: { title: string; hue: number; children: ReactNode }) {
  return (
    <div className="play-page" style={{ '--hue': hue } as CSSProperties}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

function Action({ onClick, children }: { onClick: () => unknown; children: ReactNode }) {
  return (
    <button type="button" className="rss-button" onClick={onClick}>
      {children}
    </button>
  );
}

// Each screen is given its name, so that the inspector reads the same in a minified build.
export const Home = defineScreen(
  function Home() {
    const { push } = useScreens();
    const [color, setColor] = useState<string>();
    return (
      <Card title="Home" hue={265}>
        <p>Opening a screen is a function call, and its answer is a value.</p>
        <code>const color = await push(PickColor)</code>
        <Action onClick={async () => setColor(await push(PickColor))}>Pick a color</Action>
        <p>
          color is <b>{String(color)}</b>
        </p>
      </Card>
    );
  },
  { name: 'Home' },
);

export const Page = defineScreen(
  function Page({ number, screen }: ScreenProps<{ number: number }, number>) {
    const [count, setCount] = useState(0);
    return (
      <Card title={`Page ${number}`} hue={130 + number * 67}>
        <p>Count up, cover this page and come back: its state is as you left it.</p>
        <Action onClick={() => setCount(count + 1)}>Count: {count}</Action>
        <Action onClick={() => screen.close(count)}>Close with {count}</Action>
      </Card>
    );
  },
  { name: 'Page' },
);

export const PickColor = defineScreen(
  function PickColor({ screen }: ScreenProps<{}, string>) {
    return (
      <>
        <h2>Pick a color</h2>
        <div className="play-colors">
          {['tomato', 'gold', 'teal', 'orchid'].map((color) => (
            <Action key={color} onClick={() => screen.close(color)}>
              <i style={{ background: color }} /> {color}
            </Action>
          ))}
        </div>
      </>
    );
  },
  { name: 'PickColor', presentation: 'dialog' },
);

export const Hint = defineScreen(
  function Hint({ screen }: ScreenProps) {
    return (
      <div className="play-hint">
        An overlay has no chrome, and the page shows through.
        <Action onClick={() => screen.close()}>Got it</Action>
      </div>
    );
  },
  { name: 'Hint', presentation: 'overlay', label: 'Hint' },
);

export const Report = defineScreen(
  function Report({ screen }: ScreenProps<{}, void, number>) {
    return (
      <Card title="Report" hue={160}>
        <p>It loaded {screen.data} rows before it showed. Escape cancels a load.</p>
      </Card>
    );
  },
  {
    name: 'Report',
    async enter(_, { signal, setProgress }) {
      let rows = 0;
      while (rows < 100 && !signal.aborted) {
        await new Promise((resolve) => setTimeout(resolve, 150));
        setProgress((rows += 10) / 100);
      }
      return rows;
    },
  },
);

export const Draft = defineScreen(
  function Draft({ screen }: ScreenProps) {
    const { push } = useScreens();
    useLeaveGuard(() => push(Confirm, { title: 'Discard the draft?', confirmLabel: 'Discard', destructive: true }));
    return (
      <Card title="Draft" hue={60}>
        <p>This page has a leave guard. Whatever would remove it stays pending until you answer.</p>
        <Action onClick={() => screen.close()}>Leave</Action>
      </Card>
    );
  },
  { name: 'Draft' },
);

Step.displayName = 'Step';
function Step({ number }: { number: number }) {
  const { push, pop, parent } = useScreens();
  return (
    <Card title={`Step ${number}`} hue={330}>
      <p>These steps are on a stack of their own, inside one screen.</p>
      <Action onClick={() => push(<Step number={number + 1} />)}>Next step</Action>
      {number > 1 && <Action onClick={() => pop()}>Previous step</Action>}
      <Action onClick={() => parent?.pop(number)}>Finish</Action>
    </Card>
  );
}

export const Wizard = defineScreen(
  function Wizard() {
    return (
      <ScreenStackProvider initial={<Step number={1} />}>
        <ScreenStackView contained />
      </ScreenStackProvider>
    );
  },
  { name: 'Wizard' },
);
