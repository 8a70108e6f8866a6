import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef } from 'react';

export function Feed() {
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
