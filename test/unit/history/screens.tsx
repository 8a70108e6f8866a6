import { StrictMode, type ReactNode } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  type ScreenProps,
  type ScreenStackProviderProps,
} from 'react-screen-stack';
import { browserHistory, ScreenLink, type BrowserHistoryOptions } from 'react-screen-stack/history';

export const Home = defineScreen((): ReactNode => <ScreenLink to={<Order id="7" />}>Order 7</ScreenLink>, {
  name: 'Home',
  path: '/',
});
export const Order = defineScreen(({ id }: ScreenProps<{ id: string }>) => <h1>{`Order number ${id}`}</h1>, {
  name: 'Order',
  path: '/orders/:id',
});
export const Report = defineScreen(() => <h1>The report</h1>, {
  name: 'Report',
  path: '/report',
  enter: () => Promise.resolve(),
  loadingView: 'Counting',
});
export const Picker = defineScreen(() => <h2>Pick one</h2>, { name: 'Picker', presentation: 'dialog' });
export const NotFound = defineScreen(({ url }: ScreenProps<{ url?: string }>) => <h1>{`No ${url}`}</h1>, {
  name: 'NotFound',
});
export const screens = [Home, Order, Report, Picker];

export function App({ history, children, ...props }: { history?: BrowserHistoryOptions } & ScreenStackProviderProps) {
  return (
    <StrictMode>
      <ScreenStackProvider
        initial={<Home />}
        plugins={[browserHistory({ screens, notFound: NotFound, ...history })]}
        {...props}
      >
        <ScreenStackView transitions={false} hud={children} />
      </ScreenStackProvider>
    </StrictMode>
  );
}
