import { firstHeading } from './focus.ts';

/**
 * Names a dialog by its first heading, for as long as it is on top. Returns a function that stops following that heading.
 * React would report an `id` that it did not render on an element that it has yet to hydrate, so with `isFromServer`
 * the heading's text is copied instead.
 */
export function nameByHeading(layer: HTMLElement, isFromServer: boolean): () => void {
  function name(): void {
    const heading = firstHeading(layer);
    if (heading && !isFromServer) heading.id ||= `${layer.id}-title`;
    set('aria-labelledby', heading?.id);
    set('aria-label', heading && !heading.id ? heading.textContent : undefined);
  }

  function set(attribute: string, value: string | null | undefined): void {
    if (!value) layer.removeAttribute(attribute);
    else if (value !== layer.getAttribute(attribute)) layer.setAttribute(attribute, value);
  }

  const observer = new layer.ownerDocument.defaultView!.MutationObserver(name);
  observer.observe(layer, { subtree: true, childList: true, characterData: isFromServer });
  name();
  return () => observer.disconnect();
}
