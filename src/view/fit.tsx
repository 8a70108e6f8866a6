'use client';
import { Component, createRef, type ReactElement } from 'react';
import type { Layer } from '../core/layers.ts';
import { activeElement, isWithin } from '../dom/tree.ts';

/** The page that a view with `fit` is as tall as. `fit.css` picks the same one, and leaves only it in normal flow. */
export function findFitted(layers: readonly Layer[]): Layer | undefined {
  return layers.findLast(({ entry, phase }) => entry.traits.isOpaque && (phase === 'shown' || phase === 'loading'));
}

interface Props {
  root: { readonly current: HTMLElement | null };
  layers: readonly Layer[];
  transitions: boolean;
}

/**
 * Takes a view with `fit` from one page to the next. At rest its height is `auto`, and follows the page by itself.
 * It is a class because no hook can measure before React changes the DOM.
 */
export class HeightTransition extends Component<Props> {
  private readonly start = createRef<HTMLSpanElement>();
  private animation: Animation | undefined;

  override getSnapshotBeforeUpdate(previous: Props): number | null {
    const before = findFitted(previous.layers);
    const now = findFitted(this.props.layers);
    const isSame = before?.entry.id === now?.entry.id && before?.phase === now?.phase;
    return isSame ? null : this.props.root.current!.offsetHeight;
  }

  override componentDidUpdate(previous: Props, _state: unknown, heightBefore: number | null): void {
    // With no height, it was empty or is not laid out.
    if (!heightBefore) return;
    const { layers, transitions } = this.props;
    const root = this.props.root.current!;
    const before = findFitted(previous.layers);
    const now = findFitted(layers);
    const direction = (now ?? layers.at(-1))?.direction;
    const isReturn = !now || previous.layers.some(({ entry, isBehind }) => isBehind && entry.id === now.entry.id);
    const { transition } = (isReturn ? before : now)?.entry.options ?? {};

    this.animation?.cancel();
    const isAnimated = transitions && direction !== 'none' && transition !== 'none';
    this.animation = isAnimated ? animateHeight(root, heightBefore) : undefined;

    // The pages share whatever scrolls around the view. A new one starts at its top, an old one where focus returns.
    if (!isReturn) this.start.current!.scrollIntoView({ block: 'nearest' });
    else if (this.animation) this.animation.onfinish = () => revealFocus(root);
    else queueMicrotask(() => revealFocus(root));
  }

  override render(): ReactElement {
    return <span ref={this.start} className="rss-fit-start" />;
  }
}

function animateHeight(root: HTMLElement, from: number): Animation | undefined {
  // The stylesheet holds the timing, which is zero under reduced motion.
  const { transitionDuration, transitionTimingFunction: easing } = getComputedStyle(root);
  const duration = parseFloat(transitionDuration) * 1000;
  if (!duration) return undefined;
  const height = [`${from}px`, `${root.offsetHeight}px`];
  // A sliding page would reach into the room for focus rings, and give a tight scroller around the view scrollbars.
  return root.animate({ height, overflowClipMargin: ['0px', '0px'] }, { duration, easing });
}

function revealFocus(root: HTMLElement): void {
  const focused = activeElement(root.ownerDocument);
  if (isWithin(root, focused)) focused?.scrollIntoView({ block: 'nearest' });
}
