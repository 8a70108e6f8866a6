'use client';
import { useCallback, useState, type AriaAttributes, type ReactElement } from 'react';
import type { Entry } from '../core/entry.ts';

/** The `aria-*` and `data-*` props of an `InlineScreen`, which go to its layer. */
export type LayerAttributes = AriaAttributes & { [name: `data-${string}`]: unknown };

export function attributesOf({ screen, props }: Entry): LayerAttributes | undefined {
  return screen === Outlet ? (props.attributes as LayerAttributes) : undefined;
}

export interface OutletProps {
  onMount(element: HTMLElement, rethrow: (error: unknown) => void): void;
  attributes: LayerAttributes;
}

/** What the stack holds in place of an `InlineScreen`'s children. */
export function Outlet({ onMount }: OutletProps): ReactElement {
  const [caught, setCaught] = useState<[error: unknown]>();
  const ref = useCallback(
    (element: HTMLElement | null) => {
      if (element) onMount(element, (error) => setCaught([error]));
    },
    [onMount],
  );
  if (caught) throw caught[0];
  return <div className="rss-content" ref={ref} />;
}
