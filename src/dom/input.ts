import { watchSystemBack } from './compat/android-back.ts';
import { watchBackdrop, watchEscape, type Dismissible } from './dismissal.ts';
import { listenOn, type Listen } from './events.ts';
import { aimScrollKey } from './keys.ts';
import type { Modality } from './modality.ts';
import { findPanelOf } from './panel-focus.ts';
import { watchPresses, type Presses } from './presses.ts';
import { activeElement, isWithin } from './tree.ts';
import type { Panel, ViewState } from './types.ts';
import { findList } from './view-layers.ts';

type KeyHandler = (event: KeyboardEvent) => void;

/** The one owner of input in a document: it knows which view has the keys, and sends each press to one screen. */
export interface Input {
  readonly presses: Presses;
  /** Those that last held focus come last. */
  readonly views: readonly ViewState[];
  /** Returns a function that takes the view out again. */
  addView(view: ViewState): () => void;
  /** Whether the view is on top, and no other view's modal screen is in the way. */
  isReachable(view: ViewState): boolean;
  hasKeys(view: ViewState): boolean;
  /** Of the wanted views that have the keys, the one that last held focus. */
  findWithKeys(isWanted: (view: ViewState) => unknown): ViewState | undefined;
  /** Offers key presses to `handler`, after those with a higher rank. Returns a function that stops it. */
  addShortcuts(rank: number, handler: KeyHandler): () => void;
  /** Follows focus between views, in the document or in a shadow root. */
  follow(listen: Listen): void;
  /** Takes Android's back gesture while a modal screen, or a panel that it closes, is open, unless a plugin does. */
  update(panels: readonly Panel[]): void;
}

/** `retain` keeps the listeners alive until its result is called: shortcuts also work with no view. */
export function createInput(
  document: Document,
  modality: () => Modality,
  openPopups: () => Element[],
  stops: (() => void)[],
  retain: () => () => void,
): Input {
  const window = document.defaultView!;
  const listen = listenOn(window, stops);
  const views: ViewState[] = [];
  const viewsByRoot = new Map<EventTarget | null, ViewState>();
  const shortcuts = new Map<KeyHandler, number>();
  const presses = watchPresses(window, listen);

  function isReachable(view: ViewState): boolean {
    const modal = modality().current;
    return view.port.isOnTop() && (!modal || modal.view === view || isWithin(modal.top.element, view.root));
  }

  function hasKeys(view: ViewState): boolean {
    if (!view.drawing?.isContained || !isReachable(view)) return !modality().current || isReachable(view);
    const pane = views.findLast((other) => other.drawing?.isContained && isReachable(other))!;
    return isWithin(view.root, pane.root) || isWithin(pane.root, view.root);
  }

  function findWithKeys(isWanted: (view: ViewState) => unknown): ViewState | undefined {
    return views.findLast((view) => isReachable(view) && hasKeys(view) && isWanted(view));
  }

  const focusedPanelOf = (view: ViewState): Panel | undefined => findPanelOf(view, activeElement(document));

  function dismissibleIn(view: ViewState, trigger: 'escape' | 'backdrop'): Dismissible {
    const findUppermost = (): HTMLElement | undefined => (view.panels.at(-1) ?? view.top)?.element;
    const uppermost = findUppermost();
    const panel = trigger === 'escape' ? focusedPanelOf(view) : undefined;
    return {
      layer: (panel ?? view.top)?.element ?? view.root,
      isPanel: !!panel,
      popups: openPopups(),
      isCurrent: () => findUppermost() === uppermost,
      dismiss: () => view.port.dismiss(trigger),
    };
  }

  const watchBack = watchSystemBack(window, listen, () =>
    findWithKeys(({ port }) => port.answersTo('back'))?.port.dismiss('back'),
  );
  watchEscape(listen, listenOn(document.documentElement, stops), (event) => {
    const view = !presses.isSpent(event) && findWithKeys(({ port }) => port.answersTo('escape'));
    return view ? dismissibleIn(view, 'escape') : undefined;
  });
  watchBackdrop(listen, (layer) => {
    const view = viewsByRoot.get(layer.parentElement);
    // The press is for the popover, which closes on it.
    if (view?.panels.some(({ traits }) => traits.isAnchored && traits.dismissOn.includes('backdrop'))) return undefined;
    return view?.top?.element === layer ? dismissibleIn(view, 'backdrop') : undefined;
  });
  listenOn(document, stops)(
    ['keydown'],
    (event) => {
      for (const [handler] of [...shortcuts].sort(([, first], [, second]) => second - first)) handler(event);
    },
    {},
  );
  listen(
    ['keydown'],
    (event) => {
      const view = findWithKeys((one) => one.top ?? focusedPanelOf(one));
      if (!view) return;
      const list = findList(view.drawing);
      const isInList = list && isWithin(list, activeElement(document));
      aimScrollKey(event, isInList ? list : (focusedPanelOf(view) ?? view.top)!.element);
    },
    {},
  );
  // No layer reaches into the room that is kept for the scrollbar, so a press there would drop focus.
  listen(
    ['mousedown'],
    (event) => modality().current && event.target === document.documentElement && event.preventDefault(),
  );

  return {
    presses,
    views,
    addView(view) {
      views.unshift(view);
      viewsByRoot.set(view.root, view);
      return () => {
        views.splice(views.indexOf(view), 1);
        viewsByRoot.delete(view.root);
      };
    },
    isReachable,
    hasKeys,
    findWithKeys,
    addShortcuts(rank, handler) {
      shortcuts.set(handler, rank);
      const release = retain();
      return () => {
        shortcuts.delete(handler);
        release();
      };
    },
    follow(listenInTree) {
      listenInTree(['focusin', 'pointerdown'], (event) => {
        for (const node of event.composedPath().reverse()) {
          const view = viewsByRoot.get(node);
          if (view) views.push(...views.splice(views.indexOf(view), 1));
        }
      });
    },
    update(panels) {
      const isWanted = !!modality().current || panels.some(({ traits }) => traits.dismissOn.includes('back'));
      watchBack(isWanted && !views.some(({ port }) => port.handlesBack()));
    },
  };
}
