import type { DOMAttributes } from 'react';

type Handlers = DOMAttributes<HTMLAnchorElement>;
/** It returns a function that cancels. */
type Preload = () => (() => void) | undefined;

/** Milliseconds that the pointer has to rest on a link. Passing over it loads nothing. */
const POINTER_REST = 50;
/** The same for focus. It is longer than a direction that is held on a pad or a remote takes to repeat. */
const FOCUS_REST = 150;
/** A browser does not count a pad as a keyboard, so `/controls` has a mark of its own. */
const HAS_FOCUS_RING = ':focus-visible,[data-screen-focus]';
/** Pixels that a pointer may drift while it rests. */
const DRIFT = 6;

interface Intent {
  readonly anchor: Element;
  /** Where the pointer was when it came to rest. */
  point?: { x: number; y: number };
  timer?: ReturnType<typeof setTimeout>;
  /** Set once the preload has started. */
  cancel?: () => void;
}

/** The link that the user seems about to follow. There is one at a time, so a list of links keeps no state. */
let intent: Intent | undefined;

/** The anchor's handlers that preload while the user seems about to follow it. Each calls the app's `own` first. */
export function intentHandlers(own: Handlers, preload: Preload): Handlers {
  return {
    // Not `pointerenter`, which also comes when a list scrolls beneath a mouse that lies still.
    onPointerMove(event) {
      own.onPointerMove?.(event);
      const { currentTarget, clientX: x, clientY: y } = event;
      const current = beginIntent(currentTarget);
      const { point, cancel } = current;
      if (cancel || (point && Math.hypot(x - point.x, y - point.y) <= DRIFT)) return;
      current.point = { x, y };
      startAfter(POINTER_REST, current, preload);
    },
    onFocus(event) {
      own.onFocus?.(event);
      // Focus also returns to a link when its page closes, which says nothing of what a mouse or finger will do next.
      if (event.currentTarget.matches(HAS_FOCUS_RING))
        startAfter(FOCUS_REST, beginIntent(event.currentTarget), preload);
    },
    onPointerDown(event) {
      own.onPointerDown?.(event);
      if (!event.button) start(beginIntent(event.currentTarget), preload);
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
function beginIntent(anchor: Element): Intent {
  if (intent?.anchor === anchor) return intent;
  if (intent) endIntent(intent.anchor);
  anchor.ownerDocument.addEventListener('keydown', endUnlessOnLink, true);
  intent = { anchor };
  return intent;
}

/** A user who types elsewhere while the mouse lies on a link may be changing what it has loaded. */
function endUnlessOnLink(event: Event): void {
  if (intent && !event.composedPath().includes(intent.anchor)) endIntent(intent.anchor);
}

function startAfter(rest: number, current: Intent, preload: Preload): void {
  clearTimeout(current.timer);
  current.timer = setTimeout(() => start(current, preload), rest);
}

function start(current: Intent, preload: Preload): void {
  const { anchor, timer, cancel } = current;
  if (!anchor.isConnected) return endIntent(anchor);
  clearTimeout(timer);
  // The new call comes first, so that work which both ask for goes on.
  current.cancel = preload();
  cancel?.();
}

function endIntent(anchor: Element): void {
  if (intent?.anchor !== anchor) return;
  anchor.ownerDocument.removeEventListener('keydown', endUnlessOnLink, true);
  clearTimeout(intent.timer);
  intent.cancel?.();
  intent = undefined;
}
