/** The parent across shadow roots. */
export function parentOf(node: Node): Element | null {
  return node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
}

/** `element` and its ancestors, across shadow roots. */
export function ancestry(element: Element | null): Element[] {
  return element ? [element, ...ancestry(parentOf(element))] : [];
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

export function targetOf(event: Event): HTMLElement {
  return event.composedPath()[0] as HTMLElement;
}

export type Listen = <Type extends keyof WindowEventMap>(
  types: Type[],
  listener: (event: WindowEventMap[Type]) => void,
  options?: AddEventListenerOptions,
) => void;

/** Adds listeners to `target`, and what removes them to `stops`. They capture unless given options. */
export function listenOn(target: EventTarget, stops: (() => void)[]): Listen {
  return (types, listener, options = { capture: true }) => {
    for (const type of types) {
      target.addEventListener(type, listener as EventListener, options);
      stops.push(() => target.removeEventListener(type, listener as EventListener, options));
    }
  };
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
