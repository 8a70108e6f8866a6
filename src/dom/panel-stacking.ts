import { isShowing } from './drawn.ts';
import { drawnPartsOf, findFloating } from './surroundings.ts';
import { createTopLayer, isLayerInFlow, isTrapped } from './top-layer.ts';
import { ancestry, isElement, isWithin } from './tree.ts';
import type { Top, ViewState } from './types.ts';

/** Draws panels over the page, and other kits' popups over the panels. It reads nothing of the page beneath. */
export interface PanelStacking {
  /** `views` are those that have panels. While there is a `modal` layer, the popups are left to its modality. */
  set(views: Iterable<ViewState>, modal: Top | undefined): void;
  /** The panels that are in the browser's top layer, where a modal layer has to follow to cover them. */
  raised(): Element[];
  openPopups(): Element[];
}

export function createPanelStacking(document: Document): PanelStacking {
  const window = document.defaultView!;
  const topLayer = createTopLayer(window);
  const popups = new Set<Element>();
  /** The panels that have been placed and are still on the page, covered and leaving ones too. */
  let placed: HTMLElement[] = [];
  /** The child of `body` that holds the app. What appears beside it is taken for a popup. */
  let app: Element | undefined;

  const observer = new window.MutationObserver((records) => {
    const outside = records.filter(({ target }) => !isWithin(app, target));
    if (!outside.length) return;
    topLayer.dropFallen();
    for (const popup of popups) if (!popup.isConnected) popups.delete(popup);
    for (const added of outside.flatMap(({ addedNodes }) => [...addedNodes].filter(isElement))) {
      if (!added.isConnected || [...popups].some((popup) => isWithin(popup, added))) continue;
      for (const popup of findFloating(added)) {
        popups.add(popup);
        topLayer.liftPopup(popup);
      }
    }
  });

  function stopWatching(): void {
    observer.disconnect();
    popups.clear();
    topLayer.release(placed);
    app = undefined;
  }

  return {
    set(views, modal) {
      placed = placed.filter(({ isConnected }) => isConnected);
      const open = [...views].filter(({ drawing, port }) => !drawing!.isContained && port.isOnTop());
      if (modal || !open.length) stopWatching();
      for (const { root, panels } of open) {
        for (const { element } of panels) {
          const isUnderModal = !!modal && modal.element.parentElement !== root && !isWithin(modal.element, root);
          if (element === modal?.element || isUnderModal) continue;
          if (!placed.includes(element)) placed.push(element);
          const isOverRaised = (): boolean => !!modal?.element.matches(':popover-open');
          // CSS keeps some panels within their view, as in a tab.
          const needsRaising = (): boolean =>
            !isLayerInFlow(element) && (ancestry(root).some(isLayerInFlow) || isTrapped(element));
          topLayer.show(element, [], () => isOverRaised() || needsRaising());
        }
      }
      if (modal || app || !open.length) return;
      app = ancestry(open[0]!.root).find(({ parentElement }) => parentElement === document.body);
      observer.observe(document.body, { childList: true, subtree: true });
    },
    raised: () => placed.filter((panel) => panel.hasAttribute('popover') && isShowing(panel)),
    openPopups: () => drawnPartsOf(popups),
  };
}
