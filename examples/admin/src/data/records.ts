// The shop's records, made up from a few lists so that every visit finds the same ones.
export const STATUSES = ['Pending', 'Paid', 'Shipped', 'Delivered', 'Refunded'] as const;
export const STAFF = ['Amara Osei', 'Ben Lindqvist', 'Chloé Martin', 'Dev Patel', 'Eun-ji Park', 'Farid Haddad'];

export const PRODUCTS = [
  { name: 'Pour-over kettle', cents: 6400 },
  { name: 'Burr grinder', cents: 14900 },
  { name: 'Glass carafe', cents: 2800 },
  { name: 'Stoneware mug', cents: 1650 },
  { name: 'House blend, 1 kg', cents: 3200 },
  { name: 'Paper filters, 200', cents: 900 },
];

export type Status = (typeof STATUSES)[number];

export interface Customer {
  id: number;
  name: string;
  email: string;
  address: string;
}

export interface Line {
  name: string;
  cents: number;
  quantity: number;
}

export interface Order {
  id: number;
  customer: Customer;
  placed: number;
  status: Status;
  assignee: string;
  address: string;
  note: string;
  lines: Line[];
}

const FIRST = 'Ada Bruno Carmen Dmitri Elif Femi Greta Hiro Ines Jonas Kavya Luca'.split(' ');
const LAST = 'Novak Okafor Pereira Quinn Rossi Sato Tanaka Ullman Varga Weber'.split(' ');
const STREETS = ['Harbour Road', 'Mill Lane', 'Orchard Street', 'Station Square', 'Linden Avenue'];
const CITIES = ['Bristol', 'Lisbon', 'Ghent', 'Turin', 'Aarhus', 'Leipzig', 'Lyon'];
const HOUR = 3_600_000;

let seed = 7;
const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
const oneOf = <Item>(items: readonly Item[]) => items[below(items.length)];

export const customers: Customer[] = FIRST.flatMap((first) => LAST.map((last) => [first, last])).map(
  ([first, last], index) => ({
    id: index + 1,
    name: `${first} ${last}`,
    email: `${first}.${last}@example.com`.toLowerCase(),
    address: `${1 + below(90)} ${oneOf(STREETS)}, ${oneOf(CITIES)}`,
  }),
);

/** Newest first. */
export const orders: Order[] = Array.from({ length: 1200 }, (_, age) => {
  const customer = oneOf(customers);
  const first = below(PRODUCTS.length);
  return {
    id: 2200 - age,
    customer,
    placed: Date.now() - age * 5 * HOUR,
    status: oneOf(STATUSES),
    assignee: oneOf(STAFF),
    address: customer.address,
    note: '',
    lines: PRODUCTS.slice(first, first + 1 + below(4)).map((product) => ({ ...product, quantity: 1 + below(3) })),
  };
});
