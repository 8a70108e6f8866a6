import { ScreenStackProvider, ScreenStackView, useScreens, useStackState } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { Page } from '../shared/demo.tsx';

const NOTES = {
  Groceries: 'Oats, lemons, two kinds of tea.',
  'Trip to the coast': 'The early train leaves at ten past seven.',
  'Books to read': 'Something long for the winter.',
};
type Title = keyof typeof NOTES;

function Notes() {
  const { push } = useScreens();
  const open = useStackState(({ entries }) => entries[1]?.props.title);
  return (
    <Page title="Notes">
      <ul className="list">
        {(Object.keys(NOTES) as Title[]).map((title) => (
          <li key={title}>
            {/* The same push opens a page on a phone, and replaces the detail on a tablet. */}
            <button
              aria-current={title === open}
              style={{ fontWeight: title === open ? 700 : undefined }}
              onClick={() => push(<Note title={title} />)}
            >
              {title}
            </button>
          </li>
        ))}
      </ul>
    </Page>
  );
}

function Note({ title }: { title: Title }) {
  const { push, pop } = useScreens();
  async function close() {
    if (await push(Confirm, { title: 'Close this note?' })) pop();
  }
  return (
    <Page title={title} hint="Type something, then make the window narrower or wider.">
      <textarea aria-label="Text" rows={5} defaultValue={NOTES[title]} />
      <div className="row">
        <button onClick={() => push(<Versions />)}>Earlier versions</button>
        <button onClick={close}>Close…</button>
      </div>
    </Page>
  );
}

const Versions = () => <Page title="Earlier versions" hint="There are none yet." />;

export function App({ split = '(min-width: 40rem)', dir }: { split?: string; dir?: 'rtl' }) {
  return (
    <ScreenStackProvider initial={<Notes />}>
      <ScreenStackView split={split} emptyDetail={<p className="muted">Choose a note.</p>} dir={dir} />
    </ScreenStackProvider>
  );
}
