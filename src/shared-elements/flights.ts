import { listenOn, stopAll } from '../dom/events.ts';
import type { Scene, Track } from '../dom/scene.ts';
import { styleOf } from '../dom/tree.ts';
import { copyOf } from './copy.ts';
import { findMatches, scrollOf, type Box, type End, type Match } from './matches.ts';

/** A picture is scaled against its frame, so that it is cropped and never stretched. That takes a curve of this many pieces. */
const STEPS = 8;

/**
 * Sends copies of the scene's shared elements from one end to the other, and hides the originals meanwhile. The copies
 * fly over both screens, since the upper one would clip its own element.
 */
export function launchFlights(scene: Scene): void {
  const matches = findMatches(scene);
  if (!matches.length) return;
  // All is read before anything is written, so styles are computed once.
  const flights = matches.map((match) => ({ match, copies: copiesOf(match) }));
  const stage = createStage(scene.upper);
  scene.stops.push(() => stage.remove());
  const origin = stage.getBoundingClientRect();
  // The view may be scaled, as a preview is.
  const zoom = origin.width / stage.offsetWidth || 1;
  const toStage = ({ left, top, width, height }: Box): Box => ({
    left: (left - origin.left) / zoom,
    top: (top - origin.top) / zoom,
    width: width / zoom,
    height: height / zoom,
  });
  const onStage = (end: End): End => ({ ...end, box: toStage(end.box), seen: toStage(end.seen) });

  for (const { match, copies } of flights) {
    const frame = stage.shadowRoot!.appendChild(stage.ownerDocument.createElement('div'));
    scene.tracks.push(...draw(frame, { lower: onStage(match.lower), upper: onStage(match.upper) }, copies));
    const stops = [() => frame.remove(), hide(match.lower.element), hide(match.upper.element)];
    landOnScroll(match, stops);
    scene.stops.push(() => stopAll(stops));
    showWhileLoading(match);
  }
}

/** It comes right after the layer, so that whatever opens next lies over it. Its shadow root keeps the app's queries out. */
function createStage(layer: HTMLElement): HTMLElement {
  const { position, zIndex } = styleOf(layer);
  const stage = layer.ownerDocument.createElement('div');
  stage.className = 'rss-flights';
  stage.inert = true;
  stage.style.cssText = `all: initial; position: ${position === 'fixed' ? position : 'absolute'}; inset: 0;
    z-index: ${zIndex}; contain: strict; pointer-events: none`;
  stage.attachShadow({ mode: 'open' });
  layer.after(stage);
  if (layer.matches(':modal, :popover-open')) {
    stage.popover = 'manual';
    stage.showPopover();
  }
  return stage;
}

type Copies = Partial<Record<keyof Match, HTMLElement>>;

/** An end whose picture has yet to load is left out, and the other is shown all the way. */
function copiesOf({ lower, upper }: Match): Copies {
  const isUpperReady = !findLoading(upper.element);
  return {
    lower: isUpperReady && findLoading(lower.element) ? undefined : copyOf(lower.element),
    upper: isUpperReady ? copyOf(upper.element) : undefined,
  };
}

function imagesIn(element: Element): HTMLImageElement[] {
  return element.matches('img') ? [element as HTMLImageElement] : [...element.querySelectorAll('img')];
}

function findLoading(element: Element): HTMLImageElement | undefined {
  return imagesIn(element).find(({ complete }) => !complete);
}

const mix = (from: number, to: number, at: number): number => from + (to - from) * at;

function mixBoxes(from: Box, to: Box, at: number): Box {
  const [left, top, width, height] = (['left', 'top', 'width', 'height'] as const).map((key) =>
    mix(from[key], to[key], at),
  );
  return { left: left!, top: top!, width: width!, height: height! };
}

/** The size of a cropped image's whole picture. Two crops of one picture then lie exactly on each other as they fade. */
function uncropped({ element, box }: End): Box {
  const { naturalWidth, naturalHeight } = element as HTMLImageElement;
  const { objectFit, objectPosition, padding, borderWidth } = styleOf(element);
  const isPlainCrop =
    objectFit === 'cover' && objectPosition === '50% 50%' && padding === '0px' && borderWidth === '0px';
  if (!naturalWidth || !isPlainCrop) return box;
  const scale = Math.max(box.width / naturalWidth, box.height / naturalHeight);
  return { ...box, width: naturalWidth * scale, height: naturalHeight * scale };
}

