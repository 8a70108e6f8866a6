import { useState, type ReactNode } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useCurrentScreen,
  useScreens,
  useScreenStatus,
  type ScreenProps,
} from 'react-screen-stack';
import { Choices, Page } from '../shared/demo.tsx';

interface Booking {
  day: string;
  time: string;
}

const Book = defineScreen(
  (_props: ScreenProps<{}, Booking>) => (
    <ScreenStackProvider initial={<Day />}>
      <ScreenStackView fit />
    </ScreenStackProvider>
  ),
  { name: 'Book', presentation: 'dialog', label: 'Book a table' },
);

function Step({ title, children }: { title: string; children: ReactNode }) {
  const { pop } = useScreens();
  const { canGoBack } = useScreenStatus();
  const wizard = useCurrentScreen(Book);
  return (
    <div className="column">
      <div className="row">
        <h2 className="apart">{title}</h2>
        <button onClick={canGoBack ? pop : wizard.close}>{canGoBack ? 'Back' : 'Cancel'}</button>
      </div>
      {children}
    </div>
  );
}

function Day() {
  const { push } = useScreens();
  return (
    <Step title="Which day?">
      <Choices items={['Friday', 'Saturday']} onChoose={(day) => push(<Time day={day} />)} />
    </Step>
  );
}

function Time({ day }: { day: string }) {
  const { push } = useScreens();
  const times = ['18:00', '18:30', '19:00', '19:30', '20:00', '20:30'];
  return (
    <Step title={`When on ${day}?`}>
      <Choices items={times} onChoose={(time) => push(<Summary day={day} time={time} />)} />
    </Step>
  );
}

function Summary({ day, time }: Booking) {
  // The wizard's own handle: anything but a `Booking` does not compile.
  const wizard = useCurrentScreen(Book);
  return (
    <Step title={`${day} at ${time}`}>
      <button className="primary" onClick={() => wizard.close({ day, time })}>
        Book it
      </button>
    </Step>
  );
}

function Restaurant() {
  const { push } = useScreens();
  const [booking, setBooking] = useState<Booking>();
  return (
    <Page
      title="The Anchor"
      hint={booking ? `See you on ${booking.day} at ${booking.time}.` : 'The dialog is as tall as its step.'}
    >
      <div className="row">
        <button className="primary" onClick={async () => setBooking((await push(Book)) ?? booking)}>
          Book a table
        </button>
      </div>
    </Page>
  );
}

export function App() {
  return (
    <ScreenStackProvider initial={<Restaurant />}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
}
