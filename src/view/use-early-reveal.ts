'use client';
import { useState } from 'react';

/**
 * React keeps a Suspense fallback up for 300 ms (500 in React 18), even if the content is ready sooner. An ordinary
 * update of the boundary is not held back, so this renders the calling component again once the content is ready.
 *
 * React has no callback for that moment. But it creates a DOM element, and so turns its attributes into text, only when
 * all of that element's children have rendered without suspending. Spread the result on an element around the content.
 *
 * A transition or `useDeferredValue` would avoid the fallback, but React retries those on every update of the app, and
 * commits them together: a sign-in prompt would wait for the suspended page that awaits it.
 */
export function useEarlyReveal(isSuspended: () => boolean): object {
  const [, setIsReady] = useState(false);
  const [props] = useState(() => ({
    'data-content': {
      toString(): string {
        if (isSuspended()) queueMicrotask(() => isSuspended() && setIsReady(true));
        return '';
      },
    },
  }));
  return props;
}
