import { createContext, useContext, useState } from 'react';
import { ScreenStackProvider, ScreenStackView, useScreenKeys, useScreens } from 'react-screen-stack';
import { Prompt } from 'react-screen-stack/dialogs';
import { Choices, Page } from '../shared/demo.tsx';
import './stacks.css';

/** Every folder, as its path. */
const PATHS = [
  ...['Letters', 'Photos', 'Photos/Coast', 'Photos/Garden', 'Projects'].map((path) => `Laptop/${path}`),
  ...['Last week', 'Last year', 'Last year/Spring', 'Last year/Autumn'].map((path) => `Backup/${path}`),
];

// The folders live above the stacks. A screen's own state is gone once it is popped.
const Disks = createContext({ paths: PATHS, add(_path: string) {} });

const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

function Folder({ path }: { path: string }) {
  const { push, pop } = useScreens();
  const { paths, add } = useContext(Disks);
  const name = nameOf(path);
  const folders = paths.filter((other) => other === `${path}/${nameOf(other)}`).map(nameOf);

  async function addFolder() {
    const added = await push(Prompt, {
      title: `New folder in ${name}`,
      confirmLabel: 'Create',
      required: true,
      validate(typed) {
        if (typed.includes('/')) return 'A name cannot hold a slash.';
        return folders.includes(typed.trim()) && 'A folder has this name already.';
      },
    });
    if (added) add(`${path}/${added.trim()}`);
  }

  // Both panes bind these keys. They go to the one that last held focus.
  useScreenKeys({ n: addFolder, Backspace: () => pop() });

  return (
    <Page title={name}>
      <Choices items={folders} onChoose={(folder) => push(<Folder path={`${path}/${folder}`} />)} />
      <div className="row">
        <button className="apart" onClick={addFolder}>
          New folder…
        </button>
        <span className="muted">
          <kbd>N</kbd> new, <kbd>Backspace</kbd> up
        </span>
      </div>
    </Page>
  );
}

function Pane({ disk }: { disk: string }) {
  return (
    <section aria-label={disk}>
      <ScreenStackProvider initial={<Folder path={disk} />}>
        {/* A dialog in a contained view blocks only this box, so the other pane stays usable. */}
        <ScreenStackView contained />
      </ScreenStackProvider>
    </section>
  );
}

export function App() {
  const [paths, setPaths] = useState(PATHS);
  return (
    <Disks.Provider value={{ paths, add: (path) => setPaths((all) => [...all, path]) }}>
      <div className="panes">
        <Pane disk="Laptop" />
        <Pane disk="Backup" />
      </div>
    </Disks.Provider>
  );
}
