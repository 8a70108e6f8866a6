import type { Anchor, ElementSource, LayerOptions } from '../core/layer-options.ts';

/** The parent across shadow roots. */
function parentOf(node: Node): Element | null {
  return node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
}

/** The children, and those of an open shadow root. */
export function childrenOf(element: Element): Element[] {
  return [...(element.shadowRoot?.children ?? []), ...element.children];
}

/** `element` and its ancestors, across shadow roots. */
export function ancestry(element: Element | null | undefined): Element[] {
  const path = [];
  for (let at = element; at; at = parentOf(at)) path.push(at);
  return path;
}

/** The descendants in tree order, with those in open shadow roots. */
export function* descendantsOf(element: Element): Generator<Element, void> {
  for (const child of childrenOf(element)) {
    yield child;
    yield* descendantsOf(child);
  }
}

/** Like `contains`, across shadow roots. */
export function isWithin(ancestor: Element | undefined, node: Node | null | undefined): boolean {
  while (node && node !== ancestor) node = parentOf(node);
  return !!node;
}

export function activeElement(document: Document): Element | null {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active;
}

export function styleOf(element: Element): CSSStyleDeclaration {
  return element.ownerDocument.defaultView!.getComputedStyle(element);
}

export function isRightToLeft(element: Element): boolean {
  return styleOf(element).direction === 'rtl';
}

export function isElement(node: Node): node is HTMLElement {
  return node.nodeType === 1;
}

/** The element itself, or the one that a ref holds or a function gives now. */
export function elementOf(source: LayerOptions['returnFocus']): HTMLElement | undefined {
  if (typeof source === 'function') return elementOf(source());
  return ((source && ('nodeType' in source ? source : source.current)) ?? undefined) as HTMLElement | undefined;
}

export function isPoint(anchor: Anchor | null | undefined): anchor is Exclude<Anchor, ElementSource> {
  // An image has an `x` too.
  return typeof (anchor as { x?: unknown } | undefined)?.x === 'number' && !('nodeType' in anchor!);
}

/** Has `observer` report whatever can remove, hide or disable `element`, at a cost that its depth alone sets. */
export function observeFate(observer: MutationObserver, element: Element): void {
  for (const at of ancestry(element)) {
    observer.observe(at, { childList: true, attributes: true });
    if (at.shadowRoot) observer.observe(at.shadowRoot, { childList: true });
  }
}
