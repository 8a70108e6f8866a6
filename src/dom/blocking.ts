import { inSlices, isInertRoot } from './slices.ts';
import { activeElement, parentOf } from './tree.ts';

/** `inert` restyles every element under it. Past this many, that is too slow to do before the paint. */
const LARGE = 400;

/** A background tab has no frames, so the paint is not awaited for longer than this. */
const PAINT_TIMEOUT = 200;

/**
 * An undrawn page takes no input anyway, and `inert` on it is free until something asks for a style inside it.
 * Chromium's autofill does, about 100 ms after a new screen brings a field. So the attribute waits until after that.
 */
const AUTOFILL_SCAN = 200;

/** The milliseconds that a slice of the work may take. Slicing adds work, so they are short only for one who types. */
const SLICE = 40;
const SLICE_WHILE_TYPING = 8;

/** Someone counts as typing for this long after a key, and a field that has just got focus waits so long for one. */
const TYPING_PAUSE = 1000;
const FIRST_KEY = 32;

/** Makes elements inert, and puts them back exactly as they were. */
export interface Blocker {
  /** Blocks these elements and no others. On large ones the attribute follows the next paint. */
  set(elements: Set<Element>): void;
  /** Lifts the attribute from an undrawn element ahead of the `set` that frees it. */
  foresee(element: Element): void;
  /** Whether `node` lies in something that is blocked, even if the attribute has yet to follow. */
  blocks(node: Element): boolean;
  /** Does the work that was put off. Given an input event, only what that input could notice. */
  finish(event?: Event): void;
  /** Runs `callback` once nothing that should be usable is still inert. */
  whenSettled(callback: () => void): void;
}

export function createBlocker(window: Window, isMoving: () => boolean): Blocker {
  let blocked = new Set<Element>();
  /** What we made inert, and whether it was undrawn then, which makes changing it free. */
  const inert = new Map<Element, boolean>();
  const silenced = new Set<Element>();
  /** The work that is put off, with its remaining slices once it has begun. */
  const late = new Map<Element, Generator<void, void> | undefined>();
  const callbacks: (() => void)[] = [];
  let frame = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastKeyAt = -Infinity;

  const isInField = (): boolean => !!activeElement(window.document)?.matches(':read-write');
  const isUndrawn = (element: Element): boolean => element.getAttribute('data-state') === 'hidden';
  const nextRelease = (): Element | undefined => [...late.keys()].find((element) => !blocked.has(element));

  /** What the app itself made inert stays the app's. */
  function toggle(element: Element): void {
    if (!blocked.has(element)) {
      if (inert.delete(element)) element.removeAttribute('inert');
    } else if (!isInertRoot(element)) {
      inert.set(element, isUndrawn(element));
      element.setAttribute('inert', '');
    }
  }

  function endLate(element: Element): void {
    late.get(element)?.return();
    late.delete(element);
  }

  function change(element: Element): void {
    endLate(element);
    toggle(element);
  }

  function request(element: Element): void {
    const hasWaited = late.has(element);
    endLate(element);
    if (inert.has(element) === blocked.has(element)) return;
    if (inert.get(element) || !element.getElementsByTagName('*')[LARGE]) change(element);
    else if (!isUndrawn(element)) late.set(element, undefined);
    else if (hasWaited || !blocked.has(element)) change(element);
    else setTimeout(() => isUndrawn(element) && blocked.has(element) && change(element), AUTOFILL_SCAN);
  }

  function settle(): void {
    if (!nextRelease()) for (const callback of callbacks.splice(0)) callback();
  }

  function cancel(): void {
    window.cancelAnimationFrame(frame);
    clearTimeout(timer);
  }

  /** In a task of its own, so that the wait begins after whatever else follows the paint, such as the scroll lock. */
  function awaitFirstKey(): void {
    timer = setTimeout(runSlice, FIRST_KEY);
  }

  /** There is no work where the app has set `inert` itself. */
  function beginSlices(element: Element): Generator<void, void> | undefined {
    const isBlocking = blocked.has(element);
    if (isBlocking && isInertRoot(element)) return undefined;
    const isTyping = isBlocking && performance.now() - lastKeyAt < TYPING_PAUSE && isInField();
    return inSlices(element, isTyping ? SLICE_WHILE_TYPING : SLICE, () => toggle(element));
  }

  function runSlice(): void {
    cancel();
    // A page that is being covered will be undrawn, and free to block, when the animation ends.
    const element = nextRelease() ?? (isMoving() ? undefined : [...late.keys()][0]);
    if (!element) return;
    const slices = late.get(element) ?? beginSlices(element);
    if (slices?.next().done === false) late.set(element, slices);
    else late.delete(element);
    if (late.size) timer = setTimeout(runSlice);
    settle();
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
        const isInHand = late.has(element) ? !isUndrawn(element) : inert.has(element);
        if (isInHand && previous.has(element)) continue;
        if (!element.hasAttribute('aria-hidden')) {
          silenced.add(element);
          element.setAttribute('aria-hidden', 'true');
        }
        request(element);
      }
      cancel();
      if (!late.size) return;
      timer = setTimeout(runSlice, PAINT_TIMEOUT);
      frame = window.requestAnimationFrame(() => {
        cancel();
        timer = setTimeout(!nextRelease() && isInField() ? awaitFirstKey : runSlice);
      });
    },
    foresee(element) {
      if (inert.get(element) && inert.delete(element)) element.removeAttribute('inert');
    },
    blocks(node) {
      for (let at: Element | null = node; at; at = parentOf(at)) if (blocked.has(at)) return true;
      return false;
    },
    finish(event) {
      if (event?.type === 'keydown') lastKeyAt = performance.now();
      // Only Tab can get into a covered page, so typing and clicking in the new screen need not wait for it.
      const isTotal = !event || (event as KeyboardEvent).key === 'Tab';
      for (const element of late.keys()) if (isTotal || !blocked.has(element)) change(element);
      settle();
    },
    whenSettled(callback) {
      callbacks.push(callback);
      settle();
    },
  };
}
