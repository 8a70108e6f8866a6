import type { Input } from '../dom/input.ts';
import { activeElement, ancestry, isWithin } from '../dom/tree.ts';
import type { ViewState } from '../dom/types.ts';
import { findList } from '../dom/view-layers.ts';
import { findPopup } from './popups.ts';

/** Where focus may move right now. */
export interface Area {
  /** Focus stays inside this. */
  readonly root: HTMLElement;
  /** The layer, host page or popup that the user is in. */
  readonly screen: HTMLElement;
  /** What has focus, unless that is outside the area. */
  readonly focused: HTMLElement | undefined;
  /** The layers of the panels that focus may pass into and out of, and what lies beneath them. */
  readonly panels: readonly HTMLElement[];
  readonly beneathPanels: HTMLElement;
  /** Whether it is a covered screen or a hidden view. A large one is not `inert` until it has been painted over. */
  readonly isBlocked: (element: Element) => boolean;
}

export function findArea(input: Input, view: ViewState): Area {
  const document = view.root.ownerDocument;
  const active = activeElement(document) as HTMLElement;
  const path = ancestry(active) as HTMLElement[];
  const blocked = new Set(input.views.flatMap((one) => listBlocked(input, one)));
  const reachable = input.views.filter((one) => input.isReachable(one));
  const around = reachable.filter(({ root }) => isWithin(root, view.root));
  const panels = reachable.flatMap((one) => one.panels);

  const popover = panels.find(({ traits, element }) => traits.isAnchored && path.includes(element))?.element;
  const enclosure = findPopup(active, view) ?? popover;
  const modalRoots = around.filter(({ top }) => top?.isFloating).map(({ root }) => root);
  const modalRoot = (ancestry(view.root) as HTMLElement[]).find((at) => modalRoots.includes(at));
  const root = enclosure ?? modalRoot ?? document.body;
  const focused = path.includes(root) && !path.some((at) => blocked.has(at)) ? active : undefined;
  const top = view.top?.element ?? view.root;
  const others = [findList(view.drawing), ...panels.map(({ element }) => element)];
  return {
    root,
    screen: enclosure ?? (focused && path.find((at) => others.includes(at))) ?? top,
    focused,
    panels: panels.map(({ element }) => element).filter((element) => element !== root && isWithin(root, element)),
    beneathPanels: top,
    isBlocked: (element) => blocked.has(element),
  };
}

function listBlocked(input: Input, view: ViewState): Element[] {
  // A view beneath another's modal screen may well contain that screen.
  if (!view.port.isOnTop()) return [view.root];
  if (!view.drawing || !input.isReachable(view)) return [];
  const { layers, host, baseState } = view.drawing;
  const covered = layers.filter(({ layer }) => layer.state !== 'top').map(({ element }) => element);
  return host && baseState !== 'top' ? [...covered, host] : covered;
}
