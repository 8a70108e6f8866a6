import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, useState } from 'react';
import { ScreenLink } from 'react-screen-stack/history';
import type { Photo } from '../data/photos.ts';
import { SharedImage } from '../ui/parts.tsx';
import { PhotoPage } from './photo.tsx';

const MIN_CARD_WIDTH = 160;
const CAPTION_HEIGHT = 56;

/** Draws only the rows that are in sight. */
export function Grid({ photos }: { photos: Photo[] }) {
  const scroller = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(innerWidth);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);

  const columns = Math.max(2, Math.floor(width / MIN_CARD_WIDTH));
  // oxlint-disable-next-line react/incompatible-library -- the example does not use the React Compiler
  const rows = useVirtualizer({
    count: Math.ceil(photos.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => width / columns + CAPTION_HEIGHT,
    overscan: 2,
  });

  return (
    <div ref={scroller} className="grid">
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            ref={rows.measureElement}
            data-index={index}
            style={{ top: start, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
          >
            {photos.slice(index * columns, (index + 1) * columns).map((photo) => (
              <ScreenLink key={photo.id} className="card" to={PhotoPage} props={{ id: photo.id }}>
                <SharedImage photo={photo} />
                <strong>{photo.title}</strong>
                <small>
                  {photo.seller} · ${photo.price}
                </small>
              </ScreenLink>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
