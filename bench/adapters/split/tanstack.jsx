import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  Link,
  RouterProvider,
} from '@tanstack/react-router';
import { Screen } from '../../page/fixture.jsx';
import { fetchOrder } from '../../page/order.js';

const link = (
  <Link id="open-0" to="/order">
    Open
  </Link>
);

const root = createRootRoute();
const home = createRoute({
  getParentRoute: () => root,
  path: '/',
  component: () => <Screen level={0} opener={link} />,
});
const order = createRoute({
  getParentRoute: () => root,
  path: '/order',
  loader: ({ abortController }) => fetchOrder(abortController.signal),
  component: lazyRouteComponent(() => import('./tanstack.lazy.jsx')),
});

const router = createRouter({ routeTree: root.addChildren([home, order]), defaultPreload: 'intent' });

export default { App: () => <RouterProvider router={router} /> };
