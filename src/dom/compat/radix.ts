const OUTSIDE = ['dismissableLayer.pointerDownOutside', 'dismissableLayer.focusOutside'];

/**
 * Radix tells inside from outside by React's tree, so it takes a disguised event for an outside one all the same. It
 * then sends a cancelable event to the disguise's target. This cancels those. Returns a function that stops.
 */
export function keepRadixOpen(window: Window, modal: Element): () => void {
  const cancel = (event: Event): void => {
    if (modal.contains(event.target as Node)) event.preventDefault();
  };
  for (const type of OUTSIDE) window.addEventListener(type, cancel, true);
  return () => OUTSIDE.forEach((type) => window.removeEventListener(type, cancel, true));
}
