import { isPlainObject } from '../../core/equal.ts';

/** What the page's routers believe the URL to be. They learn of a change only from their own writes and `popstate`. */
export interface Audience {
  /** All of them know the current URL. */
  noteHeard(): void;
  /** A router that began to listen before this library was loaded hears even a hidden `popstate`. */
  noteLanding(href: string, isHidden: boolean): void;
  /** Tells those that are behind, with a `popstate` of our own. */
  catchUp(): void;
  /** Sends a `popstate` for a traversal by zero, which a router waits for and the browser would not report. */
  confirmStay(): void;
  /** Returns true for a `popstate` of our own, after hiding it from those that it is not for. */
  isOwn(event: Event): boolean;
}

export function createAudience(): Audience {
  let known = { early: location.href, late: location.href };
  let sending: 'early' | 'all' | 'confirmation' | undefined;

  function send(to: typeof sending): void {
    sending = to;
    known = { early: location.href, late: location.href };
    window.dispatchEvent(new PopStateEvent('popstate', { state: history.state }));
    sending = undefined;
  }

  function sendIfBehind(): void {
    const { href } = location;
    // With no router, only analytics would hear it, and count the page twice.
    const hasRouter = isPlainObject(history.state) && Object.keys(history.state).some((key) => key !== 'screenStack');
    if (hasRouter && (known.late !== href || known.early !== href)) send(known.late === href ? 'early' : 'all');
  }

  return {
    noteHeard: () => void (known = { early: location.href, late: location.href }),
    noteLanding: (href, isHidden) => void (known = { early: href, late: isHidden ? known.late : href }),
    // Later, because React may be rendering.
    catchUp: () => queueMicrotask(sendIfBehind),
    confirmStay() {
      if (sending !== 'confirmation') queueMicrotask(() => send('confirmation'));
    },
    isOwn(event) {
      if (sending === 'early') event.stopImmediatePropagation();
      return !!sending;
    },
  };
}
