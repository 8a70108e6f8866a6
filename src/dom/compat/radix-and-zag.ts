const OUTSIDE = [
  'dismissableLayer.pointerDownOutside',
  'dismissableLayer.focusOutside',
  'pointerdown.outside',
  'focus.outside',
];

/**
 * A disguised event does not fool Radix, which tells inside from outside by React's tree, nor Zag (Chakra UI, Ark UI),
 * which looks a frame later. But both first send a cancelable event to their modal. This cancels those, until the
 * returned function is called.
 */
export function cancelOutsideEvents(window: Window, modal: Element): () => void {
  const cancel = (event: Event): void => {
    if (modal.contains(event.target as Node)) event.preventDefault();
  };
  for (const type of OUTSIDE) window.addEventListener(type, cancel, true);
  return () => OUTSIDE.forEach((type) => window.removeEventListener(type, cancel, true));
}
