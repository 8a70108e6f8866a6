export const CATEGORIES = ['Cups', 'Bowls', 'Vases'] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Product {
  name: string;
  category: Category;
  price: number;
  glaze: string;
  /** The colour of its picture. */
  color: string;
  about: string;
}

export interface Filters {
  categories: Category[];
  maxPrice: number;
  cheapestFirst: boolean;
}

export const DELIVERIES = {
  Standard: { price: 4, arrives: '3 to 5 working days' },
  Express: { price: 12, arrives: 'Next working day' },
};

export interface Address {
  name: string;
  street: string;
  city: string;
}

export interface Order {
  product: Product;
  address: Address;
  delivery: keyof typeof DELIVERIES;
}

export const PRODUCTS: Product[] = [
  {
    name: 'Morning mug',
    category: 'Cups',
    price: 24,
    glaze: 'Rust',
    color: '#c4643f',
    about: 'Holds 350 ml, with a handle wide enough for three fingers.',
  },
  {
    name: 'Stem vase',
    category: 'Vases',
    price: 58,
    glaze: 'Moss',
    color: '#5f8161',
    about: 'A narrow neck that keeps a single branch upright.',
  },
  {
    name: 'Noodle bowl',
    category: 'Bowls',
    price: 32,
    glaze: 'Indigo',
    color: '#4b6296',
    about: 'Deep enough for broth, on a foot that stays cool.',
  },
  {
    name: 'Espresso cup',
    category: 'Cups',
    price: 16,
    glaze: 'Ochre',
    color: '#cf9a36',
    about: 'Thick walls keep a short coffee hot.',
  },
  {
    name: 'Table vase',
    category: 'Vases',
    price: 74,
    glaze: 'Plum',
    color: '#8a5673',
    about: 'Heavy at the base, for a whole armful of tulips.',
  },
  {
    name: 'Serving bowl',
    category: 'Bowls',
    price: 46,
    glaze: 'Lagoon',
    color: '#3f8b8c',
    about: 'Salad for six, or a week of fruit.',
  },
];

export const NO_FILTERS: Filters = { categories: [], maxPrice: 80, cheapestFirst: false };

export function findProducts({ categories, maxPrice, cheapestFirst }: Filters): Product[] {
  const found = PRODUCTS.filter(
    ({ category, price }) => price <= maxPrice && (!categories.length || categories.includes(category)),
  );
  return cheapestFirst ? found.sort((a, b) => a.price - b.price) : found;
}

export const euros = (amount: number) => `€${amount}`;
export const totalOf = ({ product, delivery }: Order) => product.price + DELIVERIES[delivery].price;
