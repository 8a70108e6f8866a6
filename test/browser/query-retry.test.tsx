import { QueryClient, QueryClientProvider, useQueryErrorResetBoundary, useSuspenseQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { mount } from './support.tsx';

const alone = (screen: ReactElement) => screen;
const nested = (screen: ReactElement) => (
  <ScreenStackProvider initial={screen} onError={() => {}}>
    <ScreenStackView />
  </ScreenStackProvider>
);

test.each([
  ['the view', alone],
  ['a nested view', nested],
])('with TanStack Query, "Try again" in %s fetches again', async (_, place) => {
  const queryFn = vi.fn().mockRejectedValueOnce(new Error('Offline')).mockResolvedValue('Ada');
  const User = () => <h1>{useSuspenseQuery({ queryKey: ['user'], queryFn, retry: false }).data}</h1>;
  function App() {
    const { reset } = useQueryErrorResetBoundary();
    return (
      <ScreenStackProvider initial={place(<User />)} onError={() => {}}>
        <ScreenStackView onRetry={reset} loadingMinDuration={0} />
      </ScreenStackProvider>
    );
  }
  mount(
    <QueryClientProvider client={new QueryClient()}>
      <App />
    </QueryClientProvider>,
  );
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.element(page.getByRole('heading', { name: 'Ada' })).toBeVisible();
  expect(queryFn).toHaveBeenCalledTimes(2);
});
