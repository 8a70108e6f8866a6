import {
  arrow,
  autoUpdate,
  computePosition,
  flip,
  hide,
  limitShift,
  offset,
  shift,
  size,
  type ComputePositionReturn,
  type Placement as PhysicalPlacement,
  type ReferenceElement,
} from '@floating-ui/dom';
import type { LayerOptions, Placement } from '../core/layer-options.ts';
import { isShowing } from '../dom/drawn.ts';
import { isRightToLeft, observeFate } from '../dom/tree.ts';
import type { Reference } from './anchor.ts';

/** Pixels that a popover keeps from the edges of the window, and an arrow from the popover's corners. */
const PADDING = 8;
const GAP = 6;
const GAP_WITH_ARROW = 10;

/** By the side of the anchor that the popover is on: its edge that faces the anchor, and how an arrow there is turned. */
const FACING = {
  bottom: { edge: 'top', turn: 45 },
  left: { edge: 'right', turn: 135 },
  top: { edge: 'bottom', turn: 225 },
  right: { edge: 'left', turn: 315 },
} as const;

const HEIGHT = '--screen-available-height';
const ANCHOR_WIDTH = '--screen-anchor-width';

export interface Watchers {
  readonly signal: AbortSignal;
  /** The anchor has been removed or hidden. */
  readonly onLost: () => void;
  /** The anchor was in sight, and has left the box that scrolls it. */
  readonly onScrolledAway: () => void;
}

/** Keeps `panel` by its anchor until `signal` aborts. */
export function keepInPlace(panel: HTMLElement, reference: Reference, options: LayerOptions, watchers: Watchers): void {
  const { signal, onLost, onScrolledAway } = watchers;
  const { documentElement, defaultView } = panel.ownerDocument;
  let followed: ReferenceElement | undefined;
  let stopFollowing: (() => void) | undefined;
  let wasInSight = false;
  let placedFor: string | undefined;
  const fate = new defaultView!.MutationObserver(() => isStillThere());

  function stop(): void {
    stopFollowing?.();
    fate.disconnect();
  }

  /** Whether what it follows is still its anchor. If a ref holds another element by now, it goes on to that one. */
  function isStillThere(): boolean {
    const element = reference.findElement();
    const anchor = reference.point ?? (element?.isConnected ? element : undefined);
    if (anchor && anchor === followed) return true;
    stop();
    followed = anchor;
    if (!anchor) onLost();
    else {
      if (element) observeFate(fate, element);
      // jsdom has no layout.
      if (documentElement.clientWidth) stopFollowing = autoUpdate(anchor, panel, (event?: Event) => void update(event));
    }
    return false;
  }

  /** `event` is a scroll or a resize. Without one, an observer has reported. */
  async function update(event?: Event): Promise<void> {
    if (!isStillThere()) return;
    const element = reference.findElement();
    if (element && !isShowing(element)) return onLost();
    const { x, y, width, height } = followed!.getBoundingClientRect();
    const measured = [x, y, width, height, panel.offsetWidth, panel.offsetHeight].join();
    // An observer also reports as it starts, when nothing has moved.
    if (!event && placedFor === measured) return;
    placedFor = measured;
    const position = await place(panel, followed!, options, signal);
    const isInSight = !position.middlewareData.hide?.referenceHidden;
    if (wasInSight && !isInSight && !signal.aborted) onScrolledAway();
    wasInSight = isInSight;
  }

  panel.toggleAttribute('data-arrow', !!options.arrow);
  signal.addEventListener('abort', stop);
  isStillThere();
}

/** Takes off the layer's box all that `keepInPlace` has put on it. */
export function releaseBox(layer: HTMLElement | null): void {
  const panel = layer?.querySelector<HTMLElement>('[data-screen-panel]');
  for (const name of ['position', 'inset', 'margin', 'transform-origin', HEIGHT, ANCHOR_WIDTH])
    panel?.style.removeProperty(name);
  for (const name of ['data-placement', 'data-arrow']) panel?.removeAttribute(name);
}

/** A popover that fits is only read until its place is known, so that it takes no extra layout. */
async function place(
  panel: HTMLElement,
  anchor: ReferenceElement,
  options: LayerOptions,
  signal: AbortSignal,
): Promise<ComputePositionReturn> {
  const isPoint = !('nodeType' in anchor);
  const tip = panel.querySelector<HTMLElement>('[data-screen-arrow]');
  const { placement = isPoint ? 'bottom-start' : 'bottom' } = options;
  const { style } = panel;
  // One that was cut short is measured at its full height again, or it would seem to fit and never flip.
  const boxes = style.getPropertyValue(HEIGHT) ? [panel, ...panel.querySelectorAll('*')] : [];
  const scrolled = boxes.map((box) => [box, box.scrollTop] as const).filter(([, top]) => top);
  style.removeProperty(HEIGHT);
  let anchorWidth = 0;
  const position = await computePosition(anchor, panel, {
    placement: toPhysical(placement, panel),
    middleware: [
      offset(options.offset ?? (tip ? GAP_WITH_ARROW : isPoint ? 0 : GAP)),
      // One that has no room on either side of its anchor goes above or below it.
      flip({
        padding: PADDING,
        crossAxis: 'alignment',
        fallbackAxisSideDirection: /^(top|bottom)/.test(placement) ? 'none' : 'end',
      }),
      shift({ padding: PADDING, limiter: limitShift() }),
      size({
        padding: PADDING,
        apply({ availableHeight, rects }) {
          anchorWidth = rects.reference.width;
          if (!signal.aborted && rects.floating.height > availableHeight)
            style.setProperty(HEIGHT, `${Math.max(availableHeight, 0)}px`);
        },
      }),
      tip && arrow({ element: tip, padding: PADDING }),
      // Only a scroller counts. With the window, a popover would close as a phone's keyboard hides its anchor.
      hide({ rootBoundary: 'document' }),
    ],
  });
  if (signal.aborted) return position;
  draw(panel, tip, position);
  style.setProperty(ANCHOR_WIDTH, `${anchorWidth}px`);
  for (const [box, top] of scrolled) box.scrollTo({ top, behavior: 'instant' });
  return position;
}

function draw(panel: HTMLElement, tip: HTMLElement | null, position: ComputePositionReturn): void {
  const { x, y, placement, middlewareData } = position;
  const { edge, turn } = FACING[placement.split('-')[0] as keyof typeof FACING];
  const toPixels = (length: number | undefined): string => (length === undefined ? 'auto' : `${length}px`);
  if (tip) {
    const { x: left, y: top } = middlewareData.arrow ?? {};
    const inset = { left: toPixels(left), top: toPixels(top), right: 'auto', bottom: 'auto' };
    Object.assign(tip.style, { ...inset, [edge]: toPixels(-tip.offsetWidth / 2), rotate: `${turn}deg` });
  }
  const inset = `${Math.round(y)}px auto auto ${Math.round(x)}px`;
  Object.assign(panel.style, { position: 'absolute', inset, margin: 0, transformOrigin: edge });
  if (panel.dataset.placement !== placement) panel.dataset.placement = placement;
}

/** Floating UI mirrors the alignment in a right-to-left page, but has no names for the sides that follow it. */
function toPhysical(placement: Placement, panel: Element): PhysicalPlacement {
  const [start, end] = isRightToLeft(panel) ? ['right', 'left'] : ['left', 'right'];
  return placement.replace(/^start/, start).replace(/^end/, end) as PhysicalPlacement;
}
