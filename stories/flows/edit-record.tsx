import { useState, type FormEvent } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { Choices, Page } from '../shared/demo.tsx';
import { filledIn } from '../shared/fields.ts';

interface Plant {
  id: number;
  name: string;
  room: string;
}

const PLANTS: Plant[] = [
  { id: 1, name: 'Fern', room: 'Bathroom' },
  { id: 2, name: 'Basil', room: 'Kitchen' },
  { id: 3, name: 'Cactus', room: 'Study' },
];

// The second type argument of ScreenProps is the answer. It types both screen.close() and the caller's await.
const PickRoom = defineScreen(
  function PickRoom({ screen }: ScreenProps<{}, string>) {
    return (
      <div className="column">
        <h2>Pick a room</h2>
        <Choices items={['Balcony', 'Bathroom', 'Kitchen', 'Study']} onChoose={(room) => screen.close(room)} />
      </div>
    );
  },
  { presentation: 'dialog' },
);

const EditPlant = defineScreen(
  function EditPlant({ plant, screen }: ScreenProps<{ plant: Plant }, Plant | 'delete'>) {
    const { push } = useScreens();
    // The editor stays mounted under the dialogs that it opens, so the draft needs no other home.
    const [name, setName] = useState(plant.name);
    const [room, setRoom] = useState(plant.room);

    async function pickRoom() {
      // Escape and the backdrop answer undefined.
      setRoom((await push(PickRoom)) ?? room);
    }

    async function confirmDelete() {
      const isSure = await push(Confirm, { title: `Delete ${plant.name}?`, confirmLabel: 'Delete', destructive: true });
      if (isSure) screen.close('delete');
    }

    function save(event: FormEvent) {
      event.preventDefault();
      screen.close({ ...plant, name: name.trim(), room });
    }

    return (
      <form className="column" onSubmit={save}>
        <h2>Edit {plant.name}</h2>
        <label>
          Name
          <input {...filledIn} value={name} onChange={(event) => setName(event.target.value)} />
        </label>
        <div className="row">
          <p className="apart">Room: {room}</p>
          <button type="button" onClick={pickRoom}>
            Move…
          </button>
        </div>
        <div className="row">
          <button type="button" className="danger apart" onClick={confirmDelete}>
            Delete…
          </button>
          <button type="button" onClick={screen.close}>
            Cancel
          </button>
          <button className="primary">Save</button>
        </div>
      </form>
    );
  },
  { presentation: 'dialog' },
);

function Plants() {
  const { push } = useScreens();
  const [plants, setPlants] = useState(PLANTS);

  async function edit(plant: Plant) {
    const answer = await push(EditPlant, { plant });
    if (answer === 'delete') setPlants((all) => all.filter(({ id }) => id !== plant.id));
    else if (answer) setPlants((all) => all.map((old) => (old.id === plant.id ? answer : old)));
  }

  return (
    <Page title="House plants" hint="Open a plant to rename it, move it or delete it.">
      <ul className="list">
        {plants.map((plant) => (
          <li key={plant.id}>
            <button onClick={() => edit(plant)}>
              {plant.name} <span className="muted">{plant.room}</span>
            </button>
          </li>
        ))}
      </ul>
    </Page>
  );
}

export function App() {
  return (
    <ScreenStackProvider initial={<Plants />}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
