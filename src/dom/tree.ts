/** The parent across shadow roots. */
export function parentOf(node: Node): Element | null {
  return node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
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
  capture?: boolean,
) => void;

/** Listeners on `target` that all end together. They capture unless told otherwise. */
export function listenOn(target: EventTarget): [listen: Listen, stop: () => void] {
  const stops: (() => void)[] = [];
  const listen: Listen = (types, listener, capture = true) => {
    for (const type of types) {
      target.addEventListener(type, listener as EventListener, capture);
      stops.push(() => target.removeEventListener(type, listener as EventListener, capture));
    }
  };
  return [listen, () => stops.forEach((stop) => stop())];
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
