import type { DOMAttributes } from 'react';

type Handlers = DOMAttributes<HTMLAnchorElement>;
/** It returns a function that cancels. */
type Preload = () => (() => void) | undefined;

/** Milliseconds that the pointer or focus has to rest on a link. Passing over it loads nothing. */
const REST = 50;

/** The link that the user seems about to follow. There is one at a time, so a list of links keeps no state. */
let intent: { anchor: Element; timer?: ReturnType<typeof setTimeout>; cancel?: () => void } | undefined;

/** The anchor's handlers that preload while the user seems about to follow it. Each calls the app's `own` first. */
export function intentHandlers(own: Handlers, preload: Preload): Handlers {
  return {
    onPointerEnter(event) {
      own.onPointerEnter?.(event);
      noteIntent(event.currentTarget, preload, 'at rest');
    },
    onFocus(event) {
      own.onFocus?.(event);
      // Focus also returns to a link when its page closes, which says nothing of what a mouse or finger will do next.
      if (event.currentTarget.matches(':focus-visible')) noteIntent(event.currentTarget, preload, 'at rest');
    },
    onPointerDown(event) {
      own.onPointerDown?.(event);
      if (!event.button) noteIntent(event.currentTarget, preload, 'now');
    },
    onPointerLeave(event) {
      own.onPointerLeave?.(event);
      // A finger or pen leaves as it lifts, which is before its click.
      if (event.pointerType === 'mouse') endIntent(event.currentTarget);
    },
    onPointerCancel(event) {
      own.onPointerCancel?.(event);
      endIntent(event.currentTarget);
    },
    onBlur(event) {
      own.onBlur?.(event);
      endIntent(event.currentTarget);
    },
  };
}

/** What was started for another link is cancelled. */
function noteIntent(anchor: Element, preload: Preload, when: 'now' | 'at rest'): void {
  if (intent && intent.anchor !== anchor) endIntent(intent.anchor);
  const current = (intent ??= { anchor });
  function start(): void {
    const { cancel } = current;
    // The new call comes first, so that work which both ask for goes on.
    current.cancel = anchor.isConnected ? preload() : undefined;
    cancel?.();
  }
  clearTimeout(current.timer);
  if (when === 'now') start();
  else current.timer = setTimeout(start, REST);
}

function endIntent(anchor: Element): void {
  if (intent?.anchor !== anchor) return;
  clearTimeout(intent.timer);
  intent.cancel?.();
  intent = undefined;
}
