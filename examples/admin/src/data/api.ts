// Stands in for a server. It is slow, and fails while the browser is offline, which its developer tools can simulate.
import { QueryClient, queryOptions } from '@tanstack/react-query';
import { customers, orders, STAFF, type Order } from './records.ts';

export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

async function request<Answer>(answer: () => Answer): Promise<Answer> {
  await new Promise((resolve) => setTimeout(resolve, 120));
  if (!navigator.onLine) throw new Error('You are offline. Check your connection and try again.');
  return structuredClone(answer());
}

/** Ends once what is on the page shows the change, so that a dialog never closes over old data. */
async function change<Answer>(answer: () => Answer): Promise<Answer> {
  const answered = await request(answer);
  queryClient.removeQueries({ type: 'inactive' });
  await queryClient.invalidateQueries();
  return answered;
}

const findOrder = (id: number) => orders.find((order) => order.id === id);

export const ordersQuery = queryOptions({ queryKey: ['orders'], queryFn: () => request(() => orders) });
export const customersQuery = queryOptions({ queryKey: ['customers'], queryFn: () => request(() => customers) });
export const orderQuery = (id: number) =>
  queryOptions({ queryKey: ['orders', id], queryFn: () => request(() => findOrder(id) ?? null) });

export const updateOrder = (id: number, fields: Partial<Order>) => change(() => Object.assign(findOrder(id)!, fields));

export const deleteOrder = (id: number) => change(() => orders.splice(orders.indexOf(findOrder(id)!), 1));

let lastId = orders[0].id;

export function createOrder(draft: Pick<Order, 'customer' | 'address' | 'lines'>): Promise<Order> {
  return change(() => {
    const customer = customers.find(({ id }) => id === draft.customer.id)!;
    orders.unshift({
      ...draft,
      customer,
      id: ++lastId,
      placed: Date.now(),
      status: 'Pending',
      assignee: STAFF[0],
      note: '',
    });
    return orders[0];
  });
}

export const renameCustomer = (id: number, name: string) =>
  change(() =>
    Object.assign(
      customers.find((customer) => customer.id === id)!,
      { name },
    ),
  );
