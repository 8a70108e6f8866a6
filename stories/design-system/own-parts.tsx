import { useState } from 'react';
import {
  ScreenStackProvider,
  ScreenStackView,
  useScreens,
  type PresentationProps,
  type ScreenComponents,
} from 'react-screen-stack';
import { Confirm, Prompt } from 'react-screen-stack/dialogs';
import { Page } from '../shared/demo.tsx';
import { request } from '../shared/network.ts';
import './own-parts.css';

/** The panel is a flex column, so the body scrolls between the header and the footer. */
function Dialog({ children }: PresentationProps) {
  return (
    <>
      <div data-screen-backdrop className="ink-backdrop" />
      <div data-screen-panel className="ink-panel">
        {children}
      </div>
    </>
  );
}

const presentations = { dialog: Dialog };

const components: ScreenComponents = {
  Button: ({ variant, ...props }) => <button className={`ink-button ink-${variant}`} {...props} />,
  Input: (props) => <input className="ink-input" {...props} />,
  Header: (props) => <div className="ink-header" {...props} />,
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Safari's Tab does not stop on a scroller by itself
  Body: (props) => <div className="ink-body" tabIndex={0} {...props} />,
  Footer: (props) => <div className="ink-footer" {...props} />,
  ErrorMessage: (props) => <div className="danger" {...props} />,
};

const FILES = Array.from({ length: 40 }, (_, index) => `Chapter ${index + 1}.md`);

function Project() {
  const { push } = useScreens();
  const [name, setName] = useState('My novel');
  const [files, setFiles] = useState(FILES);

  async function rename() {
    const typed = await push(Prompt, {
      title: 'Rename the project',
      label: 'Name',
      defaultValue: name,
      required: true,
    });
    if (typed) setName(typed);
  }

  async function empty() {
    const isSure = await push(Confirm, {
      title: `Delete ${files.length} files?`,
      message: files.join('\n'),
      confirmLabel: 'Delete',
      destructive: true,
      action: ({ signal }) => request(600, signal),
    });
    if (isSure) setFiles([]);
  }

  return (
    <Page title={name} hint={`It has ${files.length} files. Both dialogs are the ready-made ones.`}>
      <div className="row">
        <button className="ink-button" onClick={rename}>
          Rename
        </button>
        <button className="ink-button" onClick={files.length ? empty : () => setFiles(FILES)}>
          {files.length ? 'Delete all files' : 'Restore the files'}
        </button>
      </div>
    </Page>
  );
}

export function App() {
  return (
    <ScreenStackProvider initial={<Project />}>
      <ScreenStackView presentations={presentations} components={components} />
    </ScreenStackProvider>
  );
}
