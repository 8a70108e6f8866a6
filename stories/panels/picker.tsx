import { useState, type MouseEvent } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { popovers } from 'react-screen-stack/popovers';
import { Choices, Page } from '../shared/demo.tsx';
import './panels.css';

const PEOPLE = ['Amara Obi', 'Jonas Weber', 'Lena Holm', 'Mei Tanaka', 'Omar Haddad'];

const PickPerson = defineScreen(
  function PickPerson({ screen }: ScreenProps<{}, string>) {
    const [query, setQuery] = useState('');
    const matches = PEOPLE.filter((name) => name.toLowerCase().includes(query.trim().toLowerCase()));
    return (
      <div className="column">
        <label>
          Find a person
          <input value={query} onChange={(event) => setQuery(event.target.value)} />
        </label>
        <Choices items={matches} onChoose={(name) => screen.close(name)} />
        {!matches.length && <p className="muted">Nobody has that name.</p>}
      </div>
    );
  },
  {
    // The last query that matches wins, also while the picker is open.
    presentation: { base: 'sheet', '(min-width: 640px)': 'popover' },
    label: 'Assign the task',
    description: 'Type to narrow the list.',
  },
);

function Task() {
  const { push } = useScreens();
  const [owner, setOwner] = useState('Nobody');

  async function assign(event: MouseEvent<HTMLElement>) {
    const picked = await push(PickPerson, {}, { anchor: event.currentTarget, placement: 'bottom-end' });
    if (picked) setOwner(picked);
  }

  return (
    <Page title="Repaint the shop front" hint="Open the picker, type, and resize the window across 640 px.">
      <div className="card row">
        <p className="apart">
          <span className="muted">Assigned to</span> <b>{owner}</b>
        </p>
        <button aria-haspopup="dialog" onClick={assign}>
          Assign…
        </button>
      </div>
    </Page>
  );
}

export function App() {
  return (
    <ScreenStackProvider plugins={[popovers(), gestures()]}>
      <ScreenStackView>
        <Task />
      </ScreenStackView>
    </ScreenStackProvider>
  );
}
