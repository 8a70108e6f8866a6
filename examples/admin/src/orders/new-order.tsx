import { useSuspenseQuery } from '@tanstack/react-query';
import { useState, type FormEvent, type ReactNode } from 'react';
import { Controller, FormProvider, useForm, useFormContext } from 'react-hook-form';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useCurrentScreen,
  useScreens,
  type ScreenProps,
} from 'react-screen-stack';
import { Alert, useDialogAction } from 'react-screen-stack/dialogs';
import { createOrder, customersQuery } from '../data/api.ts';
import { formatMoney } from '../data/format.ts';
import { PRODUCTS, type Customer, type Order } from '../data/records.ts';
import { Field, notBlank } from '../ui/field.tsx';
import { Select } from '../ui/picker.tsx';
import {
  Button,
  DialogBody,
  DialogFooter,
  DialogForm,
  DialogHeader,
  DialogTitle,
  ErrorMessage,
  Input,
  presentations,
} from '../ui/screens.tsx';
import { useDiscardGuard } from '../ui/use-discard-guard.ts';
import { Receipt } from './parts.tsx';

interface Draft {
  customer: Customer;
  address: string;
  /** In the order of `PRODUCTS`. */
  quantities: number[];
}

/** Returns a function that runs the wizard, and says when it has made an order. */
export function useNewOrder() {
  const { push } = useScreens();
  function announce(order: Order | undefined) {
    if (!order) return;
    const message = `${order.assignee} will prepare it for ${order.customer.name}.`;
    push(Alert, { title: `Order #${order.id} is placed`, message }, { queue: 'notices' });
  }
  // With the key, a second call opens no second wizard, and its `onResult` is ignored.
  return () => push(NewOrder, {}, { key: 'new-order', onResult: announce });
}

/** Three steps in one dialog, which is as tall as the step that shows. They share one form. */
const NewOrder = defineScreen(
  function NewOrder(_props: ScreenProps<{}, Order>) {
    const form = useForm<Draft>({ defaultValues: { address: '', quantities: PRODUCTS.map(() => 0) } });
    useDiscardGuard(form.formState.isDirty, 'Discard this order?');
    return (
      <FormProvider {...form}>
        <ScreenStackProvider initial={CustomerStep}>
          <DialogHeader>
            <DialogTitle>New order</DialogTitle>
          </DialogHeader>
          <div className="min-h-0 overflow-y-auto">
            <ScreenStackView fit presentations={presentations} />
          </div>
        </ScreenStackProvider>
      </FormProvider>
    );
  },
  { name: 'NewOrder', presentation: { base: 'sheet', '(min-width: 640px)': 'dialog' } },
);

interface StepProps {
  number: number;
  title: string;
  next?: string;
  isPending?: boolean;
  /** Shown beside the buttons, which stay in sight as the step scrolls. */
  problem?: ReactNode;
  onSubmit: (event: FormEvent<HTMLFormElement>) => void;
  children: ReactNode;
}

function Step({ number, title, next = 'Next', isPending, problem, onSubmit, children }: StepProps) {
  const { back } = useScreens();
  return (
    <DialogForm onSubmit={onSubmit}>
      <DialogBody>
        <div className="grid grid-cols-3 gap-x-1.5 gap-y-2">
          {[1, 2, 3].map((step) => (
            <span key={step} className={`h-1 rounded-full ${step <= number ? 'bg-primary' : 'bg-border'}`} />
          ))}
          <h3 className="col-span-3 text-muted-foreground">
            Step {number} of 3: {title}
          </h3>
        </div>
        {children}
      </DialogBody>
      <DialogFooter>
        {problem && <ErrorMessage className="w-full">{problem}</ErrorMessage>}
        {number > 1 && (
          <Button className="me-auto" aria-disabled={isPending} onClick={back}>
            Back
          </Button>
        )}
        <Button type="submit" variant="primary" aria-disabled={isPending}>
          {next}
        </Button>
      </DialogFooter>
    </DialogForm>
  );
}

const CustomerStep = defineScreen(
  function CustomerStep() {
    const { push } = useScreens();
    const { data: customers } = useSuspenseQuery(customersQuery);
    const { control, register, setValue, handleSubmit, formState } = useFormContext<Draft>();
    return (
      <Step number={1} title="Customer" onSubmit={handleSubmit(() => push(ItemsStep, {}, { key: 'items' }))}>
        <Field label="Customer" error={formState.errors.customer}>
          {(props) => (
            <Controller
              name="customer"
              control={control}
              rules={{ required: 'Choose a customer.' }}
              render={({ field }) => (
                <Select
                  {...props}
                  ref={field.ref}
                  title="Customer"
                  items={customers}
                  textOf={({ name }) => name}
                  value={customers.find(({ id }) => id === field.value?.id)}
                  onChange={(customer) => {
                    field.onChange(customer);
                    setValue('address', customer.address, { shouldValidate: true });
                  }}
                />
              )}
            />
          )}
        </Field>
        <Field label="Delivery address" error={formState.errors.address}>
          {(props) => <Input {...props} {...register('address', notBlank('Enter an address.'))} />}
        </Field>
      </Step>
    );
  },
  { name: 'Customer' },
);

const linesOf = (quantities: number[]) =>
  PRODUCTS.map((product, index) => ({ ...product, quantity: quantities[index] })).filter(
    ({ quantity }) => quantity > 0,
  );

const ItemsStep = defineScreen(
  function ItemsStep() {
    const { push } = useScreens();
    const { register, getValues } = useFormContext<Draft>();
    const [problem, setProblem] = useState<string>();

    function next(event: FormEvent<HTMLFormElement>) {
      event.preventDefault();
      if (!event.currentTarget.reportValidity()) return;
      const hasItems = linesOf(getValues('quantities')).length > 0;
      setProblem(hasItems ? undefined : 'Add at least one item.');
      if (hasItems) push(ReviewStep, {}, { key: 'review' });
    }

    return (
      <Step number={2} title="Items" problem={problem} onSubmit={next}>
        <div className="divide-y">
          {PRODUCTS.map(({ name, cents }, index) => (
            <label key={name} className="grid grid-cols-[1fr_auto_4.5rem] items-center gap-3 py-2">
              <span className="font-medium">{name}</span>
              <span className="text-muted-foreground tabular-nums">{formatMoney(cents)}</span>
              <Input type="number" min={0} max={99} {...register(`quantities.${index}`, { valueAsNumber: true })} />
            </label>
          ))}
        </div>
      </Step>
    );
  },
  { name: 'Items' },
);

const ReviewStep = defineScreen(
  function ReviewStep() {
    // The wizard's own handle, so the compiler checks that the action answers with an `Order`.
    const { run, isPending, error } = useDialogAction(useCurrentScreen(NewOrder));
    const { customer, address, quantities } = useFormContext<Draft>().getValues();
    const lines = linesOf(quantities);

    function place(event: FormEvent) {
      event.preventDefault();
      // The browser's Forward button leads here without the checks of the steps before.
      const validate = () => !(lines.length && address.trim()) && 'Go back and complete the order.';
      run(() => createOrder({ customer, address, lines }), { validate });
    }

    return (
      <Step
        number={3}
        title="Review"
        next={isPending ? 'Placing…' : 'Place order'}
        isPending={isPending}
        problem={error?.message}
        onSubmit={place}
      >
        <div>
          <p className="font-medium">{customer.name}</p>
          <p className="text-muted-foreground">
            <bdi>{address}</bdi>
          </p>
        </div>
        <Receipt lines={lines} />
      </Step>
    );
  },
  { name: 'Review' },
);
