import { defineScreen, lazyScreen, type ScreenProps } from 'react-screen-stack';
import { ScreenLink } from 'react-screen-stack/history';
import { z } from 'zod';
import { fetchDelivery } from './deliveries.ts';

const PAGE_SIZE = 3;

function HomePage() {
  return (
    <main>
      <h1>Shop</h1>
      <ScreenLink to={Orders}>Your orders</ScreenLink>
    </main>
  );
}

function OrdersPage({ page = 1, screen }: ScreenProps<{ page?: number }>) {
  const ids = Array.from({ length: PAGE_SIZE }, (_, index) => (page - 1) * PAGE_SIZE + index + 1);
  return (
    <main>
      <button onClick={screen.close}>Back</button>
      <h1>Orders, page {page}</h1>
      <ul>
        {ids.map((id) => (
          <li key={id}>
            <ScreenLink to={Order} props={{ id }}>
              Order {id}
            </ScreenLink>
          </li>
        ))}
      </ul>
      <ScreenLink to={Orders} props={{ page: page + 1 }} replace>
        Next page
      </ScreenLink>
    </main>
  );
}

function NotFoundPage({ url, screen }: ScreenProps<{ url?: string }>) {
  return (
    <main>
      <h1>Nothing is at {url}</h1>
      <button onClick={screen.close}>Go to the shop</button>
    </main>
  );
}

export const Home = defineScreen(HomePage, { name: 'Home', path: '/', title: 'Shop' });

export const Orders = defineScreen(OrdersPage, {
  name: 'Orders',
  path: '/orders',
  title: 'Orders',
  schema: z.object({ page: z.int().positive().optional() }),
});

// Its code and its data start to load when the pointer rests on a link to it.
export const Order = lazyScreen(() => import('./order-page.tsx'), {
  name: 'Order',
  path: '/orders/:id',
  title: ({ id }) => `Order ${id}`,
  schema: z.object({ id: z.int().positive() }),
  enter: ({ id }, { signal }) => fetchDelivery(id, signal),
  preload: 'data',
});

export const NotFound = defineScreen(NotFoundPage, { name: 'NotFound', title: 'Not found' });
