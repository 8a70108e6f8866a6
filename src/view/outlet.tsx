'use client';
import { useCallback, useState, type AriaAttributes, type ReactElement } from 'react';
import type { Entry } from '../core/entry.ts';
import type { Anchor } from '../core/layer-options.ts';

/** The `aria-*` and `data-*` props of an `InlineScreen`, which go to its layer. */
export type LayerAttributes = AriaAttributes & { [name: `data-${string}`]: unknown };

export function attributesOf({ screen, props }: Entry): LayerAttributes | undefined {
  return screen === Outlet ? (props.attributes as LayerAttributes) : undefined;
}

/** An `InlineScreen` may change its anchor while it is open. */
export function anchorOf({ screen, props, options }: Entry): Anchor | null | undefined {
  return screen === Outlet ? (props.anchor as Anchor | undefined) : options.anchor;
}

export interface OutletProps {
  onMount(element: HTMLElement, rethrow: (error: unknown) => void): void;
  attributes: LayerAttributes;
  anchor: Anchor | null | undefined;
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
