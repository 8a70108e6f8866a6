import { useState } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreenResult,
  useScreens,
  type ScreenProps,
} from 'react-screen-stack';
import { persist } from 'react-screen-stack/history';
import { z } from 'zod';
import { Choices, Page } from '../shared/demo.tsx';

function MenuPage() {
  const { push } = useScreens();
  return (
    <Page title="Kiosk" hint="Open a drink and its sizes, then restart the app.">
      <Choices items={['Coffee', 'Tea']} onChoose={(drink) => push(Drink, { drink })} />
    </Page>
  );
}

function DrinkPage({ drink }: ScreenProps<{ drink: string }>) {
  const { push } = useScreens();
  const [size, setSize] = useState('none yet');
  // A promise does not outlive a restart, but this hook still hears the restored dialog.
  useScreenResult(PickSize, (picked) => picked && setSize(picked));
  return (
    <Page title={drink} hint={`Size: ${size}`}>
      <Choices items={['Pick a size']} onChoose={() => push(PickSize)} />
    </Page>
  );
}

function PickSizeDialog({ screen }: ScreenProps<{}, string>) {
  return (
    <>
      <h2>Size</h2>
      <Choices items={['Small', 'Large']} onChoose={screen.close} />
    </>
  );
}

const Menu = defineScreen(MenuPage, { name: 'Menu' });
const Drink = defineScreen(DrinkPage, { name: 'Drink', schema: z.object({ drink: z.string() }) });
const PickSize = defineScreen(PickSizeDialog, { name: 'PickSize', presentation: 'dialog' });

export function App() {
  const [starts, setStarts] = useState(0);
  // An app would leave `storage` out and get localStorage. This one forgets when the story closes.
  const [saved] = useState(() => new Map<string, string>());
  const storage = { getItem: saved.get.bind(saved), setItem: saved.set.bind(saved) };
  const restart = (
    <button style={{ position: 'fixed', right: 16, bottom: 16 }} onClick={() => setStarts(starts + 1)}>
      Restart the app
    </button>
  );
  return (
    <ScreenStackProvider key={starts} initial={<Menu />} plugins={[persist({ screens: [Drink, PickSize], storage })]}>
      <ScreenStackView hud={restart} />
    </ScreenStackProvider>
  );
}
