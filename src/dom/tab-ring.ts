import { focusAnyway, focusFirst } from './focus.ts';
import { tabStopsIn } from './tab-order.ts';
import { isWithin } from './tree.ts';

/**
 * Makes Tab wrap at the ends of a view, whose first and last children are guards. Everything between them but `layer`,
 * its panels and the huds is inert, so the browser's own order leads through those. Returns a function that ends it.
 */
export function wrapTab(root: HTMLElement, layer: HTMLElement): () => void {
  const guards = [root.firstElementChild, root.lastElementChild] as HTMLElement[];

  function onFocus({ target, relatedTarget }: FocusEvent): void {
    const isEntering = !!relatedTarget && !isWithin(root, relatedTarget as Node);
    const isBackwards = (target === guards[0]) !== isEntering;
    const huds = [...root.querySelectorAll('.rss-hud')].filter((hud) => !layer.contains(hud));
    const siblings = [...layer.parentElement!.children];
    const panels = siblings.slice(siblings.indexOf(layer) + 1).filter((sibling) => sibling.matches('.rss-layer'));
    if (!focusFirst(tabStopsIn([layer, ...panels, ...huds], isBackwards), false)) focusAnyway(layer);
  }

  for (const guard of guards) {
    guard.tabIndex = 0;
    guard.addEventListener('focusin', onFocus);
  }
  return () => {
    for (const guard of guards) {
      guard.removeAttribute('tabindex');
      guard.removeEventListener('focusin', onFocus);
    }
  };
}
