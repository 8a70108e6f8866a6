import { afterPaint, targetOf, type Listen } from './events.ts';
import { focusAnyway, focusFirst, isTextField } from './focus.ts';
import { activeElement, ancestry, observeFate, styleOf } from './tree.ts';

const CONTROLS = 'button,a[href],input,select,textarea,summary,[tabindex]';

/** Their items go as soon as they close. */
export const MENUS = '[role=menu],[role=listbox],[popover]:not([data-screen-lifted])';

/**
 * Where focus should return to: the element that last had it or was pressed, and the last one outside a menu. They are
 * weak, so that a closed screen's elements and props can be collected.
 */
export type ReturnPoints = readonly WeakRef<HTMLElement>[];

/** Follows focus in a document, and keeps it from falling to `body`. */
export interface FocusKeeper {
  returnPoints(): ReturnPoints;
  /** The text field that the user has pressed or typed in, and has not left since. */
  fieldInUse(): HTMLElement | undefined;
  /** Focuses `standIn`, and passes focus on to `wanted` if that becomes usable before focus has moved. */
  focusUntil(standIn: HTMLElement, wanted: HTMLElement | undefined): void;
  /** Follows focus in the document or in a shadow root, where the window does not hear it move. */
  follow(listen: Listen): void;
  stop(): void;
}

/** `findStandIn` is given the ancestors that a lost element had, and names the element to focus in its place. */
export function createFocusKeeper(
  document: Document,
  findStandIn: (ancestors: readonly Element[]) => HTMLElement | undefined,
): FocusKeeper {
  const window = document.defaultView!;
  const points: WeakRef<HTMLElement>[] = [];
  let field: WeakRef<HTMLElement> | undefined;
  /** The element that has focus. With a `standIn`, it cannot have it for now, and that has it instead. */
  let watched: { element: HTMLElement; ancestors: Element[]; standIn?: HTMLElement } | undefined;
  let cancelRecovery: (() => void) | undefined;
  const observer = new window.MutationObserver(onMutation);

  function note(element: Element | null | undefined): void {
    if (!element?.closest || element === document.body) return;
    points[0] = new WeakRef(element as HTMLElement);
    if (!element.closest(MENUS)) points[1] = points[0];
  }

  function watch(element: HTMLElement | undefined, standIn?: HTMLElement): void {
    observer.disconnect();
    cancelRecovery?.();
    cancelRecovery = undefined;
    watched = element?.isConnected ? { element, ancestors: ancestry(element), standIn } : undefined;
    if (watched) observeFate(observer, watched.element);
  }

  function focusUntil(standIn: HTMLElement, wanted: HTMLElement | undefined): void {
    if (focusAnyway(standIn)) watch(wanted?.isConnected ? wanted : standIn, wanted?.isConnected ? standIn : undefined);
  }

  function onMutation(records: MutationRecord[]): void {
    const { element, ancestors, standIn } = watched!;
    if (standIn) {
      if (activeElement(document) !== standIn || !element.isConnected) watch(undefined);
      else if (records.some(({ type }) => type === 'attributes')) focusFirst([element]);
      return;
    }
    if (element.isConnected && !element.matches(':disabled') && !records.some((record) => hides(record, element)))
      return;
    // In a screen we know that nobody else will. Elsewhere the app, or the kit of a popup, has a frame to move focus.
    if (ancestors.some((at) => at.matches('.rss-layer') && at.isConnected)) recover();
    else cancelRecovery ??= afterPaint(window, recover);
  }

  function recover(): void {
    const { element, ancestors } = watched!;
    const active = activeElement(document);
    const standIn = (active === element || active === document.body) && findStandIn(ancestors);
    if (!standIn) return watch(undefined);
    // A menu's button, if the element was one of its items.
    const trigger = element.closest(MENUS) && points[1]?.deref();
    if (!(trigger && standIn.contains(trigger) && focusFirst([trigger]))) focusUntil(standIn, element);
  }

  function onFocusIn(event: FocusEvent): void {
    const target = targetOf(event);
    if (!target.nodeType) return;
    note(target);
    watch(target);
    // Later, so that a screen whose `autoFocus` has just taken focus can still give it back.
    const left = field;
    if (left && left.deref() !== target) {
      window.setTimeout(() => {
        if (field === left && activeElement(document) !== left.deref()) field = undefined;
      });
    }
  }

  function onFocusOut(): void {
    const left = watched;
    // Chromium also sends this while it removes an element, which is then still there. Its record comes first.
    queueMicrotask(() => {
      const isLetGo = watched === left && !cancelRecovery && left?.element.isConnected;
      if (isLetGo && activeElement(document) === document.body && !left.standIn) watch(undefined);
    });
  }

  function onUse(event: KeyboardEvent | PointerEvent): void {
    const target = targetOf(event);
    // These keys end the typing, and may well ask for a screen.
    const isDone = 'key' in event && /^(Enter|Tab|Escape)$/.test(event.key);
    field = !isDone && target.nodeType && isTextField(target) ? new WeakRef(target) : undefined;
  }

  note(activeElement(document));
  return {
    returnPoints: () => [...points],
    fieldInUse: () => field?.deref(),
    focusUntil,
    follow(listen) {
      listen(['focusin'], onFocusIn);
      listen(['focusout'], onFocusOut);
      listen(['keydown', 'pointerdown'], onUse);
      // Safari does not focus a clicked button.
      listen(['pointerdown', 'click'], (event) => note(targetOf(event).closest?.(CONTROLS)));
    },
    stop: () => watch(undefined),
  };
}

/** Whether a change to one of its ancestors, or to itself, has made `element` unable to hold focus. */
function hides({ target, attributeName }: MutationRecord, element: Element): boolean {
  const changed = target as HTMLElement;
  // Our own marks hide nothing. Asking after the scroll lock's would restyle the document ahead of `inert`, and so twice.
  if (!attributeName || attributeName.startsWith('data-screen-')) return false;
  // Around the screens, `inert` is the work of a modal, which moves focus itself.
  if (attributeName === 'inert') return changed.hasAttribute('inert') && changed.matches('.rss-layer :not(.rss-layer)');
  // Suspense hides its content by an inline style. So does a drag write one in each frame, when computing is dear.
  if (attributeName === 'style') return changed.style.display === 'none' || changed.style.visibility === 'hidden';
  return styleOf(element).visibility === 'hidden' || ancestry(element).some((at) => styleOf(at).display === 'none');
}
