import { act, createEvent, fireEvent, render, screen as page } from '@testing-library/react';
import { createRef, type ReactNode } from 'react';
import { createScreenStack, defineScreen, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { ScreenLink } from 'react-screen-stack/history';
import { beforeEach, expect, test, vi } from 'vitest';
import { App, Order } from './screens.tsx';

function renderLink(link: ReactNode) {
  const stack = createScreenStack();
  const onError = vi.fn();
  render(
    <App stack={stack} onError={onError}>
      {link}
    </App>,
  );
  return { stack, onError, names: () => stack.getState().entries.map(({ name }) => name) };
}

/** Returns whether the click was left to the browser, and keeps jsdom from following it. */
function click(init?: MouseEventInit): boolean {
  let isLeft = false;
  document.addEventListener('click', (event) => ((isLeft = !event.defaultPrevented), event.preventDefault()), {
    once: true,
  });
  const link = page.getByText('Open');
  fireEvent(link, createEvent.click(link, init));
  return isLeft;
}

beforeEach(() => history.replaceState(null, '', '/'));

test('a plain click pushes, with the options given, and the ref is the anchor', () => {
  const ref = createRef<HTMLAnchorElement>();
  const { stack } = renderLink(
    <ScreenLink to={Order} props={{ id: '1' }} options={{ presentation: 'sheet' }} ref={ref}>
      Open
    </ScreenLink>,
  );
  expect(ref.current).toHaveAttribute('href', '/orders/1');
  expect(click()).toBe(false);
  expect(stack.getState().top).toMatchObject({ props: { id: '1' }, options: { presentation: 'sheet' } });
  expect(location.pathname).toBe('/orders/1');
});

test('replace opens it in place of the top screen', () => {
  const { names } = renderLink(
    <ScreenLink to={<Order id="1" />} replace>
      Open
    </ScreenLink>,
  );
  click();
  expect(names()).toEqual(['Order']);
});

test.each([
  [{ ctrlKey: true }, {}],
  [{ metaKey: true }, {}],
  [{ shiftKey: true }, {}],
  [{ altKey: true }, {}],
  [{}, { target: '_blank' }],
  [{}, { download: true }],
])('a click with %j on a link with %j is left to the browser', (init, attributes) => {
  const { names } = renderLink(
    <ScreenLink to={<Order id="1" />} {...attributes}>
      Open
    </ScreenLink>,
  );
  expect(click(init)).toBe(true);
  expect(names()).toEqual(['Home']);
});

test('onClick can cancel it', () => {
  const { names } = renderLink(
    <ScreenLink to={<Order id="1" />} onClick={(event) => event.preventDefault()}>
      Open
    </ScreenLink>,
  );
  click();
  expect(names()).toEqual(['Home']);
});

test('from a nested stack, a link opens its screen in the stack that lists it', () => {
  const { names } = renderLink(
    <ScreenStackProvider initial={<ScreenLink to={<Order id="1" />}>Open</ScreenLink>}>
      <ScreenStackView contained />
    </ScreenStackProvider>,
  );
  click();
  expect(names()).toEqual(['Home', 'Order']);
});

test('a screen with a path that is not listed opens, keeps the URL, and is reported', () => {
  const { stack, onError, names } = renderLink(null);
  act(() => void stack.push(defineScreen(() => null, { name: 'Forgotten', path: '/forgotten' })));
  expect([names(), location.pathname]).toEqual([['Home', 'Forgotten'], '/']);
  expect(onError.mock.calls).toEqual([
    [expect.objectContaining({ message: expect.stringContaining('Add it to the screens') })],
  ]);
});
