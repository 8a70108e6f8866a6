import { createContext, useContext, useState } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import './panels.css';

const ORDERS = [
  { id: 1041, customer: 'Amara Obi', item: 'Brass desk lamp', city: 'Leeds', total: 89, status: 'Paid' },
  { id: 1042, customer: 'Jonas Weber', item: 'Oak dining chair', city: 'Bremen', total: 165, status: 'Shipped' },
  { id: 1043, customer: 'Mei Tanaka', item: 'Wool runner', city: 'Ghent', total: 120, status: 'Paid' },
  { id: 1044, customer: 'Rui Costa', item: 'Stoneware mug', city: 'Porto', total: 15, status: 'Refunded' },
  { id: 1045, customer: 'Lena Holm', item: 'Wall shelf', city: 'Malmö', total: 48, status: 'Shipped' },
  { id: 1046, customer: 'Omar Haddad', item: 'Linen throw', city: 'Lyon', total: 64, status: 'Paid' },
];

// The table and the inspector both read the orders from here, so neither shows a stale copy.
const Orders = createContext({ orders: ORDERS, refund(_id: number) {} });

const Inspector = defineScreen(
  function Inspector({ id, screen }: ScreenProps<{ id: number }>) {
    const { push } = useScreens();
    const { orders, refund } = useContext(Orders);
    const order = orders.find((other) => other.id === id)!;

    // A modal dialog covers the panel and the table alike.
    async function confirmRefund() {
      const title = `Refund €${order.total} to ${order.customer}?`;
      if (await push(Confirm, { title, confirmLabel: 'Refund', destructive: true })) refund(id);
    }

    return (
      <div className="column">
        <div className="row">
          <h2 className="apart">Order {id}</h2>
          <button aria-label="Close" onClick={screen.close}>
            ✕
          </button>
        </div>
        <dl className="facts">
          <dt>Customer</dt>
          <dd>{order.customer}</dd>
          <dt>Item</dt>
          <dd>{order.item}</dd>
          <dt>Send to</dt>
          <dd>{order.city}</dd>
          <dt>Status</dt>
          <dd>
            <Status status={order.status} />
          </dd>
        </dl>
        <button className="danger" disabled={order.status === 'Refunded'} onClick={confirmRefund}>
          Refund…
        </button>
      </div>
    );
  },
  { presentation: 'sheet', side: 'end', modal: false, className: 'inspector' },
);

function Table() {
  const { push } = useScreens();
  const { orders } = useContext(Orders);
  const [selected, setSelected] = useState<number>();

  function inspect(id: number) {
    setSelected(id);
    // While the panel is open, its `key` gives back the same one, and `update` turns it to this row.
    push(Inspector, { id }, { key: 'inspector', onResult: () => setSelected(undefined) }).update({ id });
  }

  return (
    <main className="orders column" data-inspecting={selected !== undefined || undefined}>
      <h1>Orders</h1>
      <p className="muted">Choose a customer, then another. The table stays usable beside the panel.</p>
      <table>
        <thead>
          <tr>
            <th>Customer</th>
            <th>Item</th>
            <th>Total</th>
            <th>Status</th>
          </tr>
        </thead>
        <tbody>
          {orders.map(({ id, customer, item, total, status }) => (
            <tr key={id}>
              <th scope="row">
                <button aria-current={id === selected} onClick={() => inspect(id)}>
                  {customer}
                </button>
              </th>
              <td>{item}</td>
              <td>€{total}</td>
              <td>
                <Status status={status} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </main>
  );
}

function Status({ status }: { status: string }) {
  return (
    <span className="status" data-status={status}>
      {status}
    </span>
  );
}

export function App() {
  const [orders, setOrders] = useState(ORDERS);
  const refund = (id: number) =>
    setOrders((all) => all.map((order) => (order.id === id ? { ...order, status: 'Refunded' } : order)));
  return (
    <Orders.Provider value={{ orders, refund }}>
      <ScreenStackProvider>
        <ScreenStackView>
          <Table />
        </ScreenStackView>
      </ScreenStackProvider>
    </Orders.Provider>
  );
}
