/**
 * `inert` on an undrawn page is free until something asks for a style inside it. Chromium's autofill does, about 100 ms
 * after a new screen brings a field. Such a page takes no input anyway, so its attribute waits for this long.
 */
export const AFTER_AUTOFILL_SCAN = 200;

/** Whether the caret is in `layer`. Ask before the layer changes, and if so, call `dropCaret` once it has gone. */
export function holdsCaret(layer: Element): boolean {
  return layer.contains(layer.ownerDocument.getSelection()?.anchorNode ?? null);
}

/** Chromium would search the whole page for a new place to put the caret of a screen that has gone. */
export function dropCaret(document: Document): void {
  document.getSelection()!.removeAllRanges();
}
