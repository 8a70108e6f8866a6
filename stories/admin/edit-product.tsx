import { useState } from 'react';
import { defineScreen, useLeaveGuard, useScreens, type ScreenProps } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { filledIn } from '../shared/fields.ts';
import { WAREHOUSES, type Product, type Warehouse } from './data.ts';

const PickWarehouse = defineScreen(
  function PickWarehouse({ current, screen }: ScreenProps<{ current: Warehouse }, Warehouse>) {
    return (
      <div className="admin-form">
        <h2>Choose a warehouse</h2>
        <div className="admin-choices">
          {WAREHOUSES.map((warehouse) => (
            <button
              key={warehouse.code}
              type="button"
              aria-current={warehouse === current}
              data-autofocus={warehouse === current || undefined}
              onClick={() => screen.close(warehouse)}
            >
              <b>{warehouse.city}</b> <small>{warehouse.note}</small>
            </button>
          ))}
        </div>
        <button type="button" className="rss-button" onClick={screen.close}>
          Cancel
        </button>
      </div>
    );
  },
  { presentation: 'dialog', className: 'admin-picker' },
);

/** Answers with the edited product. Leaving with unsaved changes asks first. */
export const EditProduct = defineScreen(
  function EditProduct({ product, screen }: ScreenProps<{ product: Product }, Product>) {
    const { push } = useScreens();
    const saved = { ...product, price: String(product.price), stock: String(product.stock) };
    const [draft, setDraft] = useState(saved);
    const isDirty = JSON.stringify(draft) !== JSON.stringify(saved);

    useLeaveGuard(
      () =>
        !isDirty ||
        push(Confirm, {
          title: 'Discard your changes?',
          message: `Your edits to ${product.name} have not been saved.`,
          confirmLabel: 'Discard',
          cancelLabel: 'Keep editing',
          destructive: true,
        }),
    );

    async function pickWarehouse() {
      const warehouse = await push(PickWarehouse, { current: draft.warehouse });
      if (warehouse) setDraft((current) => ({ ...current, warehouse }));
    }

    const field = (name: 'name' | 'price' | 'stock') => ({
      className: 'rss-input',
      required: true,
      value: draft[name],
      onChange: (event: { target: { value: string } }) => setDraft({ ...draft, [name]: event.target.value }),
    });

    return (
      <form
        className="admin-form"
        onSubmit={(event) => {
          event.preventDefault();
          screen.close({ ...draft, name: draft.name.trim(), price: Number(draft.price), stock: Number(draft.stock) });
        }}
      >
        <h2>Edit {product.sku}</h2>
        <label>
          Name
          <input {...field('name')} {...filledIn} />
        </label>
        <div className="admin-pair">
          <label>
            Price (€)
            <input type="number" min="0" step="0.01" {...field('price')} />
          </label>
          <label>
            In stock
            <input type="number" min="0" {...field('stock')} />
          </label>
        </div>
        <div className="admin-choices">
          <button type="button" onClick={pickWarehouse}>
            <b>Warehouse: {draft.warehouse.city}</b> <small>Change…</small>
          </button>
        </div>
        <div className="rss-actions">
          <button type="button" className="rss-button" onClick={screen.close}>
            Cancel
          </button>
          <button type="submit" className="rss-button" data-variant="primary">
            Save
          </button>
        </div>
      </form>
    );
  },
  { presentation: 'dialog' },
);
