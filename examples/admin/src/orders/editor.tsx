import { useSuspenseQuery } from '@tanstack/react-query';
import { Controller, useForm } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router';
import { InlineScreen, useCurrentScreen } from 'react-screen-stack';
import { useDialogAction } from 'react-screen-stack/dialogs';
import { orderQuery, updateOrder } from '../data/api.ts';
import { STAFF, STATUSES, type Order } from '../data/records.ts';
import { Field, notBlank } from '../ui/field.tsx';
import { Select } from '../ui/picker.tsx';
import {
  Button,
  DialogBody,
  DialogDescription,
  DialogFooter,
  DialogForm,
  DialogHeader,
  DialogTitle,
  ErrorMessage,
  field,
  Input,
} from '../ui/screens.tsx';
import { useDiscardGuard } from '../ui/use-discard-guard.ts';
import { rowButtonId } from './parts.tsx';

/** The route `/orders/:id`. The URL owns this dialog, so it can be linked to and outlasts a reload. */
export function EditorRoute() {
  const id = Number(useParams().id);
  const navigate = useNavigate();
  return (
    <InlineScreen
      key={id}
      open
      history={false}
      onClose={() => navigate('/orders')}
      name="Editor"
      label={`Edit order #${id}`}
      presentation={{ base: 'sheet', '(min-width: 640px)': 'dialog' }}
      returnFocus={() => document.getElementById(rowButtonId(id))}
    >
      <Editor id={id} />
    </InlineScreen>
  );
}

/** While it loads, the view shows its loading view. If that fails, "Try again" fetches again, through `onRetry`. */
function Editor({ id }: { id: number }) {
  const { data: order } = useSuspenseQuery(orderQuery(id));
  if (order) return <OrderForm order={order} />;
  return (
    <DialogHeader className="mb-2">
      <DialogTitle>No such order</DialogTitle>
      <DialogDescription>It may have been deleted.</DialogDescription>
    </DialogHeader>
  );
}

function OrderForm({ order: { id, customer, status, assignee, address, note } }: { order: Order }) {
  const { control, register, handleSubmit, formState } = useForm({
    defaultValues: { status, assignee, address, note },
  });
  const { run, cancel, canCancel, isPending, error } = useDialogAction(useCurrentScreen<Order>());
  useDiscardGuard(formState.isDirty && !isPending, 'Discard your changes?');

  return (
    <DialogForm onSubmit={handleSubmit((fields) => run(() => updateOrder(id, fields)))}>
      <DialogHeader>
        <DialogTitle>Edit order #{id}</DialogTitle>
        <DialogDescription>For {customer.name}</DialogDescription>
      </DialogHeader>
      <DialogBody>
        <Field label="Delivery address" error={formState.errors.address}>
          {(props) => <Input {...props} {...register('address', notBlank('Enter an address.'))} />}
        </Field>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Status">
            {(props) => (
              <Controller
                name="status"
                control={control}
                render={({ field }) => <Select {...props} {...field} title="Status" items={STATUSES} textOf={String} />}
              />
            )}
          </Field>
          <Field label="Assignee">
            {(props) => (
              <Controller
                name="assignee"
                control={control}
                render={({ field }) => <Select {...props} {...field} title="Assignee" items={STAFF} textOf={String} />}
              />
            )}
          </Field>
        </div>
        <Field label="Note">
          {(props) => <textarea rows={4} className={field} {...props} {...register('note')} />}
        </Field>
      </DialogBody>
      <DialogFooter>
        {error && (
          <ErrorMessage key={error.attempt} className="w-full">
            {error.message}
          </ErrorMessage>
        )}
        <Button aria-disabled={!canCancel} onClick={cancel}>
          Cancel
        </Button>
        <Button type="submit" variant="primary" aria-disabled={isPending}>
          {isPending ? 'Saving…' : 'Save'}
        </Button>
      </DialogFooter>
    </DialogForm>
  );
}
