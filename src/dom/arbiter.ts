import { createBlocker, type Blocker } from './blocking.ts';
import { watchSystemBack } from './close-watcher.ts';
import { watchEscape } from './escape.ts';
import { focusAnyway, focusFirst, focusScreen, followFocus, type Trail } from './focus.ts';
import { watchPresses, type Presses } from './presses.ts';
import { lockScroll } from './scroll-lock.ts';
import type { Stage } from './stage.ts';
import { activeElement, isWithin, listenOn, targetOf } from './tree.ts';

/** Settles what the views of one document must agree on: what is inert, and who has the keyboard. */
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
  hasKeys(stage: Stage): boolean;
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

function createArbiter(document: Document): Arbiter {
  const window = document.defaultView!;
  const [listen, stopListening] = listenOn(window);
  const stages: Stage[] = [];
  const blocker = createBlocker(window, () => stages.some((stage) => stage.isMoving));
  let unlockScroll: (() => void) | undefined;

  const isReachable = (stage: Stage): boolean => {
    const { modal } = arbiter;
    return stage.port.isOnTop() && (!modal || modal === stage || isWithin(modal.top, stage.root));
  };
  const dismiss = (trigger: 'escape' | 'back'): boolean =>
    !!stages.findLast((stage) => isReachable(stage) && arbiter.hasKeys(stage) && stage.port.dismiss(trigger));

  listen(['keydown', 'pointerdown'], blocker.finish);
  const presses = watchPresses(window, listen);
  const watchBack = watchSystemBack(window, listen, () => dismiss('back'));
  watchEscape(listen, (event) => !presses.isSpent(event) && dismiss('escape'));

  listen(['focusin', 'pointerdown'], (event) => {
    for (const node of event.composedPath().reverse()) {
      const index = stages.findIndex(({ root }) => root === node);
      if (index >= 0) stages.push(...stages.splice(index, 1));
    }
  });
  // Until `inert` has followed, a script can still focus a covered screen.
  listen(['focusin'], (event) => {
    const target = targetOf(event);
    if (!target.nodeType || !blocker.blocks(target)) return;
    event.stopImmediatePropagation();
    const stage = stages.findLast(({ root, top }) => isWithin(root, target) && top && !blocker.blocks(top));
    const from = event.relatedTarget as Element | null;
    if (!from || blocker.blocks(from) || !focusFirst([from])) focusAnyway((stage ?? arbiter.modal)?.top);
  });

  const arbiter: Arbiter = {
    stages,
    blocker,
    presses,
    trail: followFocus(document, listen),
    clock: 0,
    hasKeys(stage) {
      if (!stage.isContained || !isReachable(stage)) return !arbiter.modal || isReachable(stage);
      const pane = stages.findLast((other) => other.isContained && isReachable(other))!;
      return isWithin(stage.root, pane.root) || isWithin(pane.root, stage.root);
    },
    reconcile() {
      const previous = arbiter.modal;
      let modal: Stage | undefined;
      for (const stage of stages) {
        if (!stage.isModal || stage.isContained || !stage.port.isOnTop()) continue;
        // A modal screen inside another one is above it, whichever came first.
        const isAbove =
          !modal || isWithin(modal.top, stage.root) || (stage.since > modal.since && !isWithin(stage.top, modal.root));
        if (isAbove) modal = stage;
      }
      arbiter.modal = modal;
      blocker.set(new Set([...stages.flatMap((stage) => stage.covered), ...(modal?.around() ?? [])]));
      for (const stage of stages) stage.setGuards();
      if (modal) unlockScroll ??= lockScroll(document);
      else {
        unlockScroll?.();
        unlockScroll = undefined;
      }
      watchBack(!!modal && !stages.some(({ port }) => port.handlesBack()));

      blocker.whenSettled(() => {
        for (const stage of stages.slice()) stage.placeFocus();
        const top = arbiter.modal?.top;
        if (top && arbiter.modal !== previous && !isWithin(top, activeElement(document))) focusScreen(top);
      });
      if (stages.length) return;
      blocker.finish();
      stopListening();
      arbiters.delete(document);
    },
  };
  return arbiter;
}
