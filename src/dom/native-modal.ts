import { activeElement, ancestry, isWithin } from './tree.ts';

/**
 * The modal `<dialog>` or fullscreen element that makes `root` inert, if there is one. Nothing but another modal
 * `<dialog>` can be used over it, so a screen that opens meanwhile has one for its layer.
 */
export function findNativeModal(root: Element): Element | undefined {
  const document = root.ownerDocument;
  // One in a shadow root is found by the focus that it holds.
  const dialogs = [...document.getElementsByTagName('dialog'), ...ancestry(activeElement(document))].filter(
    (element) => element.localName === 'dialog' && element.matches(':modal:not(.rss-layer)'),
  );
  return [...dialogs, document.fullscreenElement].find((modal) => modal && !isWithin(modal, root)) ?? undefined;
}

export function isDialogElement(layer: Element): layer is HTMLDialogElement {
  return layer.localName === 'dialog';
}

export function showModal(layer: HTMLDialogElement): void {
  if (layer.open || !layer.isConnected) return;
  // The stack decides what Escape and Back do.
  layer.setAttribute('closedby', 'none');
  // While it is inert, the browser focuses nothing in it. Where focus goes is for the screen to decide.
  const { inert } = layer;
  layer.inert = true;
  layer.showModal();
  layer.inert = inert;
}
