'use client';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import { browserHistory } from 'react-screen-stack/history';

// Plugins and screens are functions, so they are made in a client component. The pages stay server components.
export function Screens({ children }) {
  return (
    <ScreenStackProvider plugins={[browserHistory()]}>
      <ScreenStackView>{children}</ScreenStackView>
    </ScreenStackProvider>
  );
}

function ActionsDialog({ screen }) {
  const router = useRouter();
  function archive() {
    screen.close();
    router.push('/archive');
  }
  return (
    <>
      <h2>Actions</h2>
      <p>
        <button onClick={archive}>Archive all</button> <Link href="/archive">See the archive</Link>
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
