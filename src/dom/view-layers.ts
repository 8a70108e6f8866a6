import { resolveTraits } from '../core/traits.ts';
import { createCover, type CoverOptions } from './cover.ts';
import type { Inertness } from './inert.ts';
import { labelByContent } from './layer-name.ts';
import {
  findNativeModal,
  isDialogElement,
  isOthersModal,
  resumeModal,
  showModal,
  suspendModal,
} from './native-modal.ts';
import { noteScroll } from './scroll-lock.ts';
import { ancestry } from './tree.ts';
import type { Drawing, LayerElement, Panel, Top, ViewState } from './types.ts';

/** Draws a hidden layer or host page for the moment before React does. */
const UNCOVERING = 'data-uncovering';

/** Looks after what is inside one view: it blocks all but the top and its panels, names those, and keeps the host page's scroll. */
export interface ViewLayers {
  /** Call before the DOM changes. */
  prepare(): void;
  /** Makes this entry's layer and its panels usable ahead of the `update` that puts them on top. With no id, it is the host page. */
  uncover(id: string | undefined): void;
  /** Call after `view.drawing` and `view.top` have changed. Returns what is left to do once the page is not blocked. */
  update(previous: Drawing | undefined): (() => void) | undefined;
  /** Keeps layers that are `<dialog>` elements modal for as long as they need to be. */
  updateDialogs(): void;
  /** Call when something in the view has opened or closed. */
  onToggle(element: Element): void;
  /** The hud, and what is exempt in the host page. */
  exempt(): Element[];
  stop(): void;
}

export function findTop({ layers, host, failure, baseState }: Drawing): Top | undefined {
  const found = layers.findLast(
    ({ layer: { entry, state, phase } }) =>
      !entry.traits.isModeless && (state === 'top' || (state === 'leaving' && phase !== 'out')),
  );
  if (!found) {
    return failure && baseState === 'top'
      ? { element: failure, traits: resolveTraits({}), isFloating: false, shows: 'content' }
      : undefined;
  }
  const { state, phase, entry } = found.layer;
  const shows = state === 'leaving' ? state : phase === 'shown' ? 'content' : 'loading';
  return { element: found.element, traits: entry.traits, isFloating: entry.traits.isModal || !!host, shows };
}

/** The list pane of a split view, unless a modal screen covers it. */
export function findList(drawing: Drawing | undefined): HTMLElement | undefined {
  return drawing?.layers.find(({ layer }) => layer.pane === 'list' && layer.state === 'top')?.element;
}

/** The layers whose entries are still on the stack. */
export function findStaying(drawing: Drawing | undefined): LayerElement[] {
  return drawing?.layers.filter(({ layer }) => !layer.status.isLeaving) ?? [];
}

export function hasLeft(drawing: Drawing | undefined, element: Element | undefined): boolean {
  return !findStaying(drawing).some((staying) => staying.element === element);
}

export function findPanels({ layers }: Drawing): Panel[] {
  return layers.flatMap((drawn) => {
    const { state, phase, entry } = drawn.layer;
    if (state !== 'top' || !entry.traits.isModeless) return [];
    return { ...drawn, traits: entry.traits, isFloating: false, shows: phase === 'shown' ? 'content' : 'loading' };
  });
}

