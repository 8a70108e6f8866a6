import { useState } from 'react';
import { defineScreen, type ScreenProps } from 'react-screen-stack';
import { CATEGORIES, euros, findProducts, NO_FILTERS, type Category, type Filters } from './catalog.ts';

export const FilterSheet = defineScreen(
  function FilterSheet({ current, screen }: ScreenProps<{ current: Filters }, Filters>) {
    const [filters, setFilters] = useState(current);
    const { categories, maxPrice, cheapestFirst } = filters;
    const change = (part: Partial<Filters>) => setFilters({ ...filters, ...part });
    const toggle = (category: Category) =>
      change({
        categories: categories.includes(category)
          ? categories.filter((other) => other !== category)
          : [...categories, category],
      });
    const count = findProducts(filters).length;

    return (
      <div className="shop-page">
        <div className="shop-body">
          <h2>Filter</h2>
          <fieldset className="shop-chips">
            <legend>Kind</legend>
            {CATEGORIES.map((category) => (
              <button key={category} aria-pressed={categories.includes(category)} onClick={() => toggle(category)}>
                {category}
              </button>
            ))}
          </fieldset>
          <label className="shop-field">
            Up to {euros(maxPrice)}
            <input
              type="range"
              min={10}
              max={NO_FILTERS.maxPrice}
              step={5}
              value={maxPrice}
              onChange={(event) => change({ maxPrice: event.target.valueAsNumber })}
            />
          </label>
          <label className="shop-option">
            <input type="checkbox" checked={cheapestFirst} onChange={() => change({ cheapestFirst: !cheapestFirst })} />
            Lowest price first
          </label>
        </div>
        <div className="shop-actions">
          <button className="shop-button" onClick={() => setFilters(NO_FILTERS)}>
            Clear
          </button>
          <button className="shop-button shop-primary" onClick={() => screen.close(filters)}>
            Show {count} {count === 1 ? 'piece' : 'pieces'}
          </button>
        </div>
      </div>
    );
  },
  { presentation: 'sheet', snapPoints: [0.6, 0.92], className: 'shop-sheet' },
);
