import { AFTER_AUTOFILL_SCAN } from './compat/chromium.ts';
import { afterPaint } from './events.ts';
import { shareAttributes } from './shared-attributes.ts';
import { ancestry } from './tree.ts';

/**
 * `inert` restyles every element under it, as do `interactivity: inert` and `pointer-events: none`. Past this many, the
 * attribute follows the paint, in one step, since several cost more in all. Input is blocked at once at every size. For
 * fewer, the extra frame would cost more than the restyle, and a test may expect the attribute as soon as it has clicked.
 */
const LARGE = 400;

/** One reason for elements to be blocked. An element is blocked for as long as any claim has it. */
export interface Claim {
  /** `isUndrawn` tells that the element is hidden, which makes `inert` less urgent. */
  add(element: Element, isUndrawn?: boolean): void;
  delete(element: Element): void;
  has(element: Element): boolean;
  /** Deletes every element, or those that `isKept` does not pick. */
  clear(isKept?: (element: Element) => boolean): void;
}

/** The one owner of `inert` and `aria-hidden` in a document. Claims say what should be blocked, and `commit` writes it. */
export interface Inertness {
  createClaim(): Claim;
  /** A claim for the opposite: it overrules the app and other kits, so that what is inside its elements can be used. */
  createUsableClaim(): Claim;
  /** Whether the app or another kit has blocked this very element. */
  isBlockedByOthers(element: Element): boolean;
  /** Whether `node` lies in something that we block, even if the attribute has yet to follow. */
  blocks(node: Element): boolean;
  /** Whether focus can rest on it: it is on the page, is not `body`, and nothing of ours blocks it. */
  readonly isUsable: (element: Element | null | undefined) => element is HTMLElement;
  /** Frees at once whatever has no claim left. Blocks the rest at once too, unless it is large. */
  commit(): void;
  /** Blocks at once what was to follow the paint. */
  finish(): void;
  stop(): void;
}

export interface InertnessOptions {
  /** While layers move, large elements wait: one that ends up hidden is free to block. */
  isMoving(): boolean;
  /** Someone has blocked an element that is to be kept usable. Claiming it afresh overrules them once more. */
  onBlockedByOthers(): void;
}

export function createInertness(window: Window & typeof globalThis, options: InertnessOptions): Inertness {
  const blockedCounts = new Map<Element, number>();
  const usableCounts = new Map<Element, number>();
  const undrawn = new WeakSet<Element>();
  const changed = new Set<Element>();
  /** Blocked elements whose `inert` has yet to follow. */
  const late = new Set<Element>();
  /** Elements that were inert earlier in this task. Their styles are as good as ready, so they need not wait. */
  const justFreed = new Set<Element>();
  const written = new WeakSet<Element>();
  let cancelWait: (() => void) | undefined;

  const attributes = shareAttributes(window, (element) => {
    if (!blockedCounts.has(element)) return options.onBlockedByOthers();
    // Not at once, or we could be at odds for ever with a script that observes the attribute.
    late.add(element);
    finishLater();
  });

  function block(element: Element): void {
    late.delete(element);
    written.add(element);
    attributes.hold(element, 'aria-hidden', 'on');
    attributes.hold(element, 'inert', 'on');
  }

  function free(element: Element): void {
    late.delete(element);
    if (written.delete(element)) {
      if (!justFreed.size) queueMicrotask(() => justFreed.clear());
      justFreed.add(element);
    }
    const ours = usableCounts.has(element) ? 'off' : undefined;
    attributes.hold(element, 'aria-hidden', ours);
    attributes.hold(element, 'inert', ours);
  }

  function finishLater(): void {
    cancelWait?.();
    cancelWait = undefined;
    if (!late.size || options.isMoving()) return;
    cancelWait = afterPaint(window, () => {
      for (const element of late) if (!undrawn.has(element)) block(element);
      const timer = late.size ? window.setTimeout(finish, AFTER_AUTOFILL_SCAN) : undefined;
      cancelWait = () => window.clearTimeout(timer);
    });
  }

  function finish(): void {
    for (const element of late) block(element);
  }

  function blocks(node: Element): boolean {
    return ancestry(node).some((at) => blockedCounts.has(at));
  }

  function createClaim(tally: Map<Element, number>): Claim {
    const elements = new Set<Element>();
    function count(element: Element, by: number): void {
      const total = (tally.get(element) ?? 0) + by;
      if (total) tally.set(element, total);
      else tally.delete(element);
      changed.add(element);
    }
    const claim: Claim = {
      add(element, isUndrawn) {
        undrawn[isUndrawn ? 'add' : 'delete'](element);
        if (!elements.has(element)) count(element, 1);
        elements.add(element);
      },
      delete(element) {
        if (elements.delete(element)) count(element, -1);
      },
      has: (element) => elements.has(element),
      clear(isKept) {
        for (const element of elements) if (!isKept?.(element)) claim.delete(element);
      },
    };
    return claim;
  }

  return {
    createClaim: () => createClaim(blockedCounts),
    createUsableClaim: () => createClaim(usableCounts),
    isBlockedByOthers: (element) =>
      attributes.isWanted(element, 'inert') || attributes.isWanted(element, 'aria-hidden'),
    blocks,
    isUsable: (element): element is HTMLElement =>
      !!element?.isConnected && element !== window.document.body && !blocks(element),
    commit() {
      attributes.catchUp();
      if (!changed.size && !late.size) return;
      for (const element of changed) {
        if (!blockedCounts.has(element)) free(element);
        else if (written.has(element) || justFreed.has(element) || !element.getElementsByTagName('*')[LARGE]) {
          block(element);
        } else {
          attributes.hold(element, 'aria-hidden', 'on');
          late.add(element);
        }
      }
      changed.clear();
      finishLater();
    },
    finish,
    stop() {
      cancelWait?.();
      attributes.stop();
    },
  };
}
