import type { FormEvent } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { Page } from '../shared/demo.tsx';
import { request } from '../shared/network.ts';

const MONTHS = ['January', 'February', 'March', 'April'];

/** A server whose sign-in runs out before March. It then answers null until the sign-in is renewed. */
async function fetchMonth(month: string, token: string | undefined, signal: AbortSignal) {
  await request(300, signal);
  return MONTHS.indexOf(month) >= 2 && !token ? null : { month, units: 100 + 7 * month.length };
}

const SignIn = defineScreen(
  function SignIn({ screen }: ScreenProps<{}, string>) {
    function submit(event: FormEvent) {
      event.preventDefault();
      screen.close('a-fresh-token');
    }
    return (
      <form className="column" onSubmit={submit}>
        <h2>Sign in to continue</h2>
        <p className="muted">Your sign-in has expired. Any passphrase works here.</p>
        <label>
          Passphrase
          <input required type="password" autoComplete="off" />
        </label>
        <div className="row">
          <button className="primary">Sign in</button>
          <button type="button" onClick={screen.close}>
            Cancel
          </button>
        </div>
      </form>
    );
  },
  { presentation: 'dialog' },
);

const Usage = defineScreen(
  function Usage({ screen }: ScreenProps<{}, void, { month: string; units: number }[]>) {
    return (
      <Page title="Electricity used">
        <ul className="list">
          {screen.data.map(({ month, units }) => (
            <li key={month}>
              {month} <span className="muted">{units} kWh</span>
            </li>
          ))}
        </ul>
      </Page>
    );
  },
  {
    async enter(_props, { signal, setProgress, screens }) {
      const rows = [];
      let token: string | undefined;
      for (const month of MONTHS) {
        let reply;
        while (!(reply = await fetchMonth(month, token, signal))) {
          // The prompt opens above the loading view. The load waits here, and keeps the months that it has.
          token = await screens.push(SignIn, {}, { signal });
          // Inside `enter`, pop gives up the load: it aborts the signal, so the next request ends this function.
          if (!token) screens.pop();
        }
        rows.push(reply);
        setProgress(rows.length / MONTHS.length);
      }
      return rows;
    },
  },
);

function Account() {
  const { push } = useScreens();
  return (
    <Page title="Your account" hint="The sign-in expires halfway through the load, which resumes after the prompt.">
      <div className="row">
        <button className="primary" onClick={() => push(Usage)}>
          Show usage
        </button>
      </div>
    </Page>
  );
}

export function App() {
  return (
    <ScreenStackProvider initial={<Account />}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
