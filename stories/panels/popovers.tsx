import { useRef, useState, type MouseEvent } from 'react';
import {
  defineScreen,
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreens,
  type ScreenProps,
} from 'react-screen-stack';
import { popovers } from 'react-screen-stack/popovers';
import { Page } from '../shared/demo.tsx';
import './panels.css';

const COLORS = { Red: '#d6453d', Amber: '#e09b1a', Green: '#2f9e63', Blue: '#3f74e0', Violet: '#8f5bd9' };
type Color = keyof typeof COLORS;

const FILES = [
  'Budget',
  'Contract',
  'Floor plan',
  'Invoice',
  'Logo',
  'Menu',
  'Minutes',
  'Price list',
  'Rota',
  'Survey',
];

const PickColor = defineScreen(
  function PickColor({ current, screen }: ScreenProps<{ current: Color }, Color>) {
    return (
      <div className="swatches">
        {(Object.keys(COLORS) as Color[]).map((color) => (
          <button
            key={color}
            aria-label={color}
            aria-current={color === current}
            data-autofocus={color === current || undefined}
            style={{ background: COLORS[color] }}
            onClick={() => screen.close(color)}
          />
        ))}
      </div>
    );
  },
  { presentation: 'popover', label: 'Pick a color', className: 'snug' },
);

/** A popover is awaited like any screen. It works the same on a page, in a scroller and in a dialog. */
function ColorButton({ of }: { of: string }) {
  const { push } = useScreens();
  const [color, setColor] = useState<Color>('Blue');

  async function pick(event: MouseEvent<HTMLElement>) {
    const picked = await push(PickColor, { current: color }, { anchor: event.currentTarget, placement: 'bottom-end' });
    if (picked) setColor(picked);
  }

  return (
    <button className="color" aria-haspopup="dialog" aria-label={`${of}: ${color}`} onClick={pick}>
      <i style={{ background: COLORS[color] }} /> {color}
    </button>
  );
}

const FileActions = defineScreen(
  function FileActions({ screen }: ScreenProps<{ file: string }, 'top' | 'delete'>) {
    return (
      <div className="actions">
        <button onClick={() => screen.close('top')}>Move to the top</button>
        <button className="danger" onClick={() => screen.close('delete')}>
          Delete
        </button>
      </div>
    );
  },
  { presentation: 'popover', label: ({ file }) => `Actions for ${file}`, className: 'snug' },
);

function Files() {
  const { push } = useScreens();
  const [files, setFiles] = useState(FILES);

  // The Menu key and Shift+F10 send this event too, from the row's button.
  async function showActions(event: MouseEvent, file: string) {
    event.preventDefault();
    const anchor = { x: event.clientX, y: event.clientY };
    const action = await push(FileActions, { file }, { anchor, placement: 'bottom-start' });
    if (action) setFiles((all) => [...(action === 'top' ? [file] : []), ...all.filter((other) => other !== file)]);
  }

  return (
    <ul className="files" aria-label="Files">
      {files.map((file) => (
        <li key={file}>
          <div className="row" onContextMenu={(event) => showActions(event, file)}>
            <span className="apart">{file}</span>
            <ColorButton of={file} />
          </div>
        </li>
      ))}
    </ul>
  );
}

const Settings = defineScreen(
  function Settings({ screen }: ScreenProps) {
    return (
      <div className="column">
        <h2>Folder settings</h2>
        <div className="row">
          <span className="apart">Color of the folder</span>
          <ColorButton of="Folder" />
        </div>
        <button className="primary" onClick={screen.close}>
          Done
        </button>
      </div>
    );
  },
  { presentation: 'dialog' },
);

/** The same as JSX, for a popover that shows live state. */
function Storage() {
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button ref={button} aria-haspopup="dialog" aria-expanded={isOpen} onClick={() => setIsOpen(true)}>
        Storage
      </button>
      <InlineScreen
        name="Storage"
        open={isOpen}
        onClose={() => setIsOpen(false)}
        presentation="popover"
        anchor={button}
        arrow
        aria-label="Storage"
        data-tour="storage"
      >
        <label>
          Used: 6.2 of 10 GB
          <meter value={6.2} max={10} />
        </label>
      </InlineScreen>
    </>
  );
}

function Folder() {
  const { push } = useScreens();
  return (
    <Page title="Shared files" hint="Change a color and scroll the list meanwhile, or right-click a file.">
      <div className="row">
        <Storage />
        <button onClick={() => push(Settings)}>Settings…</button>
      </div>
      <Files />
    </Page>
  );
}

export function App() {
  return (
    <ScreenStackProvider plugins={[popovers()]}>
      <ScreenStackView>
        <Folder />
      </ScreenStackView>
    </ScreenStackProvider>
  );
}
