import { ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { config, Screen } from '../../page/fixture.jsx';

function Page({ level }) {
  const { push, pop } = useScreens();
  return <Screen level={level} onOpen={() => push(<Page level={level + 1} />)} onClose={() => pop()} />;
}

const App = () => (
  <ScreenStackProvider initial={<Page level={0} />}>
    <ScreenStackView transitions={config.animated} />
  </ScreenStackProvider>
);

export default { App, movesFocus: true, inert: true };
