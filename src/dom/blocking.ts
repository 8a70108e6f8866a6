import { parentOf } from './tree.ts';

/** `inert` restyles every element under it. Past this many, that is too slow to do before the paint. */
const LARGE = 400;

/** Makes elements inert, and puts them back exactly as they were. */
export interface Blocker {
  /** Blocks these elements and no others. On large ones the attribute follows the next paint. */
  set(elements: Set<Element>): void;
  /** Whether `node` lies in something that is blocked, even if the attribute has yet to follow. */
  blocks(node: Element): boolean;
  /** Does the work that was put off. */
  finish(): void;
  /** Runs `callback` once nothing that should be usable is still inert. */
  whenSettled(callback: () => void): void;
}

export function createBlocker(window: Window, isMoving: () => boolean): Blocker {
  let blocked = new Set<Element>();
  /** What we made inert, and whether it was undrawn then, which makes changing it free. */
  const inert = new Map<Element, boolean>();
  const silenced = new Set<Element>();
  const late = new Set<Element>();
  const callbacks: (() => void)[] = [];
  let isScheduled = false;

  const isUndrawn = (element: Element): boolean => element.getAttribute('data-state') === 'hidden';

  function update(element: Element): void {
    late.delete(element);
    const isBlocked = blocked.has(element);
    // What the app itself made inert stays the app's.
    if (isBlocked ? element.hasAttribute('inert') : !inert.delete(element)) return;
    if (isBlocked) inert.set(element, isUndrawn(element));
    element.toggleAttribute('inert', isBlocked);
  }

  function request(element: Element): void {
    if (isUndrawn(element) || inert.get(element) || !element.getElementsByTagName('*')[LARGE]) update(element);
    else late.add(element);
  }

  function finish(onlyReleases?: boolean): void {
    for (const element of late) if (!onlyReleases || !blocked.has(element)) update(element);
    for (const callback of callbacks.splice(0)) callback();
  }

  return {
    set(elements) {
      const previous = blocked;
      blocked = elements;
      for (const element of previous) {
        if (elements.has(element)) continue;
        if (silenced.delete(element)) element.removeAttribute('aria-hidden');
        request(element);
      }
      for (const element of elements) {
        if (previous.has(element) && !late.has(element)) continue;
        if (!element.hasAttribute('aria-hidden')) {
          silenced.add(element);
          element.setAttribute('aria-hidden', 'true');
        }
        request(element);
      }
      if (!late.size || isScheduled) return;
      isScheduled = true;
      let frame = 0;
      const afterPaint = (): void => {
        if (!isScheduled) return;
        isScheduled = false;
        window.cancelAnimationFrame(frame);
        clearTimeout(timer);
        // A page that is being covered will be undrawn, and free to block, when the animation ends.
        finish(isMoving());
      };
      frame = window.requestAnimationFrame(() => setTimeout(afterPaint));
      // A background tab has no frames.
      const timer = setTimeout(afterPaint, 200);
    },
    blocks(node) {
      for (let at: Element | null = node; at; at = parentOf(at)) if (blocked.has(at)) return true;
      return false;
    },
    finish: () => finish(),
    whenSettled(callback) {
      if ([...late].some((element) => !blocked.has(element))) callbacks.push(callback);
      else callback();
    },
  };
}
