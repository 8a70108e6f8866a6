import { EXEMPT, isContainer, isFloating, MAX_WRAPPED, MAX_WRAPPERS } from './drawn.ts';
import { adoptRules } from './page-rules.ts';
import { ancestry, isWithin, styleOf } from './tree.ts';

const LIFTED = 'data-screen-lifted';

/** How far a fixed box may fall short of the window: the room of a scrollbar. */
const SCROLLBAR = 24;

/** Whether an ancestor, such as one with a transform, keeps a fixed layer from filling the window. */
export function isTrapped(layer: Element): boolean {
  const { innerWidth, innerHeight } = layer.ownerDocument.defaultView!;
  const { x, y, width, height } = layer.getBoundingClientRect();
  return [x, y, width - innerWidth, height - innerHeight].some((gap) => Math.abs(gap) > SCROLLBAR);
}

/** A page in the flow is a stacking context that the shell around it may overlap anywhere. */
export function isLayerInFlow(element: Element): boolean {
  return element.matches('.rss-layer') && styleOf(element).position !== 'fixed';
}

/**
 * Whether a fixed layer is trapped by an ancestor, or drawn under something. Ask before the page is inert, since a hit
 * test passes through what is. A layer that slides is not where it will be, so `standIn` is measured in its place.
 */
export function isObscured(layer: HTMLElement, standIn: Element | undefined, opener: Element | undefined): boolean {
  standIn?.setAttribute('data-probing', '');
  const box = (standIn ?? layer).getBoundingClientRect();
  const shares = [0.01, 0.5, 0.99];
  function isCoveredAt({ x, y, width, height }: DOMRect, across: number, down: number): boolean {
    const hit = (layer.getRootNode() as Document).elementFromPoint(x + width * across, y + height * down);
    return !!hit && !layer.contains(hit) && !hit.closest(`${EXEMPT},.rss-hud,.rss-guard`);
  }
  const isObscured =
    isTrapped(standIn ?? layer) ||
    shares.some((across) => shares.some((down) => isCoveredAt(box, across, down))) ||
    // The popup that it was opened from may be small, and still open.
    (!!opener?.isConnected && isCoveredAt(opener.getBoundingClientRect(), 0.5, 0.5));
  standIn?.removeAttribute('data-probing');
  return isObscured;
}

/** Draws a modal layer over the page, and its popups, toasts and huds over the layer. */
export interface TopLayer {
  /**
   * Makes `layer` the one that others are drawn over. A new one goes into the browser's top layer if `isObscured` says
   * so, or if one of `beneath` has a higher z-index.
   */
  show(layer: HTMLElement, beneath: readonly Element[], isObscured: () => boolean): void;
  liftPopup(element: Element): void;
  /** Forgets what has left the page. That takes it out of the top layer, and a script may put it back in the page. */
  dropFallen(): void;
  /** Lifts a hud, or the fixed boxes of a live region, now and whenever that changes. */
  keepAbove(element: Element): void;
  /** Puts everything back, except the layers that are still animating out. */
  release(leaving: readonly Element[]): void;
}

