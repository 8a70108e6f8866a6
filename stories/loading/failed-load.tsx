import { useState } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreens,
  type EnterTools,
  type ScreenProps,
} from 'react-screen-stack';
import { Choices, Page } from '../shared/demo.tsx';
import { request } from '../shared/network.ts';

/** A server whose first answer about each place is a failure. */
function createWeatherService() {
  const asked = new Set<string>();
  return {
    async forecast(place: string, signal: AbortSignal) {
      await request(600, signal);
      if (asked.has(place)) return 'Dry, with a light wind from the west.';
      asked.add(place);
      throw new Error('The weather station did not answer.');
    },
  };
}

type WeatherService = ReturnType<typeof createWeatherService>;

const Forecast = defineScreen(
  function Forecast({ place, screen }: ScreenProps<{ place: string }, void, string>) {
    return (
      <Page title={place}>
        <p className="card">{screen.data}</p>
      </Page>
    );
  },
  { enter: ({ place }, { context, signal }: EnterTools<WeatherService>) => context.forecast(place, signal) },
);

function CouldNotLoad({ error, place }: { error: unknown; place: string }) {
  const { replace } = useScreens();
  return (
    <Page title={`No forecast for ${place}`}>
      <p className="card danger">{error instanceof Error ? error.message : 'Something went wrong.'}</p>
      <div className="row">
        <button className="primary" onClick={() => replace(Forecast, { place })}>
          Try again
        </button>
      </div>
    </Page>
  );
}

function Places() {
  const { push } = useScreens();
  return (
    <Page title="Weather" hint="Each forecast fails the first time, and a fallback page opens in its place.">
      <Choices items={['Harbour', 'Moor', 'Summit']} onChoose={(place) => push(Forecast, { place })} />
    </Page>
  );
}

export function App() {
  const [service] = useState(createWeatherService);
  return (
    <ScreenStackProvider
      initial={<Places />}
      context={service}
      // The screen returned here takes the place of the one that failed, so Back still leads to the list.
      onEnterError={(error, entry) => <CouldNotLoad error={error} place={String(entry.props.place)} />}
    >
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
