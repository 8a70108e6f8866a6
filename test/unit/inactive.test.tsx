import { render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { createScreenStack, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { expect, test, vi } from 'vitest';
import { probe, turn } from './support.tsx';

test.each([true, false])('a stack runs no enter until it is first active (with a view: %s)', async (hasView) => {
  const enter = vi.fn<() => void>();
  const [Inbox, Thread] = [probe('Inbox', { enter }), probe('Thread', { enter })];
  const stack = createScreenStack();
  const app = (active: boolean) => (
    <StrictMode>
      <ScreenStackProvider stack={stack} initial={Inbox} active={active}>
        {hasView && <ScreenStackView />}
      </ScreenStackProvider>
    </StrictMode>
  );
  const [{ rerender }] = await turn(() => render(app(false)));
  expect(enter).not.toHaveBeenCalled();
  rerender(app(true));
  expect(enter).toHaveBeenCalledTimes(1);
  rerender(app(false));
  await turn(() => stack.push(Thread));
  expect(enter).toHaveBeenCalledTimes(2);
});

test('a stack inside one that has never been active waits with it', async () => {
  const enter = vi.fn<() => void>();
  const Step = probe('Step', { enter });
  const Holder = probe('Holder', {}, () => (
    <ScreenStackProvider initial={Step}>
      <ScreenStackView />
    </ScreenStackProvider>
  ));
  const app = (active: boolean) => (
    <ScreenStackProvider initial={Holder} active={active}>
      <ScreenStackView />
    </ScreenStackProvider>
  );
  const [{ rerender }] = await turn(() => render(app(false)));
  expect(enter).not.toHaveBeenCalled();
  rerender(app(true));
  expect(screen.getByText('Step')).toBeInTheDocument();
});
