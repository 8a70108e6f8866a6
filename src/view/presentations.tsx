'use client';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { withPresentation, type Entry } from '../core/entry.ts';

/**
 * What a presentation's chrome is given. It renders inside the layer, which already has the role, the name, focus and
 * inertness. Mark the backdrop with `data-screen-backdrop` and the panel with `data-screen-panel` to get dismissal and
 * the default motion.
 */
export interface PresentationProps {
  /** The screen. Render it exactly once. */
  children: ReactNode;
  entry: Entry;
  /** The screen's `className` and `background` options, for its panel. */
  className: string | undefined;
  background: string | undefined;
}

/** Chrome by presentation name. Define the components outside render, or their screens remount. */
export type Presentations = Readonly<Record<string, ComponentType<PresentationProps>>>;

function Panel({ children, entry, className, background }: PresentationProps): ReactElement {
  return (
    <>
      {!entry.traits.isModeless && <div className="rss-backdrop" data-screen-backdrop="" />}
      <div className={className ? `rss-panel ${className}` : 'rss-panel'} style={{ background }} data-screen-panel="">
        {children}
      </div>
    </>
  );
}

/** Pages and overlays have no chrome. A name that the view does not know gets the dialog's. */
export function chromeFor(
  { options, traits }: Entry,
  own?: Presentations,
): ComponentType<PresentationProps> | undefined {
  return own?.[options.presentation] ?? (traits.hasPanel ? Panel : undefined);
}

/** The entry as it would be in each of the presentations that it may have. */
export function variantsOf(entry: Entry): Entry[] {
  const { responsive } = entry;
  return responsive ? Object.values(responsive.presentation).map((name) => withPresentation(entry, name)) : [entry];
}
