'use client';
import { Component } from 'react';
import type { Layer } from '../core/layers.ts';

/** The page that a view with `fit` is as tall as. `fit.css` picks the same one, and leaves only it in normal flow. */
export function findFitted(layers: readonly Layer[]): Layer | undefined {
  return layers.findLast(({ entry, phase }) => entry.traits.isOpaque && (phase === 'shown' || phase === 'loading'));
}

interface Props {
  root: { readonly current: HTMLElement | null };
  layers: readonly Layer[];
}

/**
 * Animates a view's height from one page to the next. At rest the height is `auto`, so it follows the page by itself.
 * It is a class because no hook can measure before React changes the DOM.
 */
export class HeightTransition extends Component<Props> {
  private animation: Animation | undefined;

  override getSnapshotBeforeUpdate(previous: Props): number | null {
    const { root, layers } = this.props;
    const before = findFitted(previous.layers);
    const now = findFitted(layers);
    const isSame = before?.entry.id === now?.entry.id && before?.phase === now?.phase;
    return isSame ? null : root.current!.offsetHeight;
  }

  override componentDidUpdate(previous: Props, _state: unknown, from: number | null): void {
    if (from === null) return;
    this.animation?.cancel();
    const { layers } = this.props;
    const moved = findFitted(layers);
    const upper = moved?.direction === 'push' ? moved : findFitted(previous.layers);
    if (!from || moved?.direction === 'none' || upper?.entry.options.transition === 'none') return;

    const root = this.props.root.current!;
    // The stylesheet holds the timing, which is zero under reduced motion.
    const { transitionDuration, transitionTimingFunction } = getComputedStyle(root);
    const duration = parseFloat(transitionDuration) * 1000;
    if (!duration) return;
    const height = [`${from}px`, `${root.offsetHeight}px`];
    this.animation = root.animate({ height }, { duration, easing: transitionTimingFunction });
  }

  override render(): null {
    return null;
  }
}
