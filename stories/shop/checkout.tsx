import { useState, type ReactNode } from 'react';
import { defineScreen, useScreens, type ScreenComponent, type ScreenProps } from 'react-screen-stack';
import { DELIVERIES, euros, totalOf, type Order } from './catalog.ts';
import { Bar, Picture } from './parts.tsx';

type Draft = { order: Order };

/** Each step takes the place of the last and answers for it, so whoever opened the first one gets the order. */
function useGoTo() {
  const { replace } = useScreens();
  return (step: ScreenComponent<Draft, Order>, order: Order) => void replace(step, { order }, { forwardResult: true });
}

function Step(props: {
  number: number;
  title: string;
  action: string;
  onBack(): void;
  onDone(): void;
  children: ReactNode;
}) {
  return (
    <form
      className="shop-page"
      onSubmit={(event) => {
        event.preventDefault();
        props.onDone();
      }}
    >
      <Bar onBack={props.onBack}>
        <progress value={props.number} max={3} aria-label="Checkout" />
        <span className="shop-muted">Step {props.number} of 3</span>
      </Bar>
      <div className="shop-body">
        <h1>{props.title}</h1>
        {props.children}
      </div>
      <div className="shop-actions">
        <button className="shop-button shop-primary">{props.action}</button>
      </div>
    </form>
  );
}

const ADDRESS_FIELDS = [
  ['name', 'Full name', 'name'],
  ['street', 'Street', 'street-address'],
  ['city', 'City', 'address-level2'],
] as const;

export const AddressStep = defineScreen(function AddressStep({ order, screen }: ScreenProps<Draft, Order>) {
  const goTo = useGoTo();
  const [address, setAddress] = useState(order.address);
  return (
    <Step
      number={1}
      title="Where to?"
      action="Continue"
      onBack={screen.close}
      onDone={() => goTo(DeliveryStep, { ...order, address })}
    >
      {ADDRESS_FIELDS.map(([key, label, autoComplete]) => (
        <label key={key} className="shop-field">
          {label}
          <input
            required
            autoComplete={autoComplete}
            value={address[key]}
            onChange={(event) => setAddress({ ...address, [key]: event.target.value })}
          />
        </label>
      ))}
    </Step>
  );
});

const DeliveryStep = defineScreen(function DeliveryStep({ order }: ScreenProps<Draft, Order>) {
  const goTo = useGoTo();
  const [delivery, setDelivery] = useState(order.delivery);
  return (
    <Step
      number={2}
      title="How soon?"
      action="Continue"
      onBack={() => goTo(AddressStep, { ...order, delivery })}
      onDone={() => goTo(ReviewStep, { ...order, delivery })}
    >
      {(['Standard', 'Express'] as const).map((name) => (
        <label key={name} className="shop-option">
          <input type="radio" name="delivery" checked={name === delivery} onChange={() => setDelivery(name)} />
          <span>
            {name} <small className="shop-muted">{DELIVERIES[name].arrives}</small>
          </span>
          <b>{euros(DELIVERIES[name].price)}</b>
        </label>
      ))}
    </Step>
  );
});

const ReviewStep = defineScreen(function ReviewStep({ order, screen }: ScreenProps<Draft, Order>) {
  const goTo = useGoTo();
  const { product, address, delivery } = order;
  return (
    <Step
      number={3}
      title="All correct?"
      action="Place order"
      onBack={() => goTo(DeliveryStep, order)}
      onDone={() => screen.close(order)}
    >
      <div className="shop-option">
        <Picture product={product} />
        <span>
          {product.name} <small className="shop-muted">{product.glaze} glaze</small>
        </span>
        <b>{euros(product.price)}</b>
      </div>
      <dl className="shop-facts">
        <dt>Send to</dt>
        <dd>
          {address.name}, {address.street}, {address.city}
        </dd>
        <dt>{delivery} delivery</dt>
        <dd>{euros(DELIVERIES[delivery].price)}</dd>
        <dt>Total</dt>
        <dd>
          <b>{euros(totalOf(order))}</b>
        </dd>
      </dl>
    </Step>
  );
});