function place({ style }: HTMLElement, { width, height }: Box): void {
  const size = { width: `${width}px`, height: `${height}px`, boxSizing: 'border-box', margin: '0' };
  Object.assign(style, size, { position: 'absolute', left: '0', top: '0', transformOrigin: '0 0' });
}

/** Puts the copies in their frame. They move by `transform` and `opacity`, which the compositor animates. */
function draw(frame: HTMLElement, match: Match, copies: Copies): Track[] {
  const { lower, upper } = match;
  const size = upper.seen;
  const seenAt = (at: number): Box => mixBoxes(lower.seen, upper.seen, at);
  place(frame, size);
  frame.style.overflow = 'clip';
  const tracks: Track[] = [
    {
      element: frame,
      looksAt(at) {
        const { left, top, width, height } = seenAt(at);
        return { transform: `translate(${left}px, ${top}px) scale(${width / size.width}, ${height / size.height})` };
      },
    },
  ];
  if ([...lower.radii, ...upper.radii].some(Boolean)) {
    tracks.push({
      element: frame,
      steps: STEPS,
      looksAt(at) {
        const { width, height } = seenAt(at);
        const radii = lower.radii.map((radius, corner) => mix(radius, upper.radii[corner]!, at));
        const partsOf = (length: number): string => radii.map((radius) => `${(100 * radius) / length}%`).join(' ');
        return { borderRadius: `${partsOf(width)} / ${partsOf(height)}` };
      },
    });
  }
  for (const end of ['lower', 'upper'] as const) {
    const copy = copies[end];
    if (!copy) continue;
    const own = uncropped(match[end]);
    const fullOpacity = Number(copy.style.opacity);
    place(frame.appendChild(copy), own);
    tracks.push({
      element: copy,
      steps: STEPS,
      looksAt(at) {
        const [seen, box] = [seenAt(at), mixBoxes(lower.box, upper.box, at)];
        const cover = Math.max(box.width / own.width, box.height / own.height);
        const x = box.left + (box.width - own.width * cover) / 2 - seen.left;
        const y = box.top + (box.height - own.height * cover) / 2 - seen.top;
        const [scaleX, scaleY] = [size.width / seen.width, size.height / seen.height];
        // One of the two is always whole, so the page never shows through a picture.
        const fade = copies.lower && copies.upper ? Math.min(1, 2 * (end === 'upper' ? at : 1 - at)) : 1;
        return {
          transform: `translate(${x * scaleX}px, ${y * scaleY}px) scale(${cover * scaleX}, ${cover * scaleY})`,
          opacity: fade * fullOpacity,
        };
      },
    });
  }
  return tracks;
}

/** Styles an element of the app's without writing to it. Returns a function that ends that. */
function override(element: Element, looks: Keyframe): () => void {
  const animation = element.animate([looks, looks], { fill: 'both' });
  // The browser would drop it if a second flight overrode the same element.
  animation.persist();
  return () => animation.cancel();
}

/** By opacity, so that it keeps its focus and still takes presses. */
const hide = (element: Element): (() => void) => override(element, { opacity: 0 });

/** An end that scrolls is no longer where the flight is heading. */
function landOnScroll({ lower, upper }: Match, stops: (() => void)[]): void {
  const check = (): void => {
    if ([...lower.scrolls, ...upper.scrolls].some(([element, scroll]) => scrollOf(element) !== scroll)) stopAll(stops);
  };
  // A scroll event does not leave its shadow root.
  for (const tree of new Set([upper.element.getRootNode(), upper.element.ownerDocument])) {
    listenOn(tree, stops)(['scroll'], check);
  }
}

/** The thumbnail stands in for a large picture until that has loaded, so the flight does not end on a blank. */
function showWhileLoading({ lower, upper }: Match): void {
  const large = findLoading(upper.element);
  const small = imagesIn(lower.element)[imagesIn(upper.element).indexOf(large!)];
  if (!large || !small?.naturalWidth) return;
  const stops = [
    override(large, {
      backgroundImage: `url("${CSS.escape(small.currentSrc)}")`,
      backgroundSize: styleOf(large).objectFit === 'contain' ? 'contain' : 'cover',
      backgroundPosition: 'center',
      backgroundRepeat: 'no-repeat',
    }),
  ];
  listenOn(large, stops)(['load', 'error'], () => stopAll(stops));
}
