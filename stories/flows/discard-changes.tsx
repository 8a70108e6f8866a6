import { useState, type FormEvent } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreens,
  type ScreenProps,
} from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { Page } from '../shared/demo.tsx';

const EditNote = defineScreen(
  function EditNote({ note, screen }: ScreenProps<{ note: string }, string>) {
    const { push } = useScreens();
    const [draft, setDraft] = useState(note);

    // One guard covers every way out: the Back button, Escape, and a pop or reset from anywhere in the app.
    useLeaveGuard(
      () =>
        draft === note ||
        push(Confirm, {
          title: 'Discard your changes?',
          confirmLabel: 'Discard',
          cancelLabel: 'Keep editing',
          destructive: true,
        }),
    );

    function save(event: FormEvent) {
      event.preventDefault();
      // A screen that closes itself with an answer is not asked.
      screen.close(draft);
    }

    return (
      <Page title="Edit the note" hint="Change the text, then try to leave with Back or Escape.">
        <form className="column" onSubmit={save}>
          <label>
            Note
            <textarea data-autofocus rows={5} value={draft} onChange={(event) => setDraft(event.target.value)} />
          </label>
          <div className="row">
            <button className="primary">Save</button>
          </div>
        </form>
      </Page>
    );
  },
  { dismissOn: ['back', 'escape'] },
);

function Note() {
  const { push } = useScreens();
  const [note, setNote] = useState('Leave the parcel by the shed.');
  return (
    <Page title="Delivery note">
      <p className="card">{note}</p>
      <div className="row">
        <button className="primary" onClick={async () => setNote((await push(EditNote, { note })) ?? note)}>
          Edit
        </button>
      </div>
    </Page>
  );
}

export function App() {
  return (
    <ScreenStackProvider initial={<Note />}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