export function createTopLayer(window: Window & typeof globalThis): TopLayer {
  /** What is marked for the stylesheet, each with the means by which it is lifted. */
  const lifted = new Map<Element, { means: 'top' | 'z-index' | ''; undo: () => void }>();
  /** The layers that are drawn where they belong. A hit test would miss one that comes back, since it is inert. */
  const placed = new WeakSet<Element>();
  let layer: HTMLElement | undefined;
  const observer = new window.MutationObserver((records) => {
    dropFallen();
    const regions = records.map(({ target }) => (target as Element).closest(EXEMPT) ?? (target as Element));
    for (const region of new Set(regions)) liftFixed(region);
  });

  const isRaised = (element: Element): boolean => lifted.get(element)?.means === 'top';
  const isLayerRaised = (): boolean => isRaised(layer!) || (layer as HTMLDialogElement).open === true;
  const isAboveLayer = (element: Element): boolean => +styleOf(element).zIndex > +styleOf(layer!).zIndex;

  function lift(element: Element, means: 'top' | 'z-index' | '', pin?: Animation): void {
    // Only an HTML element can be a popover.
    if (means === 'top' && !('showPopover' in element)) return;
    // The document's rules do not reach into a shadow root.
    const tree = element.getRootNode() as Document | ShadowRoot;
    const dropRules = tree === window.document ? undefined : adoptRules(tree, window);
    lifted.set(element, {
      means,
      undo() {
        pin?.cancel();
        dropRules?.();
      },
    });
    element.setAttribute(LIFTED, means);
    if (means !== 'top') return;
    element.setAttribute('popover', 'manual');
    (element as HTMLElement).showPopover();
  }

  function drop(element: Element): void {
    if (isRaised(element)) element.removeAttribute('popover');
    element.removeAttribute(LIFTED);
    lifted.get(element)?.undo();
    lifted.delete(element);
    placed.delete(element);
  }

  /** A popup that is hidden has to arrive again when it shows, to be drawn over what has arrived since. */
  const hasFallen = (element: Element): boolean =>
    !element.matches(':popover-open') || (!placed.has(element) && !element.getClientRects().length);

  function dropFallen(): void {
    for (const element of lifted.keys()) {
      if (!element.isConnected || (isRaised(element) && hasFallen(element))) drop(element);
    }
  }

  function needsLift(element: Element): boolean {
    // A native popover or dialog gets to the top by itself.
    return !!layer && element.isConnected && !lifted.has(element) && !element.matches('[popover],dialog');
  }

  function liftBox(element: Element, mustRaise = isLayerRaised()): void {
    if (!needsLift(element)) return;
    if (!mustRaise) return lift(element, isAboveLayer(element) ? '' : 'z-index');
    const isInFlow = !isFloating(styleOf(element));
    const { left, top, width } = element.getBoundingClientRect();
    // The top layer has no flow, and the popups in a container are placed from its corner.
    const place = {
      position: 'absolute',
      left: `${left + window.scrollX}px`,
      top: `${top + window.scrollY}px`,
      width: `${width}px`,
    };
    lift(element, 'top', isInFlow ? element.animate([place, place], { fill: 'forwards' }) : undefined);
  }

  function liftFixed(element: Element, depth = MAX_WRAPPERS): void {
    if (styleOf(element).position === 'fixed') liftBox(element);
    else if (depth && !element.children[MAX_WRAPPED]) for (const child of element.children) liftFixed(child, depth - 1);
  }

  return {
    show(next, beneath, isObscured) {
      observer.disconnect();
      // Nothing is drawn in jsdom, which has no top layer, or in a tree that is off the page.
      layer = next.isConnected && window.document.documentElement.clientWidth ? next : undefined;
      dropFallen();
      if (!layer || placed.has(next) || isLayerRaised()) return;
      placed.add(next);
      const isOver = (at: Element): boolean =>
        at.matches(':popover-open') || +styleOf(at).zIndex >= +styleOf(next).zIndex;
      const isUnder = (element: Element): boolean =>
        ancestry(element).some((at) => !isWithin(at, next) && !at.matches(EXEMPT) && isOver(at));
      if ([...lifted.keys()].some(isRaised) || beneath.some(isUnder) || isObscured()) lift(next, 'top');
    },
    dropFallen,
    liftPopup(popup) {
      if (!layer) return;
      // An ancestor with a z-index, such as an editor's container for its popups, decides how high the popup is drawn.
      const context = ancestry(popup).findLast((at) => {
        if (at === popup || isWithin(at, layer)) return false;
        const { position, zIndex } = styleOf(at);
        return position !== 'static' && (zIndex !== 'auto' || isLayerRaised());
      });
      if (!context) return liftBox(popup);
      if (!isContainer(context, styleOf(context))) return liftBox(popup, true);
      liftBox(context);
    },
    keepAbove(element) {
      if (!layer) return;
      // The top layer is drawn in order of arrival, so what is there already has to arrive again.
      for (const other of isLayerRaised() ? lifted.keys() : []) if (element.contains(other)) drop(other);
      if (!element.matches('.rss-hud')) {
        observer.observe(element, { subtree: true, childList: true, attributeFilter: ['class', 'style'] });
        liftFixed(element);
      } else if (isLayerRaised() && needsLift(element)) lift(element, 'top');
    },
    release(leaving) {
      observer.disconnect();
      layer = undefined;
      for (const element of lifted.keys()) if (!leaving.includes(element)) drop(element);
    },
  };
}
