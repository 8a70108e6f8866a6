import { defineScreen, type ScreenProps } from 'react-screen-stack';
import { browserHistory, persist, ScreenLink } from 'react-screen-stack/history';
import { z } from 'zod';

const Home = defineScreen(() => null, { name: 'Home', path: '/' });
const Order = defineScreen((_props: ScreenProps<{ id: number }, string>) => null, {
  name: 'Order',
  path: '/orders/:id',
  schema: z.object({ id: z.number() }),
});

export const plugins = [
  browserHistory({ screens: [Home, Order], notFound: <p />, url: new URL('https://shop.example') }),
  persist({ screens: [Home, Order], storage: () => sessionStorage }),
  // @ts-expect-error a list of screens holds no JSX
  persist({ screens: [<Home key="home" />] }),
];

export const links = (
  <>
    <ScreenLink to={Home} className="link" />
    <ScreenLink to={Order} props={{ id: 1 }} replace />
    <ScreenLink to={<Order id={1} />} />
    {/* @ts-expect-error its props are missing */}
    <ScreenLink to={Order} />
    {/* @ts-expect-error the id is a number */}
    <ScreenLink to={Order} props={{ id: '1' }} />
  </>
);
