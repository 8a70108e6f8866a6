import { useState } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLoadingProgress,
  useScreens,
  type ScreenProps,
} from 'react-screen-stack';
import { Page } from '../shared/demo.tsx';
import { request } from '../shared/network.ts';

const PARTS = 20;

// The third type argument of ScreenProps is what `enter` returns. The page never renders without it.
const Report = defineScreen(
  function Report({ title, screen }: ScreenProps<{ title: string; msPerPart: number }, void, { readings: number }>) {
    return (
      <Page title={title}>
        <p className="card">{screen.data.readings} readings loaded.</p>
      </Page>
    );
  },
  {
    async enter({ msPerPart }, { signal, setProgress }) {
      for (let part = 1; part <= PARTS; part++) {
        // Back aborts the signal, which ends the request and this loop with it.
        await request(msPerPart, signal);
        setProgress(part / PARTS);
      }
      return { readings: PARTS * msPerPart };
    },
    // Without this option the view shows a plain progress bar.
    loadingView: <Loading />,
  },
);

function Loading() {
  const { back } = useScreens();
  return (
    <div className="page">
      <h1>Loading the report…</h1>
      <progress aria-label="Loaded so far" value={useLoadingProgress()} />
      <div className="row">
        <button onClick={back}>Back</button>
        <span className="muted">
          or press <kbd>Esc</kbd>
        </span>
      </div>
    </div>
  );
}

function Reports() {
  const { push } = useScreens();
  const [notice, setNotice] = useState('');

  async function open(title: string, msPerPart: number) {
    setNotice('');
    const wasShown = await push(Report, { title, msPerPart }).shown;
    if (!wasShown) setNotice(`${title} was cancelled.`);
  }

  return (
    <Page title="Rainfall reports" hint="A quick load shows no loading view. A slow one does, and Back cancels it.">
      <ul className="list">
        <li>
          <button onClick={() => open('Today', 2)}>
            Today <span className="muted">at once</span>
          </button>
        </li>
        <li>
          <button onClick={() => open('This month', 50)}>
            This month <span className="muted">1 second</span>
          </button>
        </li>
        <li>
          <button onClick={() => open('This century', 500)}>
            This century <span className="muted">10 seconds</span>
          </button>
        </li>
      </ul>
      <p role="status">{notice}</p>
    </Page>
  );
}

export function App() {
  return (
    <ScreenStackProvider initial={<Reports />}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
