import { useState } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { Alert } from 'react-screen-stack/dialogs';
import { gestures } from 'react-screen-stack/gestures';
import { euros, findProducts, NO_FILTERS, totalOf, type Product } from './catalog.ts';
import { AddressStep } from './checkout.tsx';
import { DraftProvider } from './draft.tsx';
import { FilterSheet } from './filter-sheet.tsx';
import { Bar, Picture } from './parts.tsx';
import './shop.css';

function Catalog() {
  const { push } = useScreens();
  const [filters, setFilters] = useState(NO_FILTERS);
  const products = findProducts(filters);

  async function filter() {
    const chosen = await push(FilterSheet, { current: filters });
    if (chosen) setFilters(chosen);
  }

  return (
    <div className="shop-body">
      <div className="shop-title">
        <div>
          <h1>Stoneware</h1>
          <p className="shop-muted">
            {products.length} {products.length === 1 ? 'piece' : 'pieces'}, thrown by hand
          </p>
        </div>
        <button className="shop-button" onClick={filter}>
          Filter
        </button>
      </div>
      {!products.length && <p>Nothing matches. Try a higher price.</p>}
      <div className="shop-grid">
        {products.map((product) => (
          <button key={product.name} onClick={() => push(Detail, { product })}>
            <Picture product={product} />
            <b>{product.name}</b> <span className="shop-muted">{euros(product.price)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

const Detail = defineScreen(function Detail({ product, screen }: ScreenProps<{ product: Product }>) {
  const { push } = useScreens();

  async function buy() {
    const order = await push(AddressStep, { product });
    if (!order) return;
    const message = `${order.product.name} is on its way to ${order.address.city}. Total: ${euros(totalOf(order))}.`;
    await push(Alert, { title: 'Order placed', message });
    screen.close();
  }

  return (
    <div className="shop-page">
      <Bar onBack={screen.close}>
        <span className="shop-muted">{product.category}</span>
      </Bar>
      <div className="shop-body">
        <Picture product={product} />
        <h1>{product.name}</h1>
        <p>{product.about}</p>
        <dl className="shop-facts">
          <dt>Glaze</dt>
          <dd>{product.glaze}</dd>
          <dt>Care</dt>
          <dd>Dishwasher safe</dd>
        </dl>
      </div>
      <div className="shop-actions">
        <button className="shop-button shop-primary" onClick={buy}>
          Buy for {euros(product.price)}
        </button>
      </div>
    </div>
  );
});

export function Shop() {
  return (
    <main className="shop">
      <ScreenStackProvider initial={<Catalog />} plugins={[gestures({ mouseSwipe: true })]}>
        <DraftProvider>
          <ScreenStackView contained className="shop-phone" />
        </DraftProvider>
      </ScreenStackProvider>
    </main>
  );
}
