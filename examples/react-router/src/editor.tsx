import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { InlineScreen, useCurrentScreen, useLeaveGuard, useScreens } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { drafts, listNotes, saveNote } from './notes.ts';

/** A dialog that the URL owns: it is open for as long as a route renders it. */
export function EditorDialog({ id, hrefOf }: { id: number; hrefOf(id: number): string }) {
  const navigate = useNavigate();
  return (
    <InlineScreen open history={false} onClose={() => navigate('/', { replace: true })}>
      {listNotes()[id] ? <Editor key={id} id={id} hrefOf={hrefOf} /> : <h2>There is no such note</h2>}
    </InlineScreen>
  );
}

function Editor({ id, hrefOf }: { id: number; hrefOf(id: number): string }) {
  const notes = listNotes();
  const note = notes[id];
  const [text, setText] = useState(drafts.read(id) ?? note.text);
  const { push } = useScreens();
  const screen = useCurrentScreen();

  // One guard covers Escape, the backdrop, Back and every link. A reload needs no question: the draft outlasts it.
  useLeaveGuard(({ reason }) => text === note.text || reason === 'unload' || askToDiscard());

  async function askToDiscard() {
    const discards = await push(Confirm, { title: 'Discard your changes?', confirmLabel: 'Discard' });
    if (discards) drafts.discard(id);
    return discards;
  }

  function edit(next: string) {
    setText(next);
    drafts.write(id, next);
  }

  function save() {
    saveNote(id, { ...note, text });
    drafts.discard(id);
    screen.close('saved');
  }

  return (
    <>
      <h2>{note.name}</h2>
      <textarea aria-label="Text" rows={4} value={text} onChange={(event) => edit(event.target.value)} />
      <p>
        <button onClick={save}>Save</button> <Link to={hrefOf((id + 1) % notes.length)}>Next note</Link>
      </p>
    </>
  );
}
