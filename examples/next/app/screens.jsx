'use client';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useLeaveGuard, useScreens } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { backButton, useLeaveCheck } from 'react-screen-stack/history';

// Plugins and screens are functions, so they are made in a client component. The pages stay server components.
export function Screens({ children }) {
  return (
    <ScreenStackProvider plugins={[backButton()]}>
      <ScreenStackView>{children}</ScreenStackView>
    </ScreenStackProvider>
  );
}

// Next.js lets nothing stop a navigation but the link that starts it, so this one asks the leave guards itself.
function GuardedLink({ href, children }) {
  const router = useRouter();
  const mayLeave = useLeaveCheck();
  async function navigate(event) {
    event.preventDefault();
    if (await mayLeave(href)) router.push(href);
  }
  return (
    <Link href={href} onNavigate={navigate}>
      {children}
    </Link>
  );
}

function ActionsDialog({ screen }) {
  const router = useRouter();
  const { push } = useScreens();
  const [note, setNote] = useState('');
  useLeaveGuard(() => !note || push(Confirm, { title: 'Discard your note?', confirmLabel: 'Discard' }));
  function archive() {
    screen.close('archived');
    router.push('/archive');
  }
  return (
    <>
      <h2>Actions</h2>
      <input aria-label="Note" value={note} onChange={(event) => setNote(event.target.value)} />
      <p>
        <button onClick={archive}>Archive all</button> <Link href="/archive">See the archive</Link>{' '}
        <GuardedLink href="/archive">Leave with care</GuardedLink>
      </p>
    </>
  );
}

const Actions = defineScreen(ActionsDialog, { name: 'Actions', presentation: 'dialog' });

export function ActionsButton() {
  const { push } = useScreens();
  return <button onClick={() => push(Actions)}>Actions</button>;
}

function TermsDialog({ screen }) {
  return (
    <>
      <h2>Terms, version {screen.data.version}</h2>
      <button onClick={() => screen.close(true)}>Accept</button>
    </>
  );
}

export const Terms = defineScreen(TermsDialog, {
  name: 'Terms',
  presentation: 'dialog',
  dismissOn: [],
  enter: async () => ({ version: 3 }),
});

// A Server Component can hand it a screen as JSX.
export function OpenButton({ screen, children }) {
  const { push } = useScreens();
  return <button onClick={() => push(screen)}>{children}</button>;
}
