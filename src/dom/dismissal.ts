import { isFloating, isShowing } from './drawn.ts';
import { afterPaint, targetOf, type Listen } from './events.ts';
import { isComposing } from './keys.ts';
import { isDialogElement, isOthersModal } from './native-modal.ts';
import { activeElement, ancestry, descendantsOf, isWithin, styleOf } from './tree.ts';

/** Native widgets close on Escape without marking the event. */
const OPEN_NATIVE = ':is([popover]:not([popover=manual]):popover-open,select:open,input:open,dialog:modal)';

const EXPANDED = '[aria-expanded=true]';

/** The screen that an Escape or a backdrop press is aimed at. */
export interface Dismissible {
  readonly layer: HTMLElement;
  /** What its popups draw outside the layer. */
  readonly popups: readonly Element[];
  /** It is a panel that the user is in, so the page beside it, which may be large, is not searched for native popups. */
  readonly isPanel?: boolean;
  /** Whether it is still on top. */
  isCurrent(): boolean;
  dismiss(): void;
}

/** Whether a native popup is open over `layer`, and so will use the next Escape or press. */
function hasOpenNativePopup({ layer, popups, isPanel }: Dismissible): boolean {
  const shadows = [layer, ...popups].flatMap((part) => [...descendantsOf(part)].flatMap((at) => at.shadowRoot ?? []));
  const focused = ancestry(activeElement(layer.ownerDocument));
  // Of two modal `<dialog>` elements, the upper one holds focus.
  const isBeneath = (popup: Element): boolean =>
    isOthersModal(popup) ? isDialogElement(layer) && !focused.includes(popup) : !!popup.closest('[inert]');
  const trees = isPanel ? [layer, ...popups] : [layer.getRootNode() as ParentNode];
  return [...trees, ...shadows, ...focused.flatMap((at) => at.shadowRoot ?? [])]
    .flatMap((tree) => [...tree.querySelectorAll(OPEN_NATIVE)])
    .some((popup) => !isWithin(popup, layer) && !popup.matches('.rss-layer') && !isBeneath(popup));
}

/**
 * Many kits close a popup without marking the event, and some things that look like popups never close. So only the
 * outcome tells. This notes what is open, and returns a function that says whether any of it has begun to close.
 */
function noteOpen({ layer, popups }: Dismissible): { hasClosed(): boolean; isAny: boolean } {
  const focused = ancestry(activeElement(layer.ownerDocument));
  const inLayer = focused.slice(0, Math.max(focused.indexOf(layer), 0)).filter((at) => isFloating(styleOf(at)));
  const controls = [...layer.querySelectorAll(EXPANDED)];
  const looks = popups.map(lookOf);
  const showing = inLayer.filter(isShowing);
  return {
    isAny: popups.length + controls.length > 0,
    hasClosed: () =>
      controls.some((control) => !control.matches(EXPANDED)) ||
      !showing.every(isShowing) ||
      popups.some((popup, index) => lookOf(popup) !== looks[index]),
  };
}

/** What changes as a popup begins to close. Its size, its place and its figures also change in a progress bar. */
function lookOf(popup: Element): string {
  const { opacity, pointerEvents } = (popup as HTMLElement).style;
  const states = [...popup.attributes].filter(({ name, value }) => name !== 'style' && !/^\d/.test(value));
  return [isShowing(popup), opacity, pointerEvents, ...states.map(({ name, value }) => name + value)].join();
}

/** Dismisses after two paints, by when a kit's transition has begun, unless `wasUsed` says so by then. */
function dismissUnless(target: Dismissible, wasUsed: () => boolean): void {
  const window = target.layer.ownerDocument.defaultView!;
  afterPaint(window, () => afterPaint(window, () => target.isCurrent() && !wasUsed() && target.dismiss()));
}

/** Dismisses a popover for a press outside it, unless that press is in one of its popups or closes one. */
export function dismissForPress(target: Dismissible, pressed: Element): void {
  if (hasOpenNativePopup(target) || target.popups.some((popup) => isWithin(popup, pressed))) return;
  const open = noteOpen(target);
  if (open.isAny) dismissUnless(target, open.hasClosed);
  else target.dismiss();
}

/** Dismisses the screen that `aim` returns for each Escape that nothing in that screen has a use for. */
export function watchEscape(
  listen: Listen,
  listenOnHtml: Listen,
  aim: (event: KeyboardEvent) => Dismissible | undefined,
): void {
  const presses = new WeakMap<Event, { open: ReturnType<typeof noteOpen>; isOnClosedList?: boolean }>();

  listen(['keydown'], (event) => {
    const target = event.key === 'Escape' && !event.repeat && !isComposing(event) && aim(event);
    if (target) presses.set(event, { open: noteOpen(target) });
  });
  // react-select and MUI's Autocomplete mark every Escape. Layers that listen on the document have had their say by here.
  listenOnHtml(['keydown'], (event) => {
    const press = presses.get(event);
    if (!press || event.defaultPrevented) return;
    press.isOnClosedList = targetOf(event).matches('[role=combobox][aria-expanded=false]');
  });
  // In the bubble phase, so that an open menu gets to mark the event or stop it first.
  listen(
    ['keydown'],
    (event) => {
      const press = presses.get(event);
      const target = press && (press.isOnClosedList || !event.defaultPrevented) && aim(event);
      if (!target || hasOpenNativePopup(target)) return;
      const field = targetOf(event) as HTMLInputElement;
      const { value } = field;
      // Some browsers clear a search field, which takes the key's default action.
      if (field.type === 'search' && value) return dismissUnless(target, () => field.value !== value);
      // A popup may still be about to hear it: Headless UI listens on the window, and skips an event that is marked.
      if (target.popups.length) return dismissUnless(target, () => press.open.hasClosed());
      event.preventDefault();
      if (!press.open.hasClosed()) target.dismiss();
    },
    {},
  );
}

/** Dismisses when a press of the main button begins and ends on a backdrop, unless that press closes a popup. */
export function watchBackdrop(listen: Listen, aim: (layer: Element) => Dismissible | undefined): void {
  let press: { target: Dismissible; open: ReturnType<typeof noteOpen> } | undefined;

  function aimAt(event: Event): Dismissible | undefined {
    const element = targetOf(event);
    const layer = element.matches?.('.rss-layer,[data-screen-backdrop]') && element.closest('.rss-layer');
    return layer ? aim(layer) : undefined;
  }

  listen(['pointerdown'], (event) => {
    const target = event.button ? undefined : aimAt(event);
    press = target && !hasOpenNativePopup(target) ? { target, open: noteOpen(target) } : undefined;
  });
  listen(['pointerup'], (event) => {
    if (press && aimAt(event)?.layer !== press.target.layer) press = undefined;
  });
  listen(['click'], (event) => {
    const [target, open] = [aimAt(event), press?.open];
    press = undefined;
    // Assistive technology clicks with no press before it.
    if (!target || (!open && event.detail) || open?.hasClosed()) return;
    if (open?.isAny) dismissUnless(target, open.hasClosed);
    else target.dismiss();
  });
}
