import { Images, MapPin, MessagesSquare } from 'lucide-react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  type Entry,
  type EnterTools,
  type ScreenView,
} from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { ScreenHeader } from 'react-screen-stack/header';
import { browserHistory } from 'react-screen-stack/history';
import { sharedElements } from 'react-screen-stack/shared-elements';
import 'react-screen-stack/styles.css';
import { defineTabs } from 'react-screen-stack/tabs';
import { Checkout } from './checkout.tsx';
import { Feed } from './feed/feed.tsx';
import { PhotoPage } from './feed/photo.tsx';
import { Inbox } from './inbox/inbox.tsx';
import { Thread } from './inbox/thread.tsx';
import { Nearby } from './map/nearby.tsx';
import { account, SignIn } from './sign-in.tsx';
import './styles.css';

/** On a tablet, a tab's root stays beside the page that it opens. */
const panes = (hint: string) => ({
  split: '(min-width: 700px) and (min-height: 500px)',
  emptyDetail: <p className="empty">{hint}</p>,
});

const Main = defineTabs(
  {
    feed: { label: 'Discover', icon: <Images />, screens: [Feed, PhotoPage], ...panes('Choose a print') },
    nearby: { label: 'Nearby', icon: <MapPin />, screens: [Nearby, PhotoPage] },
    inbox: { label: 'Inbox', icon: <MessagesSquare />, screens: [Inbox, Thread], ...panes('Choose a conversation') },
  },
  { name: 'Main', barLabel: 'Sections' },
);

const NotFound = defineScreen(
  () => (
    <div className="page">
      <ScreenHeader />
      <p className="empty">There is nothing at this address.</p>
    </div>
  ),
  { name: 'NotFound', title: 'Not found' },
);

const PRIVATE: unknown[] = [Inbox, Thread, Checkout];

/** Every way into a screen passes here: a tab, a link, a typed URL, Forward and a reload. */
async function requireSignIn(entry: Entry, { screens }: EnterTools) {
  if (account.get() || !PRIVATE.includes(entry.screen)) return true;
  return (await screens.push(SignIn)) === true;
}

/** Where a real app calls its analytics. */
function track({ name, url }: ScreenView) {
  console.info(`Viewed ${name} at ${url}`);
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <ScreenStackProvider
      initial={<Main />}
      plugins={[browserHistory({ screens: [Main, Checkout], notFound: NotFound }), gestures(), sharedElements()]}
      beforeEnter={requireSignIn}
      onScreenView={track}
    >
      <ScreenStackView />
    </ScreenStackProvider>
  </StrictMode>,
);
