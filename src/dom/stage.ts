import { arbiterOf } from './arbiter.ts';
import { watchBackdrop } from './backdrop.ts';
import { firstHeading, focusAnyway, focusFirst, focusScreen, hasFocusInside, type Trail } from './focus.ts';
import { bodyContent, partsAround, partsToBlock } from './outside.ts';
import { ringOwner, wrapFocus } from './tab-ring.ts';
import { activeElement, listenOn } from './tree.ts';

/** What a stage asks of its stack. */
export interface StagePort {
  /** False while the stack is inactive, or nested in a covered screen. */
  isOnTop(): boolean;
  handlesBack(): boolean;
  /** Returns whether a screen had a use for the trigger, or stood in its way. */
  dismiss(trigger: 'escape' | 'back' | 'backdrop'): boolean;
}

/** One view in the DOM. It reads its layers from their `data-*` attributes. */
export interface Stage {
  readonly root: HTMLElement;
  readonly port: StagePort;
  /** The top layer, or the host page. */
  top?: HTMLElement;
  /** When `top` came on top, by the arbiter's clock. */
  since: number;
  isContained?: boolean;
  /** The top layer blocks what is around it. */
  isModal?: boolean;
  isMoving?: boolean;
  /** What is to be inert inside the view. */
  covered: Element[];
  /** What is to be inert around the view while it is modal. */
  around(): Element[];
  hasKeys(): boolean;
  whenSettled(callback: () => void): void;
  /** Call when a different screen is about to come on top, before the DOM changes. */
  prepare(): void;
  /** Call after the DOM has changed. */
  update(isMoving: boolean): void;
  placeFocus(): void;
  setGuards(): void;
  detach(): void;
}

export function attachStage(root: HTMLElement, port: StagePort): Stage {
  const document = root.ownerDocument;
  const arbiter = arbiterOf(document);
  const [listen, stopListening] = listenOn(root);
  /** Where focus was when each layer was covered. The root stands for the empty stack. */
  const returnTo = new WeakMap<Element, Trail>();
  /** What was outside each layer when it opened. */
  const surroundings = new WeakMap<Element, Element[]>();
  let contentBefore: WeakSet<Element> | undefined;
  let hostParts: Element[] | undefined;
  let isPrepared = false;
  let hasChanged = false;
  let hadContent = false;
  let needsFocus: 'new' | 'back' | undefined;

  const observer = new document.defaultView!.MutationObserver(() => {
    const { top } = stage;
    if (!top) return;
    nameByHeading(top);
    const last = arbiter.trail[0]?.deref();
    const active = activeElement(document);
    const isLost = active === document.body ? !last?.isConnected : active === last && last.matches(':disabled');
    if (isLost && last && port.isOnTop() && stage.hasKeys()) focusAnyway(top);
  });

  const stage: Stage = {
    root,
    port,
    since: 0,
    covered: [],
    around() {
      const top = stage.top!;
      if (!surroundings.has(top)) surroundings.set(top, partsAround(root, contentBefore));
      return surroundings.get(top)!;
    },
    hasKeys: () => arbiter.hasKeys(stage),
    whenSettled: arbiter.blocker.whenSettled,
    prepare() {
      arbiter.presses.noteChange();
      if (isPrepared) return;
      isPrepared = hasChanged = true;
      // Focus that has yet to come back still belongs where it was noted.
      if (!needsFocus) returnTo.set(stage.top ?? root, [...arbiter.trail]);
      contentBefore = bodyContent(document);
    },
    update(isMoving) {
      const previous = stage.top;
      stage.top = undefined;
      stage.covered = [];
      for (const child of root.children as Iterable<HTMLElement>) {
        const state = child.getAttribute('data-state');
        const isHost = child.className === 'rss-host';
        if (state === 'top') stage.top = child;
        if (isHost && state !== 'covered') hostParts = undefined;
        if (!state || state === 'top') continue;
        if (isHost && state === 'covered') stage.covered.push(...(hostParts ??= partsToBlock(child)));
        else stage.covered.push(child);
      }
      const { top } = stage;
      const hasContent = top?.dataset.phase === 'shown';
      stage.isMoving = isMoving;
      stage.isContained = root.hasAttribute('data-contained');
      stage.isModal = top?.hasAttribute('data-floating');
      if (top !== previous || hasContent !== hadContent) {
        stage.since = ++arbiter.clock;
        const isBack = top !== previous && returnTo.has(top ?? root);
        // A page in the first render steals no focus.
        if (port.isOnTop() && (hasChanged || stage.isModal)) needsFocus = isBack || !top ? 'back' : 'new';
        observer.disconnect();
        if (top?.dataset.screen) {
          nameByHeading(top);
          observer.observe(top, { subtree: true, childList: true, attributeFilter: ['disabled'] });
        }
      }
      hadContent = hasContent;
      isPrepared = false;
      arbiter.reconcile();
    },
    placeFocus() {
      const need = needsFocus;
      const top = stage.top ?? root;
      needsFocus = undefined;
      if (!need || arbiter.blocker.blocks(top)) return;
      if (need === 'new') return focusScreen(top);
      const active = activeElement(document);
      if (hasFocusInside(top) && !arbiter.blocker.blocks(active!)) return;
      const places = (returnTo.get(top) ?? []).map((place) => place.deref());
      if (!focusFirst(places.filter((place) => place && !arbiter.blocker.blocks(place)))) focusAnyway(top);
    },
    setGuards() {
      const isOn = ringOwner(stage, arbiter);
      for (const guard of [root.firstElementChild, root.lastElementChild]) {
        if (isOn) guard?.setAttribute('tabindex', '0');
        else guard?.removeAttribute('tabindex');
      }
    },
    detach() {
      const wasModal = arbiter.modal === stage;
      stopListening();
      observer.disconnect();
      arbiter.stages.splice(arbiter.stages.indexOf(stage), 1);
      arbiter.reconcile();
      if (wasModal) focusFirst((returnTo.get(root) ?? []).map((place) => place.deref()));
    },
  };

  watchBackdrop(
    listen,
    () => stage.top,
    () => port.dismiss('backdrop'),
  );
  listen(['focusin'], (event) => {
    const target = event.target as Element;
    const owner = target.parentNode === root && target.className === 'rss-guard' && ringOwner(stage, arbiter);
    if (owner) wrapFocus(stage, owner, event);
  });
  arbiter.stages.unshift(stage);
  return stage;
}

/** A dialog with no label is named by its first heading. */
function nameByHeading(layer: HTMLElement): void {
  const heading = layer.hasAttribute('role') && !layer.hasAttribute('aria-label') && firstHeading(layer);
  if (heading) layer.setAttribute('aria-labelledby', (heading.id ||= `${layer.id}-title`));
  else layer.removeAttribute('aria-labelledby');
}
