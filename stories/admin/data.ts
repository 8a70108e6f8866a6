export interface Warehouse {
  code: string;
  city: string;
  note: string;
}

export interface Product {
  sku: string;
  name: string;
  price: number;
  stock: number;
  warehouse: Warehouse;
}

const rotterdam = { code: 'RTM', city: 'Rotterdam', note: 'Ships the same day' };
const leipzig = { code: 'LEJ', city: 'Leipzig', note: 'Ships the next day' };
const lyon = { code: 'LYS', city: 'Lyon', note: 'Takes bulky goods' };
const porto = { code: 'OPO', city: 'Porto', note: 'Ships in two days' };

export const WAREHOUSES: Warehouse[] = [rotterdam, leipzig, lyon, porto];

export const PRODUCTS: Product[] = [
  { sku: 'LMP-104', name: 'Brass desk lamp', price: 89, stock: 142, warehouse: rotterdam },
  { sku: 'CHR-220', name: 'Oak dining chair', price: 165, stock: 8, warehouse: lyon },
  { sku: 'RUG-031', name: 'Wool runner', price: 120, stock: 0, warehouse: porto },
  { sku: 'MUG-517', name: 'Stoneware mug', price: 14.5, stock: 960, warehouse: porto },
  { sku: 'SHF-088', name: 'Wall shelf', price: 48, stock: 73, warehouse: leipzig },
  { sku: 'THR-412', name: 'Linen throw', price: 64, stock: 5, warehouse: rotterdam },
  { sku: 'TBL-009', name: 'Walnut side table', price: 210, stock: 31, warehouse: lyon },
  { sku: 'VAS-263', name: 'Ribbed glass vase', price: 32, stock: 218, warehouse: leipzig },
];

/** The fields of `to` that differ from `from`. Storing only these leaves alone whatever else has changed meanwhile. */
export function changes(from: Product, to: Product): Partial<Product> {
  return Object.fromEntries(Object.entries(to).filter(([key, value]) => value !== from[key as keyof Product]));
}
