import { arbiterOf } from './arbiter.ts';
import { watchBackdrop } from './backdrop.ts';
import { firstHeading, focusAnyway, focusFirst, focusScreen, hasFocusInside, type Trail } from './focus.ts';
import { watchHost } from './host.ts';
import { bodyContent, surroundingsOf, type BodyContent, type Surroundings } from './outside.ts';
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
  /** Call before the DOM changes, when a different entry is about to come on top. No id means the host page. */
  prepare(topId: string | undefined, isNew: boolean): void;
  /** Call after the DOM has changed. The lowest `resting` layers are parked, and were so at the last call. */
  update(isMoving: boolean, resting: number): void;
  /** Moves focus, if the top has changed since it last did. */
  placeFocus(): void;
  /** Focuses the top layer if the element that had focus has gone. */
  recoverFocus(): void;
  /** Makes the guards at the ends of the view tab stops while Tab has to wrap. */
  setGuards(): void;
  detach(): void;
}

const UNUSABLE = ':disabled,[hidden],[hidden] *';

export function attachStage(root: HTMLElement, port: StagePort): Stage {
  const document = root.ownerDocument;
  const arbiter = arbiterOf(document);
  const stops: (() => void)[] = [];
  const listen = listenOn(root, stops);
  /** Where focus was when each layer was covered. The root stands for the empty stack. */
  const returnTo = new WeakMap<Element, Trail>();
  /** What was outside each layer when it opened. */
  const surroundings = new WeakMap<Element, Surroundings>();
  let contentBefore: BodyContent | undefined;
  /** The layers that are not on top, and a host page that is hidden. */
  let beneath: Element[] = [];
  const layers: HTMLElement[] = [];
  /** The top layer's surroundings, with what is exempt inside the view. */
  let around: Surroundings | undefined;
  let isPrepared = false;
  let hasChanged = false;
  let hadContent = false;
  let hadCaret = false;
  let needsFocus: 'new' | 'back' | undefined;

  const observer = new document.defaultView!.MutationObserver(() => {
    if (stage.top) nameByHeading(stage.top);
    stage.recoverFocus();
  });

  const host = watchHost(root, () => {
    around = undefined;
    arbiter.reconcile();
  });

  const usableTop = (): HTMLElement | undefined => (stage.top?.dataset.state === 'top' ? stage.top : undefined);

  const stage: Stage = {
    root,
    port,
    since: 0,
    covered: () => [...beneath, ...(host.parts?.blocked ?? [])],
    around() {
      const top = stage.top!;
      if (!surroundings.has(top)) surroundings.set(top, surroundingsOf(root, contentBefore ?? bodyContent(document)));
      const outside = surroundings.get(top)!;
      const inside = (): Element[] => [...(host.parts?.exempt ?? []), ...[...root.children].filter(isHud)];
      return (around ??= { ...outside, exempt: [...inside(), ...outside.exempt] });
    },
    hasKeys: () => arbiter.hasKeys(stage),
    whenSettled: arbiter.blocker.whenSettled,
    prepare(topId, isNew) {
      arbiter.presses.noteChange();
      if (!isPrepared) {
        isPrepared = hasChanged = true;
        // Focus that has yet to come back still belongs where it was noted.
        if (!needsFocus) returnTo.set(stage.top ?? root, [...arbiter.trail]);
        contentBefore = bodyContent(document);
        hadCaret = !!stage.top?.contains(document.getSelection()?.anchorNode ?? null);
        host.prepare();
      }
      // Removing the focused screen computes styles in mid-commit. A page still inert then would be restyled twice.
      const uncovered = !isNew && beneath.findLast((element) => element.getAttribute('data-entry') === (topId ?? null));
      if (uncovered) arbiter.blocker.foresee(uncovered);
    },
    update(isMoving, resting) {
      const previous = stage.top;
      let page: HTMLElement | undefined;
      let isOverFloating = false;
      stage.top = undefined;
      beneath = [];
      layers.splice(resting);
      for (let child = root.firstElementChild as HTMLElement; child; child = child.nextElementSibling as HTMLElement) {
        // Most of a deep stack, so it is taken as it was.
        if (child === layers[0]) {
          beneath = beneath.concat(layers);
          child = layers.at(-1)!;
          continue;
        }
        if (child.hasAttribute('data-entry')) layers.push(child);
        const state = child.getAttribute('data-state');
        if (child.className === 'rss-host') page = child;
        // While its `exit` runs, a leaving layer still holds the page.
        if (state === 'top' || (state === 'leaving' && child.dataset.phase !== 'out')) stage.top = child;
        if (state && state !== 'top' && (child !== page || state === 'hidden')) beneath.push(child);
        if (!state || state === 'hidden') continue;
        // A sibling selector could say this, at a cost that grows with the depth of the stack.
        if (child.hasAttribute('data-floating')) isOverFloating = true;
        else child.toggleAttribute('data-over-floating', isOverFloating);
      }
      const { parts } = host;
      const finishHost = host.update(page);
      if (parts !== host.parts) around = undefined;
      const { top } = stage;
      const hasContent = usableTop()?.dataset.phase === 'shown';
      stage.isMoving = isMoving;
      stage.isContained = root.hasAttribute('data-contained');
      stage.isModal = top?.hasAttribute('data-floating');
      if (top !== previous || hasContent !== hadContent) {
        stage.since = ++arbiter.clock;
        around = undefined;
        const isBack = top !== previous && returnTo.has(top ?? root);
        // A page in the first render steals no focus.
        if (port.isOnTop() && (hasChanged || stage.isModal)) needsFocus = isBack || !usableTop() ? 'back' : 'new';
        observer.disconnect();
        if (top?.dataset.screen) {
          nameByHeading(top);
          observer.observe(top, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] });
        }
      }
      // Chromium would search the whole inert page for a new place to put the caret of a screen that has gone.
      const isPreviousGone = !previous?.isConnected || previous.dataset.state === 'leaving';
      if (hadCaret && isPreviousGone && !hasFocusInside(usableTop() ?? root))
        document.getSelection()!.removeAllRanges();
      hadCaret = false;
      hadContent = hasContent;
      isPrepared = false;
      arbiter.reconcile();
      finishHost?.();
    },
    placeFocus() {
      const need = needsFocus;
      const top = usableTop() ?? root;
      needsFocus = undefined;
      if (!need || arbiter.blocker.blocks(top)) return;
      if (need === 'new') return arbiter.isReachable(stage) ? focusScreen(top) : undefined;
      const active = activeElement(document);
      if (hasFocusInside(top) && !arbiter.blocker.blocks(active!)) return;
      const places = (returnTo.get(top) ?? []).map((place) => place.deref());
      if (focusFirst(places.filter((place) => place && !arbiter.blocker.blocks(place)))) return;
      // A heading can take focus only for as long as it has it.
      if (!(places[0] === firstHeading(top) && focusAnyway(places[0]))) focusAnyway(top);
    },
    recoverFocus() {
      const last = arbiter.trail[0]?.deref();
      const active = activeElement(document);
      const isGone = last && (!last.isConnected || last.matches(UNUSABLE));
      const isLost = isGone && (active === last || active === document.body);
      if (isLost && port.isOnTop() && stage.hasKeys()) focusAnyway(stage.top);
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
      host.update(undefined);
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
  if (root.getRootNode() !== document) arbiter.join(root.getRootNode() as ShadowRoot, stops);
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
