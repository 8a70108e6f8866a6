import { swallow } from '../../dom/events.ts';

/** How long a load is waited for. One that turns out to be a download, or is called off, never says so. */
const LOAD_TIMEOUT = 10_000;
const CHECK_DELAY = 500;

/** Signs that the page is in use after all, or that the load is over. */
const ENDINGS = ['pointerdown', 'keydown', 'pagehide'];

/** What a load of another document, while it is under way, rules out in this one. */
export interface Loads {
  /** A traversal would cancel it. This is how long to wait before asking again, or undefined if none is under way. */
  delayOfTravel(): number | undefined;
  /** Chromium would put a reloaded URL in whatever entry is current by then, and drop that entry's state. */
  barsWrites(): boolean;
  /** Stops waiting for it, as after a traversal. */
  end(): void;
}

/** `postpone` may take over a script's reload, to run it later. It returns false to let the reload go ahead. */
export function watchLoads(
  navigation: Navigation | undefined,
  signal: AbortSignal,
  postpone: (reload: () => void) => boolean,
): Loads {
  const options = { capture: true, signal };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let load: 'reload' | 'other' | undefined;
  let isReloadNext = false;
  let isPostponed = false;

  function reload(): void {
    isPostponed = true;
    location.reload();
    isPostponed = false;
  }

  function onNavigate(event: NavigateEvent): void {
    isReloadNext = event.navigationType === 'reload';
    if (isReloadNext && !isPostponed && event.cancelable && postpone(reload)) swallow(event);
  }

  function begin(kind: typeof load): void {
    load = kind;
    timer = setTimeout(end, LOAD_TIMEOUT);
  }

  function end(): void {
    clearTimeout(timer);
    load = undefined;
  }

  function onBeforeUnload(): void {
    clearTimeout(timer);
    if (isReloadNext) begin('reload');
    // A screen that closes in the same turn gets ahead of the load, and so leaves no dead entry behind it.
    else timer = setTimeout(begin, 0, 'other');
  }

  navigation?.addEventListener('navigate', onNavigate, options);
  window.addEventListener('beforeunload', onBeforeUnload, options);
  for (const type of ENDINGS) window.addEventListener(type, end, options);
  signal.addEventListener('abort', end);
  return {
    delayOfTravel: () => (load ? CHECK_DELAY : isLinkClick(window.event) ? 0 : undefined),
    barsWrites: () => load === 'reload',
    end,
  };
}

/** A link that closes its screen is followed only after the click's listeners have run. */
function isLinkClick(event: Event | undefined): boolean {
  const isLink = (target: EventTarget): boolean => !!(target as HTMLAnchorElement).href;
  return event?.type === 'click' && !event.defaultPrevented && event.composedPath().some(isLink);
}
