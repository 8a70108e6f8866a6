import { swallow, targetOf, type Listen } from './events.ts';
import type { Inertness } from './inert.ts';

/** Keeps presses from a large page whose `inert` has yet to follow. While pages slide, part of it is in reach. */
export function dropBlockedPresses(listen: Listen, inertness: Inertness): void {
  let isDropped = false;

  listen(['pointerdown', 'mousedown', 'click', 'dblclick', 'contextmenu'], (event) => {
    const target = targetOf(event);
    const isBlocked = event.isTrusted && inertness.blocks(target);
    // Judged as it begins, so that a press which itself opens a screen is heard to its end.
    if (event.type === 'pointerdown') isDropped = isBlocked && !target.closest('[inert]');
    if (isBlocked && isDropped) swallow(event);
    // A dialog that has opened on `pointerdown` would lose focus to what was pressed, and so to `body`.
    else if (isBlocked && event.type === 'mousedown') event.preventDefault();
  });
}
