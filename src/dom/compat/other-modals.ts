import { EXEMPT, isShowing } from '../drawn.ts';
import { listenOn, stopAll } from '../events.ts';
import { ancestry, isWithin } from '../tree.ts';
import { cancelOutsideEvents } from './radix-and-zag.ts';

export const DIALOGS = '[role=dialog],[role=alertdialog],[aria-modal=true],dialog[open]';

/** The modal menus and lists of Radix, MUI and others act as their dialogs do. */
export const TRAPS = `${DIALOGS},[role=menu],[role=listbox]`;

/** Another kit's modal that was open when a screen opened. */
export interface OtherModal {
  readonly element: Element;
  /** An element that the kit takes to be inside it. */
  readonly inside: Element;
}

/** The dialog or menu of another kit that holds `opener`. */
export function findModalAround(opener: Element | undefined, root: Element, kinds: string): OtherModal | undefined {
  const element = ancestry(opener).findLast((at) => at.matches(kinds) && isOthers(at, root));
  return element && { element, inside: opener! };
}

/** The last dialog of another kit that shows, for when focus does not tell. */
export function findShowingModal(root: Element, kinds: string): OtherModal | undefined {
  const element = [...root.ownerDocument.querySelectorAll(kinds)].findLast((at) => isOthers(at, root));
  return element && { element, inside: element.querySelector('button,input,[tabindex="0"]') ?? element };
}

function isOthers(element: Element, root: Element): boolean {
  return !element.matches('.rss-layer') && !isWithin(element, root) && !element.closest(EXEMPT) && isShowing(element);
}

const EVENTS = [
  'keydown',
  'keyup',
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'click',
  'touchstart',
  'touchmove',
  'touchend',
  'wheel',
  'focus',
  'focusin',
  'focusout',
] as const;

/** Keeps a kit's modal that lies beneath a screen from acting on what the user does in that screen. */
export interface Shield {
  /** Call it again after the kit has renewed its listeners. */
  raise(modal: OtherModal): void;
  lower(): void;
}

/**
 * Radix, React Aria, Headless UI, Mantine and others listen on the window or the document while their modal is open.
 * They would close on Escape or on a press outside, take focus back, and stop the wheel.
 *
 * Listeners run in the order in which they were added. So one of ours from before the modal opened disguises each event
 * as a harmless one inside the modal, and one from after the screen opened takes the disguise off. React's listeners are
 * older than both, and those of the screen and its popups are newer, so they all see the event as it is.
 */
export function createShield(window: Window, stops: (() => void)[]): Shield {
  /** Settled as each event sets off, since the screen may close before the kit has heard the key that closes it. */
  const disguises = new WeakMap<Event, object | undefined>();
  let raised: (() => void)[] = [];
  let modal: OtherModal | undefined;

  function listenEverywhere(listener: (event: Event) => void, into: (() => void)[]): void {
    for (const target of [window, window.document]) {
      for (const capture of [true, false]) listenOn(target, into)(EVENTS, listener, { capture, passive: true });
    }
  }

  function lower(): void {
    modal = undefined;
    // Later, so that an event that is on its way still has its disguise taken off.
    if (raised.length) window.setTimeout(stopAll, 0, raised);
    raised = [];
  }

  listenEverywhere((event) => {
    if (event.currentTarget === window && event.eventPhase === event.CAPTURING_PHASE) {
      const target = [modal?.inside, modal?.element].find((element) => element?.isConnected);
      disguises.set(event, target && disguiseFor(target));
    }
    const disguise = disguises.get(event) ?? {};
    for (const [key, value] of Object.entries(disguise))
      Object.defineProperty(event, key, { value, configurable: true });
  }, stops);
  stops.push(lower);

  return {
    raise(next) {
      lower();
      modal = next;
      raised.push(cancelOutsideEvents(window, next.element));
      const keys = Object.keys(disguiseFor(next.element));
      listenEverywhere((event) => keys.forEach((key) => Reflect.deleteProperty(event, key)), raised);
    },
    lower,
  };
}

function disguiseFor(target: Element): object {
  const ignore = (): void => {};
  return {
    target,
    relatedTarget: target,
    composedPath: () => ancestry(target),
    // Kits act on the main button and on touch only once the click has come, when the disguise is off.
    button: 2,
    pointerType: 'mouse',
    key: 'Unidentified',
    code: '',
    keyCode: 0,
    which: 0,
    preventDefault: ignore,
    stopPropagation: ignore,
    stopImmediatePropagation: ignore,
  };
}
