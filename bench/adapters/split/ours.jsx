import { defineScreen, lazyScreen, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { browserHistory, ScreenLink } from 'react-screen-stack/history';
import { Screen } from '../../page/fixture.jsx';
import { fetchOrder } from '../../page/order.js';

const Order = lazyScreen(() => import('./ours.lazy.jsx'), {
  name: 'Order',
  path: '/order',
  enter: (props, { signal }) => fetchOrder(signal),
  preload: 'data',
});

const link = (
  <ScreenLink id="open-0" to={Order}>
    Open
  </ScreenLink>
);
const Home = defineScreen(() => <Screen level={0} opener={link} />, { name: 'Home', path: '/' });

const plugins = [browserHistory({ screens: [Home, Order] })];

const App = () => (
  <ScreenStackProvider initial={<Home />} plugins={plugins}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>
);

export default { App, movesFocus: true, inert: true };
