import { defineScreen, type ScreenProps } from 'react-screen-stack';
import { ScreenHeader } from 'react-screen-stack/header';
import { z } from 'zod';
import { ME, sellerOf, useThread } from '../data/messages.ts';
import { SELLERS } from '../data/photos.ts';
import { Composer } from '../ui/parts.tsx';

export const Thread = defineScreen(
  function Thread({ id }: ScreenProps<{ id: number }>) {
    const [messages, send] = useThread(id);
    return (
      <div className="page fixed">
        <ScreenHeader />
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
        <div className="thread" role="log" aria-label="Messages" tabIndex={0}>
          <div>
            {messages.map(({ author, text }, index) => (
              <p key={index} className={author === ME ? 'own' : undefined}>
                {text}
              </p>
            ))}
          </div>
        </div>
        <Composer label="Write a message" onSend={send} />
      </div>
    );
  },
  {
    name: 'Thread',
    path: '/:id',
    title: ({ id }) => sellerOf(id),
    schema: z.object({ id: z.int().min(1).max(SELLERS.length) }),
    transition: 'ios',
    preload: 'render',
  },
);
