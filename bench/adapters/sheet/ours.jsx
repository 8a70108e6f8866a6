import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { gestures } from 'react-screen-stack/gestures';
import { DialogBody, Screen } from '../../page/fixture.jsx';

const Sheet = defineScreen(({ screen }) => <DialogBody onClose={() => screen.close()} />, { presentation: 'sheet' });

function Page() {
  const { push } = useScreens();
  return <Screen level={0} onOpen={() => push(Sheet)} />;
}

const plugins = [gestures()];

const App = () => (
  <ScreenStackProvider initial={<Page />} plugins={plugins}>
    <ScreenStackView />
  </ScreenStackProvider>
);

export default { App, movesFocus: true, inert: true };
