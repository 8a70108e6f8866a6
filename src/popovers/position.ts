import {
  arrow,
  autoUpdate,
  computePosition,
  flip,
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
import { observeFate, styleOf } from '../dom/tree.ts';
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

const OWN_STYLES = [
  'position',
  'inset',
  'margin',
  'transform-origin',
  '--screen-available-height',
  '--screen-anchor-width',
];

/** Keeps `panel` by its anchor until `signal` aborts. `onLost` hears that the anchor has been removed or hidden. */
export function keepInPlace(
  panel: HTMLElement,
  reference: Reference,
  options: LayerOptions,
  onLost: () => void,
  signal: AbortSignal,
): void {
  const { documentElement, defaultView } = panel.ownerDocument;
  let followed: ReferenceElement | undefined;
  let stopFollowing: (() => void) | undefined;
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
      if (documentElement.clientWidth) stopFollowing = autoUpdate(anchor, panel, update);
    }
    return false;
  }

  function update(): void {
    if (!isStillThere()) return;
    const element = reference.findElement();
    if (element && !isShowing(element)) onLost();
    else void place(panel, followed!, options, signal);
  }

  if (!panel.dataset.placement) Object.assign(panel.style, { position: 'absolute', inset: '0 auto auto 0', margin: 0 });
  panel.toggleAttribute('data-arrow', !!options.arrow);
  signal.addEventListener('abort', stop);
  isStillThere();
}

/** Takes off the layer's box all that `keepInPlace` has put on it. */
export function releaseBox(layer: HTMLElement | null): void {
  const panel = layer?.querySelector<HTMLElement>('[data-screen-panel]');
  for (const name of OWN_STYLES) panel?.style.removeProperty(name);
  for (const name of ['data-placement', 'data-arrow']) panel?.removeAttribute(name);
}

async function place(
  panel: HTMLElement,
  anchor: ReferenceElement,
  options: LayerOptions,
  signal: AbortSignal,
): Promise<void> {
  const isPoint = !('nodeType' in anchor);
  const tip = panel.querySelector<HTMLElement>('[data-screen-arrow]');
  const { placement = isPoint ? 'bottom-start' : 'bottom' } = options;
  const { style } = panel;
  // It is measured at its full height, or one that was cut short would seem to fit and never flip.
  const scrollers = [panel, ...panel.children].map((box) => [box, box.scrollTop] as const);
  style.removeProperty('--screen-available-height');
  if (tip) tip.style.position = 'absolute';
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
          if (signal.aborted) return;
          style.setProperty('--screen-available-height', `${Math.max(availableHeight, 0)}px`);
          style.setProperty('--screen-anchor-width', `${rects.reference.width}px`);
        },
      }),
      tip && arrow({ element: tip, padding: PADDING }),
    ],
  });
  if (signal.aborted) return;
  draw(panel, tip, position);
  for (const [box, top] of scrollers) if (top) box.scrollTo({ top, behavior: 'instant' });
}

function draw(
  panel: HTMLElement,
  tip: HTMLElement | null,
  { x, y, placement, middlewareData }: ComputePositionReturn,
): void {
  const { edge, turn } = FACING[placement.split('-')[0] as keyof typeof FACING];
  Object.assign(panel.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px`, transformOrigin: edge });
  panel.dataset.placement = placement;
  if (!tip) return;
  const toPixels = (length: number | undefined): string => (length === undefined ? '' : `${length}px`);
  const { x: left, y: top } = middlewareData.arrow ?? {};
  Object.assign(tip.style, { left: toPixels(left), top: toPixels(top), right: '', bottom: '', rotate: `${turn}deg` });
  tip.style[edge] = toPixels(-tip.offsetWidth / 2);
}

/** Floating UI mirrors the alignment in a right-to-left page, but has no names for the sides that follow it. */
function toPhysical(placement: Placement, panel: Element): PhysicalPlacement {
  const [start, end] = styleOf(panel).direction === 'rtl' ? ['right', 'left'] : ['left', 'right'];
  return placement.replace(/^start/, start).replace(/^end/, end) as PhysicalPlacement;
}
