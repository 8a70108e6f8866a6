import { fireEvent, screen } from '@testing-library/react';
import { lazy, memo, useEffect, type ComponentType } from 'react';
import { defineScreen, type ScreenProps } from 'react-screen-stack';
import { describe, expect, test, vi } from 'vitest';
import { layers, names, peek, probe, renderStack, turn } from './support.tsx';

const Home = probe('Home');

// JSX from a Server Component has a lazy reference as its type.
describe.each<[string, (Screen: ComponentType) => ComponentType]>([
  ['lazy', (Screen) => lazy(async () => ({ default: Screen }))],
  ['memo', (Screen) => memo(Screen)],
])('a screen in a %s wrapper', (_, wrap) => {
  test('keeps its options, with those of the call over them', async () => {
    const Terms = probe('Terms', { presentation: 'dialog', dismissOn: [], label: 'Terms' });
    const Wrapped = wrap(Terms);
    const stack = renderStack({ initial: <Home /> });
    const [opened] = await turn(() => stack.push(<Wrapped />, { label: 'New terms' }));
    await turn(() => [stack.back(), fireEvent.keyDown(document.body, { key: 'Escape' })]);
    expect(layers()).toEqual(['Home:covered', 'Terms:top']);
    expect(screen.getByRole('dialog', { name: 'New terms' })).toHaveTextContent('Terms');
    expect([await peek(opened.shown), stack.contains(Terms), stack.contains(Wrapped)]).toEqual([true, true, true]);
  });

  test('renders only after its enter, with the data', async () => {
    const rendered: unknown[] = [];
    const Order = defineScreen(({ screen }: ScreenProps<{}, void, string>) => (rendered.push(screen.data), null), {
      enter: () => 'loaded',
    });
    const Wrapped = wrap(Order);
    const stack = renderStack({ initial: <Home /> });
    const [opened] = await turn(() => stack.push(<Wrapped />));
    expect([await peek(opened.shown), new Set(rendered), layers()[0]]).toEqual([
      true,
      new Set(['loaded']),
      'Home:hidden',
    ]);
  });

  test('never renders if its enter gives up', async () => {
    const Private = probe('Private', { enter: (_props, { screens }) => screens.pop() });
    const Wrapped = wrap(Private);
    const stack = renderStack({ initial: <Home /> });
    const [opened] = await turn(() => stack.push(<Wrapped />));
    expect([await opened.shown, Private.handles.renders, layers()]).toEqual([false, 0, ['Home:top']]);
  });

  test('is not mounted again to get its name, if it is a plain page', async () => {
    const elements = new Set();
    const Wrapped = wrap(
      probe('Plain', {}, function useElement() {
        useEffect(() => void elements.add(screen.getByText('Plain')), []);
      }),
    );
    const stack = renderStack({ initial: <Home /> });
    const [opened] = await turn(() => stack.push(<Wrapped />));
    expect([await peek(opened.shown), layers(), elements.size]).toEqual([true, ['Home:hidden', 'Plain:top'], 1]);
  });
});

test('a page that only renders a screen as a part of itself stays the page that it is', async () => {
  const enter = vi.fn();
  const Part = probe('Part', { presentation: 'dialog', enter });
  const Page = (props: object) => <Part {...props} />;
  const stack = renderStack();
  await turn(() => stack.push(<Page />));
  expect([names(stack), enter.mock.calls, screen.getByRole('heading').textContent]).toEqual([['Page'], [], 'Part']);
});
