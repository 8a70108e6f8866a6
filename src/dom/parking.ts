const slots = new WeakMap<Element, HTMLSlotElement>();

/**
 * Takes the children of `content` out of the flat tree, and returns a function that puts them back. They stay in the
 * document. Whenever a page is hidden or uncovered, Chromium walks that tree for CSS counters, `display: none` or not.
 */
export function park(content: Element): () => void {
  if (!slots.has(content)) {
    const slot = content.ownerDocument.createElement('slot');
    // The children inherit through it, also what only a reset such as `box-sizing: inherit` asks for.
    slot.style.cssText = 'all:inherit;display:contents';
    slots.set(content, content.attachShadow({ mode: 'closed' }).appendChild(slot));
  }
  const slot = slots.get(content)!;
  slot.name = 'parked';
  return () => void (slot.name = '');
}
