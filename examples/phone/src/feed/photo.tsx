import { MessageCircle } from 'lucide-react';
import { defineScreen, useScreens, type ScreenProps } from 'react-screen-stack';
import { ScreenHeader } from 'react-screen-stack/header';
import { ScreenLink } from 'react-screen-stack/history';
import { Checkout } from '../checkout.tsx';
import { threadIdOf, useComments } from '../data/messages.ts';
import { photoById, photoProps } from '../data/photos.ts';
import { Thread } from '../inbox/thread.tsx';
import { Avatar, SharedImage } from '../ui/parts.tsx';
import { Comments } from './comments.tsx';

export const PhotoPage = defineScreen(
  function PhotoPage({ id }: ScreenProps<{ id: number }>) {
    const { push } = useScreens();
    const photo = photoById(id);
    const [comments] = useComments(id);
    const openComments = (
      <button className="plain" aria-label={`${comments.length} comments`} onClick={() => push(Comments, { id })}>
        <MessageCircle aria-hidden /> {comments.length}
      </button>
    );
    return (
      <div className="page">
        <ScreenHeader title="Print" actions={openComments} />
        <div className="print">
          <SharedImage photo={photo} alt={photo.title} />
          <div className="column">
            <div>
              <h2>{photo.title}</h2>
              <small>Pigment on cotton rag · 50 × 50 cm · Edition of 40</small>
            </div>
            <div className="row">
              <Avatar name={photo.seller} />
              <div>
                <strong>{photo.seller}</strong>
                <small>Ships in three days</small>
              </div>
              {/* The inbox lists this screen, so the link changes tab. */}
              <ScreenLink className="button" to={Thread} props={{ id: threadIdOf(photo.seller) }}>
                Message
              </ScreenLink>
            </div>
            {/* The outer stack lists this one, so it covers the tab bar. */}
            <ScreenLink className="button primary" to={Checkout} props={{ id }}>
              Buy for ${photo.price}
            </ScreenLink>
          </div>
        </div>
      </div>
    );
  },
  {
    name: 'Photo',
    path: '/photos/:id',
    title: ({ id }) => photoById(id).title,
    schema: photoProps,
    transition: 'ios',
    preload: 'render',
  },
);
