import { firstHeading } from './focus.ts';

/** The attributes that we have written on each layer. Any others are the app's, and win. */
const written = new WeakMap<Element, Map<string, string>>();

const NAME = ['aria-labelledby', 'aria-label'] as const;
const DESCRIPTION = ['aria-describedby', 'aria-description'] as const;

/**
 * Names a dialog by its first heading, and describes it by its `data-screen-description`. Returns a function that stops
 * following those. React would report an `id` that it did not render on an element that it has yet to hydrate, so with
 * `isFromServer` the text is copied instead.
 */
export function labelByContent(layer: HTMLElement, isFromServer: boolean): () => void {
  const ours = written.get(layer) ?? new Map<string, string>();
  written.set(layer, ours);
  const isApps = (attribute: string): boolean => layer.getAttribute(attribute) !== (ours.get(attribute) ?? null);

  function label(): void {
    const marked = [...layer.querySelectorAll('[data-screen-description]')];
    refer(NAME, firstHeading(layer), 'title');
    // That of a nested stack's dialog is not this one's.
    refer(
      DESCRIPTION,
      marked.find((element) => element.closest('.rss-layer[role]') === layer),
      'description',
    );
  }

  function refer([byId, byText]: readonly [string, string], found: Element | null | undefined, suffix: string): void {
    const isGiven = [byId, byText].some((attribute) => layer.hasAttribute(attribute) && isApps(attribute));
    const source = isGiven ? undefined : found;
    if (source && !isFromServer) source.id ||= `${layer.id}-${suffix}`;
    set(byId, source?.id);
    set(byText, source && !source.id ? source.textContent : undefined);
  }

  function set(attribute: string, value: string | null | undefined): void {
    if (value) {
      ours.set(attribute, value);
      if (value !== layer.getAttribute(attribute)) layer.setAttribute(attribute, value);
    } else {
      if (!isApps(attribute)) layer.removeAttribute(attribute);
      ours.delete(attribute);
    }
  }

  const observer = new layer.ownerDocument.defaultView!.MutationObserver(label);
  const attributeFilter = [...NAME, ...DESCRIPTION];
  observer.observe(layer, { subtree: true, childList: true, characterData: isFromServer, attributeFilter });
  label();
  return () => observer.disconnect();
}
