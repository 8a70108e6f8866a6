import { useEffect, useState, type CSSProperties } from 'react';
import { InlineScreen, ScreenStackProvider, ScreenStackView, useCurrentScreen } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { Choices } from '../shared/demo.tsx';
import './panels.css';

const PLACES = {
  'Corn Exchange': { x: 22, y: 30, about: 'A covered market, open from eight until two.' },
  'Ferry Steps': { x: 52, y: 62, about: 'Boats cross every twenty minutes.' },
  'Glass House': { x: 78, y: 26, about: 'Palms, ferns and a warm bench in winter.' },
  'Old Mill': { x: 30, y: 80, about: 'The wheel still turns on Sundays.' },
  'Signal Tower': { x: 82, y: 76, about: 'Climb 212 steps for the best view in town.' },
};
type Name = keyof typeof PLACES;
const NAMES = Object.keys(PLACES) as Name[];

const [PEEK, HALF, FULL] = [0.2, 0.5, 0.9];

function Places({ chosen, onChoose }: { chosen: { name: Name } | undefined; onChoose(name: Name): void }) {
  const { snapTo } = useCurrentScreen();
  // At half height both the place and its pin are in view.
  useEffect(() => {
    if (chosen) snapTo(HALF);
  }, [chosen, snapTo]);
  return (
    <div className="column">
      <div>
        <h2>{chosen?.name ?? 'Five places nearby'}</h2>
        <p className="muted">{chosen ? PLACES[chosen.name].about : 'Press a pin, or drag this sheet up.'}</p>
      </div>
      <Choices items={NAMES} onChoose={onChoose} />
    </div>
  );
}

function Town() {
  // An object, so that choosing the same place again is a change too.
  const [chosen, setChosen] = useState<{ name: Name }>();
  const [snap, setSnap] = useState(PEEK);
  return (
    <main className="map" style={{ '--covered': Math.min(snap, HALF) } as CSSProperties}>
      <h1>Millbrook</h1>
      <div>
        <Streets />
        {NAMES.map((name) => (
          <button
            key={name}
            aria-label={`${name} on the map`}
            aria-current={name === chosen?.name}
            style={{ left: `${PLACES[name].x}%`, top: `${PLACES[name].y}%` }}
            onClick={() => setChosen({ name })}
          />
        ))}
      </div>
      {/* With an empty `dismissOn` it never closes: a drag down stops at the lowest point. */}
      <InlineScreen
        open
        name="Places"
        presentation="sheet"
        modal={false}
        dismissOn={[]}
        snapPoints={[PEEK, HALF, FULL]}
        onSnap={setSnap}
      >
        <Places chosen={chosen} onChoose={(name) => setChosen({ name })} />
      </InlineScreen>
    </main>
  );
}

function Streets() {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
      <path className="park" d="M66 10h26v28H68zM6 42h16v22H6z" />
      <path className="river" d="M-10 98C30 96 44 70 56 62s30-4 54-18" />
      <path
        className="road"
        d="M-10 36l120 8M-10 6l120-4M-10 70l50-2 70 20M26-10l-2 220M44-10l-4 220M62-10l8 220M94-10v220"
      />
    </svg>
  );
}

export function App() {
  return (
    <ScreenStackProvider plugins={[gestures()]}>
      <ScreenStackView>
        <Town />
      </ScreenStackView>
    </ScreenStackProvider>
  );
}
