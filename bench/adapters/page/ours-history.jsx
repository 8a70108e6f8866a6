import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { browserHistory } from 'react-screen-stack/history';
import { Screen } from '../../page/fixture.jsx';

function Content({ level = '0' }) {
  const { push, pop } = useScreens();
  const next = String(Number(level) + 1);
  return <Screen level={Number(level)} onOpen={() => push(Page, { level: next })} onClose={() => pop()} />;
}
const Home = defineScreen(Content, { name: 'Home', path: '/' });
const Page = defineScreen(Content, { name: 'Page', path: '/level/:level' });

const plugins = [browserHistory({ screens: [Home, Page] })];

const App = () => (
  <ScreenStackProvider initial={<Home />} plugins={plugins}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>
);

export default { App, movesFocus: true, inert: true };
