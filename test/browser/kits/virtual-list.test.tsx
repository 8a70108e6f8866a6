import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef } from 'react';
import { expect, test } from 'vitest';
import { frames, get } from '../input.tsx';
import { mountStack } from '../support.tsx';

function Feed() {
  const box = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use here
  const list = useVirtualizer({ count: 5000, getScrollElement: () => box.current, estimateSize: () => 30 });
  return (
    <div ref={box} aria-label="Feed" style={{ height: 400, overflow: 'auto' }}>
      <div style={{ height: list.getTotalSize(), position: 'relative' }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            data-index={index}
            ref={list.measureElement}
            style={{ position: 'absolute', top: start, height: 40 + (index % 5) * 9 }}
          >
            Row {index}
          </div>
        ))}
      </div>
    </div>
  );
}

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
