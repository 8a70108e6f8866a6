import type { Entry } from '../core/entry.ts';
import type { Layer } from '../core/layers.ts';
import { panesOf } from '../core/machine/panes.ts';
import { prefersReducedMotion } from './reduced-motion.ts';
import { isRightToLeft, styleOf } from './tree.ts';

/** One element's part in a transition. */
export interface Track {
  element: Element;
  /** Its styles when the upper layer has come this far in, from 0 to 1. */
  looksAt(progress: number): Keyframe;
  /** How many straight pieces its way is made of. Default: 1. */
  steps?: number;
}

/** What takes part when a layer comes, goes or is swiped. */
export interface Scene {
  readonly cause: 'arrival' | 'exit' | 'swipe';
  readonly entry: Entry;
  readonly upper: HTMLElement;
  /** What it covers or uncovers, top down: the layers as far as an opaque one, else the host page too. */
  readonly beneath: readonly HTMLElement[];
  /** Under `transition: 'ios'`, 1 if the upper layer leaves to the right and -1 if to the left. Otherwise 0. */
  readonly parallax: number;
  readonly tracks: Track[];
  /** They run when it is over. */
  readonly stops: (() => void)[];
}

/** Adds to a scene in which `layer` takes part. */
export type Follower = (scene: Scene, layer: HTMLElement) => void;

type FindLayer = (element: Element) => { layer?: Layer; followers: Set<Follower> } | undefined;

/** How much of its width the page beneath gives way. */
const PARALLAX = 30;

/** How many scenes have each element beneath them. */
const beneathCounts = new WeakMap<Element, number>();

export function createScene(upper: HTMLElement, find: FindLayer, cause: Scene['cause']): Scene {
  const { entry, direction } = find(upper)!.layer!;
  const { isOpaque, isModal, isModeless, side = 'end' } = entry.traits;
  const hasParallax =
    entry.options.transition === 'ios' &&
    isOpaque &&
    side === 'end' &&
    (cause !== 'arrival' || direction === 'push') &&
    !prefersReducedMotion();
  const parallax = !hasParallax ? 0 : isRightToLeft(upper) ? -1 : 1;
  const beneath = findBeneath(upper, find);
  const scene: Scene = { cause, entry, upper, beneath, parallax, tracks: [], stops: [] };
  for (const layer of [upper, ...beneath]) find(layer)?.followers.forEach((follower) => follower(scene, layer));
  if (!isModal && !isModeless) publishProgress(scene);
  for (const element of parallax ? beneath : []) {
    // The host page stays: a transform would displace all that is `position: fixed` in it.
    if (find(element))
      scene.tracks.push({ element, looksAt: (at) => ({ translate: `${-parallax * PARALLAX * at}%` }) });
  }
  return scene;
}

function findBeneath(upper: HTMLElement, find: FindLayer): HTMLElement[] {
  const beneath: HTMLElement[] = [];
  // In a split view, a detail covers only its own pane, and a screen that fills the view covers both.
  const open = new Set(panesOf(find(upper)!.layer!.pane));
  for (let at = upper.previousElementSibling; at && open.size; at = at.previousElementSibling) {
    const layer = find(at)?.layer;
    const panes = panesOf(layer?.pane).filter((pane) => open.has(pane));
    if (!panes.length || (layer ? layer.phase === 'out' : !at.classList.contains('rss-host'))) continue;
    beneath.push(at as HTMLElement);
    if (layer?.entry.traits.isOpaque) for (const pane of panes) open.delete(pane);
  }
  return beneath;
}

/** Gives `--screen-progress` to both layers, and to the elements in them that ask for it. */
function publishProgress({ upper, beneath, tracks, stops }: Scene): void {
  // The stylesheet's `@property` does nothing in a shadow root.
  if (!styleOf(upper).getPropertyValue('--screen-progress')) {
    const { CSS } = upper.ownerDocument.defaultView!;
    CSS.registerProperty({ name: '--screen-progress', syntax: '<number>', inherits: false, initialValue: '1' });
  }
  for (const layer of [upper, ...beneath]) {
    for (const element of [layer, ...layer.querySelectorAll('[data-screen-progress]')]) {
      tracks.push({ element, looksAt: (at) => ({ '--screen-progress': at }) });
    }
  }
  const mark = (by: number): void => {
    for (const element of beneath) {
      const count = (beneathCounts.get(element) ?? 0) + by;
      beneathCounts.set(element, count);
      element.toggleAttribute('data-beneath', count > 0);
    }
  };
  mark(1);
  stops.push(() => mark(-1));
}
