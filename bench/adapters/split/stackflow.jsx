// The loader and the code start side by side on the push. Stackflow's `Link` does not preload.
import { defineConfig } from '@stackflow/config';
import { Link } from '@stackflow/link/future';
import { AppScreen, basicUIPlugin } from '@stackflow/plugin-basic-ui';
import '@stackflow/plugin-basic-ui/index.css';
import { historySyncPlugin } from '@stackflow/plugin-history-sync';
import { basicRendererPlugin } from '@stackflow/plugin-renderer-basic';
import { lazy, stackflow } from '@stackflow/react/future';
import { Screen } from '../../page/fixture.jsx';
import { fetchOrder } from '../../page/order.js';

const config = defineConfig({
  transitionDuration: 0,
  activities: [
    { name: 'Home', route: '/' },
    { name: 'Order', route: '/order', loader: () => fetchOrder() },
  ],
});

const link = (
  <Link id="open-0" activityName="Order" activityParams={{}}>
    Open
  </Link>
);
const Home = () => (
  <AppScreen>
    <Screen level={0} opener={link} />
  </AppScreen>
);

const { Stack } = stackflow({
  config,
  components: { Home, Order: lazy(() => import('./stackflow.lazy.jsx')) },
  plugins: [
    basicRendererPlugin(),
    basicUIPlugin({ theme: 'android' }),
    historySyncPlugin({ config, fallbackActivity: () => 'Home' }),
  ],
});

export default { App: Stack };
