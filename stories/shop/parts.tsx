import type { CSSProperties, ReactNode } from 'react';
import type { Category, Product } from './catalog.ts';

const SHAPES: Record<Category, string> = {
  Cups: 'M28 34h38v6h5a11 11 0 0 1 0 24h-5v4a8 8 0 0 1-8 8H36a8 8 0 0 1-8-8zm38 12v12h5a5 5 0 0 0 0-12z',
  Bowls: 'M18 42h64c0 15-9 26-21 30v4H39v-4c-12-4-21-15-21-30z',
  Vases: 'M42 20h16c-3 8-3 14 3 21 9 11 8 25 0 35H39c-8-10-9-24 0-35 6-7 6-13 3-21z',
};

export function Picture({ product }: { product: Product }) {
  return (
    <svg
      className="shop-picture"
      viewBox="0 0 100 100"
      aria-hidden
      style={{ '--glaze': product.color } as CSSProperties}
    >
      <ellipse cx="50" cy="77" rx="26" ry="3" opacity="0.15" />
      <path d={SHAPES[product.category]} fill={product.color} fillRule="evenodd" />
    </svg>
  );
}

export function Bar({ onBack, children }: { onBack(): void; children?: ReactNode }) {
  return (
    <div className="shop-bar">
      <button type="button" className="shop-back" aria-label="Back" onClick={() => onBack()}>
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d="m14.5 6-6 6 6 6" />
        </svg>
      </button>
      {children}
    </div>
  );
}
