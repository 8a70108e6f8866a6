import { useState } from 'react';
import { ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { Choices, Page } from '../shared/demo.tsx';
import './stacks.css';

const TABS = {
  Soups: ['Leek and potato', 'Red lentil', 'Tomato'],
  Breads: ['Flatbread', 'Rye', 'Soda bread'],
  Puddings: ['Apple crumble', 'Rice pudding'],
};

function Recipe({ name }: { name: string }) {
  // `pop` belongs to this tab's stack, and `root` to the app's, whose dialogs cover the tab bar too.
  const { pop, root } = useScreens();
  async function finish() {
    if (await root.push(Confirm, { title: `Finished with ${name}?`, confirmLabel: 'Finished' })) pop();
  }
  return (
    <Page title={name} hint="Type a note, visit another tab and come back.">
      <label>
        Your notes
        <textarea rows={4} />
      </label>
      <div className="row">
        <button onClick={finish}>Finish cooking…</button>
      </div>
    </Page>
  );
}

function Recipes({ title, names }: { title: string; names: string[] }) {
  const { push } = useScreens();
  return (
    <Page title={title} hint="Each tab keeps its own stack.">
      <Choices items={names} onChoose={(name) => push(<Recipe name={name} />)} />
    </Page>
  );
}

function Tabs() {
  const [current, setCurrent] = useState('Soups');
  return (
    <div className="tabs">
      {Object.entries(TABS).map(([tab, names]) => (
        // Every tab stays mounted. `hidden` takes it off the page, and `active` takes its keys and Back away.
        <section key={tab} aria-label={tab} hidden={tab !== current}>
          <ScreenStackProvider initial={<Recipes title={tab} names={names} />} active={tab === current}>
            <ScreenStackView contained />
          </ScreenStackProvider>
        </section>
      ))}
      <nav aria-label="Courses">
        {Object.keys(TABS).map((tab) => (
          <button
            key={tab}
            className={tab === current ? 'primary' : undefined}
            aria-current={tab === current}
            onClick={() => setCurrent(tab)}
          >
            {tab}
          </button>
        ))}
      </nav>
    </div>
  );
}

export function App() {
  return (
    <ScreenStackProvider initial={<Tabs />}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
