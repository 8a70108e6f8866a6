import { createBlocker, type Blocker } from './blocking.ts';
import { watchSystemBack } from './close-watcher.ts';
import { hasOpenNativePopup, watchEscape } from './escape.ts';
import { focusFirst, focusScreen, followFocus, type Trail } from './focus.ts';
import { createRevealer, shieldFromModals } from './other-modals.ts';
import { adoptRules } from './page-rules.ts';
import { watchPresses, type Presses } from './presses.ts';
import { createScrollLock } from './scroll.ts';
import { createStacker, isObscured } from './stacking.ts';
import type { Stage } from './stage.ts';
import { activeElement, isWithin, listenOn, targetOf } from './tree.ts';

/** Settles what the views of one document must agree on: what is inert, what is on top, and who has the keyboard. */
export interface Arbiter {
  /** Those that last held focus come last. */
  readonly stages: Stage[];
  readonly trail: Trail;
  readonly blocker: Blocker;
  readonly presses: Presses;
  /** The stage whose top screen blocks the whole document. */
  modal?: Stage;
  /** Rises with each screen that comes on top, in any view. */
  clock: number;
  /** Whether it is on top, and no other stage's modal screen is in the way. */
  isReachable(stage: Stage): boolean;
  hasKeys(stage: Stage): boolean;
  /** Takes in the document or a shadow root, where the window does not hear focus move. Adds the undoing to `stops`. */
  join(tree: Document | ShadowRoot, stops: (() => void)[]): void;
  /** Brings the document in line with the stages. */
  reconcile(): void;
}

const arbiters = new WeakMap<Document, Arbiter>();

export function findArbiter(document: Document): Arbiter | undefined {
  return arbiters.get(document);
}

/** The document's arbiter. It removes itself at the first `reconcile` that finds no stage. */
export function arbiterOf(document: Document): Arbiter {
  if (!arbiters.has(document)) arbiters.set(document, createArbiter(document));
  return arbiters.get(document)!;
}

function findModal(stages: Stage[]): Stage | undefined {
  let modal: Stage | undefined;
  for (const stage of stages) {
    if (!stage.isModal || stage.isContained || !stage.port.isOnTop()) continue;
    // A modal screen inside another one is above it, whichever came first.
    const isAbove =
      !modal || isWithin(modal.top, stage.root) || (stage.since > modal.since && !isWithin(stage.top, modal.root));
    if (isAbove) modal = stage;
  }
  return modal;
}

function createArbiter(document: Document): Arbiter {
  const window = document.defaultView!;
  const stops: (() => void)[] = [];
  const listen = listenOn(window, stops);
  const listenOnHtml = listenOn(document.documentElement, stops);
  const stages: Stage[] = [];
  const trail: Trail = [];
  const blocker = createBlocker(window, () => stages.some((stage) => stage.isMoving));
  const revealer = createRevealer();
  const stacker = createStacker(document, () => {
    // A popup of the same kit as the modal beneath hides our ancestors again, and leaves them so.
    revealer.reveal(modalLayer!);
    // Kits take up to a frame to give focus back, and a plain script may never.
    window.requestAnimationFrame(() => setTimeout(() => arbiter.modal?.recoverFocus()));
  });
  const lockScroll = createScrollLock(document);
  let modalLayer: HTMLElement | undefined;

  const isReachable = (stage: Stage): boolean => {
    const { modal } = arbiter;
    return stage.port.isOnTop() && (!modal || modal === stage || isWithin(modal.top, stage.root));
  };
  const withKeys = (): Stage[] => stages.filter((stage) => isReachable(stage) && arbiter.hasKeys(stage));

  listen(['keydown', 'pointerdown'], blocker.finish);
  // No layer reaches into the room that is kept for the scrollbar, so a press there would drop focus.
  listen(
    ['mousedown'],
    (event) => arbiter.modal && event.target === document.documentElement && event.preventDefault(),
  );
  const presses = watchPresses(window, listen);
  const watchBack = watchSystemBack(window, listen, () => withKeys().findLast(({ port }) => port.dismiss('back')));
  shieldFromModals(
    document,
    [listen, listenOn(document, stops), listenOnHtml],
    () => withKeys().findLast((stage) => stage.isModal)?.top,
    (element) => blocker.blocks(element),
  );
  watchEscape(
    listen,
    listenOnHtml,
    (event) =>
      !presses.isSpent(event) &&
      !!withKeys().findLast(({ root, top, port }) => !hasOpenNativePopup(top ?? root) && port.dismiss('escape')),
  );

  /** Until `inert` has followed, a script can still focus a covered screen. */
  function turnAway(event: FocusEvent): void {
    const target = targetOf(event);
    if (!target.nodeType || !blocker.blocks(target)) return;
    event.stopImmediatePropagation();
    // Or a focus trap in there would try again for ever.
    blocker.finish();
    const from = event.relatedTarget as Element | null;
    if (from && !blocker.blocks(from) && focusFirst([from])) return;
    const stage = stages.findLast(({ root, top }) => isWithin(root, target) && top && !blocker.blocks(top));
    const top = (stage ?? arbiter.modal)?.top;
    if (top) focusScreen(top);
  }

  function noteFocusedStages(event: Event): void {
    for (const node of event.composedPath().reverse()) {
      const index = stages.findIndex(({ root }) => root === node);
      if (index >= 0) stages.push(...stages.splice(index, 1));
    }
  }

  const arbiter: Arbiter = {
    stages,
    blocker,
    presses,
    trail,
    clock: 0,
    isReachable,
    hasKeys(stage) {
      if (!stage.isContained || !isReachable(stage)) return !arbiter.modal || isReachable(stage);
      const pane = stages.findLast((other) => other.isContained && isReachable(other))!;
      return isWithin(stage.root, pane.root) || isWithin(pane.root, stage.root);
    },
    join(tree, stops) {
      const listen = listenOn(tree === document ? window : tree, stops);
      stops.push(adoptRules(tree, window));
      listen(['focusin'], turnAway);
      listen(['focusin', 'pointerdown'], noteFocusedStages);
      followFocus(document, listen, trail);
    },
    reconcile() {
      const previous = arbiter.modal;
      const modal = (arbiter.modal = findModal(stages));
      const around = modal?.around();
      // Before anything new is blocked, since finding what is in the way takes a hit test.
      if (modal)
        stacker.show(modal.top!, around!, () => modal !== previous && isObscured(modal.top!, trail[0]?.deref()));
      else stacker.release();
      lockScroll(!!modal, !stages.length);
      blocker.set(new Set([...stages.flatMap((stage) => stage.covered()), ...(around?.blocked ?? [])]));
      for (const stage of stages) stage.setGuards();

      if (!modal) revealer.restore();
      else if (modal.top !== modalLayer) revealer.reveal(modal.top!);
      modalLayer = modal?.top;
      watchBack(!!modal && !stages.some(({ port }) => port.handlesBack()));

      blocker.whenSettled(() => {
        for (const stage of stages.slice()) stage.placeFocus();
        const top = arbiter.modal?.top;
        if (top && arbiter.modal !== previous && !isWithin(top, activeElement(document))) focusScreen(top);
      });
      if (stages.length) return;
      blocker.finish();
      for (const stop of stops) stop();
      arbiters.delete(document);
    },
  };
  arbiter.join(document, stops);
  return arbiter;
}
