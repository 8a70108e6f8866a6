import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Outlet } from 'react-router';
import { ordersQuery } from '../data/api.ts';
import { formatDate, formatMoney, totalOf } from '../data/format.ts';
import { STATUSES, type Order } from '../data/records.ts';
import { Select } from '../ui/picker.tsx';
import { Button, Input } from '../ui/screens.tsx';
import { Table } from '../ui/table.tsx';
import { Inspector } from './inspector.tsx';
import { useNewOrder } from './new-order.tsx';
import { rowButtonId, StatusBadge } from './parts.tsx';

const ANY = 'Any status';

export function OrdersPage() {
  const query = useQuery(ordersQuery);
  const newOrder = useNewOrder();
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState(ANY);
  const [selectedId, setSelectedId] = useState<number>();
  const all = query.data ?? [];
  const selected = all.find(({ id }) => id === selectedId);
  const rows = all.filter(
    (order) =>
      (status === ANY || order.status === status) &&
      `#${order.id} ${order.customer.name}`.toLowerCase().includes(search.trim().toLowerCase()),
  );

  return (
    <div className="grid grid-cols-1 gap-4">
      <title>Orders · Parcel</title>
      <div className="flex items-center justify-between gap-4">
        <h1 className="text-2xl font-semibold tracking-tight">Orders</h1>
        <Button variant="primary" onClick={newOrder}>
          <Plus /> New order
        </Button>
      </div>
      <Figures orders={all} />
      <div className="grid grid-cols-[minmax(0,20rem)_9rem] gap-2">
        <Input
          type="search"
          aria-label="Search the orders"
          placeholder="Name or number"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Select
          title="Filter by status"
          items={[ANY, ...STATUSES]}
          textOf={String}
          value={status}
          onChange={setStatus}
        />
      </div>
      <Table
        key={`${status} ${search}`}
        query={query}
        rows={rows}
        head={
          <>
            <th>Order</th>
            <th className="@max-xl:hidden">Placed</th>
            <th className="@max-3xl:hidden">Assignee</th>
            <th>Status</th>
            <th>Total</th>
          </>
        }
      >
        {(order) => (
          <tr key={order.id} className="relative hover:bg-muted has-aria-expanded:bg-accent">
            <td>
              {/* Its `::after` covers the row, so that a press anywhere there selects it. */}
              <button
                id={rowButtonId(order.id)}
                aria-expanded={order === selected}
                className="flex cursor-pointer gap-x-3 text-start outline-none after:absolute after:inset-0 after:-outline-offset-2 after:outline-ring focus-visible:after:outline-2 @max-xl:flex-col"
                onClick={() => setSelectedId(order.id)}
              >
                <span className="text-muted-foreground tabular-nums">#{order.id}</span>{' '}
                <span className="font-medium">{order.customer.name}</span>
              </button>
            </td>
            <td className="text-muted-foreground @max-xl:hidden">{formatDate(order.placed)}</td>
            <td className="text-muted-foreground @max-3xl:hidden">{order.assignee}</td>
            <td>
              <StatusBadge status={order.status} />
            </td>
            <td className="text-end tabular-nums">{formatMoney(totalOf(order.lines))}</td>
          </tr>
        )}
      </Table>
      <Inspector order={selected} onClose={() => setSelectedId(undefined)} />
      <Outlet />
    </div>
  );
}

function Figures({ orders }: { orders: Order[] }) {
  const kept = orders.filter(({ status }) => status !== 'Refunded');
  const figures = {
    Revenue: formatMoney(totalOf(kept.flatMap(({ lines }) => lines))),
    'Awaiting payment': orders.filter(({ status }) => status === 'Pending').length,
    'Ready to ship': orders.filter(({ status }) => status === 'Paid').length,
  };
  return (
    <dl className="grid grid-cols-3 gap-4 max-sm:hidden">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name} className="grid gap-1 rounded-lg border p-4">
          <dt className="text-muted-foreground">{name}</dt>
          <dd className="text-xl font-semibold tabular-nums">{orders.length ? figure : '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
