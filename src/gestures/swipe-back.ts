'use client';
import { useEffect } from 'react';
import { dismiss, findDismissible, getLayers, revealBelow } from '../core/plugin-tools.ts';
import { progressOf } from '../dom/progress.ts';
import { isRightToLeft } from '../dom/tree.ts';
import { useScreenStack } from '../react/hooks.ts';
import type { AddonProps } from '../view/addons.ts';
import { along, axisOf, type Axis } from './axis.ts';
import { followDrag } from './drag.ts';
import { FIELDS, gripOf } from './grip.ts';
import { watchDrags, type Follower, type Press } from './input.ts';
import { scrollingOf } from './scrolling.ts';
import type { Hold } from './surface.ts';

/** Takes a page back by a swipe from its edge, or by Alt and the arrow that points back. */
export function SwipeBack(props: AddonProps & { edgeWidth: number; withMouse: boolean }): null {
  const { element, transitions, edgeWidth, withMouse } = props;
  const { id, options } = props.layer.entry;
  const { side = 'end' } = options;
  const stack = useScreenStack();

  useEffect(() => {
    const layer = element.current!;
    const progress = progressOf(layer);
    const listening = new AbortController();
    let hideBelow: (() => void) | undefined;

    function reveal(): () => void {
      let frame = 0;
      // What lies beneath is drawn a moment later, or much later if it has to load. It joins in before it is painted.
      const unsubscribe = stack.subscribe(() => {
        cancelAnimationFrame(frame);
        frame = requestAnimationFrame(progress.refresh);
      });
      const hide = revealBelow(stack, id);
      return () => {
        unsubscribe();
        cancelAnimationFrame(frame);
        hide();
      };
    }

    function stopRevealing(): void {
      hideBelow?.();
      hideBelow = undefined;
    }

    /** Like Back, it goes to the innermost stack that can use it. */
    function canGoBack(): boolean {
      const found = findDismissible(stack, 'drag');
      if (!found || found.stack !== stack || found.entry.id !== id) return false;
      return getLayers(stack).some(({ entry, status }) => entry.id === id && status.isTop && status.canGoBack);
    }

    function begin(press: Press): Follower | undefined {
      if ((press.isMouse && !withMouse) || !canGoBack()) return undefined;
      const axis = axisOf(layer, side);
      const { left, top, right, bottom } = layer.getBoundingClientRect();
      const edge = axis.sign > 0 ? { clientX: left, clientY: top } : { clientX: right, clientY: bottom };
      if (along(axis, press) - along(axis, edge) > edgeWidth || !gripOf(press, axis)) return undefined;
      return followDrag(press, {
        stack,
        id,
        axis,
        // At the edge the swipe comes before anything that scrolls.
        scrolling: scrollingOf([], axis),
        isDismissible: true,
        canGrow: false,
        home: 0,
        hold() {
          hideBelow ??= reveal();
          return holdPage(layer, axis, transitions);
        },
        settle: (held, stop) => held.release(stop, stopRevealing),
      });
    }

    function onKeyDown(event: KeyboardEvent): void {
      const { altKey, ctrlKey, metaKey, shiftKey, repeat, defaultPrevented } = event;
      if (!altKey || ctrlKey || metaKey || shiftKey || repeat || defaultPrevented) return;
      if (event.key !== (isRightToLeft(layer) ? 'ArrowRight' : 'ArrowLeft')) return;
      const path = event.composedPath() as Element[];
      const isInView = path[0] === layer.ownerDocument.body || path.includes(layer.parentElement!);
      // In a field, macOS moves by words with these keys.
      if (!isInView || path[0]!.matches(FIELDS) || !canGoBack()) return;
      event.preventDefault();
      dismiss(stack, 'drag', { id });
    }

    watchDrags(layer, begin, listening.signal);
    layer.ownerDocument.defaultView!.addEventListener('keydown', onKeyDown, { signal: listening.signal });
    return () => {
      listening.abort();
      if (hideBelow) progress.stop();
      stopRevealing();
    };
  }, [stack, id, element, side, transitions, edgeWidth, withMouse]);

  return null;
}

function holdPage(layer: HTMLElement, axis: Axis, transitions: boolean): Hold {
  const progress = progressOf(layer);
  const size = axis.isVertical ? layer.offsetHeight : layer.offsetWidth;
  const caughtAt = progress.grab((at) => ({
    translate: `${axis.isVertical ? '0 ' : ''}${axis.sign * size * (1 - at)}px`,
  }));
  const held: Hold = {
    axis,
    stops: [size],
    extent: caughtAt * size,
    draw: () => progress.hold(held.extent / size),
    release: (stop, done) => progress.release(stop < 0 ? 0 : 1, transitions, done),
  };
  return held;
}
