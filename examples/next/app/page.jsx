import Link from 'next/link';
import { ActionsButton } from './screens.jsx';

export default function Inbox() {
  return (
    <main>
      <h1>Inbox</h1>
      <ActionsButton /> <Link href="/setup">Set up</Link>
    </main>
  );
}
