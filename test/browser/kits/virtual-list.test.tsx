import { expect, test } from 'vitest';
import { frames, get } from '../input.tsx';
import { mountStack } from '../support.tsx';
import { Feed } from './virtual-feed.tsx';

test.each([1, 5, 20])('a virtual list is where it was after %i pages on top', async (depth) => {
  const stack = mountStack({ initial: <Feed /> });
  get('Feed').scrollTop = 9000;
  await new Promise((resolve) => setTimeout(resolve, 300));
  const rows = () =>
    [...get('Feed').querySelectorAll('[data-index]')].map((row) => [row.textContent, row.getBoundingClientRect().top]);
  const before = rows();
  for (let count = 0; count < depth; count++) await stack.push(<h1>Page</h1>).shown;
  await frames();
  await stack.pop(undefined, { count: depth });
  await frames();
  expect(rows()).toEqual(before);
});
