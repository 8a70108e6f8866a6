import { holdTouchScroll } from './compat/ios-scroll.ts';
import {
  DIALOGS,
  findModalAround,
  findShowingModal,
  TRAPS,
  type OtherModal,
  type Shield,
} from './compat/other-modals.ts';
import { isShowing } from './drawn.ts';
import { afterPaint } from './events.ts';
import type { Inertness } from './inert.ts';
import { findNativeModal } from './native-modal.ts';
import { lockScroll } from './scroll-lock.ts';
import { findDrawnAround, pathTo, watchSurroundings, type Surroundings } from './surroundings.ts';
import { createTopLayer, isLayerInFlow, isObscured } from './top-layer.ts';
import { ancestry, isWithin, observeFate } from './tree.ts';
import type { Top, ViewState } from './types.ts';

/** How the page stood when a screen opened over it. */
export interface Opening {
  /** What the screen blocks around its view. */
  readonly drawnBefore: Set<Element>;
  readonly otherModal: OtherModal | undefined;
  readonly opener: WeakRef<Element> | undefined;
}

/** The layer that blocks the whole document. */
export interface Modal {
  readonly view: ViewState;
  readonly top: Top;
  readonly opening: Opening;
}

/** Does all that the document's modal layer calls for: it blocks what is around it, lies over that, and locks scrolling. */
export interface Modality {
  readonly current: Modal | undefined;
  /**
   * Call before a new screen mounts in `root`, so that it can take focus as it does. Returns nothing for a page in the
   * flow, unless another kit's modal is in its way.
   */
  prepare(root: Element, isFloating: boolean, opener: Element | undefined): Opening | undefined;
  /** `exempt` is what stays usable inside the modal's own view. `leaving` lists layers that are animating out. */
  set(modal: Modal | undefined, exempt: () => Iterable<Element>, leaving: () => Element[]): void;
  /** Frees what is around the modal layer ahead of the `set` that ends it. */
  unblock(): void;
  /** Lifts something that has appeared in the modal's own view. */
  spare(element: Element, as: 'exempt' | 'popup'): void;
  openPopups(): Element[];
  /** Another kit has blocked the modal layer. */
  onBlockedByOthers(): void;
}

