import { useMutation } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { useNavigate } from 'react-router';
import { InlineScreen, useScreens } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { deleteOrder, updateOrder } from '../data/api.ts';
import { formatDate } from '../data/format.ts';
import { STAFF, type Order } from '../data/records.ts';
import { Field } from '../ui/field.tsx';
import { Select } from '../ui/picker.tsx';
import { Button, DialogBody, DialogDescription, DialogFooter, DialogHeader, DialogTitle } from '../ui/screens.tsx';
import { Receipt, StatusBadge } from './parts.tsx';

/** Shows the selected order beside the table, which stays usable. On a phone it is a sheet that peeks over it. */
export function Inspector({ order, onClose }: { order: Order | undefined; onClose: () => void }) {
  return (
    <InlineScreen
      open={!!order}
      onClose={onClose}
      name="Inspector"
      modal={false}
      presentation={{ base: 'sheet', '(min-width: 1024px)': 'drawer' }}
      snapPoints={[0.5, 0.9]}
    >
      {order && <Details order={order} />}
    </InlineScreen>
  );
}

function Details({ order }: { order: Order }) {
  const { push } = useScreens();
  const navigate = useNavigate();

  function remove() {
    push(Confirm, {
      title: `Delete order #${order.id}?`,
      message: `${order.customer.name} will not be told. This cannot be undone.`,
      confirmLabel: 'Delete',
      destructive: true,
      action: () => deleteOrder(order.id),
    });
  }

  return (
    <>
      <DialogHeader>
        <DialogTitle>Order #{order.id}</DialogTitle>
        <DialogDescription className="flex items-center gap-2">
          <StatusBadge status={order.status} /> Placed {formatDate(order.placed)}
        </DialogDescription>
      </DialogHeader>
      <DialogBody>
        <Assignee key={order.id} order={order} />
        <section>
          <h3 className="mb-1 font-medium">{order.customer.name}</h3>
          <p className="text-muted-foreground">{order.customer.email}</p>
          <p className="text-muted-foreground">
            <bdi>{order.address}</bdi>
          </p>
        </section>
        {order.note && <p className="rounded-lg border p-3 wrap-anywhere whitespace-pre-line">{order.note}</p>}
        <Receipt lines={order.lines} />
      </DialogBody>
      <DialogFooter>
        <Button variant="ghost" className="me-auto text-destructive" onClick={remove}>
          <Trash2 /> Delete
        </Button>
        <Button onClick={() => navigate(`/orders/${order.id}`)}>
          <Pencil /> Edit
        </Button>
      </DialogFooter>
    </>
  );
}

function Assignee({ order }: { order: Order }) {
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: (assignee: string) => updateOrder(order.id, { assignee }),
  });
  return (
    <Field label="Assignee" error={error}>
      {(control) => (
        <Select
          {...control}
          title="Assignee"
          items={STAFF}
          textOf={String}
          value={isPending ? variables : order.assignee}
          onChange={mutate}
        />
      )}
    </Field>
  );
}
