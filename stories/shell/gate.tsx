import { createContext, useContext, useState, type FormEvent } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { Page } from '../shared/demo.tsx';

const Session = createContext({ user: '', setUser(_user: string) {} });

const SignIn = defineScreen(
  function SignIn({ screen }: ScreenProps<{}, boolean>) {
    const { setUser } = useContext(Session);
    const [name, setName] = useState('');
    function submit(event: FormEvent) {
      event.preventDefault();
      setUser(name);
      screen.close(true);
    }
    return (
      <form className="column" onSubmit={submit}>
        <h2>Sign in to continue</h2>
        <label>
          Name
          <input required value={name} onChange={(event) => setName(event.target.value)} />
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
  { name: 'SignIn', presentation: 'dialog' },
);

const Orders = defineScreen(() => <Page title="Your orders" hint="A teapot is on its way." />, { name: 'Orders' });

const Account = defineScreen(
  function Profile() {
    const { reset } = useScreens();
    const { user, setUser } = useContext(Session);
    function signOut() {
      setUser('');
      reset(Home, { force: true });
    }
    return (
      <Page title={`Hello, ${user}`}>
        <div className="row">
          <button onClick={signOut}>Sign out</button>
        </div>
      </Page>
    );
  },
  { name: 'Account' },
);

const Home = defineScreen(
  function Shop({ screen }: ScreenProps) {
    const { push, reset } = useScreens();
    return (
      <Page title="Tea shop" hint="Only the account is gated. A link to the orders has to pass it on the way.">
        <div className="row">
          <button className="primary" onClick={() => push(Account)}>
            Account
          </button>
          <button onClick={() => reset([screen.id, Account, Orders])}>Follow a link to the orders</button>
        </div>
      </Page>
    );
  },
  { name: 'Home' },
);

export function App() {
  const [user, setUser] = useState('');
  const [views, setViews] = useState<string[]>([]);
  return (
    <Session.Provider value={{ user, setUser }}>
      <ScreenStackProvider
        initial={Home}
        beforeEnter={(entry, { screens }) => entry.screen !== Account || !!user || screens.push(SignIn)}
        onScreenView={({ name }) => setViews((all) => [...all, name])}
      >
        <ScreenStackView
          hud={
            <p className="muted" style={{ position: 'absolute', inset: 'auto 1rem 1rem' }}>
              Page views: {views.join(', ')}
            </p>
          }
        />
      </ScreenStackProvider>
    </Session.Provider>
  );
}
