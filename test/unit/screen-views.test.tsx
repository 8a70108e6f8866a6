import { screen } from '@testing-library/react';
import { useState } from 'react';
import { ScreenStackProvider, ScreenStackView, type ScreenView, type StackOptions } from 'react-screen-stack';
import { expect, test } from 'vitest';
import { deferred, probe, renderStack, turn } from './support.tsx';

const Home = probe('Home', { title: 'Welcome' });
const Detail = probe('Detail');

async function renderViews(options: StackOptions) {
  const views: ScreenView[] = [];
  const stack = renderStack({ ...options, onScreenView: (view) => views.push(view) });
  await turn(() => {});
  return { stack, views, seen: () => views.map(({ name }) => name) };
}

test('each page that comes into view is reported once, the first too, and no dialog', async () => {
  const { stack, views, seen } = await renderViews({ initial: Home });
  expect(views).toEqual([{ name: 'Home', url: '/', title: 'Welcome' }]);
  await turn(() => stack.push(Detail));
  await turn(() => Detail.handles.screen.update({ tab: 2 }));
  await turn(() => stack.push(probe('Ask', { presentation: 'dialog', label: 'Ask' })));
  await turn(() => stack.pop());
  await turn(() => stack.pop());
  expect(seen()).toEqual(['Home', 'Detail', 'Home']);
});

test('a page is reported when it has loaded, with the title that its data gives', async () => {
  const load = deferred<string>();
  const Order = probe('Order', { enter: () => load.promise, title: (_, data) => `Order ${String(data)}` });
  const { stack, views, seen } = await renderViews({ initial: Home });
  await turn(() => stack.push(Order));
  expect(seen()).toEqual(['Home']);
  await turn(() => load.resolve('7'));
  await expect.poll(() => views.at(-1)!.title).toBe('Order 7');
});

test('a page that is cancelled or turned away is no change', async () => {
  const { stack, seen } = await renderViews({ initial: Home, beforeEnter: ({ name }) => name !== 'Detail' });
  await turn(() => stack.push(Detail));
  await turn(() => stack.push(probe('Slow', { enter: () => deferred().promise })));
  await turn(() => stack.back());
  expect(seen()).toEqual(['Home']);
});

test('of nested stacks, the innermost page of the active one is reported', async () => {
  const roots = [probe('Feed'), probe('Inbox')];
  const Tabs = probe('Tabs', {}, function useTabs() {
    const [current, setCurrent] = useState(0);
    return (
      <>
        <button onClick={() => setCurrent(1 - current)}>Switch</button>
        {roots.map((Root, index) => (
          <ScreenStackProvider key={Root.displayName} initial={Root} active={index === current}>
            <ScreenStackView />
          </ScreenStackProvider>
        ))}
        <ScreenStackProvider initial={Home} />
      </>
    );
  });
  const { stack, seen } = await renderViews({ initial: Tabs });
  await turn(() => screen.getByText('Switch').click());
  await turn(() => stack.push(Detail));
  await turn(() => stack.pop());
  await turn(() => screen.getByText('Switch').click());
  expect(seen()).toEqual(['Feed', 'Inbox', 'Detail', 'Inbox', 'Feed']);
});

test('a plugin knows the URL ahead of the location', async () => {
  const { views } = await renderViews({ initial: Home, plugins: [{ name: 'urls', urlOf: ({ name }) => `/${name}` }] });
  expect(views[0]!.url).toBe('/Home');
});
