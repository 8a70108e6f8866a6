import { ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import { sharedElements } from 'react-screen-stack/shared-elements';
import 'react-screen-stack/styles.css';
import { Screen } from '../../page/fixture.jsx';

function Page({ level }) {
  const { push, pop } = useScreens();
  const open = () => push(<Page level={level + 1} />, { transition: 'ios' });
  return <Screen level={level} onOpen={open} onClose={() => pop()} />;
}

const App = () => (
  <ScreenStackProvider initial={<Page level={0} />} plugins={[sharedElements()]}>
    <ScreenStackView />
  </ScreenStackProvider>
);

const stages = document.getElementsByClassName('rss-flights');

export default { App, movesFocus: true, inert: true, isFlying: () => stages.length > 0 };
