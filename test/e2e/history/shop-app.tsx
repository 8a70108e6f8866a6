import { useState, type ReactNode } from 'react';
import {
  defineScreen,
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreenResult,
  useScreens,
  type ScreenProps,
} from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { browserHistory, ScreenLink } from 'react-screen-stack/history';
import { z } from 'zod';
import { Expose, render } from './harness.tsx';

const plain = (title: string) => () => <h1>{title}</h1>;

function HomePage() {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <h1>Home</h1>
      <ScreenLink to={Order} props={{ id: 7, note: 'a b' }}>
        Order 7
      </ScreenLink>
      <button onClick={() => setIsOpen(true)}>Inline</button>
      <InlineScreen open={isOpen} onClose={() => setIsOpen(false)} presentation="page">
        <h1>Inline</h1>
      </InlineScreen>
    </>
  );
}

function OrderPage({ id }: ScreenProps<{ id: number; note?: string }>) {
  useScreenResult((result) => void log.push(result));
  return (
    <>
      <h1>Order {id}</h1>
      <a href="#items">Items</a>
      <h2 id="items" style={{ margin: '2000px 0' }}>
        Contents
      </h2>
    </>
  );
}

function EditorPage() {
  const { push } = useScreens();
  useLeaveGuard(() => (leaving === 'ask' ? push(Confirm, { title: 'Discard?' }) : leaving === 'allow'));
  return <h1>Editor</h1>;
}

function InboxPage() {
  return (
    <ScreenLink to={Thread} props={{ id: '5' }}>
      Thread 5
    </ScreenLink>
  );
}

function MailPage() {
  return (
    <ScreenStackProvider initial={<Inbox />} plugins={[browserHistory({ screens: [Inbox, Thread], base: '/mail' })]}>
      <ScreenStackView transitions={false} />
    </ScreenStackProvider>
  );
}

function Pane({ name, isActive }: { name: string; isActive: boolean }) {
  return (
    <div hidden={!isActive}>
      <ScreenStackProvider initial={<Step id={name} />} active={isActive}>
        <ScreenStackView transitions={false} style={{ height: 300 }} />
      </ScreenStackProvider>
    </div>
  );
}

function TabsPage() {
  const [tab, setTab] = useState('a');
  return ['a', 'b'].map((name) => (
    <div key={name}>
      <button onClick={() => setTab(name)}>Tab {name}</button>
      <Pane name={name} isActive={tab === name} />
    </div>
  ));
}

function Step({ id }: { id: string }) {
  const { push } = useScreens();
  return <button onClick={() => push(<Step id={`${id}+`} />)}>After {id}</button>;
}

const pause = () => new Promise<void>((resolve) => setTimeout(resolve, 30));
const schema = z.object({ id: z.number(), note: z.string().optional() });

const Home = defineScreen(HomePage, { name: 'Home', path: '/', title: 'Shop' });
const Orders = defineScreen(plain('Orders'), { name: 'Orders', path: '/orders' });
const Order = defineScreen(OrderPage, { name: 'Order', path: '/orders/:id', schema, title: ({ id }) => `Order ${id}` });
const Slow = defineScreen(plain('Slow'), { name: 'Slow', path: '/slow', enter: pause });
const Editor = defineScreen(EditorPage, { name: 'Editor', path: '/edit' });
const Private = defineScreen(plain('Private'), {
  name: 'Private',
  path: '/private',
  enter: (_, tools) => pause().then(() => void tools.screens.replace(Login)),
});
const Login = defineScreen(plain('Login'), { name: 'Login', path: '/login' });
const Mail = defineScreen(MailPage, { name: 'Mail', path: '/mail/*', enter: pause });
const Inbox = defineScreen(InboxPage, { name: 'Inbox', path: '/' });
const Thread = defineScreen(({ id }: ScreenProps<{ id: string }>) => <h1>Thread {id}</h1>, {
  name: 'Thread',
  path: '/thread/:id',
});
const Tabs = defineScreen(TabsPage, { name: 'Tabs', path: '/tabs' });
const Picker = defineScreen(plain('Picker'), { name: 'Picker', presentation: 'dialog' });
const Dialog = defineScreen(plain('Dialog'), { name: 'Dialog', presentation: 'dialog' });
const Contents = defineScreen(
  ({ screen }: ScreenProps) => (
    <a href="#items" onClick={screen.close}>
      Jump
    </a>
  ),
  { name: 'Contents', presentation: 'sheet', label: 'Contents' },
);
const Terms = defineScreen(plain('Terms'), { name: 'Terms', presentation: 'dialog', dismissOn: [] });
const NotFound = defineScreen(plain('Not found'), { name: 'NotFound' });

function Preview() {
  return <h1>Preview</h1>;
}

const listed = { Home, Orders, Order, Slow, Editor, Private, Login, Mail, Tabs, Picker };
const all = { ...listed, Dialog, Contents, Terms, preview: <Preview /> };
declare global {
  var shop: typeof all;
}
globalThis.shop = all;

function Shop({ base, hash }: { base?: string; hash?: boolean }) {
  const plugin = browserHistory({ screens: Object.values(listed), notFound: NotFound, base, hash });
  return (
    <ScreenStackProvider initial={<Home />} plugins={[plugin]}>
      <ScreenStackView transitions={scenario === 'animated'} />
      <Expose />
    </ScreenStackProvider>
  );
}

/** Two outermost stacks, of which one shows. */
function Siblings() {
  const [shown, setShown] = useState(location.pathname.startsWith('/b') ? 'b' : 'a');
  return ['a', 'b'].map((name) => (
    <ScreenStackProvider
      key={name}
      initial={<Home />}
      active={name === shown}
      plugins={[browserHistory({ screens: [Home, Orders], base: name })]}
    >
      <button onClick={() => setShown(name)}>Show {name}</button>
      <ScreenStackView transitions={false} style={{ height: 200 }} />
      {name === shown && <Expose />}
    </ScreenStackProvider>
  ));
}

const apps: Record<string, ReactNode> = {
  urls: <Shop />,
  animated: <Shop />,
  base: <Shop base="/shop/" />,
  hash: <Shop hash />,
  siblings: <Siblings />,
  dialogs: (
    <ScreenStackProvider plugins={[browserHistory()]}>
      <ScreenStackView transitions={false}>
        <h1 style={{ height: 5000 }}>Host</h1>
        <p id="items" style={{ height: 1000 }} />
      </ScreenStackView>
      <Expose />
    </ScreenStackProvider>
  ),
};
render(apps[scenario]);
