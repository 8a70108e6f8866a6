import { DIALOGS, TRAPS } from '../dom/compat/other-modals.ts';
import { ancestry, isWithin } from '../dom/tree.ts';
import type { ViewState } from '../dom/types.ts';

/** A control that opens a menu or a list. */
export const TRIGGER = ':is([role=combobox],[aria-haspopup]:not([aria-haspopup=false]))';
export const OPEN_TRIGGER: string = `${TRIGGER}[aria-expanded=true]`;

const SURELY_POPUPS = '[aria-modal=true],dialog:modal,[popover]:not([popover=manual])';

/** The menu, list or dialog of another library that `control` is in. One that is a lasting part of the page is none. */
export function findPopup(control: Element, view: ViewState): HTMLElement | undefined {
  const path = ancestry(control) as HTMLElement[];
  // What lies around the screen is no popup of it.
  const end = path.findIndex((at) => at.matches('.rss-layer,body') || isWithin(at, view.root));
  const own = path.slice(0, end);
  const popup = own.find((at) => at.matches(SURELY_POPUPS) || (at.matches(TRAPS) && hasOpenTrigger(at)));
  if (popup || path[end]?.localName !== 'body' || !own.length) return popup;
  // It is outside the app's element: either in a portal, or in a part of the document that React does not render.
  const isPortal =
    !!view.root.closest('[aria-hidden=true],[inert]') ||
    own.some((at) => at.matches(DIALOGS)) ||
    view.port.hasRendered(control);
  return isPortal ? own.at(-1) : undefined;
}

function hasOpenTrigger(popup: Element): boolean {
  const triggers = (popup.getRootNode() as ParentNode).querySelectorAll(OPEN_TRIGGER);
  return [...triggers].some((trigger) => trigger.getAttribute('aria-controls') === popup.id);
}
