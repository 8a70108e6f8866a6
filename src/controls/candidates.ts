import { isFocusable } from 'tabbable';
import { isShowing } from '../dom/drawn.ts';
import { ancestry, styleOf } from '../dom/tree.ts';
import { faceOf, intersects } from './geometry.ts';
import { frameOf } from './scrolling.ts';

/** What a widget may move focus between. All but one of them are then out of the tab order. */
export const ITEMS =
  'a[href],button,input,select,textarea,[role=button],[role=radio],[role=tab],[role^=menuitem],[role=option],[role=treeitem],[role=row],[role=gridcell],[role=columnheader],[role=rowheader]';

/** These are tab stops only so that a keyboard can get into them. */
const REGIONS = '[role=tabpanel],[role=region],[role=dialog],[role=radiogroup]';

/** Each radio is a stop of its own, since a group's own arrow keys would change the choice of whoever passes through. */
export function isRadio(element: HTMLElement): boolean {
  return element.getAttribute('role') === 'radio' || (element as HTMLInputElement).type === 'radio';
}

/** False for what only holds focus for a screen, such as its layer or its heading. */
export function isControl(element: HTMLElement): boolean {
  return element.tabIndex >= 0 || element.isContentEditable || element.matches(ITEMS);
}

/**
 * Lists what may be controls inside `parent`, in the document's order and in open shadow roots too. It runs over every
 * item of a long list, so it reads no style: `canTakeFocus` checks the few that matter.
 */
export function listControls(parent: Element, isSkipped: (element: Element) => boolean = () => false): HTMLElement[] {
  const found: HTMLElement[] = [];
  function visitChildren({ firstElementChild }: ParentNode): void {
    for (let child = firstElementChild; child; child = child.nextElementSibling) visit(child as HTMLElement);
  }
  function visit(element: HTMLElement): void {
    if (isSkipped(element)) return;
    const isStop = element.tabIndex >= 0 || isRadio(element) || element.hasAttribute('contenteditable');
    if (isStop) found.push(element);
    if (!element.firstElementChild && !element.shadowRoot) return;
    const count = found.length;
    if (!element.inert) visitInside(element);
    if (isStop && found.length > count && element.matches(REGIONS)) found.splice(count - 1, 1);
  }
  function visitInside(element: Element): void {
    if (element.shadowRoot) visitChildren(element.shadowRoot);
    visitChildren(element);
  }
  visitInside(parent);
  return found;
}

export function canTakeFocus(control: HTMLElement): boolean {
  // Keys that go into a frame never come back, so a remote could not leave it.
  if (control.localName === 'iframe' || control.closest('[inert],[aria-hidden=true],.rss-guard')) return false;
  return isShowing(control) && control.checkVisibility?.() !== false && isFocusable(control, { displayCheck: 'none' });
}

/** Whether some of the control shows through the boxes that clip it: those inside `outer`, or all with the viewport. */
export function isInSight(control: Element, outer?: Element): boolean {
  const face = faceOf(control);
  const box = face.getBoundingClientRect();
  const { body, documentElement } = control.ownerDocument;
  for (const at of ancestry(face)) {
    if (at === outer || at === body) break;
    const { overflow, position, display } = styleOf(at);
    if (overflow !== 'visible' && display !== 'contents' && !intersects(box, at.getBoundingClientRect())) return false;
    if (position === 'fixed') break;
  }
  return !!outer || intersects(box, frameOf(documentElement));
}
