import {
  QueryClient,
  QueryClientProvider,
  useQueryClient,
  useQueryErrorResetBoundary,
  useSuspenseQuery,
} from '@tanstack/react-query';
import { useState } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { Choices, Page } from '../shared/demo.tsx';

/** Stands in for a server that fails the first time. */
async function fetchStock(hasFailed: boolean): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, 600));
  if (!hasFailed) throw new Error('The warehouse did not answer.');
  return 42;
}

const Stock = defineScreen(
  function Stock({ product, screen }: ScreenProps<{ product: string }>) {
    const client = useQueryClient();
    const { data } = useSuspenseQuery({
      queryKey: ['stock', product],
      queryFn: ({ queryKey }) => fetchStock(!!client.getQueryState(queryKey)?.errorUpdateCount),
      retry: false,
    });
    return (
      <div className="column">
        <h2>{product}</h2>
        <p>{data} in stock</p>
        <button onClick={screen.close}>Done</button>
      </div>
    );
  },
  { name: 'Stock', presentation: 'dialog', label: ({ product }) => product },
);

function Products() {
  const { push } = useScreens();
  return (
    <Page title="Products" hint="Each query fails the first time, and “Try again” fetches again.">
      <Choices items={['Kettle', 'Grinder', 'Carafe']} onChoose={(product) => push(Stock, { product })} />
    </Page>
  );
}

export function App() {
  const [client] = useState(() => new QueryClient());
  const { reset } = useQueryErrorResetBoundary();
  return (
    <QueryClientProvider client={client}>
      <ScreenStackProvider initial={<Products />}>
        {/* Without `onRetry`, the query would throw its cached error again. */}
        <ScreenStackView onRetry={reset} />
      </ScreenStackProvider>
    </QueryClientProvider>
  );
}
