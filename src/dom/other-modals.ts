import { ancestry, isWithin, targetOf, type Listen } from './tree.ts';

const TRAPS = '[role$=dialog],[role=menu]';

/** How a kit that has turned pointer events off for the body marks the layers that it keeps usable. */
const USABLE = '[role][style*="pointer-events: auto"]';

/**
 * Keeps another kit's modal, open beneath the layer that `top` returns, from taking what is meant for that layer.
 * Such a kit listens on the document, from when it opens: so after React and after us.
 */
export function shieldFromModals(
  document: Document,
  [listen, listenOnDocument, listenOnHtml]: [window: Listen, document: Listen, html: Listen],
  top: () => Element | undefined,
  isBlocked: (element: Element) => boolean,
): void {
  function isOverModal(): boolean {
    const layer = document.body.style.pointerEvents === 'none' && top();
    // With one of its own popups open above ours, the kit knows to spare the modal beneath.
    return !!layer && [...document.querySelectorAll(USABLE)].every((part) => isBlocked(part) || isWithin(part, layer));
  }

  // It would close on a press outside itself, and stop scrolling there.
  listenOnDocument(
    ['pointerdown', 'wheel', 'touchmove'],
    (event) => isOverModal() && event.stopImmediatePropagation(),
    { passive: true },
  );

  // It hears Escape first, as the document captures it, and skips one that looks used. Nobody else is to think so.
  listen(['keydown'], (event) => {
    if (event.key !== 'Escape' || !isOverModal()) return;
    Object.defineProperty(event, 'defaultPrevented', { value: true, configurable: true });
  });
  listenOnHtml(['keydown'], (event) => Reflect.deleteProperty(event, 'defaultPrevented'));

  // Its focus trap would take focus back from a screen that has just mounted.
  listenOnDocument(
    ['focusin', 'focusout'],
    (event) => {
      const ends = [event.relatedTarget as Element | null, targetOf(event)];
      const [from, to] = event.type === 'focusin' ? ends : ends.reverse();
      const trap = from?.closest?.(TRAPS);
      const layer = to?.closest?.('.rss-layer[data-floating][data-state=top]');
      if (trap && layer && !trap.matches('.rss-layer') && !layer.contains(trap)) event.stopImmediatePropagation();
    },
    {},
  );
}

/** Undoes the `aria-hidden` that another kit's modal has put on a layer's ancestors. */
export interface Revealer {
  reveal(layer: Element): void;
  restore(): void;
}

export function createRevealer(): Revealer {
  const revealed = new Set<Element>();
  return {
    reveal(layer) {
      for (const element of ancestry(layer)) {
        if (element.getAttribute('aria-hidden') !== 'true') continue;
        revealed.add(element);
        // Emptied, not removed, so that we can tell later whether the kit has changed it meanwhile.
        element.setAttribute('aria-hidden', '');
      }
    },
    restore() {
      for (const element of revealed)
        if (element.getAttribute('aria-hidden') === '') element.setAttribute('aria-hidden', 'true');
      revealed.clear();
    },
  };
}
