import { useRef, useState } from 'react';
import { ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { toast, Toaster } from 'sonner';
import './admin.css';
import { changes, PRODUCTS, type Product } from './data.ts';
import { EditProduct } from './edit-product.tsx';

const LOW_STOCK = 10;
const euros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' });
const roundEuros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR', notation: 'compact' });

/** An ordinary page that uses the stack for its dialogs alone. */
export function Admin({ transitions }: { transitions: boolean }) {
  return (
    <div className="admin">
      <ScreenStackProvider>
        <ScreenStackView transitions={transitions}>
          <Inventory />
        </ScreenStackView>
      </ScreenStackProvider>
      <Toaster theme="system" />
    </div>
  );
}

function Inventory() {
  const { push } = useScreens();
  const [products, setProducts] = useState(PRODUCTS);
  const [query, setQuery] = useState('');
  const matches = products.filter(({ name, sku }) => `${name} ${sku}`.toLowerCase().includes(query.toLowerCase()));
  // Only a product's latest save can be undone. An earlier one would overwrite it.
  const undoToasts = useRef(new Map<string, string | number>());

  function store(from: Product, to: Product) {
    setProducts((all) => all.map((old) => (old.sku === to.sku ? { ...old, ...changes(from, to) } : old)));
  }

  function withdrawUndo({ sku }: Product) {
    const id = undoToasts.current.get(sku);
    if (id !== undefined) toast.dismiss(id);
  }

  async function edit(product: Product) {
    const edited = await push(EditProduct, { product });
    if (!edited) return;
    store(product, edited);
    withdrawUndo(product);
    const action = { label: 'Undo', onClick: () => store(edited, product) };
    undoToasts.current.set(product.sku, toast.success(`Saved ${edited.name}`, { action }));
  }

  async function remove(product: Product) {
    const isDeleted = await push(Confirm, {
      title: `Delete ${product.name}?`,
      message: 'It leaves the shop at once. Past orders keep their copy.',
      confirmLabel: 'Delete',
      destructive: true,
      // Where an app would call its server.
      action: () => new Promise((resolve) => setTimeout(resolve, 400)),
    });
    if (!isDeleted) return;
    setProducts((all) => all.filter(({ sku }) => sku !== product.sku));
    withdrawUndo(product);
    toast(`Deleted ${product.name}`);
  }

  return (
    <>
      <header className="admin-bar">
        <b>Stockroom</b> <span>Catalog / Inventory</span>
      </header>
      <main className="admin-main">
        <div className="admin-title">
          <h1>Inventory</h1>
          <input
            className="rss-input"
            type="search"
            aria-label="Search products"
            placeholder="Search by name or SKU"
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
        </div>
        <dl className="admin-figures">
          <Figure label="Products" value={products.length} />
          <Figure label="To reorder" value={products.filter(({ stock }) => stock < LOW_STOCK).length} />
          <Figure label="Value" value={roundEuros.format(products.reduce((sum, p) => sum + p.price * p.stock, 0))} />
        </dl>
        <table>
          <thead>
            <tr>
              <th>Product</th>
              <th className="admin-wide">Warehouse</th>
              <th className="admin-wide admin-number">Price</th>
              <th>Stock</th>
              <th className="admin-number">Actions</th>
            </tr>
          </thead>
          <tbody>
            {matches.map((product) => (
              <tr key={product.sku}>
                <th scope="row">
                  {product.name} <small>{product.sku}</small>
                </th>
                <td className="admin-wide">{product.warehouse.city}</td>
                <td className="admin-wide admin-number">{euros.format(product.price)}</td>
                <td>
                  <Stock count={product.stock} />
                </td>
                <td className="admin-number">
                  <button type="button" aria-label={`Edit ${product.name}`} onClick={() => edit(product)}>
                    Edit
                  </button>
                  <button type="button" aria-label={`Delete ${product.name}`} onClick={() => remove(product)}>
                    Delete
                  </button>
                </td>
              </tr>
            ))}
            {!matches.length && (
              <tr>
                <td colSpan={5}>No product matches.</td>
              </tr>
            )}
          </tbody>
        </table>
      </main>
    </>
  );
}

function Figure({ label, value }: { label: string; value: string | number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Stock({ count }: { count: number }) {
  const [level, text] = !count ? ['out', 'Sold out'] : count < LOW_STOCK ? ['low', `${count} left`] : ['ok', count];
  return (
    <span className="admin-stock" data-level={level}>
      {text}
    </span>
  );
}
