import { useState } from 'react';
import { useLeaveGuard, useScreens, type ScreenProps } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import type { Delivery } from './deliveries.ts';

export default function OrderPage({ id, screen }: ScreenProps<{ id: number }, void, Delivery>) {
  const { push } = useScreens();
  const [note, setNote] = useState('');
  useLeaveGuard(() => !note || push(Confirm, { title: 'Discard your note?', confirmLabel: 'Discard' }));
  return (
    <main>
      <button onClick={screen.close}>Back</button>
      <h1>Order {id}</h1>
      <p>It arrives in {screen.data.days} days.</p>
      <label>
        Note for the courier <input value={note} onChange={(event) => setNote(event.target.value)} />
      </label>
    </main>
  );
}
