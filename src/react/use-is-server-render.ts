'use client';
import { useSyncExternalStore } from 'react';

const subscribeToNothing = () => (): void => {};

/** True on a server and while hydrating, where both must render the same. */
export function useIsServerRender(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
}
