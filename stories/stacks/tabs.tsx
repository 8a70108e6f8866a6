import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { defineTabs, useTabs } from 'react-screen-stack/tabs';
import { Choices, Page } from '../shared/demo.tsx';

const Recipe = defineScreen(
  function Recipe({ name, screen }: ScreenProps<{ name: string }>) {
    const { push } = useScreens();
    const { current, select } = useTabs();
    async function finish() {
      // A dialog covers the tab bar too.
      if (await push(Confirm, { title: `Finished with ${name}?`, confirmLabel: 'Finished' })) screen.close();
    }
    return (
      <Page title={name} hint="Type a note, visit another tab and come back. Press this tab again for its list.">
        <label>
          Your notes
          <textarea rows={4} />
        </label>
        <div className="row">
          <button onClick={finish}>Finish cooking…</button>
          {current === 'soups' && <button onClick={() => select('breads')}>Choose a bread</button>}
        </div>
      </Page>
    );
  },
  { name: 'Recipe' },
);

function course(label: string, icon: string, names: string[]) {
  function Recipes() {
    const { push } = useScreens();
    return (
      <Page title={label} hint="Each tab keeps its own stack.">
        <Choices items={names} onChoose={(name) => push(Recipe, { name })} />
      </Page>
    );
  }
  // A tab's first screen is its root.
  return { label, icon, screens: [defineScreen(Recipes, { name: label }), Recipe] } as const;
}

const Main = defineTabs(
  {
    soups: course('Soups', '🥣', ['Leek and potato', 'Red lentil', 'Tomato']),
    breads: course('Breads', '🥖', ['Flatbread', 'Rye', 'Soda bread']),
    puddings: course('Puddings', '🍮', ['Apple crumble', 'Rice pudding']),
  },
  { name: 'Main', barLabel: 'Courses' },
);

export function App() {
  return (
    <ScreenStackProvider initial={<Main />}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
