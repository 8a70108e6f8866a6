import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { config, DialogBody, Screen } from '../../page/fixture.jsx';

function Rename({ level, screen }) {
  const { push } = useScreens();
  return <DialogBody level={level} onOpen={() => push(Dialog, { level: level + 1 })} onClose={() => screen.close()} />;
}
const Dialog = defineScreen(Rename, { presentation: config.fullPage ? 'page' : 'dialog' });

export function Page() {
  const { push } = useScreens();
  return <Screen level={0} onOpen={() => push(Dialog, { level: 1 })} />;
}

const App = () => (
  <ScreenStackProvider initial={<Page />}>
    <ScreenStackView transitions={config.animated} />
  </ScreenStackProvider>
);

export default { App, movesFocus: true, inert: true };
