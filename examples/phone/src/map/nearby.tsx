import { useState } from 'react';
import { defineScreen, InlineScreen } from 'react-screen-stack';
import { ScreenHeader } from 'react-screen-stack/header';
import { ScreenLink } from 'react-screen-stack/history';
import { imageOf } from '../data/artwork.ts';
import { photoById } from '../data/photos.ts';
import { PhotoPage } from '../feed/photo.tsx';
import { SharedImage } from '../ui/parts.tsx';
import { Streets } from './streets.tsx';

/** `x` and `y` are percentages of the map. */
const GALLERIES = [
  { name: 'Harbour Rooms', x: 24, y: 16, shows: [21, 22, 23, 24] },
  { name: 'The Darkroom', x: 72, y: 12, shows: [31, 32, 33] },
  { name: 'North Light', x: 50, y: 35, shows: [41, 42, 43, 44] },
  { name: 'Studio Nine', x: 20, y: 56, shows: [51, 52] },
  { name: 'Mill Gallery', x: 78, y: 60, shows: [61, 62, 63] },
];
type Gallery = (typeof GALLERIES)[number];

function Prints({ gallery }: { gallery: Gallery | undefined }) {
  const prints = (gallery ? [gallery] : GALLERIES).flatMap(({ shows }) => shows.map(photoById));
  return (
    <>
      <h2 tabIndex={-1} data-autofocus>
        {gallery?.name ?? 'On show nearby'}
      </h2>
      <small>{prints.length} prints</small>
      <ul className="list">
        {prints.map((photo) => (
          <li key={photo.id}>
            <ScreenLink className="row" to={PhotoPage} props={{ id: photo.id }}>
              <SharedImage photo={photo} />
              <div>
                <strong>{photo.title}</strong>
                <small>{photo.seller}</small>
              </div>
              ${photo.price}
            </ScreenLink>
          </li>
        ))}
      </ul>
    </>
  );
}

export const Nearby = defineScreen(
  function Nearby() {
    const [chosen, setChosen] = useState<Gallery>();
    return (
      <div className="page fixed">
        <ScreenHeader />
        <div className="map">
          <Streets />
          {GALLERIES.map((gallery) => (
            <button
              key={gallery.name}
              aria-pressed={gallery === chosen}
              style={{ left: `${gallery.x}%`, top: `${gallery.y}%` }}
              onClick={() => setChosen(gallery === chosen ? undefined : gallery)}
            >
              <img src={imageOf(photoById(gallery.shows[0]))} alt="" />
              {gallery.name}
            </button>
          ))}
        </div>
        {/* With an empty `dismissOn` it never closes: a drag down stops at the lowest point. */}
        <InlineScreen
          open
          name="Prints"
          presentation="sheet"
          modal={false}
          dismissOn={[]}
          snapPoints={[0.24, 0.55, 0.9]}
        >
          <Prints gallery={chosen} />
        </InlineScreen>
      </div>
    );
  },
  { name: 'Nearby', path: '/', title: 'Nearby' },
);
