import { listenOn, stopAll } from '../dom/events.ts';
import { focusFirst } from '../dom/focus.ts';
import { isTab } from '../dom/keys.ts';
import { elementsAt, openers } from '../dom/return-points.ts';
import { tabStopsAfter, tabStopsIn } from '../dom/tab-order.ts';
import { isWithin } from '../dom/tree.ts';
import type { OpenPopover } from './popover.types.ts';

/**
 * A popover's layer is at the end of the view, far from its anchor. This makes Tab leave it as if it came right after
 * that, and dismisses it then. Returns a function that stops.
 */
export function watchTabOut({ layer, findAnchor, dismiss }: OpenPopover): () => void {
  const guards = [0, 1].map(() =>
    Object.assign(layer.ownerDocument.createElement('span'), { className: 'rss-guard', tabIndex: 0 }),
  );

  function* allBut(stops: Iterable<Element>, isLeftOut: (stop: Element) => boolean): Generator<Element, void> {
    for (const stop of stops) if (!isLeftOut(stop)) yield stop;
  }

  function onFocus({ target, relatedTarget }: FocusEvent): void {
    const isAtStart = target === guards[0];
    const isEntering = relatedTarget === layer || !isWithin(layer, relatedTarget as Node | null);
    const own = (): Iterable<Element> =>
      allBut(tabStopsIn([layer], !isAtStart), (stop) => guards.includes(stop as HTMLElement));
    if (isEntering && focusFirst(own(), false)) return;
    const isBackwards = isAtStart !== isEntering;
    const from = findAnchor() ?? elementsAt(openers.get(layer))[0];
    const next = from && !isBackwards ? allBut(tabStopsAfter(from), (stop) => isWithin(layer, stop)) : [];
    // Otherwise focus goes back to the opener, as the popover closes. It must not wait on a guard for a leave guard's answer.
    if (!focusFirst(next, false)) layer.focus({ preventScroll: true });
    dismiss();
  }

  for (const guard of guards) guard.addEventListener('focus', onFocus);
  const stops = guards.map((guard) => () => guard.remove());
  // Added as it opens, they would cost every popover a layout.
  listenOn(layer.ownerDocument.defaultView!, stops)(['keydown'], (event) => {
    if (!isTab(event) || guards[0]!.isConnected) return;
    layer.prepend(guards[0]!);
    layer.append(guards[1]!);
  });
  return () => stopAll(stops);
}
