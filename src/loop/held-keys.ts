'use client';
import { useEffect, useState } from 'react';
import { getViewRoot } from '../core/api.ts';
import { isTyping } from '../dom/keys.ts';
import { useScreenEffect, useScreenStack } from '../react/hooks.ts';
import { useScreenEvent } from '../view/input-hooks.ts';

/**
 * The keys that are down, by `event.code`, for an update to read. A key counts if it was pressed while the screen was
 * on top, and is let go when the screen is covered or the window loses focus. It never causes a render.
 *
 * @example
 * const held = useHeldKeys();
 * useScreenUpdate(({ delta }) => held.has('ArrowLeft') && move(-delta));
 */
export function useHeldKeys(): ReadonlySet<string> {
  const stack = useScreenStack();
  const [held] = useState(() => new Set<string>());
  useScreenEvent('window', 'keydown', (event) => isTyping(event) || held.add(event.code));
  useScreenEffect(() => () => held.clear(), [held], { while: 'top' });

  // A release counts wherever it happens, so these listeners are not tied to being on top.
  useEffect(() => {
    const view = (getViewRoot(stack) as Element | undefined)?.ownerDocument.defaultView ?? window;
    const releaseAll = (): void => held.clear();
    // macOS sends no keyup for a key that is let go while Command is down.
    const release = (event: KeyboardEvent): unknown => (event.key === 'Meta' ? held.clear() : held.delete(event.code));
    view.addEventListener('keyup', release, true);
    view.addEventListener('blur', releaseAll);
    return () => {
      view.removeEventListener('keyup', release, true);
      view.removeEventListener('blur', releaseAll);
    };
  }, [stack, held]);
  return held;
}
