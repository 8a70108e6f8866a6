import { setTimeout as wait } from 'node:timers/promises';
import Link from 'next/link';
import { connection } from 'next/server';

export default async function Archive() {
  await connection();
  // As slow as a database might be, so the router is still loading when the dialog has closed.
  await wait(300);
  return (
    <main>
      <h1>Archive</h1>
      <Link href="/">Inbox</Link>
    </main>
  );
}
