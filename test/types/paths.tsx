import { defineScreen, type ScreenOptions, type ScreenProps } from 'react-screen-stack';
import { z } from 'zod';

const taking =
  <Props,>() =>
  (_props: ScreenProps<Props>) =>
    null;
const Text = taking<{ id: string }>();
const Count = taking<{ id: number }>();
const name = 'Order';

defineScreen(Text, { name, path: '/orders/:id', title: ({ id }) => id.trim() });
defineScreen(Text, { name, path: '/orders/:id/*' });
defineScreen(Text, { name, path: '/at\\:noon/:id.json' });
defineScreen(() => null, { name, path: '/' });
defineScreen(taking<{ id?: string }>(), { name, path: '/orders{/:id}' });
defineScreen(taking<{ from: string; to: string; rest: string }>(), { name, path: '/:from-:to/*rest' });
defineScreen(taking<{ 'order-id': string }>(), { name, path: '/:"order-id"' });
defineScreen(taking<{ id: string | number; tab: 'items' | 'notes' }>(), { name, path: '/:id/:tab' });
defineScreen(taking<{ id: string } | { isNew: true }>(), { name, path: '/orders{/:id}' });
defineScreen(Count, { name, path: '/orders/:id', schema: z.object({ id: z.number() }), enter: ({ id }) => id + 1 });

// A path that the compiler does not know is taken on trust.
declare const section: string;
declare const options: ScreenOptions<{ id: number }>;
defineScreen(Count, { name, path: section });
defineScreen(Text, { name, path: `/${section}/:id` });
defineScreen(Count, options);

// @ts-expect-error the param is misspelled
defineScreen(Text, { name, path: '/orders/:orderId' });
// @ts-expect-error the second param is no prop
defineScreen(Text, { name, path: '/orders/:id{/:tab}' });
// @ts-expect-error the wildcard is no prop
defineScreen(() => null, { name, path: '/files/*rest' });
// @ts-expect-error a URL gives text, and no schema makes a number of it
defineScreen(Count, { name, path: '/orders/:id' });
// @ts-expect-error a schema does not make up for a missing prop
defineScreen(Count, { name, path: '/orders/:number', schema: z.object({ id: z.number() }) });
