import { defineScreen, useScreens, type ScreenProps } from 'react-screen-stack';
import { Alert } from 'react-screen-stack/dialogs';
import { ScreenHeader } from 'react-screen-stack/header';
import { photoById, photoProps } from './data/photos.ts';
import { SharedImage } from './ui/parts.tsx';

const SHIPPING = 8;

export const Checkout = defineScreen(
  function Checkout({ id, screen }: ScreenProps<{ id: number }, boolean>) {
    const { push } = useScreens();
    const photo = photoById(id);
    async function placeOrder() {
      await push(Alert, { title: 'Thank you', message: `${photo.seller} will send your print within three days.` });
      // With an answer, Forward does not reopen it.
      screen.close(true);
    }
    return (
      <div className="page">
        <ScreenHeader backLabel="" />
        <div className="checkout column">
          <div className="row">
            <SharedImage photo={photo} />
            <div>
              <strong>{photo.title}</strong>
              <small>{photo.seller}</small>
            </div>
          </div>
          <dl>
            <dt>Print</dt>
            <dd>${photo.price}</dd>
            <dt>Shipping</dt>
            <dd>${SHIPPING}</dd>
            <dt>Total</dt>
            <dd>${photo.price + SHIPPING}</dd>
          </dl>
          <button className="primary" onClick={placeOrder}>
            Place order
          </button>
        </div>
      </div>
    );
  },
  { name: 'Checkout', path: '/checkout/:id', title: 'Checkout', schema: photoProps, transition: 'ios' },
);
