// The notes and their drafts are kept in the tab's storage, so that a reload loses nothing. iOS never asks before one.
export interface Note {
  name: string;
  text: string;
}

const FIRST: Note[] = [
  { name: 'Groceries', text: 'Milk, bread' },
  { name: 'Trip', text: 'Book the ferry' },
];

export function listNotes(): Note[] {
  return JSON.parse(sessionStorage.getItem('notes') ?? 'null') ?? FIRST;
}

export function saveNote(id: number, note: Note): void {
  const notes = listNotes().slice();
  notes[id] = note;
  sessionStorage.setItem('notes', JSON.stringify(notes));
}

export const drafts = {
  read: (id: number) => sessionStorage.getItem(`draft ${id}`),
  write: (id: number, text: string) => sessionStorage.setItem(`draft ${id}`, text),
  discard: (id: number) => sessionStorage.removeItem(`draft ${id}`),
};
