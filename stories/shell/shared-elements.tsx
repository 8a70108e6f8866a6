import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { ScreenHeader } from 'react-screen-stack/header';
import { sharedElements } from 'react-screen-stack/shared-elements';
import './motion.css';
import { TRAILS, type Trail } from './trails.ts';

const Trails = defineScreen(
  function Trails() {
    const { push } = useScreens();
    return (
      <>
        <ScreenHeader />
        <div className="trails">
          {TRAILS.map((trail) => (
            <button key={trail.id} onClick={() => push(TrailPage, { trail })}>
              <img data-screen-shared={trail.id} src={trail.picture} alt="" />
              <strong data-screen-shared={`${trail.id} name`}>{trail.name}</strong>
            </button>
          ))}
        </div>
      </>
    );
  },
  { title: 'Trails' },
);

const TrailPage = defineScreen(
  function TrailPage({ trail }: { trail: Trail }) {
    const { push } = useScreens();
    return (
      <>
        <ScreenHeader actions={<button onClick={() => push(Lightbox, { trail })}>Enlarge</button>} />
        <div className="trail">
          <img data-screen-shared={trail.id} src={trail.picture} alt="" />
          <h2 data-screen-shared={`${trail.id} name`}>{trail.name}</h2>
          <p className="muted">Drag from the edge of the page, and the picture follows you back to its place.</p>
        </div>
      </>
    );
  },
  { title: ({ trail }) => trail.length, transition: 'ios' },
);

const Lightbox = defineScreen(
  function Lightbox({ trail, screen }: ScreenProps<{ trail: Trail }>) {
    return (
      <button className="lightbox" aria-label="Close" onClick={screen.close}>
        <img data-screen-shared={trail.id} src={trail.picture} alt="" />
      </button>
    );
  },
  { presentation: 'overlay', label: ({ trail }) => trail.name },
);

export const App = () => (
  <ScreenStackProvider initial={<Trails />} plugins={[sharedElements(), gestures({ mouseSwipe: true })]}>
    <ScreenStackView />
  </ScreenStackProvider>
);
