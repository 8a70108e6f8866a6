import type { SyntheticEvent } from 'react';
import type { Scope } from '../core/store.types.ts';

/** The entries whose React trees each probe has passed through. */
const probes = new WeakMap<Event, Scope[]>();

/**
 * Whether the entry has rendered `element`, wherever that is in the DOM. React's events follow portals, so this sends
 * one that apps have no use for, and sees whether it passes the entry's layer.
 */
export function hasRendered(scope: Scope | undefined, element: Element): boolean {
  const probe = new element.ownerDocument.defaultView!.Event('animationiteration', { composed: true });
  const passed: Scope[] = [];
  probes.set(probe, passed);
  element.dispatchEvent(probe);
  return !!scope && passed.includes(scope);
}

/** Props for the element around an entry's content. */
export function hearProbes(scope: Scope): { onAnimationIterationCapture(event: SyntheticEvent): void } {
  return { onAnimationIterationCapture: ({ nativeEvent }) => void probes.get(nativeEvent)?.push(scope) };
}