export function createViewLayers(
  view: ViewState,
  inertness: Inertness,
  onSpared: CoverOptions['onSpared'],
): ViewLayers {
  const { root, port } = view;
  const beneath = inertness.createClaim();
  /** A kit inside a screen that has left may still hold the new top inert. */
  const usableTop = inertness.createUsableClaim();
  const hostCover = createCover(root.ownerDocument.defaultView!, inertness, { isPopup: port.hasRendered, onSpared });
  const fromServer = new WeakSet<Element>();
  let coveredHost: HTMLElement | undefined;
  const labelled = new Map<HTMLElement, () => void>();
  let restoreScroll: (() => void) | undefined;
  const uncovering: HTMLElement[] = [];
  let dialogs: { element: HTMLDialogElement; state: string }[] = [];
  let hidden = new Set<Element>();
  /** Modal `<dialog>` elements in hidden screens. Unseen, they would block the whole page. */
  const suspended = new Set<HTMLDialogElement>();

  const isHidden = (element: Element): boolean => ancestry(element).some((at) => hidden.has(at));

  function suspendIfHidden(element: Element): void {
    if (!isOthersModal(element) || !isHidden(element)) return;
    suspendModal(element);
    suspended.add(element);
  }

  function setHidden(next: Set<Element>): void {
    const added = [...next].filter((element) => !hidden.has(element));
    hidden = next;
    for (const dialog of suspended) {
      if (isHidden(dialog)) continue;
      suspended.delete(dialog);
      resumeModal(dialog);
    }
    // A layer that is a `<dialog>` itself is usable over them.
    if (dialogs.length) return;
    for (const element of added) for (const dialog of element.querySelectorAll('dialog[open]')) suspendIfHidden(dialog);
  }

  function coverHost(host: HTMLElement | undefined): void {
    if (host === coveredHost) return;
    hostCover.clear();
    coveredHost = host;
    if (host) hostCover.add(host);
  }

  function label(elements: readonly HTMLElement[]): void {
    for (const [element, stop] of labelled) {
      if (elements.includes(element)) continue;
      labelled.delete(element);
      stop();
    }
    for (const element of elements) {
      if (!labelled.has(element)) labelled.set(element, labelByContent(element, fromServer.has(element)));
    }
  }

  /** The panels that lie directly over this entry, or with no id over the host page. */
  function panelsOver(id: string | undefined): HTMLElement[] {
    const layers = findStaying(view.drawing);
    const above = layers.slice(layers.findIndex(({ layer }) => layer.entry.id === id) + 1);
    const end = above.findIndex(({ layer }) => !layer.entry.traits.isModeless);
    return above.slice(0, end < 0 ? undefined : end).map(({ element }) => element);
  }

  function listBeside(id: string | undefined): HTMLElement[] {
    const layers = findStaying(view.drawing);
    if (!layers.some(({ layer }) => layer.entry.id === id && layer.pane === 'detail')) return [];
    return layers.filter(({ layer }) => layer.pane === 'list').map(({ element }) => element);
  }

  function keepUsable(element: HTMLElement | undefined): void {
    usableTop.clear((other) => other === element);
    if (element) usableTop.add(element);
  }

  return {
    prepare() {
      const { host, baseState, isContained } = view.drawing ?? {};
      // Hiding a page that overflows the view collapses whatever scrolls it.
      if (host && baseState !== 'hidden' && !isContained) restoreScroll = noteScroll(root);
    },
    uncover(id) {
      const { host, failure, layers } = view.drawing ?? {};
      const element =
        id === undefined ? (host ?? failure) : layers?.findLast(({ layer }) => layer.entry.id === id)?.element;
      for (const dialog of dialogs.toReversed()) {
        if (dialog.element === element) break;
        dialog.element.close();
      }
      if (!element) return;
      if (id === undefined) coverHost(undefined);
      keepUsable(element);
      for (const freed of [element, ...panelsOver(id), ...listBeside(id)]) {
        beneath.delete(freed);
        freed.setAttribute(UNCOVERING, '');
        uncovering.push(freed);
      }
    },
    update(previous) {
      const { layers, host, failure, baseState, emptyDetail } = view.drawing!;
      for (const element of uncovering.splice(0)) element.removeAttribute(UNCOVERING);
      dialogs = [];
      const [blocked, nowHidden] = [new Set<Element>(), new Set<Element>()];
      const block = (element: HTMLElement, state: string): void => {
        blocked.add(element);
        if (state === 'hidden') nowHidden.add(element);
        beneath.add(element, state === 'hidden');
      };
      const withRole: HTMLElement[] = [];
      for (const { element, layer } of layers) {
        const { state, entry } = layer;
        if (!previous) fromServer.add(element);
        if (isDialogElement(element)) dialogs.push({ element, state });
        if (state !== 'top') block(element, state);
        else if (entry.traits.isModal || entry.traits.isModeless || entry.options.role) withRole.push(element);
      }
      if (emptyDetail && view.top?.element !== findList(view.drawing)) block(emptyDetail, 'covered');
      if (failure && baseState !== 'top') block(failure, baseState);
      if (host && baseState === 'hidden') block(host, baseState);
      beneath.clear((element) => blocked.has(element));
      coverHost(baseState === 'covered' ? host : undefined);
      keepUsable(view.top?.element ?? host);
      label(withRole);
      setHidden(nowHidden);
      return previous?.baseState === 'hidden' && baseState !== 'hidden' ? restoreScroll : undefined;
    },
    updateDialogs() {
      const isNeeded = dialogs.length > 0 && !!findNativeModal(root);
      for (const { element, state } of dialogs) {
        if (isNeeded && state === 'top') showModal(element);
        else if (!isNeeded || state !== 'covered') element.close();
      }
    },
    onToggle: suspendIfHidden,
    exempt: () => [...hostCover.exempt, ...(view.drawing?.hud ? [view.drawing.hud] : [])],
    stop() {
      beneath.clear();
      keepUsable(undefined);
      coverHost(undefined);
      label([]);
    },
  };
}
