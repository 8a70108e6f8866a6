import { defineScreen, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { ScreenLink } from 'react-screen-stack/history';
import { Screen } from '../../page/fixture.jsx';
import { MuiRows } from '../../page/mui-rows.jsx';

const Customers = defineScreen(({ screen }) => <Screen level={1} rows={<MuiRows />} onClose={() => screen.close()} />, {
  name: 'Customers',
  path: '/customers',
  preload: 'render',
});

const link = (
  <ScreenLink id="open-0" to={Customers}>
    Open
  </ScreenLink>
);

const App = () => (
  <ScreenStackProvider initial={<Screen level={0} opener={link} />}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>
);

export default { App, movesFocus: true, inert: true };
