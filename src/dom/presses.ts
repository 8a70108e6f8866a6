import { swallow, type Listen } from './events.ts';

/** Keeps one key press or double click from acting on two screens. */
export interface Presses {
  /** Call when a different screen comes on top. */
  noteChange(): void;
  /** Whether this event, or the press that it belongs to, began on another screen. */
  isSpent(event: Event): boolean;
  /** Marks an event as used by a screen. */
  spend(event: Event): void;
}

export function watchPresses(window: Window, listen: Listen): Presses {
  const spent = new WeakSet<Event>();
  /** The keys that are down, and whether the top has changed since. */
  const held = new Map<string, boolean>();
  let keydown: WeakRef<Event> | undefined;
  let changedSincePress = false;

  listen(['keydown'], (event) => {
    keydown = new WeakRef(event);
    if (!event.repeat) held.set(event.code, false);
    else if (held.get(event.code)) swallow(event);
  });
  listen(['keyup'], (event) => {
    if (held.get(event.code)) {
      spent.add(event);
      // Space presses a button when it is let go.
      event.preventDefault();
    }
    held.delete(event.code);
  });
  listen(['mousedown', 'mouseup', 'click', 'dblclick'], (event) => {
    // Steady clicks count on, as 3, 4 and 5. Only the second is the slip of a double click.
    if (event.detail === 2 && changedSincePress) swallow(event);
    else if (event.type === 'mousedown') changedSincePress = false;
  });

  return {
    noteChange() {
      changedSincePress = true;
      for (const code of held.keys()) held.set(code, true);
      if (window.event) spent.add(window.event);
      const event = keydown?.deref();
      if (!event?.eventPhase) return;
      spent.add(event);
      // Or the key would be typed into the new screen, or press its first button.
      event.preventDefault();
    },
    isSpent: (event) => spent.has(event),
    spend: (event) => spent.add(event),
  };
}
