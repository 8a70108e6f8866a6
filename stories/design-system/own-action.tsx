import { useState, type FormEvent } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { useDialogAction } from 'react-screen-stack/dialogs';
import { Page } from '../shared/demo.tsx';
import { request } from '../shared/network.ts';

interface Member {
  email: string;
  invited: Date;
}

async function invite(email: string, members: Member[], signal: AbortSignal): Promise<Member> {
  await request(700, signal);
  if (members.some((member) => member.email === email)) throw new Error(`${email} is in the team already.`);
  return { email, invited: new Date() };
}

const Invite = defineScreen(
  function Invite({ members, screen }: ScreenProps<{ members: Member[] }, Member>) {
    const [email, setEmail] = useState('');
    // The request stops when its signal aborts, so the user may leave while it runs.
    const { run, cancel, isPending, error, clearError } = useDialogAction(screen, { abortable: true });

    function submit(event: FormEvent) {
      event.preventDefault();
      run(({ signal }) => invite(email.trim(), members, signal), {
        validate: () => !/\S@\S/.test(email) && 'Enter an email address.',
      });
    }

    return (
      <form className="column" onSubmit={submit}>
        <h2>Invite someone</h2>
        <label>
          Email
          <input
            inputMode="email"
            value={email}
            readOnly={isPending}
            aria-invalid={error?.isInvalid}
            onChange={(event) => {
              setEmail(event.target.value);
              clearError();
            }}
          />
        </label>
        {error && (
          <p key={error.attempt} role="alert" className="danger">
            {error.message}
          </p>
        )}
        <div className="row">
          <button type="button" className="apart" onClick={cancel}>
            Cancel
          </button>
          <button className="primary" aria-disabled={isPending}>
            {isPending ? 'Sending…' : 'Send'}
          </button>
        </div>
      </form>
    );
  },
  { name: 'Invite', presentation: 'dialog' },
);

function Team() {
  const { push } = useScreens();
  const [members, setMembers] = useState<Member[]>([{ email: 'ada@example.com', invited: new Date(2024, 2, 1) }]);

  async function add() {
    const member = await push(Invite, { members });
    if (member) setMembers([...members, member]);
  }

  return (
    <Page title="Team" hint="Invite someone who is on the list, and the server refuses.">
      <ul className="list">
        {members.map(({ email, invited }) => (
          <li key={email}>
            {email} <span className="muted">{invited.toLocaleDateString()}</span>
          </li>
        ))}
      </ul>
      <div className="row">
        <button className="primary" onClick={add}>
          Invite
        </button>
      </div>
    </Page>
  );
}

export function App() {
  return (
    <ScreenStackProvider initial={<Team />}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