/** `onOtherModalChange` hears that the kit's modal beneath ours may have closed. */
export function createModality(
  document: Document,
  inertness: Inertness,
  shield: Shield,
  raisedPanels: () => Element[],
  onOtherModalChange: () => void,
): Modality {
  const window = document.defaultView!;
  const topLayer = createTopLayer(window);
  const usablePath = inertness.createUsableClaim();
  /** Another kit's modal, from just before a screen mounts over it. Its focus trap would undo the screen's `autoFocus`. */
  const early = inertness.createClaim();
  const otherObserver = new window.MutationObserver(() => {
    if (shielded && !isShowing(shielded.element)) shieldFrom(undefined);
    onOtherModalChange();
  });
  let current: Modal | undefined;
  let surroundings: Surroundings | undefined;
  let shielded: OtherModal | undefined;
  let releaseTouches: (() => void) | undefined;
  let unlock: (() => void) | undefined;
  let cancelReclaim: (() => void) | undefined;

  function shieldFrom(other: OtherModal | undefined): void {
    if (other?.element === shielded?.element) return;
    shielded = other;
    otherObserver.disconnect();
    if (!other) return shield.lower();
    shield.raise(other);
    observeFate(otherObserver, other.element);
  }

  function keepUsable(root: Element | undefined): void {
    usablePath.clear();
    for (const element of root ? pathTo(root) : []) usablePath.add(element);
  }

  function findOtherModal(root: Element, isFloating: boolean, opener: Element | undefined): OtherModal | undefined {
    const native = findNativeModal(root);
    const isBlocked = document.body.style.pointerEvents === 'none' || pathTo(root).some(inertness.isBlockedByOthers);
    if (!native && !isBlocked && !isFloating && !opener?.closest('[aria-modal=true]')) return shielded;
    return (
      findModalAround(opener, root, isFloating ? TRAPS : DIALOGS) ??
      shielded ??
      (native ? { element: native, inside: native } : findShowingModal(root, isBlocked ? DIALOGS : '[aria-modal=true]'))
    );
  }

  /** A kit's modal over ours may block it. But when that has closed, a kit beneath may block it again, and leave it so. */
  function reclaimSoon(): void {
    cancelReclaim ??= afterPaint(window, () => {
      cancelReclaim = undefined;
      const isBlocked = current?.view.root.closest('[inert],[aria-hidden=true]');
      const isCovered = (popup: Element): boolean =>
        [popup, ...popup.querySelectorAll(TRAPS)].some(
          (at) => at.matches(TRAPS) && isShowing(at) && !inertness.blocks(at),
        );
      if (!isBlocked || surroundings?.openPopups().some(isCovered)) return;
      keepUsable(current!.view.root);
      inertness.commit();
      if (shielded) shield.raise(shielded);
    });
  }

  /** `inert` need not wait for the animation to end, unless the screen will hide the page and so make it free. */
  function shareRestyle(): void {
    if (!current?.top.traits.isOpaque) inertness.finish();
  }

  function unblock(): void {
    surroundings?.stop();
    releaseTouches?.();
    surroundings = releaseTouches = undefined;
    early.clear();
    keepUsable(undefined);
  }

  function begin({ view, top, opening }: Modal, exempt: Iterable<Element>): void {
    const { root, port, drawing } = view;
    const { drawnBefore, opener } = opening;
    const isInFlow = !top.isFloating || ancestry(root).some(isLayerInFlow);
    const standIn = drawing!.isMoving && !top.traits.isModal ? root.lastElementChild! : undefined;
    // Another kit's modal is inert by now, so no hit test would find it.
    const beneath = [...drawnBefore, ...raisedPanels(), ...(shielded ? [shielded.element] : [])];
    topLayer.show(top.element, beneath, () => isInFlow || isObscured(top.element, standIn, opener?.deref()));
    keepUsable(root);
    surroundings = watchSurroundings(root, {
      inertness,
      drawnBefore,
      hasRendered: port.hasRendered,
      topLayer,
      onChange: reclaimSoon,
    });
    releaseTouches = holdTouchScroll(top.element);
    surroundings.findPopups();
    for (const element of [...exempt, ...surroundings.exempt()]) topLayer.keepAbove(element);
  }

  return {
    get current() {
      return current;
    },
    prepare(root, isFloating, opener) {
      const otherModal = findOtherModal(root, isFloating, opener);
      if (!isFloating && !otherModal) return undefined;
      const drawnBefore = findDrawnAround(root, inertness);
      // Now, so that one layout serves both the lock and the new screen.
      unlock ??= lockScroll(document, shareRestyle);
      keepUsable(root);
      if (otherModal)
        for (const element of [otherModal.element, ...drawnBefore])
          if (isWithin(element, otherModal.element)) early.add(element);
      shieldFrom(otherModal);
      inertness.commit();
      if (otherModal) inertness.finish();
      return { drawnBefore, otherModal, opener: opener && new WeakRef(opener) };
    },
    set(modal, exempt, leaving) {
      const isSame = modal && surroundings && modal.top.element === current?.top.element;
      current = modal;
      if (isSame) return;
      const { otherModal } = modal?.opening ?? {};
      unblock();
      shieldFrom(otherModal && isShowing(otherModal.element) ? otherModal : undefined);
      if (modal) {
        begin(modal, exempt());
        unlock ??= lockScroll(document, shareRestyle);
        return;
      }
      topLayer.release(leaving());
      inertness.commit();
      unlock?.();
      cancelReclaim?.();
      unlock = cancelReclaim = undefined;
    },
    unblock,
    spare: (element, as) => (as === 'popup' ? surroundings?.addPopup(element) : topLayer.keepAbove(element)),
    openPopups: () => surroundings?.openPopups() ?? [],
    onBlockedByOthers: reclaimSoon,
  };
}
