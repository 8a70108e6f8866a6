import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreens,
  type ScreenProps,
} from 'react-screen-stack';
import { listOpenScreens } from 'react-screen-stack/core';
import { Confirm } from 'react-screen-stack/dialogs';
import { backButton, browserHistory, ScreenLink, useScreenUrls } from 'react-screen-stack/history';
import { defineTabs } from 'react-screen-stack/tabs';
import { Expose, render } from './harness.tsx';

const Note = defineScreen(
  function Note() {
    useGuard();
    return <h1>Note</h1>;
  },
  { name: 'Note', presentation: 'dialog' },
);

function useGuard() {
  const { push } = useScreens();
  useLeaveGuard(() => (leaving === 'ask' ? push(Confirm, { title: 'Discard?' }) : leaving === 'allow'));
}

function Links({ title }: { title: string }) {
  const { push } = useScreens();
  const { open } = useScreenUrls();
  return (
    <>
      <h1>{title}</h1>
      <input aria-label="Text" />
      <ScreenLink to={Item} props={{ id: '1' }}>
        To item
      </ScreenLink>
      <ScreenLink to={Thread} props={{ id: '5' }}>
        To thread
      </ScreenLink>
      <ScreenLink to={Checkout}>To checkout</ScreenLink>
      <button onClick={() => push(Note)}>Write</button>
      <button onClick={() => open('/')}>Start</button>
      <div style={{ height: 3000 }} />
    </>
  );
}

const record = (name: string, path: string) =>
  defineScreen(
    function Record({ id }: ScreenProps<{ id: string }>) {
      useGuard();
      return <Links title={name + id} />;
    },
    { name, path },
  );
const page = (name: string, path?: string) =>
  defineScreen(() => <Links title={name} />, { name, path, enter: () => void log.push(name) });

const [Feed, Inbox, Profile, Checkout] = [
  page('Feed', '/'),
  page('Inbox'),
  page('Profile', '/'),
  page('Checkout', '/checkout'),
];
const [Item, Thread] = [record('Item', '/:id'), record('Thread', '/thread/:id')];
const NotFound = defineScreen(() => <h1>Not found</h1>, { name: 'NotFound' });

const Main = defineTabs(
  {
    feed: { base: scenario === 'at the root' ? '/' : undefined, screens: [Feed, Item] },
    inbox: { screens: [Inbox, Thread] },
    profile: { base: '/me', screens: [Profile] },
  },
  {
    name: 'Main',
    back: scenario === 'history' ? 'history' : 'first',
    enter: scenario === 'slow' ? () => new Promise((resolve) => setTimeout(resolve, 50)) : undefined,
  },
);

declare global {
  /** The name and id of the innermost screen on top. */
  var topName: () => string;
  var views: string[];
}

globalThis.views = [];
globalThis.topName = () => {
  const { entry } = listOpenScreens(stack).at(-1)!;
  return entry.name + ((entry.props.id as string | undefined) ?? '');
};

const plugin =
  scenario === 'no URLs' ? backButton() : browserHistory({ screens: [Main, Checkout], notFound: NotFound });
render(
  <ScreenStackProvider
    initial={<Main />}
    plugins={[plugin]}
    onScreenView={({ name, url }) => views.push(`${name} ${url}`)}
  >
    <ScreenStackView transitions={false} />
    <Expose />
  </ScreenStackProvider>,
);
