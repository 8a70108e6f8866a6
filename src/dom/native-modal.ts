import { activeElement, ancestry, isWithin } from './tree.ts';

/**
 * The modal `<dialog>` or fullscreen element that makes `root` inert, if there is one. Nothing but another modal
 * `<dialog>` can be used over it, so a screen that opens meanwhile has one for its layer.
 */
export function findNativeModal(root: Element): Element | undefined {
  const document = root.ownerDocument;
  // One in a shadow root is found by the focus that it holds.
  const dialogs = [...document.getElementsByTagName('dialog'), ...ancestry(activeElement(document))].filter(
    isOthersModal,
  );
  return [...dialogs, document.fullscreenElement].find((modal) => modal && !isWithin(modal, root)) ?? undefined;
}

export function isDialogElement(layer: Element): layer is HTMLDialogElement {
  return layer.localName === 'dialog';
}

export function isOthersModal(element: Element): element is HTMLDialogElement {
  return isDialogElement(element) && element.matches(':modal:not(.rss-layer)');
}

/** Inserting a modal `<dialog>` anew leaves it open but not modal. `close()` would tell the app that it was answered. */
export function suspendModal(dialog: HTMLDialogElement): void {
  dialog.parentNode!.insertBefore(dialog, dialog.nextSibling);
}

/** Makes it modal again, unless the app has closed it meanwhile. */
export function resumeModal(dialog: HTMLDialogElement): void {
  if (!dialog.open || !dialog.isConnected) return;
  dialog.removeAttribute('open');
  dialog.showModal();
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
