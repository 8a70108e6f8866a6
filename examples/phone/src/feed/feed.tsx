import { Search } from 'lucide-react';
import { useMemo } from 'react';
import { defineScreen, type ScreenProps } from 'react-screen-stack';
import { ScreenHeader } from 'react-screen-stack/header';
import { z } from 'zod';
import { searchPhotos } from '../data/photos.ts';
import { Grid } from './grid.tsx';

export const Feed = defineScreen(
  function Feed({ q = '', screen }: ScreenProps<{ q?: string }>) {
    const found = useMemo(() => searchPhotos(q), [q]);
    return (
      <div className="page fixed">
        <ScreenHeader>
          <label className="search">
            <Search aria-hidden />
            <input
              type="search"
              aria-label="Search"
              placeholder="Search prints"
              value={q}
              onChange={(event) => screen.update({ q: event.target.value || undefined })}
            />
            <output>{found.length.toLocaleString('en')} prints</output>
          </label>
        </ScreenHeader>
        {/* The key starts each search at the top. */}
        {found.length ? <Grid key={q} photos={found} /> : <p className="empty">No print matches “{q}”.</p>}
      </div>
    );
  },
  { name: 'Feed', path: '/', title: 'Discover', schema: z.object({ q: z.string().optional() }) },
);
