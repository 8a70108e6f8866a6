import { arbiterOf } from './arbiter.ts';
import { watchBackdrop } from './backdrop.ts';
import { firstHeading, focusAnyway, focusFirst, focusScreen, hasFocusInside, type Trail } from './focus.ts';
import { bodyContent, divide, surroundingsOf, type BodyContent, type Parts, type Surroundings } from './outside.ts';
import { noteScroll } from './scroll.ts';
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
  covered(): Element[];
  /** What lies around the top layer, while it is modal. */
  around(): Surroundings;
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

const UNUSABLE = ':disabled,[hidden],[hidden] *';

export function attachStage(root: HTMLElement, port: StagePort): Stage {
  const document = root.ownerDocument;
  const arbiter = arbiterOf(document);
  const { MutationObserver } = document.defaultView!;
  const stops: (() => void)[] = [];
  const listen = listenOn(root, stops);
  /** Where focus was when each layer was covered. The root stands for the empty stack. */
  const returnTo = new WeakMap<Element, Trail>();
  /** What was outside each layer when it opened. */
  const surroundings = new WeakMap<Element, Surroundings>();
  let contentBefore: BodyContent | undefined;
  /** The layers that are not on top, and a host page that is hidden. */
  let beneath: Element[] = [];
  let host: HTMLElement | undefined;
  let hostState: string | undefined;
  /** The host page's parts, while it is covered but drawn. */
  let hostParts: Parts | undefined;
  let restoreScroll: (() => void) | undefined;
  /** The top layer's surroundings, with what is exempt inside the view. */
  let around: Surroundings | undefined;
  let isPrepared = false;
  let hasChanged = false;
  let hadContent = false;
  let needsFocus: 'new' | 'back' | undefined;

  const observer = new MutationObserver(() => {
    const { top } = stage;
    if (!top) return;
    nameByHeading(top);
    const last = arbiter.trail[0]?.deref();
    const active = activeElement(document);
    const isGone = last && (!last.isConnected || last.matches(UNUSABLE));
    if (isGone && (active === last || active === document.body) && port.isOnTop() && stage.hasKeys()) focusAnyway(top);
  });

  // What the host page renders beside its live regions has to be blocked as it comes.
  const hostObserver = new MutationObserver(() => {
    divideHost();
    arbiter.reconcile();
  });

  function divideHost(): void {
    hostParts = hostState === 'covered' ? divide([host!]) : undefined;
    around = undefined;
    hostObserver.disconnect();
    for (const element of hostParts?.split ?? []) hostObserver.observe(element, { childList: true });
  }

  const stage: Stage = {
    root,
    port,
    since: 0,
    covered: () => [...beneath, ...(hostParts?.blocked ?? [])],
    around() {
      const top = stage.top!;
      if (!surroundings.has(top)) surroundings.set(top, surroundingsOf(root, contentBefore ?? bodyContent(document)));
      const outside = surroundings.get(top)!;
      const inside = (): Element[] => [...(hostParts?.exempt ?? []), ...[...root.children].filter(isHud)];
      return (around ??= { ...outside, exempt: [...inside(), ...outside.exempt] });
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
      // Hiding a host page that overflows the view collapses whatever scrolls it.
      if (host && hostState !== 'hidden' && !stage.isContained) restoreScroll = noteScroll(root);
    },
    update(isMoving) {
      const previous = stage.top;
      const wasHostHidden = hostState === 'hidden';
      stage.top = host = undefined;
      beneath = [];
      for (const child of root.children as Iterable<HTMLElement>) {
        const state = child.getAttribute('data-state');
        if (child.className === 'rss-host') host = child;
        if (state === 'top') stage.top = child;
        else if (state && (child !== host || state === 'hidden')) beneath.push(child);
      }
      if (hostState !== (hostState = host?.dataset.state)) divideHost();
      const { top } = stage;
      const hasContent = top?.dataset.phase === 'shown';
      stage.isMoving = isMoving;
      stage.isContained = root.hasAttribute('data-contained');
      stage.isModal = top?.hasAttribute('data-floating');
      if (top !== previous || hasContent !== hadContent) {
        stage.since = ++arbiter.clock;
        around = undefined;
        const isBack = top !== previous && returnTo.has(top ?? root);
        // A page in the first render steals no focus.
        if (port.isOnTop() && (hasChanged || stage.isModal)) needsFocus = isBack || !top ? 'back' : 'new';
        observer.disconnect();
        if (top?.dataset.screen) {
          nameByHeading(top);
          observer.observe(top, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] });
        }
      }
      hadContent = hasContent;
      isPrepared = false;
      arbiter.reconcile();
      if (wasHostHidden && hostState !== 'hidden') restoreScroll?.();
    },
    placeFocus() {
      const need = needsFocus;
      const top = stage.top ?? root;
      needsFocus = undefined;
      if (!need || arbiter.blocker.blocks(top)) return;
      if (need === 'new') return void (arbiter.isReachable(stage) && focusScreen(top));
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
      for (const stop of stops) stop();
      observer.disconnect();
      hostObserver.disconnect();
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
  if (root.getRootNode() !== document) arbiter.watchFocus(listenOn(root.getRootNode(), stops));
  arbiter.stages.unshift(stage);
  return stage;
}

function isHud(element: Element): boolean {
  return element.className === 'rss-hud';
}

/** A dialog with no label is named by its first heading. */
function nameByHeading(layer: HTMLElement): void {
  const heading = layer.hasAttribute('role') && !layer.hasAttribute('aria-label') && firstHeading(layer);
  if (heading) layer.setAttribute('aria-labelledby', (heading.id ||= `${layer.id}-title`));
  else layer.removeAttribute('aria-labelledby');
}
