import { createScreenStack, lazyScreen, type ScreenProps } from 'react-screen-stack';
import { expectTypeOf } from 'vitest';

declare const loadOrder: () => Promise<{ default: (props: ScreenProps<{ id: string }, boolean, number>) => null }>;
declare const loadHelp: () => Promise<{ Help: () => null }>;
const { push, preload } = createScreenStack();

const Order = lazyScreen(loadOrder, { name: 'Order', path: '/orders/:id', enter: ({ id }) => id.length });
const Help = lazyScreen(() => loadHelp().then((module) => module.Help));

expectTypeOf(await push(Order, { id: '7' })).toEqualTypeOf<boolean | undefined>();
expectTypeOf(preload(Order, { id: '7' })).toEqualTypeOf<() => void>();
preload(Help);
preload(<Order id="7" />);

// @ts-expect-error it needs its props
preload(Order);
// @ts-expect-error the prop has another type
preload(Order, { id: 7 });
// @ts-expect-error the component counts on data
lazyScreen(loadOrder, { name: 'Order' });
// @ts-expect-error the param is no prop
lazyScreen(loadOrder, { name: 'Order', path: '/orders/:number', enter: () => 1 });
// @ts-expect-error the module has no default export
lazyScreen(loadHelp);
