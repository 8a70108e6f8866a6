import { formatMoney, totalOf } from '../data/format.ts';
import type { Line, Status } from '../data/records.ts';

const DOTS: Record<Status, string> = {
  Pending: 'bg-amber-500',
  Paid: 'bg-sky-500',
  Shipped: 'bg-violet-500',
  Delivered: 'bg-emerald-500',
  Refunded: 'bg-zinc-400',
};

export function StatusBadge({ status }: { status: Status }) {
  return (
    <span className="inline-flex items-center gap-1.5 rounded-full border px-2 py-0.5 text-xs font-medium">
      <span className={`size-1.5 rounded-full ${DOTS[status]}`} />
      {status}
    </span>
  );
}

export function Receipt({ lines }: { lines: Line[] }) {
  return (
    <dl className="grid gap-2 rounded-lg bg-muted p-3 tabular-nums *:flex *:justify-between *:gap-3">
      {lines.map(({ name, cents, quantity }) => (
        <div key={name}>
          <dt dir="auto">
            {quantity} × {name}
          </dt>
          <dd>{formatMoney(cents * quantity)}</dd>
        </div>
      ))}
      <div className="border-t pt-2 font-semibold">
        <dt>Total</dt>
        <dd>{formatMoney(totalOf(lines))}</dd>
      </div>
    </dl>
  );
}

/** The id of the button in an order's row. */
export const rowButtonId = (orderId: number) => `order-${orderId}`;
