/**
 * Draws these layers, bottom first, in an order that is not the DOM's. Given none, it leaves the order to the DOM again.
 * The view's own z-index is a ceiling, since huds and popups have to stay above it.
 */
export function drawInOrder(root: HTMLElement, ids: readonly string[]): void {
  const layers = new Map<string | undefined, HTMLElement>();
  for (const layer of root.querySelectorAll<HTMLElement>(':scope>[data-entry]')) {
    layers.set(layer.dataset.entry, layer);
    layer.style.zIndex = '';
  }
  let isFloating = false;
  ids
    .flatMap((id) => layers.get(id) ?? [])
    .forEach((layer, index, { length }) => {
      isFloating ||= layer.hasAttribute('data-floating');
      layer.style.zIndex = isFloating ? `calc(var(--screen-z-index,1400) - ${length - 1 - index})` : `${index}`;
    });
}
