import { swallow, targetOf, type Listen } from './events.ts';
import { activeElement } from './tree.ts';

/** Keeps one key press or double click from acting on two screens. */
export interface Presses {
  /** Call when a different screen comes on top. */
  noteChange(): void;
  /** Call once that screen has had its chance to take focus. */
  endChange(): void;
  /** How often a different screen has come on top. */
  countChanges(): number;
  /** Whether this event, or the press that it belongs to, began on another screen. */
  isSpent(event: Event): boolean;
  /** Marks an event as used by a screen. */
  spend(event: Event): void;
}

export function watchPresses(window: Window, listen: Listen): Presses {
  const spent = new WeakSet<Event>();
  /** The keys that are down, and whether the top has changed since. */
  const held = new Map<string, { field: Element | undefined; hasChanged: boolean }>();
  let keydown: WeakRef<KeyboardEvent> | undefined;
  let changedSincePress = false;
  let changes = 0;

  /** Whether the key went down before the top changed, and is not at work in a field that still has focus. */
  function isStray({ code }: KeyboardEvent): boolean {
    const press = held.get(code);
    return !!press?.hasChanged && press.field !== activeElement(window.document);
  }

  function cancelStrayKeydown(): void {
    const event = keydown?.deref();
    // Or the key would be typed into the new screen, or press its first button.
    if (event?.eventPhase && isStray(event)) event.preventDefault();
  }

  listen(['keydown'], (event) => {
    keydown = new WeakRef(event);
    if (!event.repeat) held.set(event.code, { field: fieldEditedBy(event), hasChanged: false });
    else if (isStray(event)) swallow(event);
  });
  listen(['keyup'], (event) => {
    if (isStray(event)) {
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
      changes++;
      changedSincePress = true;
      for (const press of held.values()) press.hasChanged = true;
      if (window.event) spent.add(window.event);
      const event = keydown?.deref();
      if (event?.eventPhase) spent.add(event);
      cancelStrayKeydown();
    },
    endChange: cancelStrayKeydown,
    countChanges: () => changes,
    isSpent: (event) => spent.has(event),
    spend: (event) => spent.add(event),
  };
}

function fieldEditedBy(event: KeyboardEvent): Element | undefined {
  const target = targetOf(event) as HTMLElement;
  const isField = target.isContentEditable || target.matches?.('input,textarea,select,[role=slider]');
  return isField && !/^(Enter|Escape)$/.test(event.key) ? target : undefined;
}
