import { EXEMPT, type Surroundings } from './outside.ts';

const LIFTED = 'data-screen-lifted';

const WATCHED = { subtree: true, childList: true, attributeFilter: ['class', 'style'] };

/** An element with more children than this is content, not a wrapper around popups. */
const MAX_WRAPPED = 20;

/** How far a fixed box may fall short of the window: the room of a scrollbar. */
const SCROLLBAR = 24;

/**
 * Whether a fixed layer is trapped by an ancestor, or drawn under something. Ask before the page is inert, since a hit
 * test passes through what is.
 */
export function isObscured(layer: HTMLElement, opener: Element | undefined): boolean {
  const root = layer.parentElement!;
  const { innerWidth, innerHeight } = root.ownerDocument.defaultView!;
  // A page in the flow is a stacking context that the shell around it may overlap anywhere.
  if (root.closest('.rss-layer:not([data-floating])')) return true;
  // A layer in motion is not where it will be, so the view's last guard stands in for it.
  const probe = layer.matches('[data-moving][data-presentation=page]') ? root.lastElementChild! : layer;
  probe.toggleAttribute('data-probing', probe !== layer);
  const box = probe.getBoundingClientRect();
  const shares = [0.01, 0.5, 0.99];
  function isCoveredAt({ x, y, width, height }: DOMRect, across: number, down: number): boolean {
    const hit = (root.getRootNode() as Document).elementFromPoint(x + width * across, y + height * down);
    return !!hit && !layer.contains(hit) && !hit.closest(EXEMPT);
  }
  const isObscured =
    [box.x, box.y, box.width - innerWidth, box.height - innerHeight].some((gap) => Math.abs(gap) > SCROLLBAR) ||
    shares.some((across) => shares.some((down) => isCoveredAt(box, across, down))) ||
    // The popup that it was opened from may be small, and still open.
    (!!opener?.isConnected && isCoveredAt(opener.getBoundingClientRect(), 0.5, 0.5));
  probe.removeAttribute('data-probing');
  return isObscured;
}

/** Draws a modal layer over the page, and its popups, toasts and huds over the layer. */
export interface Stacker {
  /** `isObscured` is asked of a new layer: true means that it needs the browser's top layer. */
  show(layer: HTMLElement, around: Surroundings, isObscured: () => boolean): void;
  /** Puts everything back. */
  release(): void;
}

/** `onClear` hears that popups have changed, and none is left. */
export function createStacker(document: Document, onClear: () => void): Stacker {
  const window = document.defaultView!;
  /** The elements that are marked for the stylesheet. Those in the top layer are marked `'top'`. */
  const lifted = new Set<HTMLElement>();
  /** The layers that are drawn where they belong. A hit test would miss one that comes back, since it is inert. */
  const placed = new WeakSet<Element>();
  let layer: HTMLElement | undefined;
  let around: Surroundings;
  const observer = new window.MutationObserver(() => {
    liftAll();
    if (!holdsLifted(around.portals())) onClear();
  });

  const isRaised = (element: Element): boolean => element.getAttribute(LIFTED) === 'top';
  const holdsLifted = (parts: Element[]): boolean =>
    [...lifted].some((element) => element.isConnected && parts.some((part) => part.contains(element)));

  function lift(element: HTMLElement, means: 'top' | 'z-index' | ''): void {
    lifted.add(element);
    element.setAttribute(LIFTED, means);
    if (means !== 'top') return;
    element.popover = 'manual';
    element.showPopover();
  }

  function drop(element: HTMLElement): void {
    if (isRaised(element)) element.removeAttribute('popover');
    element.removeAttribute(LIFTED);
    lifted.delete(element);
    placed.delete(element);
  }

  /** Lifts the boxes that float, looking through a few static wrappers for them. */
  function liftFloating(element: HTMLElement, floats: RegExp, depth = 4): void {
    // A native popover or dialog gets to the top by itself.
    if (lifted.has(element) || element.matches('.rss-guard,[popover],dialog')) return;
    const { position, zIndex } = window.getComputedStyle(element);
    if (element.matches('.rss-hud')) {
      if (isRaised(layer!)) lift(element, 'top');
    } else if (floats.test(position)) {
      lift(element, isRaised(layer!) ? 'top' : +zIndex > +window.getComputedStyle(layer!).zIndex ? '' : 'z-index');
    } else if (depth && !element.children[MAX_WRAPPED]) {
      for (const child of element.children) liftFloating(child as HTMLElement, floats, depth - 1);
    }
  }

  function liftAll(): void {
    // Leaving the page takes an element out of the top layer, and a script may put it back in the page.
    for (const element of lifted) {
      if (!element.isConnected || (isRaised(element) && !element.matches(':popover-open'))) drop(element);
    }
    const portals = around.portals();
    for (const element of [...around.exempt, ...portals]) {
      if (!element.matches('.rss-hud')) observer.observe(element, WATCHED);
      if (!around.isIdle(element)) {
        liftFloating(element as HTMLElement, portals.includes(element) ? /fixed|absolute/ : /fixed/);
      }
    }
  }

  return {
    show(top, surroundings, isObscured) {
      if (top === layer && surroundings === around) return;
      // Nothing is drawn in jsdom, which has no top layer, or in a tree that is off the page.
      if (!top.isConnected || !document.documentElement.clientWidth) return;
      [layer, around] = [top, surroundings];
      if (!placed.has(top)) {
        placed.add(top);
        const isUnderRaised = [...lifted].some((element) => element.isConnected && isRaised(element));
        if (isUnderRaised || holdsLifted(around.blocked) || isObscured()) {
          // The top layer is drawn in order of arrival, so huds and toasts have to arrive again.
          for (const element of lifted) if (around.exempt.some((part) => part.contains(element))) drop(element);
          lift(top, 'top');
        }
      }
      observer.disconnect();
      observer.observe(document.body, { childList: true });
      liftAll();
    },
    release() {
      observer.disconnect();
      layer = undefined;
      // A layer on its way out stays where it is drawn.
      for (const element of lifted) if (!element.isConnected || element.dataset.state !== 'leaving') drop(element);
    },
  };
}
