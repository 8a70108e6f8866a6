import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { config, DialogBody, Screen } from '../../page/fixture.jsx';

const Rename = defineScreen(({ screen }) => <DialogBody onClose={() => screen.close()} />, { name: 'Rename' });

/** `optionsFor` is given the pressed button. A page that scrolls the window is the host page. */
export function ours(optionsFor, plugins) {
  function Page() {
    const { push } = useScreens();
    return <Screen level={0} onOpen={(event) => push(Rename, {}, optionsFor(event.currentTarget))} />;
  }
  const App = () => (
    <ScreenStackProvider initial={config.windowScrolls ? undefined : <Page />} plugins={plugins}>
      <ScreenStackView transitions={false}>{config.windowScrolls ? <Page /> : undefined}</ScreenStackView>
    </ScreenStackProvider>
  );
  return { App, movesFocus: true };
}

export default ours(() => ({ presentation: 'sheet', side: 'right', modal: false }));
