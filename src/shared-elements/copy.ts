import { isElement, styleOf } from '../dom/tree.ts';

// These decide how a picture or a card looks. Reading every property would take several times as long.
const PAINT = ['background-color', 'padding', 'filter', 'opacity'];
const PICTURE = ['display', 'object-fit', 'object-position', 'image-rendering'];
const BORDERS = ['border-top', 'border-right', 'border-bottom', 'border-left'];
const LAYOUT =
  `color fill stroke stroke-width display direction writing-mode flex-flow align-items align-content justify-items justify-content gap
  grid-template-columns grid-template-rows grid-auto-flow font-family font-size font-style font-weight font-stretch
  font-variant font-variation-settings line-height letter-spacing text-align text-decoration text-transform
  text-overflow text-shadow text-wrap white-space overflow overflow-wrap list-style -webkit-line-clamp
  -webkit-box-orient`.split(/\s+/);
/** The outermost element gets these from its flight. */
const PLACE = `position inset z-index float box-sizing width height margin flex order align-self justify-self grid-area
  vertical-align transform transform-origin translate rotate scale border-radius box-shadow visibility`.split(/\s+/);

/** A copy of one of these would load, play or run something. */
const LIVE = /^(iframe|object|embed|audio|script|style|link|source)$|-/;

/** A likeness of `source` that needs none of the app's CSS, and has none of its behaviour. */
export function copyOf(source: Element, isOutermost = true): HTMLElement {
  const copy = copyAlone(source);
  const style = styleOf(source);
  const isPicture = source.matches('img,video,canvas');
  const names = [
    ...PAINT,
    ...(style.backgroundImage === 'none' ? [] : ['background']),
    // A button has a border of the browser's unless it is told otherwise.
    ...(style.borderStyle === 'none' ? ['border-style'] : BORDERS),
    ...(isPicture ? PICTURE : LAYOUT),
    ...(isOutermost ? [] : PLACE),
  ];
  copy.style.cssText = names.map((name) => `${name}: ${style.getPropertyValue(name)}`).join(';');
  for (const child of isPicture ? [] : source.childNodes) {
    copy.append(isElement(child) ? copyOf(child, false) : child.cloneNode());
  }
  return copy;
}

function copyAlone(source: Element): HTMLElement {
  const document = source.ownerDocument;
  if (source.matches('video,canvas')) return copyFrame(source as HTMLVideoElement | HTMLCanvasElement);
  if (LIVE.test(source.localName)) return document.createElement('div');
  if (source.matches('img')) {
    const { currentSrc, crossOrigin, referrerPolicy } = source as HTMLImageElement;
    const copy = Object.assign(document.createElement('img'), { crossOrigin, referrerPolicy, alt: '' });
    // The file that the browser has chosen is the one in its cache.
    if (currentSrc) copy.src = currentSrc;
    return copy;
  }
  return source.cloneNode() as HTMLElement;
}

function copyFrame(source: HTMLVideoElement | HTMLCanvasElement): HTMLElement {
  const [width, height] =
    'videoWidth' in source ? [source.videoWidth, source.videoHeight] : [source.width, source.height];
  const copy = Object.assign(source.ownerDocument.createElement('canvas'), { width, height });
  if (width && height) copy.getContext('2d')?.drawImage(source, 0, 0);
  return copy;
}
