import { defineScreen, useStackState } from 'react-screen-stack';
import { ScreenHeader } from 'react-screen-stack/header';
import { ScreenLink } from 'react-screen-stack/history';
import { threadIdOf, useThread } from '../data/messages.ts';
import { SELLERS } from '../data/photos.ts';
import { account } from '../sign-in.tsx';
import { Avatar } from '../ui/parts.tsx';
import { Thread } from './thread.tsx';

function Conversation({ seller }: { seller: string }) {
  const id = threadIdOf(seller);
  const [messages] = useThread(id);
  const isOpen = useStackState(({ entries }) =>
    entries.some(({ screen, props }) => screen === Thread && props.id === id),
  );
  return (
    <ScreenLink className="row" to={Thread} props={{ id }} aria-current={isOpen}>
      <Avatar name={seller} />
      <div>
        <strong>{seller}</strong>
        <small>{messages.at(-1)!.text}</small>
      </div>
    </ScreenLink>
  );
}

export const Inbox = defineScreen(
  function Inbox() {
    return (
      <div className="page">
        <ScreenHeader />
        <ul className="list">
          {SELLERS.map((seller) => (
            <li key={seller}>
              <Conversation seller={seller} />
            </li>
          ))}
        </ul>
        <p className="empty">Signed in as {account.useValue()}</p>
      </div>
    );
  },
  { name: 'Inbox', path: '/', title: 'Inbox' },
);
