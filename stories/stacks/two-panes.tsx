import { useState } from 'react';
import { ScreenStackProvider, ScreenStackView, useScreenKeys, useScreens } from 'react-screen-stack';
import { Prompt } from 'react-screen-stack/dialogs';
import { Choices, Page } from '../shared/demo.tsx';
import './stacks.css';

const FOLDERS: Record<string, string[]> = {
  Laptop: ['Letters', 'Photos', 'Projects'],
  Photos: ['Coast', 'Garden'],
  Backup: ['Last week', 'Last year'],
  'Last year': ['Spring', 'Autumn'],
};

function Folder({ name }: { name: string }) {
  const { push, pop } = useScreens();
  const [folders, setFolders] = useState(FOLDERS[name] ?? []);

  async function addFolder() {
    const added = await push(Prompt, { title: `New folder in ${name}`, confirmLabel: 'Create' });
    if (added) setFolders([...new Set([...folders, added])]);
  }

  // Both panes bind these keys. They go to the one that last held focus.
  useScreenKeys({ n: addFolder, Backspace: () => pop() });

  return (
    <Page title={name}>
      <Choices items={folders} onChoose={(folder) => push(<Folder name={folder} />)} />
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
      <ScreenStackProvider initial={<Folder name={disk} />}>
        {/* A dialog in a contained view blocks only this box, so the other pane stays usable. */}
        <ScreenStackView contained />
      </ScreenStackProvider>
    </section>
  );
}

export function App() {
  return (
    <div className="panes">
      <Pane disk="Laptop" />
      <Pane disk="Backup" />
    </div>
  );
}
