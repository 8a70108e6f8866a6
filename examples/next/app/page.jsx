import Link from 'next/link';
import { ActionsButton, OpenButton, Terms } from './screens.jsx';

export default function Inbox() {
  return (
    <main>
      <h1>Inbox</h1>
      <ActionsButton /> <OpenButton screen={<Terms />}>Terms</OpenButton> <Link href="/setup">Set up</Link>
    </main>
  );
}
