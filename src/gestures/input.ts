import type { Point } from './axis.ts';

/** Where a finger or the mouse is, and when. */
export interface Sample extends Point {
  time: number;
}

/** How a drag begins. */
export interface Press extends Sample {
  /** It is a mouse, or a pen that acts as one. */
  isMouse: boolean;
  /** The elements from the one that was pressed up to the surface. */
  path: HTMLElement[];
}

/** Follows one press. */
export interface Follower {
  /** `isFree` is false once the browser scrolls. Returns true to own the move, and false to give the press up. */
  move(sample: Sample, isFree: boolean): boolean | undefined;
  /** Called exactly once, with no time if the press was cancelled. */
  end(time?: number): void;
}

const sampleOf = ({ clientX, clientY }: Point, { timeStamp }: Event): Sample => ({ clientX, clientY, time: timeStamp });

/**
 * Reports the drags that begin on `surface`, until `signal` aborts. Fingers are read from touch events, because
 * pointer events end as soon as the browser scrolls, and a drag has to take over from that scroll.
 */
export function watchDrags(
  surface: HTMLElement,
  begin: (press: Press) => Follower | undefined,
  signal: AbortSignal,
): void {
  const document = surface.ownerDocument;
  let cancel: (() => void) | undefined;

  function follow(start: Event, point: Point, isMouse: boolean) {
    cancel?.();
    const nodes = start.composedPath() as HTMLElement[];
    const path = nodes.slice(0, nodes.indexOf(surface) + 1).filter((node) => node.nodeType === Node.ELEMENT_NODE);
    const follower = begin({ ...sampleOf(point, start), isMouse, path });
    if (!follower) return undefined;
    const listening = new AbortController();
    const drag = {
      path,
      isOwned: false,
      options: { signal: listening.signal, passive: false },
      move(event: Event, to: Point): void {
        // A stack nested in this one hears the move first.
        const verdict = !event.defaultPrevented && follower.move(sampleOf(to, event), event.cancelable);
        if (verdict === false) return drag.end();
        drag.isOwned ||= !!verdict;
        if (verdict && event.cancelable) event.preventDefault();
      },
      end(time?: number): void {
        cancel = undefined;
        listening.abort();
        follower.end(time);
      },
    };
    cancel = () => drag.end();
    return drag;
  }

  function onTouchStart(start: TouchEvent): void {
    const drag = start.touches.length === 1 && follow(start, start.touches[0]!, false);
    if (!drag) return;
    // A touch stays with its first element, even one that has left the page and so bubbles nowhere.
    const target = start.composedPath()[0] as HTMLElement;
    const { options } = drag;
    target.addEventListener('touchmove', (event) => drag.move(event, event.touches[0]!), options);
    target.addEventListener('touchcancel', () => drag.end(), options);
    target.addEventListener(
      'touchend',
      (event) => {
        if (drag.isOwned && event.cancelable) event.preventDefault();
        drag.end(event.timeStamp);
      },
      options,
    );
    // A second finger means a pinch. Unless this is passive, Chromium walks the whole document as it comes and goes.
    document.addEventListener('touchstart', () => drag.end(), { ...options, capture: true, passive: true });
  }

  /** A pen that also sends touch events is followed by those instead, since they come second. */
  function onPointerDown(start: PointerEvent): void {
    const drag = start.pointerType !== 'touch' && !start.button && follow(start, start, true);
    if (!drag) return;
    const { options } = drag;
    // A sortable list shows no other sign that it has taken the press than by changing the item.
    const observer = new document.defaultView!.MutationObserver(() => drag.end());
    for (const element of drag.path.slice(0, -1)) {
      if (!element.closest('[data-screen-handle]')) observer.observe(element, { attributes: true, childList: true });
    }
    options.signal.addEventListener('abort', () => observer.disconnect());
    surface.addEventListener('selectstart', (event) => event.preventDefault(), options);
    document.addEventListener('pointercancel', () => drag.end(), options);
    document.addEventListener(
      'pointermove',
      (event) => {
        // The button was let go where the page could not hear it.
        if (!event.buttons) return drag.end();
        drag.move(event, event);
        // This also aims the click that follows at the surface, so it presses nothing.
        if (drag.isOwned) surface.setPointerCapture(event.pointerId);
      },
      options,
    );
    document.addEventListener('pointerup', (event) => drag.end(event.timeStamp), { ...options, capture: true });
  }

  surface.addEventListener('touchstart', onTouchStart, { signal, passive: true });
  // Browsers let a move be cancelled only if such a listener was there before the touch began.
  surface.addEventListener('touchmove', () => {}, { signal, passive: false });
  surface.addEventListener('pointerdown', onPointerDown, { signal });
  signal.addEventListener('abort', () => cancel?.());
}
