import { isOnScrollbar } from '../dom/drawn.ts';
import type { Axis } from './axis.ts';
import type { Press } from './input.ts';

const HANDLE = '[data-screen-handle]';
export const FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';
const POPUPS = '.rss-layer:not([data-presentation=page]),[popover]:not(.rss-layer),dialog';
const TAKES_DRAGS = `[data-screen-no-drag],input[type=range],${POPUPS}`;
const TAKES_MOUSE = `${FIELDS},button,a[href],label,summary,img,video,canvas,[draggable=true],[role=button],[role=option],[aria-roledescription]`;

/** What a press holds: a handle, the surface with whatever scrolls in it, or nothing, if the content has a use for it. */
export function gripOf(press: Press, axis: Axis): 'handle' | 'surface' | undefined {
  for (const element of press.path) {
    if (element.matches(HANDLE)) return 'handle';
    if (element.matches(TAKES_DRAGS) || takesTouch(element, axis)) return undefined;
    if (press.isMouse && takesMouse(element)) return undefined;
  }
  return press.isMouse && (isOnText(press) || isOnScrollbar(press.path[0]!, press)) ? undefined : 'surface';
}

function takesMouse(element: Element): boolean {
  return element.matches(TAKES_MOUSE) || /grab|move|resize/.test(getComputedStyle(element).cursor);
}

/** Maps, sliders and carousels announce their own gestures with `touch-action`. */
function takesTouch(element: Element, { isVertical }: Axis): boolean {
  const allowed = isVertical ? /auto|manipulation|pan-(y|up|down)/ : /auto|manipulation|pan-(x|left|right)/;
  return !allowed.test(getComputedStyle(element).touchAction);
}

function isOnText({ path: [target], clientX, clientY }: Press): boolean {
  const range = target!.ownerDocument.createRange();
  return [...target!.childNodes].some((node) => {
    if (node.nodeType !== Node.TEXT_NODE) return false;
    range.selectNode(node);
    return [...range.getClientRects()].some(
      ({ left, right, top, bottom }) => clientX >= left && clientX <= right && clientY >= top && clientY <= bottom,
    );
  });
}
