import { fireEvent, screen } from '@testing-library/react';
import { defineScreen, type ErrorViewProps } from 'react-screen-stack';
import { beforeEach, expect, test, vi } from 'vitest';
import { renderStack, turn } from './support.tsx';

beforeEach(() => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  return () => logged.mockRestore();
});

const tryAgain = async () => {
  const button = await screen.findByRole('button', { name: 'Try again' });
  await turn(() => fireEvent.click(button));
};

test("onRetry is given the error before a failed enter runs again, also from an errorView of one's own", async () => {
  const error = new Error('Offline');
  let isMended = false;
  const onRetry = vi.fn(() => (isMended = true));
  const Home = defineScreen(() => <h1>Home</h1>, { enter: () => isMended || Promise.reject(error) });
  const errorView = ({ retry }: ErrorViewProps) => <button onClick={retry}>Try again</button>;
  renderStack({ initial: Home }, { onRetry, errorView, loadingMinDuration: 0 });
  await tryAgain();
  expect(await screen.findByRole('heading', { name: 'Home' })).toBeVisible();
  expect(onRetry).toHaveBeenCalledExactlyOnceWith(error);
});

test('an onRetry that throws is reported, and the retry goes ahead', async () => {
  const onError = vi.fn();
  let text = '{';
  const Page = () => <h1>{JSON.parse(text)}</h1>;
  const error = new Error('No cache');
  renderStack({ initial: <Page />, onError }, { onRetry: vi.fn().mockThrow(error) });
  text = '"Mended"';
  await tryAgain();
  expect(screen.getByRole('heading')).toHaveTextContent('Mended');
  expect(onError).toHaveBeenLastCalledWith(error);
});
