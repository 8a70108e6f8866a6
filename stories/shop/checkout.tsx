import type { ReactNode } from 'react';
import { defineScreen, useScreens, type ScreenProps } from 'react-screen-stack';
import { filledIn } from '../shared/fields.ts';
import { DELIVERIES, euros, totalOf, type Order, type Product } from './catalog.ts';
import { useDraft } from './draft.tsx';
import { Bar, Picture } from './parts.tsx';

// Each step is pushed, so Back and a swipe both lead to the one before. It passes the next step's answer down.
type StepProps = ScreenProps<{ product: Product }, Order>;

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

export const AddressStep = defineScreen(function AddressStep({ product, screen }: StepProps) {
  const { push } = useScreens();
  const [draft, setDraft] = useDraft();
  const { address } = draft;
  return (
    <Step
      number={1}
      title="Where to?"
      action="Continue"
      onBack={screen.close}
      onDone={() => push(DeliveryStep, { product }, { onResult: (order) => order && screen.close(order) })}
    >
      {ADDRESS_FIELDS.map(([key, label, autoComplete]) => (
        <label key={key} className="shop-field">
          {label}
          <input
            {...filledIn}
            autoComplete={autoComplete}
            value={address[key]}
            onChange={(event) => setDraft({ ...draft, address: { ...address, [key]: event.target.value } })}
          />
        </label>
      ))}
    </Step>
  );
});

const DeliveryStep = defineScreen(function DeliveryStep({ product, screen }: StepProps) {
  const { push } = useScreens();
  const [draft, setDraft] = useDraft();
  return (
    <Step
      number={2}
      title="How soon?"
      action="Continue"
      onBack={screen.close}
      onDone={() => push(ReviewStep, { product }, { onResult: (order) => order && screen.close(order) })}
    >
      {(['Standard', 'Express'] as const).map((name) => (
        <label key={name} className="shop-option">
          <input
            type="radio"
            name="delivery"
            checked={name === draft.delivery}
            onChange={() => setDraft({ ...draft, delivery: name })}
          />
          <span>
            {name} <small className="shop-muted">{DELIVERIES[name].arrives}</small>
          </span>
          <b>{euros(DELIVERIES[name].price)}</b>
        </label>
      ))}
    </Step>
  );
});

const ReviewStep = defineScreen(function ReviewStep({ product, screen }: StepProps) {
  const [{ address, delivery }] = useDraft();
  const order = { product, address, delivery };
  return (
    <Step number={3} title="All correct?" action="Place order" onBack={screen.close} onDone={() => screen.close(order)}>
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
