import { stopAll, type Listen } from '../dom/events.ts';
import { adoptRules } from '../dom/page-rules.ts';
import { activeElement, ancestry, styleOf } from '../dom/tree.ts';
import { isControl } from './candidates.ts';
import { faceOf } from './geometry.ts';

const MARK = 'data-screen-focus';

/** How many pixels the default ring sticks out. */
const RING_REACH = 5;

/** The outline is in no layer, so that it beats a reset such as MUI's. A rule like `.poster:focus` still beats it. */
const RULES: string =
  `[${MARK}]{outline:var(--screen-focus-ring,3px solid var(--screen-accent,Highlight))}` +
  `@layer theme.screen-stack{[${MARK}]{outline-offset:2px;scroll-margin:.5rem}` +
  `[${MARK}=inside]{outline-offset:-3px}}`;

/** Focuses a control as a keyboard would, and scrolls no further than it takes to show it. */
export function focusControl(control: HTMLElement): void {
  control.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export interface Ring {
  /** Draws it on whatever has focus, from now until the next press of a pointer. */
  show(): void;
  /** Follows focus in the document or in a shadow root. */
  follow(listen: Listen): void;
}

/** `:focus-visible` is not enough: browsers do not count a pad as a keyboard, so after one click they draw no ring. */
export function createRing(document: Document, stops: (() => void)[]): Ring {
  /** What takes our rules out of each tree again. */
  const styled = new Map<Node, () => void>();
  let isOn = false;
  let marked: Element | undefined;

  function mark(control: HTMLElement | undefined): void {
    const face = control && isControl(control) ? bearerOf(control) : undefined;
    if (face === marked) return;
    marked?.removeAttribute(MARK);
    marked = face;
    if (!face) return;
    face.setAttribute(MARK, wouldBeClipped(face) ? 'inside' : '');
    const tree = face.getRootNode() as Document | ShadowRoot;
    if (styled.has(tree)) return;
    for (const other of styled.keys()) if (!other.isConnected) styled.delete(other);
    styled.set(tree, adoptRules(tree, document.defaultView!, RULES));
  }

  function turn(on: boolean): void {
    isOn = on;
    mark(on ? (activeElement(document) as HTMLElement) : undefined);
  }

  stops.push(() => {
    turn(false);
    stopAll([...styled.values()]);
  });
  return {
    show: () => turn(true),
    follow(listen) {
      listen(['pointerdown'], () => turn(false));
      listen(['focusin'], () => turn(isOn));
      listen(['focusout'], () => mark(undefined));
    },
  };
}

/** MUI lays a transparent input over the checkbox that it draws, and a ring would be as transparent. */
function bearerOf(control: HTMLElement): HTMLElement {
  const face = faceOf(control) as HTMLElement;
  return (face.localName === 'input' && styleOf(face).opacity === '0' && face.parentElement) || face;
}

/** Whether it fills a box that cuts off what sticks out, as a card's button or a menu's item does. */
function wouldBeClipped(face: HTMLElement): boolean {
  const { offsetWidth, offsetHeight } = face;
  const isTight = ({ clientWidth, clientHeight }: Element): boolean =>
    Math.min(clientWidth - offsetWidth, clientHeight - offsetHeight) < 2 * RING_REACH;
  return ancestry(face).some((box) => box !== face && isTight(box) && styleOf(box).overflow !== 'visible');
}
